#include "core/match/setup.h"

#include "core/base/keys.h"
#include "core/base/random.h"
#include "core/edit/edit.h"
#include "core/rules/load.h"
#include "core/worldgen/builder.h"
#include "core/worldgen/world.h"

namespace hexmarch {
namespace {

Result<> add_seats(GameState& state, const std::vector<SeatChoice>& seats) {
    const Ruleset& rules = *state.rules;
    std::vector<CivilizationId> free;
    std::ranges::copy(rules.civilizations.ids(), std::back_inserter(free));
    for (const SeatChoice& seat : seats) {
        if (seat.civilization && std::erase(free, seat.civilization) == 0) {
            return refuse("two seats have chosen {}", rules[seat.civilization].name);
        }
    }
    Dice dice(state.header.seed, "seats");
    for (const SeatChoice& seat : seats) {
        const CivilizationId id =
            seat.civilization || free.empty() ? seat.civilization : dice.pick(free);
        std::erase(free, id);
        const std::string key = unused_key(state.players, id ? rules[id].key : "player");
        state.players.add({.key = key,
                           .name = id ? rules[id].name : "",
                           .team = state.add_team(unused_key(state.teams, key)),
                           .civilization = id});
    }
    return {};
}

Result<GameState> new_world(const RulesetPtr& base, const GameSetup& setup) {
    // The rules come first: the builder places camps by them.
    const Result<RulesetPtr> rules = patch_rules(base, setup.rule_changes);
    if (!rules) return failure(rules);
    Result<worldgen::World> world = worldgen::generate_world(*rules, setup.world);
    if (!world) return failure(world);
    if (const Result<> added = add_seats(world->state, setup.seats); !added) return failure(added);
    return worldgen::make_playable(world->state, {.players = static_cast<int>(setup.seats.size()),
                                                  .era = setup.era,
                                                  .city_states = setup.city_states,
                                                  .teams = setup.teams})
        .map(&worldgen::Built::state);
}

}  // namespace

Result<GameState> set_up_game(const RulesetPtr& rules, const GameSetup& setup) {
    if (std::ranges::count(setup.seats, Control::human, &SeatChoice::control) == 0) {
        return refuse("at least one seat must be human");
    }
    Result<GameState> state =
        setup.scenario
            ? apply_edit(*setup.scenario, edit::PatchRules{setup.rule_changes}).map(&Edited::state)
            : new_world(rules, setup);
    if (!state) return state;
    if (const Result<> paced = worldgen::set_speed(*state, setup.speed); !paced)
        return failure(paced);
    const Set<PlayerId> players = state->major_players();
    if (players.size() != std::ssize(setup.seats)) {
        return refuse("the scenario has {} players, not {}", players.size(), setup.seats.size());
    }
    for (std::size_t seat = 0; const PlayerId id : players) {
        Player& player = state->players[id];
        player.control = setup.seats[seat++].control;
        if (player.control == Control::ai && setup.difficulty) player.difficulty = setup.difficulty;
        if (player.control != Control::human) continue;
        if (const Result<> open = check_playable(*state, id); !open) return failure(open);
    }
    if (!setup.difficulty) apply_side_difficulty(*state);
    return state;
}

}  // namespace hexmarch
