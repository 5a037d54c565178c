#include "core/experiments/design/design.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/edit/edit.h"
#include "core/experiments/design/plain_names.h"
#include "core/experiments/source_digest.h"
#include "core/model/compare.h"
#include "core/rules/identity.h"
#include "core/rules/load.h"
#include "core/session/play.h"
#include "core/worldgen/builder.h"
#include "core/worldgen/world.h"

namespace hexmarch::experiments {
namespace {

int seats_of(const GameState& state) {
    return static_cast<int>(state.players.size()) - 1;
}

bool has_pieces(const GameState& state, PlayerId player) {
    return std::ranges::count(state.units, player, &Unit::owner) > 0 ||
           std::ranges::count(state.cities, player, &City::owner) > 0;
}

bool is_sent_units(const Story& story, PlayerId player) {
    const auto spawns = [&](const auto& entry) {
        return std::ranges::any_of(entry.then, [&](const StoryAction& action) {
            const auto* spawn = std::get_if<action::Spawn>(&action);
            return spawn && spawn->player == player;
        });
    };
    return std::ranges::any_of(story.events, spawns) ||
           std::ranges::any_of(story.objectives, spawns);
}

/// Whether barbarians raid players who are all idle, which is a valid test of the barbarians.
bool is_raid_on_the_idle(const GameState& state) {
    const auto is_idle = [&](PlayerId id) { return state.players[id].control == Control::idle; };
    const bool raiders = has_pieces(state, barbarians) || !state.camps.empty() ||
                         is_sent_units(state.story, barbarians);
    return raiders && !is_idle(barbarians) &&
           std::ranges::all_of(state.civilized_players(), is_idle);
}

Result<> check_playable(const GameState& scenario, const Experiment& experiment) {
    if (seats_of(scenario) == 0) return refuse("the scenario has no players");
    if (is_decided(scenario.header) && !experiment.ignore_victory) {
        return refuse("the scenario is already won, so there is nothing to play");
    }
    if (playing_seats(scenario).empty() && !is_raid_on_the_idle(scenario)) {
        return refuse(
            "there is nothing to play: every player of the scenario is idle, has lost, or has no "
            "city and no unit");
    }
    if (const int end = scenario.header.turn + experiment.turns; end > max_turn) {
        return refuse("the games would reach turn {}; the limit is {}", end, max_turn);
    }
    return {};
}

/// Whoever `rotation` moves into the seat at that place among `seats`.
const Player& moved_into(const GameState& state, std::span<const PlayerId> seats, std::size_t place,
                         int rotation) {
    return state.players[seats[(place + static_cast<std::size_t>(rotation)) % seats.size()]];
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
        // Build the world again, since a civilization's trait and names affect what it starts with.
        const std::vector<PlayerId> seats = playing_seats(built->state);
        for (std::size_t place = 0; place < seats.size(); ++place) {
            const Player& player = moved_into(built->state, seats, place, game.rotation);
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
    const std::vector<PlayerId> seats = playing_seats(scenario);
    for (std::size_t place = 0; place < seats.size(); ++place) {
        const PlayerId seat = seats[place];
        const Player& player = moved_into(scenario, seats, place, game.rotation);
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

/// The same sources may generate other worlds with another compiler or another maths library.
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

std::vector<PlayerId> playing_seats(const GameState& start) {
    std::vector<PlayerId> seats;
    for (const PlayerId id : start.civilized_players()) {
        if (start.players[id].control == Control::idle || start.story.losers.contains(id)) continue;
        if (has_pieces(start, id) || is_sent_units(start.story, id)) seats.push_back(id);
    }
    return seats;
}

Result<Design> Design::of(Experiment experiment, const RulesetPtr& rules) {
    const Result<RulesetPtr> base = rules_of(experiment, rules);
    if (!base) return failure(base);
    Value keys = ruleset_keys(**base);
    if (!experiment.scenario) {
        // Store the full rules in the experiment, wherever they came from.
        const Value own = std::exchange(experiment.rules, (*base)->patch);
        experiment.rules.compose(own);
        keys.erase("rules");
        experiment.ruleset = keys;
    }
    const Result<std::vector<Variant>> variants = variants_of(experiment);
    if (!variants) return failure(variants);
    const std::optional<GameState>& scenario = experiment.scenario;
    if (const auto playable = scenario ? check_playable(*scenario, experiment) : Result<>();
        !playable) {
        return failure(playable);
    }
    if (const auto settings = settings_of(experiment.world, 0); !settings && !scenario) {
        return failure(settings);
    }

    Design design;
    for (const Variant& variant : *variants) {
        const auto blame = [&](Error error) {
            error.cause += fmt::format(" (in the variant \"{}\")", variant.name);
            return tl::unexpected(std::move(error));
        };
        const Result<RulesetPtr> patched = patch_rules(*base, variant.rules);
        if (!patched) return blame(patched.error());
        if (!scenario) {
            design.rules_.push_back(*patched);
            continue;
        }
        const Result<Edited> edited = apply_edit(*scenario, edit::PatchRules{variant.rules});
        if (!edited) return blame(edited.error());
        design.scenarios_.push_back(edited->state);
    }
    const int seats = scenario ? std::max(1, static_cast<int>(playing_seats(*scenario).size()))
                               : experiment.world.players;
    design.outline_ = {.name = experiment.name,
                       .world = world_in_words(experiment),
                       .seeds = experiment.seeds,
                       .turns = experiment.turns,
                       .checkpoint = experiment.checkpoint,
                       .rotations = experiment.rotate_seats ? seats : 1,
                       .ignore_victory = experiment.ignore_victory,
                       .variants = *variants,
                       .rules = keys,
                       .ruleset = ruleset_hash(
                           scenario ? **base : *rules_of(experiment, standard_rules()).value()),
                       .build = std::string(source_digest()),
                       .program = program_signature()};
    design.experiment_ = std::move(experiment);
    return design;
}

Result<GameState> Design::start_of(GameKey game) const {
    if (experiment_.scenario) return scenario_start(scenarios_[game.variant], game);
    return generated_start(experiment_.world, rules_[game.variant], game);
}

}  // namespace hexmarch::experiments
