#include <benchmark/benchmark.h>

#include "core/model/compare.h"
#include "core/model/land.h"
#include "core/rules/load.h"
#include "core/session/play.h"
#include "core/sim/economy/cities.h"
#include "core/sim/economy/production.h"
#include "core/sim/map/placement.h"
#include "core/worldgen/candidates.h"

namespace hexmarch {
namespace {

/// An all-AI game on one core, victory ignored. Each run takes the next seed from 1. The label is a
/// signature of the games played: a change that only tunes speed leaves it as it was.
void play_game(benchmark::State& timer) {
    worldgen::Settings settings{.width = static_cast<int>(timer.range(0)),
                                .height = static_cast<int>(timer.range(1))};
    std::uint64_t signature = 0;
    const auto count = [&](const char* name, std::size_t amount) {
        timer.counters[name].value += static_cast<double>(amount);
        timer.counters[name].flags = benchmark::Counter::kAvgIterations;
    };
    while (timer.KeepRunning()) {
        timer.PauseTiming();
        ++settings.seed;
        auto world = worldgen::make_candidate(standard_rules(), settings,
                                              {.players = static_cast<int>(timer.range(2))});
        if (!world) return timer.SkipWithError(world.error().text().c_str());
        timer.ResumeTiming();

        Game game(std::move(world->state));
        PlayRecord record;
        play_rounds(game, static_cast<int>(timer.range(3)), AtVictory::play_on, record);

        timer.PauseTiming();
        signature = mix(signature, state_hash(game.state()));
        count("cities", game.state().cities.size());
        count("units", game.state().units.size());
        count("decisions", static_cast<std::size_t>(record.decision_count));
        timer.ResumeTiming();
    }
    timer.SetLabel(fmt::format("signature {:016x}", signature));
}
BENCHMARK(play_game)
    ->Args({80, 52, 8, 250})
    ->Args({80, 52, 8, 150})
    ->Iterations(5)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(play_game)->Args({256, 162, 64, 150})->Iterations(2)->Unit(benchmark::kMillisecond);

/// Founds a grown city with roads around it, a garrison, and every building that it can have.
void found_grown_city(Game& game, PlayerId player, Tile site) {
    constexpr int size = 8;
    const Ruleset& rules = game.rules();
    const CityId id = establish_city(game, player, site);
    for (const Tile tile : game.grid().within(site, 2)) {
        Ground ground = game.map().ground(tile);
        if (ground.owner && ground.owner != player) continue;
        ground.owner = player;
        ground.road = Road::intact;
        game.set_ground(tile, well_formed(rules, ground));
    }
    game.set(id, &City::size, size);
    for (const BuildingId building : rules.buildings.ids()) {
        if (rules[building].wonder || rules[building].wins) continue;
        if (!can_build(game, game[id], {.building = building})) continue;
        game.change(id, [&](City& city) { city.buildings.insert(building); });
    }
    const UnitTypeId garrison = rules.units.find("pikeman");
    if (has_room(game, player, garrison, site))
        game.add_unit({.type = garrison, .owner = player, .at = site});
}

/// Gives the player every tech and policy, and `count` cities as near its start as they fit.
void raise_empire(Game& game, PlayerId player, std::size_t count) {
    game.change(player, [&](Player& owner) {
        for (const TechId tech : game.rules().techs.ids()) owner.techs.insert(tech);
        for (const PolicyId policy : game.rules().policies.ids()) owner.policies.insert(policy);
    });
    for (const Tile site : game.grid().within(game[player].start, Grid::max_side)) {
        if (game.holdings(player).cities.size() >= count) return;
        const Ground ground = game.map().ground(site);
        const bool free = game.at(site) == Occupants() && (!ground.owner || ground.owner == player);
        if (free && is_habitable(game.rules(), ground) &&
            !crowding_city(game, Knowledge::total(game), site)) {
            found_grown_city(game, player, site);
        }
    }
}

/// Five turns of one player with so many cities, always on the same map. With `ai` 0 it gives no
/// orders, which times the rules alone. Ten times the cities should take about ten times as long.
void play_empire(benchmark::State& timer) {
    constexpr PlayerId player{1};
    constexpr int turns = 5;
    auto world =
        worldgen::make_candidate(standard_rules(), {.width = 160, .height = 104}, {.players = 2});
    if (!world) return timer.SkipWithError(world.error().text().c_str());
    Game start(std::move(world->state));
    raise_empire(start, player, static_cast<std::size_t>(timer.range(0)));
    start.set(player, &Player::control, timer.range(1) == 0 ? Control::idle : Control::ai);
    timer.counters["cities"] = static_cast<double>(start.holdings(player).cities.size());

    while (timer.KeepRunning()) {
        timer.PauseTiming();
        Game game = start;
        timer.ResumeTiming();
        PlayRecord record;
        for (int turn = 0; turn < turns; ++turn) play_turn(game, player, record);
    }
}
BENCHMARK(play_empire)
    ->ArgNames({"cities", "ai"})
    ->ArgsProduct({{20, 200}, {0, 1}})
    ->Unit(benchmark::kMillisecond);

/// So many more turns of a game that has had 250, victory ignored. Ten times the turns should take
/// about ten times as long, although the empires and armies still grow.
void play_on(benchmark::State& timer) {
    constexpr int developed = 250;
    auto world =
        worldgen::make_candidate(standard_rules(), {.width = 80, .height = 52}, {.players = 8});
    if (!world) return timer.SkipWithError(world.error().text().c_str());
    Game game(std::move(world->state));
    PlayRecord opening;
    play_rounds(game, developed, AtVictory::play_on, opening);

    PlayRecord record;
    while (timer.KeepRunning()) {
        play_rounds(game, static_cast<int>(timer.range(0)), AtVictory::play_on, record);
    }
    timer.counters["cities"] = static_cast<double>(game.state().cities.size());
    timer.counters["units"] = static_cast<double>(game.state().units.size());
    timer.counters["decisions"] = static_cast<double>(record.decision_count);
    timer.SetLabel("hash " + state_hash(game.state()));
}
BENCHMARK(play_on)->ArgName("turns")->Arg(250)->Arg(2500)->Iterations(1)->Unit(
    benchmark::kMillisecond);

}  // namespace
}  // namespace hexmarch
