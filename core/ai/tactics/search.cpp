#include "core/ai/tactics/search.h"

#include <boost/container/static_vector.hpp>

namespace hexmarch::tactics {
namespace {

/// The chance in percent that blows which are likely to deal `damage` take all of `hp`. The dice
/// move each blow by up to a fifth.
int kill_chance(int damage, int hp) {
    return damage == 0 ? 0 : std::clamp(50 + 300 * (damage - hp) / damage, 0, 100);
}

/// The chance in percent that a foe is dead when the likely blows have left it `hp`.
int chance_to_fall(const Foe& foe, int hp) {
    return hp <= 0 ? 100 : foe.unit ? kill_chance(foe.hp - hp, foe.hp) : 0;
}

class FieldSearch {
public:
    FieldSearch(const Field& field, const SearchLimits& limits) : field_(field), limits_(limits) {}

    SearchResult run() && {
        std::size_t choices = 0;
        bool daunting = false;
        for (const Piece& piece : field_.pieces | std::views::take(field_.movers)) {
            choices += piece.choices.size();
            daunting |= piece.bound_for.cell != piece.cell &&
                        !field_[piece.bound_for.cell].approaches.empty();
        }
        // The first to advance draws all the fire, so a group that judges one piece at a time never
        // sets out. A second search therefore expects the others to follow.
        const std::size_t passes = daunting && field_.movers > 1 ? 2 : 1;
        const std::size_t width =
            std::max<std::size_t>(1, static_cast<std::size_t>(limits_.nodes) /
                                         std::max<std::size_t>(1, choices * passes));
        for (std::size_t pass = 0; pass < passes; ++pass) sweep(width, pass == 1);

        std::ranges::stable_sort(result_.lines, std::greater(), &Position::worth);
        return std::move(result_);
    }

private:
    Position start(bool following) const {
        Position position;
        for (std::size_t i = 0; i < field_.pieces.size(); ++i) {
            const Piece& piece = field_.pieces[i];
            position.cells[i] = following && i < field_.movers ? piece.bound_for.cell : piece.cell;
            position.unmoved[i] = position.cells[i] == piece.cell;
            position.hp[i] = static_cast<std::int16_t>(piece.hp);
            if (piece.unit) position.taken.set(piece.cell.index());
        }
        for (std::size_t i = 0; i < field_.foes.size(); ++i)
            position.foe_hp[i] = static_cast<std::int16_t>(field_.foes[i].hp);
        return position;
    }

    void sweep(std::size_t width, bool following) {
        constexpr std::size_t runners_up = 3;
        std::vector<Position> beam{start(following)};
        std::vector<Position> next;
        for (std::size_t mover = 0; mover < field_.movers; ++mover) {
            const std::size_t kept = mover + 1 < field_.movers ? width : 1 + runners_up;
            next.clear();
            for (const Position& before : beam) {
                for (std::size_t i = 0; i < field_.pieces[mover].choices.size(); ++i) {
                    if (std::optional<Position> after = played(before, mover, i))
                        keep_among_best(next, kept, *after);
                }
            }
            beam.swap(next);
        }
        for (const Position& line : beam) {
            if (std::ranges::count(result_.lines, line.choices, &Position::choices) == 0)
                result_.lines.push_back(line);
        }
    }

    /// Of two that are worth the same, the earlier stays ahead.
    void keep_among_best(std::vector<Position>& best, std::size_t most, Position& position) const {
        const auto is_outdone = [&] {
            return best.size() == most && best.back().worth() >= position.worth();
        };
        // The reply is the costly part, and can only make it worse.
        if (is_outdone()) return;
        position.reply = weighted(best_reply(position), limits_.caution_percent);
        if (is_outdone()) return;
        if (best.size() == most) best.pop_back();
        best.insert(
            std::ranges::upper_bound(best, position.worth(), std::greater(), &Position::worth),
            position);
    }

    /// The position after a choice, before the foes reply.
    std::optional<Position> played(const Position& before, std::size_t mover, std::size_t index) {
        const Piece& piece = field_.pieces[mover];
        const Choice& choice = piece.choices[index];
        if (choice.cell != piece.cell && before.taken[choice.cell.index()]) return {};
        if (choice.foe && before.foe_hp[choice.foe.index()] <= 0) return {};
        // A melee unit that kills moves up, and the dice could make any near thing a kill.
        if (choice.foe && piece.walled && !piece.ranged &&
            2 * before.foe_hp[choice.foe.index()] <= 3 * choice.dealt)
            return {};

        Position after = before;
        after.choices[mover] = static_cast<std::uint8_t>(index);
        after.cells[mover] = choice.cell;
        after.unmoved[mover] = choice.cell == piece.cell && !choice.foe;
        after.gain += choice.gain;
        if (choice.foe) strike(after, mover, choice);
        if (piece.unit) {
            after.taken.reset(piece.cell.index());
            after.taken.set(after.cells[mover].index());
        }
        after.reply = 0;
        ++result_.nodes;
        return after;
    }

