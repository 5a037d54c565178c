#include "core/worldgen/rework.h"

#include "core/base/names.h"
#include "core/edit/edit_json.h"
#include "core/edit/shapes.h"
#include "core/model/land.h"
#include "core/model/naming.h"
#include "core/model/state_names.h"
#include "core/worldgen/areas.h"
#include "core/worldgen/rasters.h"
#include "core/worldgen/resources.h"
#include "core/worldgen/stages.h"
#include "core/worldgen/start_scores.h"
#include "core/worldgen/starts.h"

namespace hexmarch::worldgen {
namespace {

constexpr int repaired_percent = 97;

template <class ValueAt>
Raster raster_from(const Grid& grid, ValueAt value_at_tile) {
    Raster raster = Raster::filled(grid.width(), grid.height(), grid.wraps());
    for (const Tile tile : grid.tiles()) raster[tile.value] = value_at_tile(tile);
    return raster;
}

/// A raster with one cell a tile as a fine one.
Raster refined(const Raster& tiles, const Grid& grid) {
    Raster fine = fine_raster(grid);
    for (int y = 0; y < fine.height; ++y) {
        for (int x = 0; x < fine.width; ++x) {
            fine.at(x, y) = tiles.sample((x + 0.5F) * tiles.width / fine.width - 0.5F,
                                         (y + 0.5F) * tiles.height / fine.height - 0.5F);
        }
    }
    return fine;
}

/// The warmth and the rainfall that would have made the tile what it is.
std::pair<float, float> weather_behind(const World& world, Tile tile) {
    const Terrains& terrains = world.terrains;
    const Ground ground = world.state.map.ground(tile);
    if (ground.feature && (*world.state.rules)[ground.feature].key == "jungle") return {30, 1500};
    if (ground.terrain == terrains.snow) return {-11, 400};
    if (ground.terrain == terrains.tundra) return {-2, 560};
    if (ground.terrain == terrains.desert) return {24, 200};
    return {15, ground.terrain == terrains.grassland ? 1000 : 660};
}

void infer_climate(World& world) {
    const Grid& grid = world.state.grid();
    Dice dice = dice_for(world, "inferred climate");
    const auto on_land = [&](auto value) {
        return blurred(
            raster_from(grid, [&](Tile t) { return is_land(world.state, t) ? value(t) : 0.F; }), 2);
    };
    const Raster share = on_land([](Tile) { return 1.F; });
    Raster warmth = on_land([&](Tile t) { return weather_behind(world, t).first; });
    Raster rain = on_land([&](Tile t) { return weather_behind(world, t).second; });
    const Raster showers = noise(rain, dice, 6, 2);
    for (int i = 0; i < rain.size(); ++i) {
        const bool offshore = share[i] < 0.001F;
        warmth[i] = offshore ? 15 : warmth[i] / share[i];
        rain[i] = offshore ? usual_rainfall : rain[i] / share[i] * std::exp(0.55F * showers[i]);
    }
    world.temperature = refined(warmth, grid);
    world.rainfall = refined(rain, grid);
}

/// Land rises from its shores toward its hills and mountains.
void infer_height(World& world) {
    const GameState& state = world.state;
    Dice dice = dice_for(world, "inferred height");
    const auto inland = steps_from(
        state.grid(), [&](Tile tile) { return is_water(state, tile); }, 40);
    const Raster peaks = blurred(
        raster_from(state.grid(), [&](Tile t) { return 0.6F * index_of(state.map.relief[t]); }), 1);
    const Raster swell = noise(peaks, dice, 5, 2);
    world.elevation = raster_from(state.grid(), [&](Tile tile) {
        const float rise = 0.05F * inland[tile.index()] + peaks[tile.value];
        return is_land(state, tile) ? std::max(0.01F, rise + 0.1F * swell[tile.value]) : -0.1F;
    });
    world.height = refined(world.elevation, state.grid());
}

/// Keeps the lie of the land, and gives it new bays, capes and islets.
void redraw_coasts(World& world) {
    const GameState old = world.state;
    const Grid& grid = old.grid();
    Map& map = world.state.map;
    Dice dice = dice_for(world, "coasts");
    const Raster land =
        blurred(raster_from(grid, [&](Tile t) { return is_land(old, t) ? 1.F : 0.F; }), 3);
    const Raster ragged = noise(land, dice, 5, 2, 0.7F);
    for (const Tile tile : grid.tiles()) {
        const bool dry = land[tile.value] + 0.42F * ragged[tile.value] > 0.5F;
        if (dry == is_land(old, tile) || old.map.terrain[tile] == world.terrains.lake) continue;
        const TileList near = grid.within(tile, 3);
        const auto shore = std::ranges::find_if(near, [&](Tile t) { return is_land(old, t); });
        const TerrainId soil =
            shore == near.end() ? world.terrains.plains : old.map.terrain[*shore];
        map.set_ground(tile,
                       {.terrain = dry ? soil : world.terrains.coast, .owner = map.owner[tile]});
    }
    for (const Tile tile : grid.tiles()) {
        const bool shallow = std::ranges::any_of(grid.neighbours(tile),
                                                 [&](Tile t) { return is_land(world.state, t); });
        if (shallow && map.terrain[tile] == world.terrains.ocean) {
            map.terrain.set(tile, world.terrains.coast);
        }
    }
}

void fold_ranges(World& world) {
    const Grid& grid = world.state.grid();
    raise_region(world);
    world.elevation = per_tile(world.uplift, grid);
    world.state.map.relief = Layer<Relief>(grid.size());
    lay_relief(world);
}

void scatter_anew(World& world) {
    GameState& state = world.state;
    state.map.resource = Layer<ResourceId>(state.grid().size());
    state.map.amount = Layer<std::uint8_t>(state.grid().size());
    scatter_resources(state, {ResourceKind::bonus, ResourceKind::luxury, ResourceKind::strategic},
                      ore_of(state), fertility_of(state));
}

void rerun(World& world, Part part) {
    infer_height(world);
    switch (part) {
        case Part::coasts: return redraw_coasts(world);
        case Part::relief: return fold_ranges(world);
        case Part::rivers: return run_rivers(world);
        case Part::terrain: return grow_terrain(world);
        case Part::features: return grow_features(world);
        case Part::resources: return scatter_anew(world);
    }
}

/// What turns the ground of the tiles in `from` into that in `to`.
edit::SetLand changed_ground(const Map& from, const Map& to, const std::vector<Tile>& tiles) {
    edit::SetLand edit;
    for (const Tile tile : tiles) {
        if (from.ground(tile) != to.ground(tile)) edit.tiles.push_back({tile, to.ground(tile)});
    }
    return edit;
}

std::vector<Tile> unbuilt(const GameState& state, std::vector<Tile> tiles) {
    std::vector<char> held(state.grid().size());
    for (const City& city : state.cities) held[city.at.index()] = true;
    for (const Camp& camp : state.camps) held[camp.at.index()] = true;
    for (const Unit& unit : state.units) held[unit.at.index()] = true;
    std::erase_if(tiles, [&](Tile tile) {
        return held[tile.index()] || state.map.improvement[tile] || !state.map.exists(tile);
    });
    return tiles;
}

}  // namespace

Result<edit::SetLand> edit_for(const GameState& state, const Regenerate& request,
                               const std::stop_token& stop) {
    const Grid& grid = state.grid();
    const std::vector<Tile> tiles = tidied(request.tiles);
    if (!tiles.empty() && !grid.has(tiles.back())) return refuse("the tile is off the map");
    if (std::min(grid.width(), grid.height()) < side_range.min) {
        return refuse("the generator needs a map of {} tiles a side or more", side_range.min);
    }
    Result<World> world = begin_world(state.rules, {.seed = request.seed,
                                                    .width = grid.width(),
                                                    .height = grid.height(),
                                                    .layout = grid.layout(),
                                                    .shape = Shape::region,
                                                    .wrap = grid.wraps()});
    if (!world) return failure(world);
    Map& map = world->state.map;
    map = state.map;
    infer_climate(*world);

    // Each stage works on the whole map, and the next sees only as much of that as is kept.
    const std::vector<Tile> open = unbuilt(state, tiles);
    edit::SetLand edit;
    for (const Part part : request.parts) {
        if (stop.stop_requested()) return refuse("the generator was stopped");
        Map kept = map;
        rerun(*world, part);
        for (const Tile tile : open) {
            Ground ground = map.ground(tile);
            if (part != Part::coasts && part != Part::relief) {
                kept.set_ground(tile, ground);
            } else if (ground != kept.ground(tile)) {
                // What grew on the old ground need not suit the new.
                ground = {.terrain = ground.terrain,
                          .relief = ground.relief,
                          .road = ground.road,
                          .owner = ground.owner};
                kept.set_ground(tile, well_formed(*state.rules, ground));
            }
        }
        for (const Tile tile : part == Part::rivers ? tiles : std::vector<Tile>()) {
            for (const Side side : std::span(all_sides).first<3>()) {
                const Flow flow = map.river({tile, side});
                if (flow == kept.river({tile, side})) continue;
                if (!std::ranges::binary_search(tiles, grid.neighbour(tile, side))) continue;
                kept.set_river({tile, side}, flow);
                edit.rivers.push_back({tile, side, flow});
            }
        }
        map = std::move(kept);
    }
    edit.tiles = changed_ground(state.map, map, open).tiles;
    return edit;
}

Result<edit::SetLand> edit_for(const GameState& state, const RepairStart& request) {
    const std::vector<StartScore> starts = score_starts(state);
    const auto start = request.player
                           ? std::ranges::find(starts, request.player, &StartScore::player)
                           : std::ranges::min_element(starts, {}, &StartScore::score);
    if (start == starts.end()) return refuse("there is no start to repair");
    const int best = std::ranges::max(starts, {}, &StartScore::score).score();
    const int target = (best * repaired_percent + 99) / 100;
    const std::string name = name_of(state, start->player);
    if (start->score() >= target) return refuse("the start of {} is as good as any", name);

    GameState raised = state;
    raise_start(raised, start->at, target);
    const TileList rings = state.grid().within(start->at, start_rings);
    edit::SetLand edit = changed_ground(state.map, raised.map, {rings.begin(), rings.end()});
    if (edit.tiles.empty()) return refuse("the start of {} has no land left to enrich", name);
    return edit;
}

Result<Edit> read_any_edit(const GameState& state, const Value& json) {
    const Value::Member* type = find_member(json, "type");
    const std::string* kind = type ? type->value.as<std::string>() : nullptr;
    const bool regenerates = kind && same_name(*kind, Regenerate::kind);
    if (!regenerates && !(kind && same_name(*kind, RepairStart::kind)))
        return read_edit(state, json);
    return catching([&]() -> Edit {
        const Cursor at(json);
        const StateNames names{state};
        const auto made = [&](const auto& request) {
            const Result<edit::SetLand> edit = edit_for(state, request);
            if (!edit) at.fail("{}", edit.error().cause);
            return *edit;
        };
        if (regenerates) {
            at.allow_only(std::array<std::string_view, 4>{"type", "tiles", "parts", "seed"});
            Regenerate request{read_tiles(state, at["tiles"])};
            decode(at["parts"], request.parts, names);
            if (at.has("seed")) request.seed = at["seed"].integer(0, INT64_MAX);
            return made(request);
        }
        at.allow_only(std::array<std::string_view, 2>{"type", "player"});
        RepairStart request;
        if (at.has("player")) decode(at["player"], request.player, names);
        return made(request);
    });
}

}  // namespace hexmarch::worldgen
