#include "core/worldgen/builder.h"

#include "core/base/codec.h"
#include "core/base/keys.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/edit/colors.h"
#include "core/edit/edit.h"
#include "core/edit/reach.h"
#include "core/sim/map/camps.h"
#include "core/worldgen/city_state_sites.h"
#include "core/worldgen/finds.h"
#include "core/worldgen/realms.h"
#include "core/worldgen/resources.h"
#include "core/worldgen/seating.h"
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

/// Removes civilizations, the last first and those with a start tile last, until `keep` are left.
Result<> remove_players(Built& built, int keep, bool with_homes) {
    GameState& state = built.state;
    for (const bool with_starts : {false, true}) {
        for (auto seat = state.players.size() - 1; seat > 0; --seat) {
            const PlayerId id(seat);
            if (state.major_players().size() <= keep) return {};
            if (state.is_minor(id)) continue;
            if ((home_of(state, id) && !with_homes) || (state.players[id].start && !with_starts)) {
                continue;
            }
            if (auto removed = change(state, edit::RemovePlayer{id}); !removed) return removed;
            ++built.players_removed;
        }
    }
    const int left = state.major_players().size();
    if (left <= keep) return {};
    return refuse("the map has {} with cities or units; ask for that many, or replace them",
                  counted(left, "player"));
}

/// Removes city-states, the last first, until `keep` are left.
Result<> remove_city_states(GameState& state, int keep) {
    for (auto seat = state.players.size() - 1; state.minor_players().size() > keep; --seat) {
        if (!state.is_minor(PlayerId(seat))) continue;
        if (auto removed = change(state, edit::RemovePlayer{PlayerId(seat)}); !removed)
            return removed;
    }
    return {};
}

/// Moves the players from `first` on ahead of the city-states that were last in the turn order.
Result<> move_ahead_of_city_states(GameState& state, PlayerId first) {
    std::size_t place = first.index();
    while (place > 1 && state.is_minor(PlayerId(place - 1))) --place;
    for (std::size_t seat = first.index(); place < seat && seat < state.players.size(); ++seat) {
        if (auto moved = change(state, edit::MovePlayer{PlayerId(seat), PlayerId(place++)}); !moved)
            return moved;
    }
    return {};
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

    for (const PlayerId id : state.major_players()) {
        Player& player = state.players[id];
        if (!player.civilization && !home_of(state, id)) player.civilization = draw();
    }
    while (state.major_players().size() < count) {
        const CivilizationId id = draw();
        const std::string key = unused_key(
            state.players, id ? rules[id].key : fmt::format("player_{}", state.players.size()));
        state.players.add(
            {.key = key, .team = state.add_team(unused_key(state.teams, key)), .civilization = id});
    }
    // There are more seats than stock colours, and a mod's civilizations may share theirs.
    for (const PlayerId id : state.major_players()) {
        if (state.players[id].color.empty() && !home_of(state, id) && lookalike_of(state, id))
            state.players[id].color = distinct_color(state, id);
    }
    for (const PlayerId id : state.minor_players()) {
        if (!home_of(state, id) && lookalike_of(state, id))
            state.players[id].color = city_state_color(state, id);
    }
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

/// Adds or removes players until there are as many as are wanted, in their teams.
Result<> fill_seats(Built& built, const BuildOptions& options) {
    GameState& state = built.state;
    const bool replace = options.replace_players;
    const int spare_seats = max_players - options.players;
    if (const int asked = options.city_states.value_or(0); asked < 0 || asked > spare_seats) {
        return refuse("{} leave seats for 0 to {}, not {}", counted(options.players, "player"),
                      counted(spare_seats, "city-state"), asked);
    }
    return remove_players(built, replace ? 0 : options.players, replace)
        .and_then(
            [&] { return remove_city_states(state, options.city_states.value_or(spare_seats)); })
        .and_then([&] {
            const PlayerId first_added(state.players.size());
            add_players(state, options.players);
            return move_ahead_of_city_states(state, first_added);
        })
        .and_then(
            [&] { return options.teams == 0 ? Result<>() : deal_teams(state, options.teams); });
}

/// Gives the newcomers their start tiles, and the land what it lacks. Lists the newcomers.
Result<std::vector<PlayerId>> prepare_land(Built& built, bool resources) {
    GameState& state = built.state;
    if (const Set<ResourceKind> scarce = scarce_kinds(state); resources && !scarce.empty()) {
        built.resources_added =
            scatter_resources(state, scarce, ore_of(state), fertility_of(state));
    }
    Result<std::vector<PlayerId>> newcomers = seat_newcomers(state);
    if (!newcomers || !resources) return newcomers;
    std::vector<Tile> starts;
    for (const PlayerId id : in_picking_order(state, *newcomers))
        starts.push_back(state.players[id].start);
    built.resources_added += even_out_starts(state, starts);
    if (!newcomers->empty()) built.natural_wonders_added = place_natural_wonders(state);
    return newcomers;
}

}  // namespace

Result<EraId> era_named(const Ruleset& rules, const std::string& id) {
    if (id.empty()) return EraId(0);
    const Value name = id;
    return catching([&] { return decode_id<EraId>(Cursor(name), rules); });
}

Result<> set_speed(GameState& state, const std::string& speed) {
    const PaceRules& pace = state.rules->pace;
    if (speed.empty() || speed == pace.speed) return {};
    if (pace.speeds.empty()) return refuse("these rules have only one speed");
    return change(state,
                  edit::PatchRules{Value::object({{"pace", Value::object({{"speed", speed}})}})});
}

int usual_players(const GameState& map) {
    const int own = map.major_players().size();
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
    if (auto paced = set_speed(state, options.speed); !paced) return failure(paced);
    if (auto filled = fill_seats(built, options); !filled) return failure(filled);
    const Result<std::vector<PlayerId>> newcomers = prepare_land(built, options.resources);
    if (!newcomers) return failure(newcomers);
    built.players_placed = static_cast<int>(newcomers->size());
    // A game in which everybody has already begun gets no more than it is asked to.
    const bool begun = newcomers->empty() && state.minor_players().empty();
    const Result<std::vector<PlayerId>> city_states =
        seat_city_states(state, begun ? options.city_states.value_or(0) : options.city_states);
    if (!city_states) return failure(city_states);
    built.city_states_placed = static_cast<int>(city_states->size());

    Game game(std::move(state));
    if (auto founded = found_realms(game, {*newcomers, *city_states}, *era); !founded) {
        return failure(founded);
    }
    if (options.camps) built.camps_added = add_camps(game);
    state = game.state();
    if (options.resources && !newcomers->empty()) built.ruins_added = place_ruins(state);
    built.starts = score_starts(state);
    return built;
}

}  // namespace hexmarch::worldgen
