#include <rapidcheck.h>

#include "core/edit/problems.h"
#include "core/io/scenario.h"
#include "core/model/land.h"
#include "core/picture/png.h"
#include "core/rules/load.h"
#include "core/worldgen/areas.h"
#include "core/worldgen/height_map.h"
#include "core/worldgen/map_statistics.h"
#include "core/worldgen/mesh.h"
#include "core/worldgen/stages.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;
using namespace hexmarch::worldgen;

namespace {

World made(const Settings& settings) {
    return must(generate_world(standard_rules(), settings));
}

int count_of(const World& world, TerrainId terrain) {
    return static_cast<int>(std::ranges::count(world.state.map.terrain, terrain));
}

/// Follows the water from a river's edge by the map alone. True if it comes to a sea or a lake.
bool ends_in_water(const GameState& state, Edge edge) {
    const Grid& grid = state.grid();
    for (std::size_t step = 0; step < 3 * grid.size(); ++step) {
        // Water that runs clockwise round a tile comes to the tile across the next side.
        const Edge on{edge.tile, turned(edge.side, 1)};
        const Tile ahead = grid.neighbour(on.tile, on.side);
        if (!ahead || is_water(state, ahead)) return static_cast<bool>(ahead);
        const Edge off{ahead, turned(edge.side, -1)};
        if (state.map.river(on) == state.map.river(off)) return false;  // It stops, or forks.
        edge = state.map.river(on) == Flow::clockwise ? on : off;
        if (state.map.river(edge) != Flow::clockwise) return false;
    }
    return false;
}

Settings any_settings() {
    const auto within = [](Range range) {
        return *rc::gen::resize(100, rc::gen::inRange(range.min, range.max + 1));
    };
    return {.seed = within({0, 1'000'000}),
            .width = 2 * within({4, 22}),
            .height = within({8, 30}),
            .layout = static_cast<Layout>(within({0, 3})),
            .shape = *rc::gen::elementOf(enum_values<Shape>),
            .wrap = within({0, 1}) == 1,
            .land = within(land_range),
            .age = within(age_range),
            .rainfall = within(rainfall_range),
            .warmth = within(warmth_range)};
}

/// Checks a property on forty sets of settings, the same ones each time.
void for_any_settings(const std::function<void(const Settings&)>& property) {
    rc::detail::TestParams params;
    params.seed = 1;
    params.maxSuccess = 40;
    const auto result = rc::detail::checkTestable([&] { property(any_settings()); },
                                                  rc::detail::TestMetadata(), params);
    std::ostringstream said;
    rc::detail::printResultMessage(result, said);
    QVERIFY2(result.is<rc::detail::SuccessResult>(), said.str().c_str());
}

class TerrainTest : public QObject {
    Q_OBJECT

    std::vector<World> usual_;

private slots:
    void initTestCase() {
        for (const int seed : {1, 2, 3, 4}) usual_.push_back(made({.seed = seed}));
    }

    void continents_meet_their_figures() {
        for (const World& world : usual_) {
            const MapStatistics figures = statistics_of(world.state);
            QVERIFY(figures.land_percent() >= 30 && figures.land_percent() <= 50);
            QVERIFY(figures.mountain_percent() >= 3 && figures.mountain_percent() <= 10);
            QVERIFY(10 * figures.river_edges >= figures.land);
            QVERIFY(figures.continents >= 2 && figures.islands >= 1);
        }
    }

    void a_large_world_has_every_terrain_feature_and_resource() {
        const World world = made({.seed = 5, .width = 128, .height = 80});
        const Ruleset& rules = *world.state.rules;
        for (const TerrainId id : rules.terrains.ids()) QVERIFY(count_of(world, id) > 0);
        for (const FeatureId id : rules.features.ids()) {
            QCOMPARE(std::ranges::count(world.state.map.feature, id) > 0,
                     !(*world.state.rules)[id].wonder);
        }
        for (const ResourceId id : rules.resources.ids()) {
            QVERIFY(std::ranges::count(world.state.map.resource, id) > 0);
        }
    }

    void mountains_stand_in_ranges_along_the_edges_of_plates() {
        for (const World& world : usual_) {
            const Grid& grid = world.state.grid();
            const Raster plates = per_tile(world.plates, grid);
            const auto from_edge = steps_from(
                grid,
                [&](Tile tile) {
                    return std::ranges::any_of(grid.neighbours(tile), [&](Tile near) {
                        return near && std::abs(plates[near.value] - plates[tile.value]) > 0.01F;
                    });
                },
                9);
            const Areas ranges = find_areas(
                grid, [&](Tile tile) { return world.state.map.relief[tile] == Relief::mountain; });
            const auto in_ranges = std::ranges::count_if(grid.tiles(), [&](Tile tile) {
                return ranges.size_at(tile) >= 3 && from_edge[tile.index()] <= 2;
            });
            QVERIFY(100 * in_ranges >= 70 * statistics_of(world.state).mountains);
        }
    }

