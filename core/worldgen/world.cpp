#include "core/worldgen/world.h"

#include <numbers>

#include "core/base/text.h"
#include "core/worldgen/stages.h"

namespace hexmarch::worldgen {
namespace {

using std::numbers::sqrt3;

double row_pitch(const Grid& grid) {
    return grid.pointy() ? 1.5 : sqrt3;
}

void raise_landforms(World& world) {
    if (world.settings.height_map) return read_height_map(world);
    if (world.settings.shape == Shape::region) return raise_region(world);
    raise_plates(world);
}

/// A raster with one cell a tile, in the survey's levels of `step`.
Layer<std::uint8_t> levels_of(const Raster& tiles, const Grid& grid, float step) {
    Layer<std::uint8_t> levels(grid.size());
    for (const Tile tile : grid.tiles()) {
        const long level = std::lround(tiles[tile.value] / step);
        levels.set(tile, static_cast<std::uint8_t>(std::clamp<long>(level, 0, Survey::top)));
    }
    return levels;
}

Survey survey_of(const World& world) {
    const Grid& grid = world.state.grid();
    // A plate's number must not be blended with its neighbour's, so it is read at one cell.
    const Raster& fine = world.plates;
    Layer<std::uint8_t> plates(grid.size());
    for (const Tile tile : grid.tiles()) {
        const int x = (2 * grid.coord(tile).x + 1) * fine.width / (2 * grid.width());
        const int y = (2 * grid.coord(tile).y + 1) * fine.height / (2 * grid.height());
        const int plate = static_cast<int>(fine[y * fine.width + x]);
        plates.set(tile, static_cast<std::uint8_t>(1 + plate % Survey::top));
    }
    return {levels_of(world.elevation, grid, Survey::metres / 1000.0F), plates,
            levels_of(per_tile(world.rainfall, grid), grid, Survey::millimetres),
            levels_of(world.fertility, grid, Survey::percent / 100.0F)};
}

}  // namespace

Raster fine_raster(const Grid& grid) {
    const auto cells = [](double radii) {
        return static_cast<int>(std::lround(radii / sqrt3 * cells_per_tile));
    };
    return Raster::filled(cells(grid.lap_width()), cells(grid.height() * row_pitch(grid)),
                          grid.wraps());
}

Raster tile_raster(const Grid& grid) {
    return Raster::filled(grid.width(), grid.height(), grid.wraps());
}

float landform_unit(const Grid& grid) {
    constexpr float usual_tiles = 80 * 52;
    return cells_per_tile * std::pow(static_cast<float>(grid.size()) / usual_tiles, 0.3F);
}

float sample_at(const Raster& fine, const Grid& grid, Point place) {
    const double across = place.x / grid.lap_width() + 0.25 / grid.width();
    const double down = (place.y / row_pitch(grid) + 0.5) / grid.height();
    return fine.sample(static_cast<float>(across * fine.width - 0.5),
                       static_cast<float>(down * fine.height - 0.5));
}

Raster per_tile(const Raster& fine, const Grid& grid) {
    Raster tiles = tile_raster(grid);
    for (const Tile tile : grid.tiles()) {
        const Point centre = grid.centre(tile);
        for (const Side side : {Side{0}, Side{2}, Side{4}}) {
            const Point out = grid.corner_offset(side);
            tiles[tile.value] +=
                sample_at(fine, grid, {centre.x + out.x / 2, centre.y + out.y / 2}) / 3;
        }
    }
    return tiles;
}

float latitude_of(const World& world, int row) {
    const ShapeTraits& traits = traits_of(world.settings.shape);
    return std::lerp(traits.north, traits.south, (row + 0.5F) / world.bedrock.height);
}

Result<World> begin_world(RulesetPtr rules, const Settings& settings) {
    const Result<Grid> grid = grid_for(settings);
    if (!grid) return failure(grid);
    const Result<Terrains> terrains = terrains_of(*rules);
    if (!terrains) return failure(terrains);
    World world{.settings = settings,
                .terrains = *terrains,
                .state = GameState::empty(std::move(rules), Map::filled(*grid, terrains->ocean))};
    const std::string_view kind = settings.height_map ? "height_map" : key_of(settings.shape);
    world.state.header.name = fmt::format("{} {}", humanize(kind), settings.seed);
    world.state.header.seed = settings.seed;
    return world;
}

void run_stage(World& world, Stage stage) {
    constexpr std::array stages{raise_landforms, erode,       make_climate, lay_tiles,
                                run_rivers,      grow_biomes, lay_resources};
    static_assert(stages.size() == enum_values<Stage>.size());
    stages[index_of(stage)](world);
    world.state.map.survey = stage == Stage::resources ? survey_of(world) : Survey();
}

Result<World> generate_world(RulesetPtr rules, const Settings& settings, Stage last) {
    Result<World> world = begin_world(std::move(rules), settings);
    for (const Stage stage : enum_values<Stage>) {
        if (world && stage <= last) run_stage(*world, stage);
    }
    return world;
}

}  // namespace hexmarch::worldgen
