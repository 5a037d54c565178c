#include "core/ai/tactics/field.h"

#include "core/ai/aims.h"
#include "core/ai/influence.h"
#include "core/ai/strength.h"
#include "core/ai/tactics/foes.h"
#include "core/ai/traffic.h"
#include "core/ai/units.h"

namespace hexmarch::tactics {
namespace {

bool is_assault(const Operation* operation) {
    return operation && operation->stage == OperationStage::engage &&
           Set{OperationKind::take_city, OperationKind::landing, OperationKind::clear_camp,
               OperationKind::blockade}
               .contains(operation->kind);
}

/// A soldier with the tiles that it could end on, before its choices are drawn up.
struct Mover {
    const Unit* unit = nullptr;
    const Operation* operation = nullptr;
    Tile bound_for;
    bool pinned = false;  ///< Its duty leaves it only that tile.
    List<std::pair<Stop, CellId>, 20> stops;
};

class FieldBuilder {
public:
    explicit FieldBuilder(const Reasoner& reasoner)
        : reasoner_(reasoner), view_(reasoner.view), weights_(reasoner.ai.tactics) {}

    Field around(Tile seed) && {
        const Tile centre = front_of(seed);
        field_.foes = foes_around(reasoner_, centre, weights_.contact + 1);
        field_.cells.reserve(most_cells / 2);
        for (Foe& foe : field_.foes) foe.cell = cell_at(foe.at);
        enlist(seed, centre);

        std::vector<Mover> movers;
        for (const Piece& piece : field_.pieces | std::views::take(field_.movers)) {
            if (piece.unit) movers.push_back(mover_of(*piece.unit));
        }
        mark_besieged(movers);
        mark_stormers();
        chart_approaches(reasoner_, field_);

        auto mover = movers.begin();
        for (std::size_t i = 0; i < field_.pieces.size(); ++i) {
            Piece& piece = field_.pieces[i];
            note_blows(piece);
            if (i >= field_.movers) continue;
            piece.unit ? add_choices(piece, *mover++) : add_shots(piece);
        }
        return std::move(field_);
    }

private:
    /// The middle of the way from the seed to its nearest enemy.
    Tile front_of(Tile seed) const {
        for (const Tile tile : reasoner_.known.occupied_within(seed, weights_.contact)) {
            if (!view_.shows_enemy(tile)) continue;
            const TileList line = view_.grid().line(seed, tile);
            return line[line.size() / 2] ? line[line.size() / 2] : seed;
        }
        return seed;
    }

    /// None once the field is full.
    CellId cell_at(Tile tile) {
        const auto known = std::ranges::find(field_.cells, tile, &Cell::at);
        if (known != field_.cells.end()) return CellId(known - field_.cells.begin());
        if (field_.cells.size() == most_cells) return {};
        Cell cell{tile};
        if (reasoner_.known.has_explored(tile)) {
            const Ground ground = reasoner_.known.ground(tile);
            cell.posture = is_water(reasoner_.rules, ground)   ? Posture::afloat
                           : is_rough(reasoner_.rules, ground) ? Posture::rough
                                                               : Posture::open;
            cell.city = reasoner_.known.city_owner(tile) == view_.player();
        }
        field_.cells.push_back(std::move(cell));
        return CellId(field_.cells.size() - 1);
    }

    /// The garrison of an invaded city does not leave it.
    bool holds_the_walls(const Unit& unit) const {
        return unit.role == Role::garrison && unit.at == unit.target &&
               !reasoner_.mission_of(unit) && reasoner_.is_invaded(unit.at);
    }

    Piece piece_of(const Unit& unit) {
        int whole = value_of(reasoner_, unit);
        if (is_precious(view_, unit.id)) whole += weights_.precious;
        return {.unit = &unit,
                .cell = cell_at(unit.at),
                .hp = unit.hp,
                .value = weighted(whole, 100 - weights_.wound_percent),
                .per_hp = weighted(whole, weights_.wound_percent),
                .ranged = reasoner_.type_of(unit).ranged > 0,
                .walled = holds_the_walls(unit)};
    }

    Piece piece_of(const City& city) {
        return {.city = &city,
                .cell = cell_at(city.at),
                .hp = city.hp,
                .value = weights_.city,
                .per_hp = 100 * weights_.city_health,
                .ranged = true};
    }

    /// Cities and their garrisons strike first. The badly wounded make room, and shooters prepare
    /// for the melee.
    int rank_of(const Piece& piece) const {
        if (piece.city) return 0;
        if (piece.walled || piece.hp <= reasoner_.ai.goals.civil.retreat_health) return 1;
        return piece.ranged ? 2 : 3;
    }

