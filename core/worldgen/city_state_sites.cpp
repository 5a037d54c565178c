#include "core/worldgen/city_state_sites.h"

#include "core/base/keys.h"
#include "core/base/text.h"
#include "core/edit/colors.h"
#include "core/model/land.h"
#include "core/model/naming.h"
#include "core/worldgen/areas.h"
#include "core/worldgen/seating.h"
#include "core/worldgen/shuffle.h"
#include "core/worldgen/start_scores.h"

namespace hexmarch::worldgen {
namespace {

/// A city-state that is nearer to a start, or to another, takes the land of a first town.
constexpr int elbow_room = 8;
constexpr int sea_crossing = 6;
constexpr int decent_score = 42;
constexpr std::size_t most_sites = 1500;
// In the units of `SitePicker::cost`: squared tiles.
constexpr int crowding_cost = 30;
constexpr int poverty_cost = 15;
constexpr int landlocked_cost = 150;

/// The entries that the map does not have yet, the kinds taking turns.
std::vector<CityStateId> unused_entries(const GameState& state) {
    const Ruleset& rules = *state.rules;
    std::vector<CityStateId> free;
    std::ranges::copy_if(rules.city_states.ids(), std::back_inserter(free), [&](CityStateId id) {
        const std::string& name = rules[id].name;
        return std::ranges::count(state.cities, name, &City::name) == 0 &&
               std::ranges::none_of(state.players.ids(),
                                    [&](PlayerId other) { return name_of(state, other) == name; });
    });
    free = shuffled(std::move(free), Dice(state.header.seed, "city-states"));
    std::vector<int> of_kind(rules.player_kinds.size());
    for (const PlayerId id : state.minor_players()) ++of_kind[state.players[id].kind.index()];
    std::vector<int> round(rules.city_states.size());
    for (const CityStateId id : free) round[id.index()] = of_kind[rules[id].kind.index()]++;
    std::ranges::stable_sort(free, {}, [&](CityStateId id) { return round[id.index()]; });
    return free;
}

/// A city-state that sends food to its friends is a port.
bool wants_coast(const PlayerKind& kind) {
    return std::ranges::count(kind.for_friends, Stat::food, &Effect::stat) > 0;
}

class SitePicker {
public:
    /// `settled` are the tiles of the city-states that stay where they are.
    SitePicker(const GameState& state, std::vector<Tile> settled)
        : state_(state),
          walks_(walkable_areas(state)),
          homes_(homes_of_civilizations(state)),
          settled_(std::move(settled)) {
        std::vector<char> barred(state.grid().size());
        const auto keep_from = [&](Tile centre) {
            for (const Tile tile : state.grid().within(centre, least_gap() - 1))
                barred[tile.index()] = true;
        };
        std::ranges::for_each(homes_, keep_from);
        std::ranges::for_each(settled_, keep_from);
        std::ranges::for_each(state.cities, keep_from, &City::at);
        for (const Unit& unit : state.units) barred[unit.at.index()] = true;
        for (const Camp& camp : state.camps) barred[camp.at.index()] = true;
        std::ranges::copy_if(state.grid().tiles(), std::back_inserter(free_), [&](Tile tile) {
            return !barred[tile.index()] && walks_.of(tile) != Areas::none &&
                   !state.map.owner[tile];
        });
    }

    /// A tile for each of the kinds, or for as many of the first as there is room for.
    std::vector<Tile> pick(std::span<const PlayerKindId> kinds) const {
        std::vector<Tile> fair = fair_sites(kinds);
        if (fair.size() == kinds.size()) return fair;
        std::vector<Tile> packed = packed_sites(kinds.size());
        return packed.size() > fair.size() ? packed : fair;
    }

private:
    struct Site {
        Tile at;
        int poverty = 0;
        bool coastal = false;
    };

    int least_gap() const { return std::max(2, state_.rules->cities.min_distance); }

    int gap_to(Tile tile, std::span<const Tile> others) const {
        int gap = Grid::max_side;
        for (const Tile other : others) gap = std::min(gap, state_.grid().distance(tile, other));
        return gap;
    }

    int journey(Tile home, Tile site) const {
        return state_.grid().distance(home, site) +
               (walks_.of(home) == walks_.of(site) ? 0 : sea_crossing);
    }

    /// For each home, the journey to the nearest of these city-states.
    std::vector<int> journeys_to(std::span<const Tile> city_states) const {
        std::vector journeys(homes_.size(), 2 * Grid::max_side);
        for (std::size_t i = 0; i < homes_.size(); ++i) {
            for (const Tile site : city_states)
                journeys[i] = std::min(journeys[i], journey(homes_[i], site));
        }
        return journeys;
    }

    /// Squaring each civilization's journey to its nearest city-state serves the worst off first.
    int cost(const Site& site, std::span<const Tile> others, std::span<const int> journeys) const {
        const auto crowding = [](int gap) {
            const int lack = std::max(0, elbow_room - gap);
            return crowding_cost * lack * lack;
        };
        int total = crowding(gap_to(site.at, homes_)) + crowding(gap_to(site.at, others)) +
                    poverty_cost * site.poverty;
        for (std::size_t i = 0; i < homes_.size(); ++i) {
            const int nearest = std::min(journeys[i], journey(homes_[i], site.at));
            total += nearest * nearest;
        }
        return total;
    }