    void strike(Position& position, std::size_t mover, const Choice& choice) const {
        const Piece& piece = field_.pieces[mover];
        const Foe& foe = field_[choice.foe];
        std::int16_t& hp = position.foe_hp[choice.foe.index()];
        // A shot leaves a city standing.
        const int dealt = std::min(choice.dealt, hp - (!foe.unit && piece.ranged ? 1 : 0));
        const int taken = choice.taken * (foe.unit ? vigour(hp) : 100) /
                          (foe.unit ? std::max(1, vigour(foe.hp)) : 100);
        const int chance_before = chance_to_fall(foe, hp);
        hp = static_cast<std::int16_t>(hp - dealt);
        position.hp[mover] = static_cast<std::int16_t>(position.hp[mover] - taken);
        position.harm += weighted(foe.per_hp, dealt) +
                         weighted(foe.value, chance_to_fall(foe, hp) - chance_before);
        position.wounds += weighted(weighted(piece.per_hp, taken), limits_.own_wounds_percent);
        if (hp > 0 || piece.ranged) return;

        position.cells[mover] = foe.cell;
        // A garrison falls with its city.
        for (std::size_t i = 0; i < field_.foes.size(); ++i) {
            if (field_.foes[i].cell == foe.cell) position.foe_hp[i] = 0;
        }
    }

    /// How hard a unit with this health strikes, in percent.
    int vigour(int hp) const { return 100 - limits_.wound_penalty * (unit_health - hp) / 100; }

    struct Blow {
        std::uint8_t foe = 0;
        int damage = 0;
    };
    using Blows = boost::container::static_vector<Blow, most_foes>;
    using Foes = std::bitset<most_foes>;

    void add_blows_at(Blows& blows, const Position& position, std::size_t index) const {
        const Piece& piece = field_.pieces[index];
        const Cell& cell = field_[position.cells[index]];
        if (piece.unit && (cell.city || holds_a_city(position, index))) return;
        const Posture posture = position.unmoved[index] ? Posture::unmoved : cell.posture;
        for (const Approach& approach : cell.approaches) {
            const int hp = position.foe_hp[approach.foe.index()];
            const auto is_open = [&](const Cells& way) { return (way & position.taken).none(); };
            if (hp <= 0 || std::ranges::none_of(approach.ways, is_open)) continue;
            const int damage = piece.blows[approach.foe.index()][index_of(posture)];
            blows.push_back({approach.foe.value,
                             field_[approach.foe].unit ? damage * vigour(hp) / 100 : damage});
        }
    }

    bool holds_a_city(const Position& position, std::size_t index) const {
        const CellId cell = position.cells[index];
        // The foes' cells come first, and a city comes before its garrison.
        return cell.index() < field_.foes.size() &&
               std::ranges::any_of(field_.foes,
                                   [&](const Foe& foe) { return !foe.unit && foe.cell == cell; });
    }

    /// What the foes that are not yet `spent` would gain by all striking at one piece.
    std::pair<int, Foes> onslaught(const Position& position, std::size_t index, const Blows& blows,
                                   const Foes& spent) const {
        const Piece& piece = field_.pieces[index];
        const int hp = position.hp[index];
        Foes used;
        int damage = 0;
        int price = 0;
        bool storms = false;
        for (const Blow& blow : blows) {
            if (spent[blow.foe] || (kill_chance(damage, hp) == 100 && (piece.unit || storms)))
                continue;
            const Foe& foe = field_.foes[blow.foe];
            used.set(blow.foe);
            damage += blow.damage;
            storms |= !foe.ranged;
            // The two blows of a melee multiply to about the square of an even one.
            if (!foe.ranged) price += foe.per_hp * std::min(900 / (blow.damage + 1), 100) / 200;
        }
        const int falls = piece.unit || storms ? kill_chance(damage, hp) : 0;
        return {(piece.per_hp * std::min(damage, hp) + piece.value * falls) / 100 - price, used};
    }

    /// The foes focus on the piece where they gain most, and those left over on the next.
    int best_reply(const Position& position) const {
        std::array<Blows, most_pieces> blows;
        boost::container::static_vector<std::size_t, most_pieces> exposed;
        for (std::size_t i = 0; i < field_.pieces.size(); ++i) {
            if (field_[position.cells[i]].approaches.empty()) continue;
            add_blows_at(blows[i], position, i);
            if (!blows[i].empty()) exposed.push_back(i);
        }
        int total = 0;
        for (Foes spent; !exposed.empty();) {
            std::pair<int, Foes> best;
            auto victim = exposed.end();
            for (auto each = exposed.begin(); each != exposed.end(); ++each) {
                const auto found = onslaught(position, *each, blows[*each], spent);
                if (found.first > best.first) std::tie(best, victim) = std::pair(found, each);
            }
            if (victim == exposed.end()) break;
            total += best.first;
            spent |= best.second;
            exposed.erase(victim);
        }
        return total;
    }

    const Field& field_;
    const SearchLimits& limits_;
    SearchResult result_;
};

}  // namespace

SearchResult search_field(const Field& field, const SearchLimits& limits) {
    return FieldSearch(field, limits).run();
}

}  // namespace hexmarch::tactics
