#include "core/worldgen/builder.h"

#include "core/base/codec.h"
#include "core/base/keys.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/edit/colors.h"
#include "core/edit/edit.h"
#include "core/edit/reach.h"
#include "core/model/land.h"
#include "core/sim/map/camps.h"
#include "core/worldgen/realms.h"
#include "core/worldgen/resources.h"
#include "core/worldgen/starts.h"

namespace hexmarch::worldgen {
namespace {

/// The first turn has this percentage of the target number of camps; the rest appear in play.
constexpr int camp_percent = 25;

Result<> change(GameState& state, const Edit& edit) {
    Result<Edited> edited = apply_edit(state, edit);
    if (!edited) return failure(edited);
    state = std::move(edited->state);
    return {};
}

/// Removes players, the last first and those with a start tile last, until `keep` are left.
Result<> remove_players(Built& built, int keep, bool with_homes) {
    GameState& state = built.state;
    for (const bool with_starts : {false, true}) {
        for (auto seat = state.players.size() - 1; seat > 0; --seat) {
            const PlayerId id(seat);
            if (std::ssize(state.players) - 1 <= keep) return {};
            if ((home_of(state, id) && !with_homes) || (state.players[id].start && !with_starts)) {
                continue;
            }
            if (auto removed = change(state, edit::RemovePlayer{id}); !removed) return removed;
            ++built.players_removed;
        }
    }
    const auto left = std::ssize(state.players) - 1;
    if (left <= keep) return {};
    return refuse("the map has {} with cities or units; ask for that many, or replace them",
                  counted(left, "player"));
}

/// Adds players up to `count`, and gives each player who has not started yet a distinct
/// civilization.
void add_players(GameState& state, int count) {
    const Ruleset& rules = *state.rules;
    Dice dice(state.header.seed, "civilizations");
    std::vector<CivilizationId> free;
    std::ranges::copy(rules.civilizations.ids(), std::back_inserter(free));
    for (const Player& player : state.players) std::erase(free, player.civilization);
    const auto draw = [&] {
        const CivilizationId id = free.empty() ? CivilizationId() : dice.pick(free);
        std::erase(free, id);
        return id;
    };

    for (const PlayerId id : state.civilized_players()) {
        Player& player = state.players[id];
        if (!player.civilization && !home_of(state, id)) player.civilization = draw();
    }
    while (std::ssize(state.players) <= count) {
        const CivilizationId id = draw();
        const std::string key = unused_key(
            state.players, id ? rules[id].key : fmt::format("player_{}", state.players.size()));
        state.players.add(
            {.key = key, .team = state.add_team(unused_key(state.teams, key)), .civilization = id});
    }
    // There are more seats than stock colours, and a mod's civilizations may share theirs.
    for (const PlayerId id : state.civilized_players()) {
        if (state.players[id].color.empty() && !home_of(state, id) && lookalike_of(state, id))
            state.players[id].color = distinct_color(state, id);
    }
}

/// Whether a city could be founded on a start tile that the map came with.
bool will_do(const GameState& state, PlayerId player, std::span<const Tile> taken) {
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

/// Gives a start tile to each player without a home, and lists those players.
Result<std::vector<PlayerId>> seat_newcomers(GameState& state) {
    std::vector<PlayerId> newcomers;
    std::vector<Tile> taken;
    for (const PlayerId id : state.civilized_players()) {
        if (const Tile home = home_of(state, id)) {
            taken.push_back(home);
        } else {
            newcomers.push_back(id);
        }
    }
    std::vector<PlayerId> unseated;
    for (const PlayerId id : newcomers) {
        if (will_do(state, id, taken)) {
            taken.push_back(state.players[id].start);
        } else {
            unseated.push_back(id);
        }
    }
    std::vector<CivilizationId> civilizations;
    civilizations.reserve(unseated.size());
    for (const PlayerId id : unseated) civilizations.push_back(state.players[id].civilization);
    const auto starts =
        choose_starts(state, static_cast<int>(unseated.size()), taken, civilizations);
    if (!starts) return failure(starts);
    for (std::size_t i = 0; i < unseated.size(); ++i) {
        state.players[unseated[i]].start = (*starts)[i];
    }
    return newcomers;
}

int add_camps(Game& game) {
    const BarbarianRules& rules = game.rules().barbarians;
    const std::vector<CampObstacle> obstacles = camp_obstacles(game);
    std::vector<Tile> sites;
    std::ranges::copy_if(game.grid().tiles(), std::back_inserter(sites),
                         [&](Tile tile) { return obstacles[tile.index()] == CampObstacle::none; });
    std::vector<bool> barred = within_anyones_reach(game.state());
    barred.flip();
    const auto keep_from = [&](Tile centre, int distance) {
        for (const Tile tile : game.grid().within(centre, distance)) barred[tile.index()] = true;
    };
    // Settlers may walk a turn before they found their city.
    for (const Player& player : game.state().players) {
        if (player.start) keep_from(player.start, rules.city_distance + 2);
    }
    // Farms get a few more turns before the first raiders reach them.
    for (const City& city : game.state().cities) keep_from(city.at, 2 * rules.city_distance);

    Dice dice(game.state().header.seed, "first camps");
    const int wanted = camp_target(game) * camp_percent / 100;
    int added = 0;
    for (; !sites.empty() && std::ssize(game.state().camps) < wanted; sites.pop_back()) {
        std::swap(sites[dice.below(static_cast<int>(sites.size()))], sites.back());
        if (barred[sites.back().index()]) continue;
        pitch_camp(game, sites.back());
        keep_from(sites.back(), rules.camp_distance);
        ++added;
    }
    return added;
}

}  // namespace

Result<EraId> era_named(const Ruleset& rules, const std::string& id) {
    if (id.empty()) return EraId(0);
    const Value name = id;
    return catching([&] { return decode_id<EraId>(Cursor(name), rules); });
}

int usual_players(const GameState& map) {
    const int own = static_cast<int>(map.players.size()) - 1;
    return own > 0 ? own : BuildOptions().players;
}

Result<Built> make_playable(const GameState& map, const BuildOptions& options) {
    if (options.players < 1 || options.players > max_players) {
        return refuse("a game has from 1 to {} players, not {}", max_players, options.players);
    }
    const Result<EraId> era = era_named(*map.rules, options.era);
    if (!era) return failure(era);
    Built built{.state = map};
    GameState& state = built.state;
    const bool replace = options.replace_players;
    if (auto removed = remove_players(built, replace ? 0 : options.players, replace); !removed) {
        return failure(removed);
    }
    add_players(state, options.players);

    if (const Set<ResourceKind> scarce = scarce_kinds(state);
        options.resources && !scarce.empty()) {
        built.resources_added =
            scatter_resources(state, scarce, ore_of(state), fertility_of(state));
    }
    const Result<std::vector<PlayerId>> newcomers = seat_newcomers(state);
    if (!newcomers) return failure(newcomers);
    built.players_placed = static_cast<int>(newcomers->size());
    if (options.resources) {
        std::vector<Tile> starts;
        for (const PlayerId id : *newcomers) starts.push_back(state.players[id].start);
        built.resources_added += even_out_starts(state, starts);
    }

    Game game(std::move(state));
    if (auto founded = found_realms(game, *newcomers, *era); !founded) {
        return failure(founded);
    }
    if (options.camps) built.camps_added = add_camps(game);
    state = game.state();
    built.starts = score_starts(state);
    return built;
}

}  // namespace hexmarch::worldgen