    Tile best_site(std::span<const Site> sites, std::span<const Tile> others, bool port) const {
        const std::vector<int> journeys = journeys_to(others);
        std::pair best(INT_MAX, Tile());
        for (const Site& site : sites) {
            if (gap_to(site.at, others) < least_gap()) continue;
            const int misfit = port && !site.coastal ? landlocked_cost : 0;
            best = std::min(best, {cost(site, others, journeys) + misfit, site.at});
        }
        return best.second;
    }

    /// Each in turn takes the best site given all the others, until they have settled down.
    std::vector<Tile> fair_sites(std::span<const PlayerKindId> kinds) const {
        constexpr int rounds = 3;
        std::vector<Site> sites;
        for (const Tile tile : shuffled(free_, Dice(state_.header.seed, "city-state sites"))) {
            if (sites.size() == most_sites) break;
            sites.push_back({tile, std::max(0, decent_score - worth_of(start_yields(state_, tile))),
                             is_coastal(state_, tile)});
        }
        std::vector<Tile> chosen(kinds.size());
        for (int round = 0; round < rounds; ++round) {
            for (std::size_t i = 0; i < chosen.size(); ++i) {
                chosen[i] = {};
                std::vector<Tile> others = settled_;
                std::ranges::copy_if(chosen, std::back_inserter(others),
                                     [](Tile tile) { return static_cast<bool>(tile); });
                chosen[i] = best_site(sites, others, wants_coast((*state_.rules)[kinds[i]]));
                if (!chosen[i]) chosen.resize(i);
            }
        }
        return chosen;
    }

    /// As close together as cities may stand.
    std::vector<Tile> packed_sites(std::size_t count) const {
        std::vector<Tile> chosen;
        for (const Tile tile : free_) {
            if (chosen.size() < count && gap_to(tile, chosen) >= least_gap())
                chosen.push_back(tile);
        }
        return chosen;
    }

    const GameState& state_;
    Areas walks_;
    std::vector<Tile> homes_;
    std::vector<Tile> settled_;
    std::vector<Tile> free_;
};

Result<std::vector<CityStateId>> entries_to_add(const GameState& state, std::optional<int> wanted) {
    const int present = state.minor_players().size();
    const int civilizations = state.major_players().size();
    std::vector<CityStateId> entries = unused_entries(state);
    const int named = present + static_cast<int>(entries.size());
    if (wanted && *wanted > named) {
        return refuse("the rules have names for {}, not {}", counted(named, "city-state"), *wanted);
    }
    const int usual = std::min({(civilizations + 1) / 2, named, max_players - civilizations});
    const int total = wanted.value_or(present > 0 ? present : usual);
    entries.resize(static_cast<std::size_t>(std::max(0, total - present)));
    return entries;
}

PlayerId add_city_state(GameState& state, const CityState& entry) {
    const std::string key = unused_key(state.players, entry.key);
    const PlayerId id = state.players.add({.key = key,
                                           .name = entry.name,
                                           .team = state.add_team(unused_key(state.teams, key)),
                                           .kind = entry.kind});
    state.players[id].color = city_state_color(state, id);
    return id;
}

}  // namespace

Result<std::vector<PlayerId>> seat_city_states(GameState& state, std::optional<int> wanted) {
    const Result<std::vector<CityStateId>> entries = entries_to_add(state, wanted);
    if (!entries) return failure(entries);
    std::vector<PlayerId> founders;
    std::vector<PlayerId> unseated;
    std::vector<PlayerKindId> kinds;
    std::vector<Tile> taken = homes_of_civilizations(state);
    std::vector<Tile> settled;
    for (const PlayerId id : state.minor_players()) {
        const Tile home = home_of(state, id);
        if (!home) founders.push_back(id);
        if (home || has_usable_start(state, id, taken)) {
            taken.push_back(settled.emplace_back(home ? home : state.players[id].start));
        } else {
            unseated.push_back(id);
            kinds.push_back(state.players[id].kind);
        }
    }
    for (const CityStateId id : *entries) kinds.push_back((*state.rules)[id].kind);
    if (kinds.empty()) return founders;

    const std::vector<Tile> sites = SitePicker(state, settled).pick(kinds);
    if (wanted && sites.size() < kinds.size()) {
        return refuse("the map has room for {}, not {}",
                      counted(static_cast<int>(settled.size() + sites.size()), "city-state"),
                      *wanted);
    }
    for (std::size_t i = 0; i < std::max(sites.size(), unseated.size()); ++i) {
        const PlayerId id = i < unseated.size()
                                ? unseated[i]
                                : founders.emplace_back(add_city_state(
                                      state, (*state.rules)[(*entries)[i - unseated.size()]]));
        state.players[id].start = i < sites.size() ? sites[i] : Tile();
    }
    std::erase_if(founders, [&](PlayerId id) { return !state.players[id].start; });
    return founders;
}

}  // namespace hexmarch::worldgen
