#include "core/worldgen/seating.h"

#include "core/base/keys.h"
#include "core/base/text.h"
#include "core/edit/edit.h"
#include "core/model/land.h"
#include "core/rules/base_rules.h"
#include "core/worldgen/shuffle.h"
#include "core/worldgen/start_scores.h"
#include "core/worldgen/starts.h"

namespace hexmarch::worldgen {
namespace {

int distance_to_teammates(const GameState& state, PlayerId player) {
    int sum = 0;
    for (const PlayerId mate : state.members(state.team_of(player))) {
        if (const Tile start = state.players[mate].start)
            sum += state.grid().distance(state.players[player].start, start);
    }
    return sum;
}

/// Swaps start tiles for as long as that brings teammates nearer to each other.
void gather_teams(GameState& state, std::span<const PlayerId> players) {
    for (bool swapped = true; std::exchange(swapped, false);) {
        for (const PlayerId one : players) {
            for (const PlayerId other : players) {
                const auto apart = [&] {
                    return distance_to_teammates(state, one) + distance_to_teammates(state, other);
                };
                const int before = apart();
                std::swap(state.players[one].start, state.players[other].start);
                if (apart() < before) {
                    swapped = true;
                } else {
                    std::swap(state.players[one].start, state.players[other].start);
                }
            }
        }
    }
}

bool has_frozen_worlds(const Ruleset& rules) {
    return rules.base->built_in == BuiltInRuleset::standard_1;
}

}  // namespace

std::vector<PlayerId> in_picking_order(const GameState& state, std::span<const PlayerId> players) {
    std::vector order(players.begin(), players.end());
    if (has_frozen_worlds(*state.rules)) return order;
    return shuffled(std::move(order), Dice(state.header.seed, "picking order"));
}

Result<> deal_teams(GameState& state, int count) {
    const Set<PlayerId> players = state.major_players();
    if (count < 2 || count > players.size()) {
        return refuse("{} cannot make {}; there must be at least two, each with a player",
                      counted(players.size(), "player"), counted(count, "team"));
    }
    std::vector<PlayerId> captains;
    for (int seat = 0; const PlayerId id : players) {
        Player player = state.players[id];
        if (seat >= count) {
            player.team = state.team_of(captains[seat % count]);
        } else {
            captains.push_back(id);
            if (state.members(player.team).size() > 1) player.team = {};
        }
        ++seat;
        Result<Edited> edited = apply_edit(state, edit::PutPlayer{id, player});
        if (!edited) return failure(edited);
        state = std::move(edited->state);
    }
    for (int number = 1; const PlayerId captain : captains) {
        Team& team = state.teams[state.team_of(captain)];
        const std::string key = fmt::format("team_{}", number);
        if (team.key != key) team.key = unused_key(state.teams, key);
        team.name = fmt::format("Team {}", number++);
    }
    return {};
}

bool has_usable_start(const GameState& state, PlayerId player, std::span<const Tile> taken) {
    const Tile start = state.players[player].start;
    if (!start || !is_habitable(*state.rules, state.map.ground(start))) return false;
    const auto crowds = [&](Tile other) {
        return state.grid().distance(start, other) < state.rules->cities.min_distance;
    };
    return (!state.map.owner[start] || state.map.owner[start] == player) &&
           std::ranges::none_of(taken, crowds) &&
           std::ranges::none_of(state.cities, crowds, &City::at) &&
           std::ranges::count(state.units, start, &Unit::at) == 0 &&
           std::ranges::count(state.camps, start, &Camp::at) == 0;
}

Result<std::vector<PlayerId>> seat_newcomers(GameState& state) {
    std::vector<PlayerId> newcomers;
    std::vector<Tile> taken;
    for (const PlayerId id : state.major_players()) {
        if (const Tile home = home_of(state, id)) {
            taken.push_back(home);
        } else {
            newcomers.push_back(id);
        }
    }
    std::vector<PlayerId> unseated;
    for (const PlayerId id : newcomers) {
        if (has_usable_start(state, id, taken)) {
            taken.push_back(state.players[id].start);
        } else {
            unseated.push_back(id);
        }
    }
    unseated = in_picking_order(state, unseated);
    std::vector<CivilizationId> civilizations;
    civilizations.reserve(unseated.size());
    for (const PlayerId id : unseated) civilizations.push_back(state.players[id].civilization);
    const auto starts =
        choose_starts(state, static_cast<int>(unseated.size()), taken, civilizations);
    if (!starts) return failure(starts);
    for (std::size_t i = 0; i < unseated.size(); ++i) {
        state.players[unseated[i]].start = (*starts)[i];
    }
    if (!has_frozen_worlds(*state.rules)) gather_teams(state, unseated);
    return newcomers;
}

std::vector<Tile> homes_of_civilizations(const GameState& state) {
    std::vector<Tile> homes;
    for (const PlayerId id : state.major_players()) {
        const Tile home = home_of(state, id);
        if (const Tile at = home ? home : state.players[id].start) homes.push_back(at);
    }
    return homes;
}

}  // namespace hexmarch::worldgen
