#include "core/edit/audit.h"
#include "core/edit/field_check.h"
#include "core/edit/steps.h"
#include "core/model/land.h"
#include "core/model/naming.h"

namespace hexmarch::edit {
namespace {

Ground painted(const Ruleset& rules, Ground ground, const Paint& paint) {
    ground.terrain = paint.terrain.value_or(ground.terrain);
    ground.relief = paint.relief.value_or(ground.relief);
    ground.feature = paint.feature.value_or(ground.feature);
    ground.road = paint.road.value_or(ground.road);
    ground.owner = paint.owner.value_or(ground.owner);
    if (paint.resource && *paint.resource != ground.resource) {
        ground.resource = *paint.resource;
        ground.amount = 0;
    }
    if (rules.road && paint.improvement == rules.road) {
        ground.road = Road::intact;
    } else if (paint.improvement) {
        ground.improvement = *paint.improvement;
        ground.pillaged = false;
    }
    return ground;
}

/// Whether `tile` can become `wanted`. It may lose what it had, but every newly set part must be
/// valid there.
Result<> can_take(const GameState& state, Tile tile, const Ground& wanted) {
    const Ground before = state.map.ground(tile);
    Ground asked = well_formed(*state.rules, wanted);
    for_each_field<Ground>([&](const FieldInfo&, auto member) {
        if (wanted.*member != before.*member) asked.*member = wanted.*member;
    });
    if (const auto fault = ground_fault(state, asked)) return refuse("{}", *fault);
    if (wanted.owner != before.owner) {
        const auto city = std::ranges::find(state.cities, tile, &City::at);
        if (city != state.cities.end()) {
            return refuse("the tile of {} belongs to the city's owner", name_of(state, *city));
        }
    }
    return {};
}

/// Tries `step` on every item. Refuses, with the first reason, only if it works for none.
template <class Item, class Step>
Result<> on_any(const std::vector<Item>& items, Step step) {
    Result<> outcome;
    bool any = false;
    for (const Item& item : items) {
        Result<> done = step(item);
        any = any || done;
        if (outcome) outcome = std::move(done);
    }
    return any ? Result<>() : outcome;
}

/// Removes land units on flooded tiles. A land unit may be placed on water as embarked, but
/// flooding does not embark it.
void drown(Edited& out, std::vector<Tile> flooded) {
    std::ranges::sort(flooded);
    out.state.units.erase_if([&](const Unit& unit) {
        const bool drowns =
            !(*out.state.rules)[unit.type].sails && std::ranges::binary_search(flooded, unit.at);
        if (drowns) out.removed.push_back({name_of(out.state, unit), unit.at});
        return drowns;
    });
}

/// Gives each tile that can take it its new ground. `wanted(item)` is a tile and that ground.
template <class Item, class Wanted>
Result<> lay(Edited& out, const std::vector<Item>& items, Wanted wanted) {
    GameState& state = out.state;
    std::vector<Tile> changed;
    std::vector<Tile> flooded;
    Result<> outcome = on_any(items, [&](const Item& item) -> Result<> {
        const auto [tile, ground] = wanted(item);
        if (ground == state.map.ground(tile)) return {};
        if (Result<> fits = can_take(state, tile, ground); !fits) return fits;
        if (is_land(state, tile) && is_water(*state.rules, ground)) flooded.push_back(tile);
        state.map.set_ground(tile, ground);
        changed.push_back(tile);
        return {};
    });
    repair_tiles(out, std::move(changed));
    drown(out, std::move(flooded));
    return outcome;
}

/// Lists what was lost because new terrain or relief came without the old contents, as it does from
/// the generator.
void list_swept_away(Edited& out, Tile tile, Ground old, const Ground& wanted) {
    const Ground now = out.state.map.ground(tile);
    if (old.terrain == now.terrain) {
        if (old.relief == now.relief) return;
        old.relief = wanted.relief;
    }
    for (std::string& part : missing_parts(out.state, old, wanted)) {
        out.removed.push_back({std::move(part), tile});
    }
}

}  // namespace

Result<> on_the_map(const GameState& state, std::span<const Tile> tiles) {
    if (std::ranges::all_of(tiles, [&](Tile tile) { return state.grid().has(tile); })) return {};
    return refuse("the tile is off the map");
}

void remove_labels(Edited& out, const std::function<bool(Tile)>& where) {
    std::erase_if(out.state.labels, [&](const MapLabel& label) {
        if (where(label.at)) out.removed.push_back({"Label", label.at});
        return where(label.at);
    });
}

Result<> carry_out(Edited& out, const PaintTiles& edit) {
    const GameState& state = out.state;
    if (Result<> sound = on_the_map(state, edit.tiles); !sound) return sound;
    if (Result<> sound = sound_fields(state, painted(*state.rules, {}, edit.paint)); !sound) {
        return sound;
    }
    return lay(out, edit.tiles, [&](Tile tile) {
        return SetGround{tile, painted(*state.rules, state.map.ground(tile), edit.paint)};
    });
}

Result<> carry_out(Edited& out, const SetGround& edit) {
    return carry_out(out, SetLand{{edit}});
}

Result<> carry_out(Edited& out, const SetLand& edit) {
    for (const auto& [at, ground] : edit.tiles) {
        if (Result<> sound = on_the_map(out.state, std::array{at}); !sound) return sound;
        if (Result<> sound = sound_fields(out.state, ground); !sound) return sound;
    }
    const Map before = out.state.map;
    if (Result<> laid = lay(out, edit.tiles, std::identity()); !laid) return laid;
    for (const auto& [at, ground] : edit.tiles) list_swept_away(out, at, before.ground(at), ground);
    return carry_out(out, PaintRivers{edit.rivers});
}

Result<> carry_out(Edited& out, const Explore& edit) {
    GameState& state = out.state;
    if (!state.players.has(edit.player)) return refuse("there is no such player");
    if (Result<> sound = on_the_map(state, edit.tiles); !sound) return sound;
    Team& team = state.teams[state.team_of(edit.player)];
    for (const Tile tile : edit.tiles) team.explored.set(tile, edit.explored);
    std::erase_if(team.memories, [&](const Memory& memory) { return !team.explored[memory.at]; });
    return {};
}

Result<> carry_out(Edited& out, const PutLabel& edit) {
    std::vector<MapLabel>& labels = out.state.labels;
    if (Result<> sound = sound_fields(out.state, edit.label); !sound) return sound;
    const auto old = std::ranges::find(labels, edit.label.at, &MapLabel::at);
    const auto place = old == labels.end() ? old : labels.erase(old);
    if (!edit.label.text.empty()) labels.insert(place, edit.label);
    return {};
}

Result<> carry_out(Edited& out, const PaintRivers& edit) {
    return on_any(edit.pieces, [&](const RiverPiece& piece) -> Result<> {
        const Edge edge{piece.at, piece.side};
        if (!out.state.grid().has(edge.tile) || index_of(edge.side) >= all_sides.size()) {
            return refuse("the edge is off the map");
        }
        if (can_hold_river(out.state, edge)) {
            out.state.map.set_river(edge, piece.flow);
        } else if (piece.flow != Flow::none) {
            return refuse("a river needs land on both banks");
        }
        return {};
    });
}

}  // namespace hexmarch::edit
