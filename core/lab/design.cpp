#include "core/lab/design.h"

#include "core/base/json.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/edit/edit.h"
#include "core/lab/plain_names.h"
#include "core/model/compare.h"
#include "core/rules/load.h"
#include "core/session/play.h"
#include "core/worldgen/builder.h"
#include "core/worldgen/world.h"

namespace hexmarch::lab {
namespace {

int seats_of(const GameState& state) {
    return static_cast<int>(state.players.size()) - 1;
}

/// Whoever `rotation` moves into the seat.
const Player& moved_into(const GameState& state, PlayerId seat, int rotation) {
    return state.players[PlayerId(1 + (seat.value - 1 + rotation) % seats_of(state))];
}

Result<GameState> generated_start(const WorldRecipe& recipe, const RulesetPtr& rules,
                                  GameKey game) {
    Result<worldgen::World> world =
        settings_of(recipe, game.seed).and_then([&](const auto& settings) {
            return worldgen::generate_world(rules, settings);
        });
    if (!world) return failure(world);
    GameState& land = world->state;
    const worldgen::BuildOptions options{
        .players = recipe.players, .era = recipe.era, .camps = recipe.camps};
    Result<worldgen::Built> built = worldgen::make_playable(land, options);
    if (built && game.rotation > 0) {
        // Built again, since a civilization's trait and names go into what it begins with.
        for (const PlayerId seat : built->state.civilized_players()) {
            const Player& player = moved_into(built->state, seat, game.rotation);
            land.players.add({.key = player.key,
                              .team = land.add_team(built->state.teams[player.team].key),
                              .civilization = player.civilization});
        }
        built = worldgen::make_playable(land, options);
    }
    return built.map(&worldgen::Built::state);
}

GameState scenario_start(const GameState& scenario, GameKey game) {
    GameState start = scenario;
    start.header.seed = game.seed;
    for (const PlayerId seat : start.civilized_players()) {
        const Player& player = moved_into(scenario, seat, game.rotation);
        start.players[seat].civilization = player.civilization;
        start.players[seat].personality = player.personality;
        start.players[seat].difficulty = player.difficulty;
    }
    return start;
}

std::string world_in_words(const Experiment& experiment) {
    if (const auto& scenario = experiment.scenario) {
        return fmt::format("the scenario \"{}\" ({}), {}", scenario->header.name,
                           state_hash(*scenario), counted(seats_of(*scenario), "player"));
    }
    std::string words = fmt::format("generated {} worlds, {}", experiment.world.size,
                                    counted(experiment.world.players, "player"));
    const Value fields = encode(experiment.world, PlainNames());
    for (const auto& [key, value] : *fields.as<Value::Object>()) {
        if (key == "size" || key == "players") continue;
        const auto* text = value.as<std::string>();
        words += fmt::format(", {} {}", key, text ? *text : json_line(value));
    }
    return words;
}

/// A version number would miss a build with another AI, or a machine that generates other worlds.
const std::string& program_signature() {
    static const std::string signature = [] {
        const WorldRecipe small{.size = "24x16", .players = 2, .era = Era::classical};
        const Result<GameState> start = generated_start(small, standard_rules(), {.seed = 1});
        if (!start) return start.error().cause;
        Game game(*start);
        PlayRecord record;
        play_rounds(game, 30, AtVictory::play_on, record);
        return state_hash(game.state());
    }();
    return signature;
}

}  // namespace

Result<Design> Design::of(Experiment experiment, const RulesetPtr& rules) {
    const Result<std::vector<Variant>> variants = variants_of(experiment);
    if (!variants) return failure(variants);
    const std::optional<GameState>& scenario = experiment.scenario;
    if (scenario && seats_of(*scenario) == 0) return refuse("the scenario has no players");
    if (const int end = scenario ? scenario->header.turn + experiment.turns : 0; end > max_turn) {
        return refuse("the games would reach turn {}; the limit is {}", end, max_turn);
    }
    if (const auto settings = settings_of(experiment.world, 0); !settings && !scenario) {
        return failure(settings);
    }

    Design design;
    const RulesetPtr& base = scenario ? scenario->rules : rules;
    for (const Variant& variant : *variants) {
        const auto blame = [&](Error error) {
            error.cause += fmt::format(" (in the variant \"{}\")", variant.name);
            return tl::unexpected(std::move(error));
        };
        const Result<RulesetPtr> patched = patch_rules(base, variant.rules);
        if (!patched) return blame(patched.error());
        if (!scenario) {
            design.rules_.push_back(*patched);
            continue;
        }
        const Result<Edited> edited = apply_edit(*scenario, edit::PatchRules{variant.rules});
        if (!edited) return blame(edited.error());
        design.scenarios_.push_back(edited->state);
    }
    const int seats = scenario ? seats_of(*scenario) : experiment.world.players;
    design.outline_ = {.name = experiment.name,
                       .world = world_in_words(experiment),
                       .seeds = experiment.seeds,
                       .turns = experiment.turns,
                       .checkpoint = experiment.checkpoint,
                       .rotations = experiment.rotate_seats ? seats : 1,
                       .ignore_victory = experiment.ignore_victory,
                       .variants = *variants,
                       .ruleset = fmt::format("{:016x}", mix(0, json_line(resolved_rules(*base)))),
                       .program = program_signature()};
    design.experiment_ = std::move(experiment);
    return design;
}

Result<GameState> Design::start_of(GameKey game) const {
    if (experiment_.scenario) return scenario_start(scenarios_[game.variant], game);
    return generated_start(experiment_.world, rules_[game.variant], game);
}

}  // namespace hexmarch::lab
