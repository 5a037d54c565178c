#include "core/experiments/design/audit.h"

#include <numeric>

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/experiments/design/seats.h"
#include "core/experiments/design/treatment.h"
#include "core/sim/economy/production.h"
#include "core/sim/society/beliefs.h"

namespace hexmarch::experiments {
namespace {

/// More would tell more per game, but of games less and less like those that people play.
constexpr std::size_t entries_per_seat = 3;
constexpr int most_copies = 6;

bool is_audited(const Game& game, const Listing& entry) {
    const Ruleset& rules = game.rules();
    if (entry.kind == EntryKind::units) {
        return entry.offered && entry.cost > 0 && !rules[rules.units.find(entry.id)].civilian();
    }
    if (entry.kind == EntryKind::beliefs)
        return !is_belief_taken(game, rules.beliefs.find(entry.id));
    if (entry.kind != EntryKind::buildings && entry.kind != EntryKind::wonders) return true;
    const BuildingId id = rules.buildings.find(entry.id);
    return !rules[id].wins && !(rules[id].wonder && is_wonder_taken(game, id));
}

std::vector<std::size_t> shuffled_places(std::size_t count, Dice dice) {
    std::vector<std::size_t> places(count);
    std::iota(places.begin(), places.end(), 0);
    for (std::size_t left = count; left > 1; --left)
        std::swap(places[left - 1], places[dice.below(static_cast<int>(left))]);
    return places;
}

/// As many as the price of a middling unit buys, with the remainder settled by lot.
int copies_of(const Catalogue& entries, const Listing& entry, Dice dice) {
    if (entry.kind != EntryKind::units) return 1;
    std::vector<int> costs;
    std::ranges::transform(entries, std::back_inserter(costs), &Listing::cost);
    std::ranges::sort(costs);
    return std::min(most_copies, (costs[costs.size() / 2] + dice.below(entry.cost)) / entry.cost);
}

/// The entry, or the one that it replaces if it is a civilization's own.
Listing common_version(const Ruleset& rules, Listing entry) {
    const auto generalize = [&](auto id) {
        if (rules[id].unique_to && rules[id].replaces) entry.id = rules[rules[id].replaces].key;
    };
    if (entry.kind == EntryKind::units) generalize(rules.units.find(entry.id));
    if (entry.kind == EntryKind::buildings) generalize(rules.buildings.find(entry.id));
    return entry;
}

}  // namespace

Result<Catalogue> audited_entries(const GameState& start, std::string_view kind,
                                  std::size_t seats) {
    if (seats < 2) return refuse("an audit needs at least two seats that play");
    const Game game(start);
    Catalogue entries = catalogue_of(*start.rules);
    std::erase_if(entries, [&](const Listing& entry) {
        return key_of(entry.kind) != kind || !is_audited(game, entry);
    });
    if (entries.empty()) return refuse("the ruleset has no {} to audit", kind);
    if (entries.front().kind == EntryKind::civilizations && entries.size() < seats) {
        return refuse("the ruleset has {} for {} seats",
                      counted(std::ssize(entries), "civilization"), seats);
    }
    return entries;
}

std::vector<DealtEntry> deal_entries(const Catalogue& entries, std::size_t seats, std::int64_t seed,
                                     std::size_t deal) {
    const bool one_each = entries.front().kind == EntryKind::civilizations;
    const std::size_t drawn = std::min(entries.size(), one_each ? seats : seats * entries_per_seat);
    // A block of seeds goes through one shuffled list, so that all are drawn about equally often.
    const std::size_t block = (entries.size() + drawn - 1) / drawn;
    const auto number = static_cast<std::uint64_t>(seed);
    const std::vector<std::size_t> order =
        shuffled_places(entries.size(), Dice(number / block, "audit order"));

    std::vector<DealtEntry> dealt;
    dealt.reserve(drawn);
    for (std::size_t i = 0; i < drawn; ++i) {
        const Listing& entry = entries[order[(number % block * drawn + i) % order.size()]];
        dealt.push_back({&entry,
                         one_each ? (i + deal) % seats
                                  : shuffled_places(seats, Dice(number, "audit seats", i))[deal],
                         copies_of(entries, entry, Dice(number, "audit copies", i))});
    }
    return dealt;
}

void hand_out(GameState& state, std::span<const DealtEntry> dealt) {
    const std::vector<PlayerId> seats = playing_seats(state);
    for (const DealtEntry& given : dealt) waive_site(state, *given.entry);
    Game game(state);
    for (const DealtEntry& given : dealt) {
        const Listing common = common_version(game.rules(), *given.entry);
        Set<PlayerId> holders;
        for (const DealtEntry& other : dealt) {
            if (common_version(game.rules(), *other.entry).id == common.id)
                holders.insert(seats[other.place]);
        }
        for (const PlayerId seat : seats) {
            if (!holders.contains(seat)) ban(game, seat, common);
            if (common.kind == EntryKind::beliefs) provide_religion(game, seat);
        }
    }
    for (const auto& [entry, place, copies] : dealt) {
        for (int copy = 0; copy < copies; ++copy) grant(game, seats[place], *entry);
    }
    state = game.state();
}

}  // namespace hexmarch::experiments