    void enlist(Tile seed, Tile centre) {
        std::vector<Piece>& pieces = field_.pieces;
        std::vector<Piece> others;
        const auto visit = [&](Tile tile) {
            if (reasoner_.known.occupier(tile) != view_.player()) return;
            const auto add = [&](const auto& piece, bool moves) {
                if (pieces.size() + others.size() < most_pieces)
                    (moves ? pieces : others).push_back(piece_of(piece));
            };
            if (const City* city = reasoner_.known.city(tile))
                add(*city, !city->decided && !city->attacked && has_shot(*city));
            if (const Unit* unit = reasoner_.known.military(tile))
                add(*unit, is_in_contact(reasoner_, *unit));
        };
        visit(seed);
        for (const Tile tile : reasoner_.known.occupied_within(centre, weights_.contact)) {
            if (tile != seed) visit(tile);
        }
        std::ranges::stable_sort(pieces, {}, [&](const Piece& piece) { return rank_of(piece); });
        field_.movers = pieces.size();
        std::ranges::move(others, std::back_inserter(pieces));
    }

    bool is_in_range(const City& city, const Foe& foe) const {
        return foe.unit && !reasoner_.known.city(foe.at) &&
               reasoner_.distance(city.at, foe.at) <= reasoner_.rules.cities.defense.range;
    }

    bool has_shot(const City& city) const {
        return std::ranges::any_of(field_.foes,
                                   [&](const Foe& foe) { return is_in_range(city, foe); });
    }

    Mover mover_of(const Unit& unit) {
        Mover mover{&unit, reasoner_.mission_of(unit)};
        const Walker walker = view_.walker(unit);
        std::vector<Stop> stops = walker.reach();
        mover.bound_for = stop_without_enemies(reasoner_, unit, stops);
        const Operation* operation = mover.operation;
        mover.pinned = operation ? operation->kind == OperationKind::hold
                                 : unit.role == Role::escort || holds_the_walls(unit);
        add_vacated(unit, walker, stops);

        const bool leashed =
            operation && operation->kind == OperationKind::defend && operation->directive;
        for (const Stop& stop : stops) {
            const bool allowed =
                stop.at == unit.at || stop.at == mover.bound_for ||
                (!mover.pinned && reasoner_.known.has_explored(stop.at) &&
                 (!leashed || reasoner_.distance(stop.at, operation->goal) <= operation->radius));
            if (const CellId cell = allowed ? cell_at(stop.at) : CellId())
                mover.stops.emplace_back(stop, cell);
        }
        field_.engaged |= is_assault(operation);
        return mover;
    }

    /// A soldier may step into the place of a neighbour who has moved on before it.
    void add_vacated(const Unit& unit, const Walker& walker, std::vector<Stop>& stops) const {
        for (const Piece& earlier : field_.pieces) {
            if (earlier.unit == &unit) return;
            if (!earlier.unit) continue;
            const Tile tile = earlier.unit->at;
            if (reasoner_.distance(unit.at, tile) != 1 ||
                reasoner_.is_water(tile) != reasoner_.is_water(unit.at))
                continue;
            const std::optional<int> arrival =
                walker.step(unit.at, view_.grid().side_toward(unit.at, tile), tile, walker.now());
            const bool fresh = arrival && walker.has_moves_at(*arrival);
            if (view_.may_enter(unit.type, reasoner_.known.ground(tile).owner) &&
                reasoner_.type_of(unit).sails == reasoner_.type_of(*earlier.unit).sails)
                stops.push_back({tile, fresh ? 1 : 0});
        }
    }

    /// Walls mend, so damage to a city is worth something only to a force that means to take it.
    void mark_besieged(std::span<const Mover> movers) {
        constexpr int soon = 3;
        for (Foe& foe : field_.foes) {
            Soldiers besiegers;
            std::int64_t value = 0;
            for (const Mover& mover : foe.unit ? std::span<const Mover>() : movers) {
                if (!is_assault(mover.operation) || mover.operation->goal != foe.at ||
                    mover.operation->kind == OperationKind::blockade)
                    continue;
                besiegers.push_back(mover.unit);
                value += value_of(reasoner_, *mover.unit);
            }
            if (besiegers.empty()) continue;
            const Siege siege = siege_by(reasoner_, foe.at, besiegers);
            const bool decisive =
                siege.stormers > 0 &&
                soon * siege.damage >= foe.hp + (soon - 1) * reasoner_.rules.healing.city_walls;
            foe.per_hp = weighted(weighted(value / std::ssize(besiegers), weights_.walls_percent),
                                  decisive ? weights_.decisive_percent : 100);
        }
    }