    void a_range_casts_a_rain_shadow() {
        // A wall from north to south across a plain, in the latitudes of the westerlies.
        Raster picture = Raster::filled(40, 4, false, 0.1F);
        for (int y = 0; y < 4; ++y) {
            picture.at(0, y) = picture.at(1, y) = 0;
            picture.at(19, y) = picture.at(20, y) = 1;
        }
        const World world = made({.width = 40,
                                  .height = 20,
                                  .shape = Shape::region,
                                  .height_map = std::make_shared<Raster>(picture),
                                  .sea_level = 0});
        float west = 0;
        float east = 0;
        for (int y = 0; y < world.rainfall.height / 2; ++y) {
            for (int step = 4; step < 20; ++step) {
                west += world.rainfall.at(40 - step, y);
                east += world.rainfall.at(40 + step, y);
            }
        }
        QVERIFY(west > 2 * east);
    }

    void deserts_gather_in_the_dry_latitudes() {
        int deserts = 0;
        int in_belt = 0;
        for (const World& world : usual_) {
            for (const Tile tile : world.state.grid().tiles()) {
                if (world.state.map.terrain[tile] != world.terrains.desert) continue;
                const int row = world.state.grid().coord(tile).y * world.height.height / 52;
                ++deserts;
                in_belt += std::abs(std::abs(latitude_of(world, row)) - 25) < 12;
            }
        }
        QVERIFY(deserts > 100 && 3 * in_belt > 2 * deserts);
    }

    void rivers_gather_tributaries() {
        for (const World& world : usual_) {
            const Map& map = world.state.map;
            const auto joins = std::ranges::count_if(world.reaches, [&](const Reach& reach) {
                const Edge on{reach.edge.tile, turned(reach.edge.side, 1)};
                return map.river(on) == Flow::anticlockwise;
            });
            QVERIFY(joins >= 8);
        }
    }

    void coastal_ships_can_reach_every_continent() {
        for (const World& world : usual_) {
            const GameState& state = world.state;
            const Areas lands = find_areas(state.grid(), [&](Tile t) { return is_land(state, t); });
            const Areas reach = find_areas(
                state.grid(), [&](Tile t) { return state.map.terrain[t] != world.terrains.ocean; });
            for (const Tile tile : state.grid().tiles()) {
                if (lands.size_at(tile) < 80) continue;
                QCOMPARE(reach.size_at(tile), std::ranges::max(reach.sizes));
            }
        }
    }

    void each_shape_is_what_its_name_says() {
        const auto largest_land = [](const World& world) {
            const Areas lands =
                find_areas(world.state.grid(), [&](Tile t) { return is_land(world.state, t); });
            return 100 * std::ranges::max(lands.sizes) / statistics_of(world.state).land;
        };
        QVERIFY(largest_land(made({.seed = 1, .shape = Shape::pangaea})) > 85);
        QVERIFY(largest_land(made({.seed = 1, .shape = Shape::archipelago})) < 35);
        const World sea = made({.seed = 1, .shape = Shape::inland_sea});
        const Grid& grid = sea.state.grid();
        QVERIFY(is_water(sea.state, grid.at(40, 26)) && !grid.wraps());
        for (int x = 0; x < grid.width(); ++x) {
            for (const int y : {0, 51})
                QVERIFY(sea.state.map.terrain[grid.at(x, y)] != sea.terrains.ocean);
        }
        const World region = made({.seed = 1, .shape = Shape::region});
        QVERIFY(largest_land(region) > 85 && std::ranges::max(region.plates.values) == 0);
    }

    void each_control_does_its_work() {
        const Settings usual{.seed = 1, .width = 48, .height = 32};
        const auto with = [&](auto member, auto value) {
            Settings settings = usual;
            settings.*member = value;
            return made(settings);
        };
        const World plain = made(usual);
        const Terrains& terrains = plain.terrains;
        QVERIFY(std::abs(statistics_of(with(&Settings::land, 60).state).land_percent() - 60) <= 3);
        QVERIFY(statistics_of(with(&Settings::age, 100).state).mountains <
                statistics_of(plain.state).mountains);
        QVERIFY(count_of(with(&Settings::rainfall, 50), terrains.desert) >
                2 * count_of(plain, terrains.desert));
        QVERIFY(count_of(with(&Settings::warmth, -12), terrains.snow) >
                2 * count_of(plain, terrains.snow));
        QVERIFY(plain.state.grid().wraps() && !with(&Settings::wrap, false).state.grid().wraps());
    }

    void bad_settings_are_refused() {
        const RulesetPtr rules = standard_rules();
        VERIFY_REFUSED(begin_world(rules, {.width = 4}),
                       "the width is 4; it must be from 8 to 1024");
        VERIFY_REFUSED(begin_world(rules, {.width = 1000, .height = 1000}), "limit is 262144");
        VERIFY_REFUSED(begin_world(rules, {.land = 100}), "the share of land is 100");
        VERIFY_REFUSED(begin_world(rules, {.sea_level = 2}), "the sea level is 2");
    }

