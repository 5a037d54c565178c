#include "core/worldgen/rework.h"

#include "core/base/names.h"
#include "core/edit/edit_json.h"
#include "core/edit/shapes.h"
#include "core/model/land.h"
#include "core/model/naming.h"
#include "core/model/state_names.h"
#include "core/worldgen/rerun.h"
#include "core/worldgen/start_scores.h"
#include "core/worldgen/starts.h"

namespace hexmarch::worldgen {
namespace {

constexpr int repaired_percent = 97;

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
        return held[tile.index()] || state.map.improvement[tile] || !state.map.exists(tile) ||
               is_natural_wonder(*state.rules, state.map.ground(tile));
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

    // Each stage runs on the whole map, but the next stage sees only the part that is kept.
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