    /// Only a melee unit can take a city, so those who come for one are worth more dead.
    void mark_stormers() {
        for (Foe& foe : field_.foes) {
            const auto is_near = [&](const Piece& piece) {
                return piece.city && piece.hp < city_health &&
                       reasoner_.distance(piece.city->at, foe.at) <=
                           reasoner_.ai.goals.civil.doorstep;
            };
            if (foe.ranged || view_.is_outlaw(foe.unit->owner) ||
                std::ranges::none_of(field_.pieces, is_near))
                continue;
            foe.value = weighted(foe.value, weights_.stormer_percent);
            foe.per_hp = weighted(foe.per_hp, weights_.stormer_percent);
        }
    }

    int defence_of(const Piece& piece, Posture posture) const {
        if (piece.city) return view_.strength_of(*piece.city);
        const CombatRules& combat = reasoner_.rules.combat;
        const UnitType& type = reasoner_.type_of(*piece.unit);
        int percent = 100;
        if (posture == Posture::unmoved) {
            posture = field_[piece.cell].posture;
            const int turns = std::min(piece.unit->turns_fortified + 1, combat.fortify_turns);
            if (view_.can_fortify(*piece.unit) && piece.unit->moves_used == 0)
                percent += turns * combat.fortify_bonus;
        }
        if (posture == Posture::afloat && !type.sails)
            return 100 * std::min(type.strength, combat.embarked_strength);
        if (posture == Posture::rough && !type.can(Ability::no_cover))
            percent += combat.rough_bonus;
        return weighted(type.strength, percent, 1);
    }

    void note_blows(Piece& piece) const {
        for (const Posture posture : enum_values<Posture>) {
            const int defence = defence_of(piece, posture);
            for (std::size_t i = 0; i < field_.foes.size(); ++i) {
                const Foe& foe = field_.foes[i];
                const int attack = piece.city && foe.unit
                                       ? strength_against_cities(reasoner_.type_of(*foe.unit))
                                       : foe.attack;
                const bool as_before = i > 0 && piece.unit && field_.foes[i - 1].attack == attack;
                piece.blows[i][index_of(posture)] =
                    as_before ? piece.blows[i - 1][index_of(posture)]
                              : static_cast<std::int16_t>(std::min(
                                    view_.likely_damage(attack, defence), 2 * city_health));
            }
        }
    }

    void add_shots(Piece& piece) const {
        piece.bound_for = {piece.cell};
        for (const FoeId id : id_range<FoeId>(0, field_.foes.size())) {
            if (!is_in_range(*piece.city, field_[id])) continue;
            piece.choices.push_back(
                {piece.cell, id, view_.forecast(*piece.city, field_[id].at).dealt.likely});
        }
    }

    bool is_wanted_at_breach(const Mover& mover) const {
        const City* city = reasoner_.known.city(mover.operation->goal);
        return city && city->hp <= weights_.breach_health &&
               reasoner_.type_of(*mover.unit).ranged == 0;
    }

    /// What standing on a stop is worth, the enemy's reply aside.
    int gain_at(const Mover& mover, const Stop& stop) const {
        const bool fit = mover.unit->hp > reasoner_.ai.goals.civil.retreat_health;
        int pull = mover.pinned ? weights_.city : weights_.pull;
        if (!mover.pinned && fit && is_assault(mover.operation))
            pull = weighted(weights_.assault_pull,
                            is_wanted_at_breach(mover) ? weights_.breach_percent : 100);
        const int dither =
            is_pacing(*mover.unit, stop.at) && !mover.pinned ? weights_.dithering : 0;
        return (stop.seizes ? weights_.seizure : 0) - dither -
               pull * reasoner_.distance(stop.at, mover.bound_for);
    }

    int gain_of_rest(const Piece& piece) const {
        const Unit& unit = *piece.unit;
        if (can_pillage_in_place(view_, unit)) return weights_.pillage;
        if (unit.moves_used > 0 || unit.hp == unit_health) return 0;
        return weighted(piece.per_hp, std::min(view_.healing_rate(unit), unit_health - unit.hp));
    }

    /// A first guess at what the foes would do to it there, to pick the stops worth trying.
    int risk_at(const Piece& piece, CellId id) const {
        const Cell& cell = field_[id];
        if (cell.city) return 0;
        int damage = 0;
        for (const Approach& approach : cell.approaches)
            damage += piece.blows[approach.foe.index()][index_of(cell.posture)];
        return weighted(piece.per_hp, std::min(damage, piece.hp), 200) +
               (damage >= piece.hp ? piece.value / 2 : 0);
    }