    void a_stage_runs_again_to_the_same_world_or_to_that_of_new_settings() {
        Settings settings{.seed = 9, .width = 30, .height = 20};
        World world = made(settings);
        world.settings.rainfall = settings.rainfall = 60;
        const std::string drier = scenario_text(made(settings).state);
        QVERIFY(scenario_text(world.state) != drier);
        for (const Stage from : {Stage::climate, Stage::rivers, Stage::biomes, Stage::resources}) {
            for (const Stage stage : enum_values<Stage>) {
                if (stage >= from) run_stage(world, stage);
            }
            QCOMPARE(scenario_text(world.state), drier);
        }
    }

    void the_mesh_covers_a_globe_once() {
        Dice dice(1, "mesh");
        const Raster area = Raster::filled(60, 30, true);
        const Mesh mesh = make_mesh(area, 4, dice);
        for (int i = 0; i < 200; ++i) {
            const Vec place{uniform(dice, 0, 60), uniform(dice, 0, 30)};
            const auto covers = [&](std::array<int, 3> triangle) {
                const auto corners = corners_of(mesh, area, triangle);
                const Vec p = corners[0] + step_between(area, corners[0], place);
                int turns = 0;
                for (std::size_t k = 0; k < 3; ++k) {
                    const Vec a = corners[k] - p;
                    const Vec b = corners[(k + 1) % 3] - p;
                    turns += a.x * b.y > a.y * b.x;
                }
                return turns % 3 == 0;
            };
            QCOMPARE(std::ranges::count_if(mesh.triangles, covers), 1);
        }
    }

    void rivers_run_downhill_and_end_in_water() {
        for_any_settings([](const Settings& settings) {
            const World world = made(settings);
            RC_ASSERT(world.reaches.size() == world.state.map.river_edges().size());
            for (const Reach& reach : world.reaches) {
                RC_ASSERT(reach.to_level < reach.from_level);
                RC_ASSERT(ends_in_water(world.state, reach.edge));
            }
        });
    }

    void one_seed_gives_one_well_formed_file() {
        for_any_settings([](const Settings& settings) {
            const GameState state = made(settings).state;
            RC_ASSERT(scenario_text(state) == scenario_text(made(settings).state));
            RC_ASSERT(broken_invariants(state).empty());
            for (const Tile tile : state.grid().tiles()) {
                const Ground ground = state.map.ground(tile);
                if (!ground.resource) continue;
                RC_ASSERT(matches((*state.rules)[ground.resource].found_on, ground));
            }
        });
    }

    void the_survey_agrees_with_the_land() {
        const GameState state = made({}).state;
        const auto mean = [&](const Layer<std::uint8_t>& levels, const auto& chosen) {
            double sum = 0;
            int count = 0;
            for (const Tile tile : state.grid().tiles() | std::views::filter(chosen)) {
                sum += levels[tile];
                ++count;
            }
            return sum / count;
        };
        const auto of = [&](const char* key) {
            return [&, id = state.rules->terrains.find(key)](Tile tile) {
                return state.map.terrain[tile] == id;
            };
        };
        const auto peak = [&](Tile tile) { return state.map.relief[tile] == Relief::mountain; };
        const Survey& survey = state.map.survey;
        QVERIFY(mean(survey.height, peak) > 2 * mean(survey.height, of("grassland")));
        QVERIFY(mean(survey.rainfall, of("grassland")) > 2 * mean(survey.rainfall, of("desert")));
        QVERIFY(mean(survey.fertility, of("grassland")) > mean(survey.fertility, of("desert")));
        QVERIFY(std::ranges::max(survey.plates) > 3);
    }

    void the_sea_level_floods_a_height_map() {
        auto slope = std::make_shared<Raster>(Raster::filled(100, 10));
        for (int cell = 0; cell < slope->size(); ++cell) (*slope)[cell] = (1 + cell % 100) / 100.F;
        QVERIFY(std::abs(sea_level_of({.land = 30, .height_map = slope}) - 0.7F) < 0.02F);
        for (const int percent : {0, 25, 70, 100}) {
            const World world = made({.width = 40,
                                      .height = 20,
                                      .wrap = false,
                                      .height_map = slope,
                                      .sea_level = percent / 100.F});
            QVERIFY(std::abs(statistics_of(world.state).land_percent() - (100 - percent)) <= 2);
            for (const Reach& reach : world.reaches)
                QVERIFY(ends_in_water(world.state, reach.edge));
        }
    }

    void real_height_maps_become_worlds() {
        if (!QFile::exists("../shared/maps")) QSKIP("the real maps are absent");
        for (const auto& [name, land] : {std::pair("heightmap/earth", 33),
                                         {"derived/earth_16bit", 33},
                                         {"heightmap/ulm_srtm", 38}}) {
            const Raster picture =
                must(picture::load_brightness(fmt::format("../shared/maps/{}.png", name)));
            const MapStatistics figures =
                statistics_of(made({.height_map = std::make_shared<Raster>(picture)}).state);
            QVERIFY2(std::abs(figures.land_percent() - land) <= 3, name);
            QVERIFY(figures.mountain_percent() >= 3 && figures.mountain_percent() <= 10);
            QVERIFY(10 * figures.river_edges >= figures.land && figures.resources > 100);
        }
    }
};

}  // namespace

HEXMARCH_SUITE(TerrainTest);
#include "terrain_test.moc"
