#include "core/experiments/design/starts.h"

#include "core/experiments/design/seats.h"
#include "core/worldgen/builder.h"
#include "core/worldgen/world.h"

namespace hexmarch::experiments {
namespace {

/// Whoever `rotation` moves into the seat at that place among `seats`.
const Player& moved_into(const GameState& state, std::span<const PlayerId> seats, std::size_t place,
                         int rotation) {
    return state.players[seats[(place + static_cast<std::size_t>(rotation)) % seats.size()]];
}

}  // namespace

GameState blank_world(const WorldRecipe& recipe, const RulesetPtr& rules) {
    const Grid grid = settings_of(recipe, 0).and_then(worldgen::grid_for).value();
    GameState blank = GameState::empty(rules, Map::filled(grid, TerrainId(0)));
    for (int seat = 1; seat <= recipe.players; ++seat) {
        const std::string key = std::to_string(seat);
        blank.players.add({.key = key, .name = "Seat " + key, .team = blank.add_team(key)});
    }
    return blank;
}

Result<GameState> generated_start(const WorldRecipe& recipe, const RulesetPtr& rules,
                                  std::int64_t seed, const Seating& seating) {
    Result<worldgen::World> world = settings_of(recipe, seed).and_then([&](const auto& settings) {
        return worldgen::generate_world(rules, settings);
    });
    if (!world) return failure(world);
    GameState& land = world->state;
    const auto seat = [&](const std::string& key, CivilizationId civilization) {
        land.players.add({.key = key, .team = land.add_team(key), .civilization = civilization});
    };
    for (const CivilizationId id : seating.civilizations) seat((*rules)[id].key, id);
    const worldgen::BuildOptions options{.players = recipe.players,
                                         .era = recipe.era,
                                         .camps = recipe.camps,
                                         .city_states = recipe.city_states,
                                         .teams = recipe.teams,
                                         .speed = recipe.speed};
    Result<worldgen::Built> built = worldgen::make_playable(land, options);
    if (built && seating.rotation > 0) {
        // Build the world again, since a civilization's trait and names affect what it starts with.
        const std::vector<PlayerId> seats = playing_seats(built->state);
        for (std::size_t place = 0; place < seats.size(); ++place) {
            const Player& player = moved_into(built->state, seats, place, seating.rotation);
            seat(player.key, player.civilization);
        }
        built = worldgen::make_playable(land, options);
    }
    return built.map(&worldgen::Built::state);
}

GameState scenario_start(const GameState& scenario, std::int64_t seed, const Seating& seating) {
    GameState start = scenario;
    start.header.seed = seed;
    const std::vector<PlayerId> seats = playing_seats(scenario);
    for (std::size_t place = 0; place < seats.size(); ++place) {
        const Player& moved = moved_into(scenario, seats, place, seating.rotation);
        Player& player = start.players[seats[place]];
        player.civilization =
            seating.civilizations.empty() ? moved.civilization : seating.civilizations[place];
        player.personality = moved.personality;
        player.difficulty = moved.difficulty;
        player.agent = moved.agent;
    }
    return start;
}

}  // namespace hexmarch::experiments