    /// A garrison is not a target of its own. Those who sack cities must spare one that was sacked
    /// lately.
    bool may_attack(const Foe& foe) const {
        if (!foe.in_sight) return false;
        const City* city = reasoner_.known.city(foe.at);
        return !city ||
               (!foe.unit && (view_.kind().takes_cities || view_.turn() >= city->safe_until));
    }

    void add_choices(Piece& piece, const Mover& mover) const {
        struct Rated {
            Stop stop;
            Choice choice;
            int rating = 0;
        };
        List<Rated, 20> rated;
        for (const auto& [stop, cell] : mover.stops) {
            const int gain = gain_at(mover, stop);
            rated.push_back({stop, {.cell = cell, .gain = gain}, gain - risk_at(piece, cell)});
        }
        std::ranges::stable_sort(rated, std::greater(), &Rated::rating);

        piece.bound_for = {piece.cell};
        for (int rank = 0; const Rated& each : rated) {
            Choice choice = each.choice;
            const bool stays = choice.cell == piece.cell;
            if (stays) choice.gain += gain_of_rest(piece);
            if (each.stop.at == mover.bound_for) piece.bound_for = choice;
            if (rank++ < weights_.stops || stays || each.stop.at == mover.bound_for)
                piece.choices.insert(stays ? piece.choices.begin() : piece.choices.end(), choice);
        }

        if (piece.unit->attacked || (mover.pinned && !piece.ranged && !piece.walled)) return;
        const int range = std::max(1, view_.attack_range(*piece.unit));
        for (const FoeId id : id_range<FoeId>(0, field_.foes.size())) {
            const Foe& foe = field_[id];
            if (!may_attack(foe)) continue;
            std::optional<Forecast> odds;
            for (int found = 0; const Rated& each : rated) {
                const Stop& stop = each.stop;
                if (found == 2) break;
                if (stop.moves_left == 0 || stop.seizes || !reasoner_.known.has_explored(stop.at) ||
                    reasoner_.distance(stop.at, foe.at) > range ||
                    !view_.can_hit(*piece.unit, stop.at, foe.at))
                    continue;
                // A shot is much the same from anywhere.
                if (!odds || !piece.ranged) odds = view_.forecast(*piece.unit, stop.at, foe.at);
                if (odds->may_die() && !odds->sure_kill()) continue;
                ++found;
                piece.choices.push_back(
                    {each.choice.cell, id, odds->dealt.likely,
                     std::min(odds->taken.likely, piece.hp - 1),
                     std::max(each.choice.gain, mover.pinned ? -max_store : -weights_.pull)});
            }
        }
    }

    const Reasoner& reasoner_;
    const PlayerView& view_;
    const TacticsWeights& weights_;
    Field field_;
};

}  // namespace

bool is_in_contact(const Reasoner& reasoner, const Unit& unit) {
    if (unit.decided || reasoner.type_of(unit).civilian() || reasoner.view.moves_left(unit) == 0)
        return false;
    const Operation* operation = reasoner.mission_of(unit);
    if (unit.role == Role::explorer && !operation) return false;

    const int contact = reasoner.ai.tactics.contact;
    // Whoever does not come out to fight matters only to those who attack it, or stand in range.
    const int in_range = reasoner.rules.cities.defense.range;
    const bool sheltered = unit.role == Role::garrison && unit.at == unit.target && !operation;
    const Knowledge& known = reasoner.known;
    for (const Tile tile :
         known.occupied_within(unit.at, sheltered ? in_range : contact, unit.owner)) {
        if (!reasoner.view.shows_enemy(tile)) continue;
        const int steps = reasoner.distance(unit.at, tile);
        if (known.city(tile) || known.has_camp(tile)) {
            if (steps <= in_range || (is_assault(operation) && operation->goal == tile))
                return true;
        } else if (const Unit* enemy = known.military(tile)) {
            const UnitType& type = reasoner.type_of(*enemy);
            const bool minor = reasoner.view.is_outlaw(enemy->owner);
            const bool apart =
                type.sails != reasoner.type_of(unit).sails && !reasoner.is_water(unit.at);
            if (steps <= (apart ? in_range : minor ? contact - 1 : contact)) return true;
        }
    }
    return false;
}

Field field_around(const Reasoner& reasoner, Tile seed) {
    return FieldBuilder(reasoner).around(seed);
}

}  // namespace hexmarch::tactics
