#include "core/worldgen/world.h"

namespace hexmarch::worldgen {
namespace {

/// Three decimals are a metre of height, and keep the files short.
Value rounded(float number) {
    return std::round(static_cast<double>(number) * 1000) / 1000;
}

Value raster_json(const Raster& raster, std::string_view unit) {
    Value::List rows;
    for (int y = 0; y < raster.height; ++y) {
        Value::List row;
        for (int x = 0; x < raster.width; ++x) row.push_back(rounded(raster.at(x, y)));
        rows.emplace_back(std::move(row));
    }
    Value layer =
        Value::object({{"unit", unit}, {"width", raster.width}, {"height", raster.height}});
    layer["rows"] = std::move(rows);
    return layer;
}

Value reaches_json(const World& world) {
    const Grid& grid = world.state.grid();
    Value::List list;
    for (const Reach& reach : world.reaches) {
        const Coord at = grid.coord(reach.edge.tile);
        list.push_back(Value::object({{"at", Value::List{at.x, at.y}},
                                      {"side", grid.side_names()[index_of(reach.edge.side)]},
                                      {"flow", key_of(world.state.map.river(reach.edge))},
                                      {"from_level", rounded(reach.from_level)},
                                      {"to_level", rounded(reach.to_level)},
                                      {"flux", rounded(reach.flux)}}));
    }
    return list;
}

/// One key for each tile, as `key(ground)` gives it.
Value tile_rows(const GameState& state, const std::function<Value(const Ground&)>& key) {
    Value::List rows;
    for (int y = 0; y < state.grid().height(); ++y) {
        Value::List row;
        for (int x = 0; x < state.grid().width(); ++x) {
            row.push_back(key(state.map.ground(state.grid().at(x, y))));
        }
        rows.emplace_back(std::move(row));
    }
    return rows;
}

}  // namespace

std::vector<StageLayer> layers_of(const World& world, Stage stage) {
    switch (stage) {
        case Stage::landforms:
            return {{"plates", "number", &world.plates},
                    {"uplift", "km", &world.uplift},
                    {"bedrock", "km", &world.bedrock}};
        case Stage::erosion:
            return {{"height", "km", &world.height}, {"drainage", "cells", &world.drainage}};
        case Stage::climate:
            return {{"temperature", "celsius", &world.temperature},
                    {"rainfall", "mm", &world.rainfall}};
        case Stage::tiles: return {{"elevation", "km", &world.elevation}};
        case Stage::resources:
            return {{"ore", "share", &world.ore}, {"fertility", "share", &world.fertility}};
        case Stage::rivers:
        case Stage::biomes: break;
    }
    return {};
}

Value stage_json(const World& world, Stage stage) {
    Value json = Value::object(
        {{"stage", key_of(stage)}, {"seed", world.settings.seed}, {"layers", Value::object()}});
    for (const auto& [name, unit, raster] : layers_of(world, stage)) {
        json["layers"][name] = raster_json(*raster, unit);
    }
    const GameState& state = world.state;
    const auto keys = [&](auto member) {
        return tile_rows(state, [&](const Ground& ground) {
            return ground.*member ? Value((*state.rules)[ground.*member].key) : Value();
        });
    };
    if (stage == Stage::tiles || stage == Stage::biomes) json["terrain"] = keys(&Ground::terrain);
    if (stage == Stage::tiles) {
        json["relief"] = tile_rows(state, [](const Ground& g) { return Value(key_of(g.relief)); });
    }
    if (stage == Stage::rivers) json["reaches"] = reaches_json(world);
    if (stage == Stage::biomes) json["features"] = keys(&Ground::feature);
    if (stage == Stage::resources) json["resources"] = keys(&Ground::resource);
    return json;
}

}  // namespace hexmarch::worldgen
