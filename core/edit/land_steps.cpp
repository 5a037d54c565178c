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

/// Whether `tile` can become `wanted`. What it had may be lost, but what is new must stay.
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

/// Gives each tile that can take it the ground that `wanted(its ground)` returns.
template <class Wanted>
Result<> lay(Edited& out, const std::vector<Tile>& tiles, Wanted wanted) {
    GameState& state = out.state;
    std::vector<Tile> changed;
    Result<> outcome = on_any(tiles, [&](Tile tile) -> Result<> {
        if (!state.grid().has(tile)) return refuse("the tile is off the map");
        const Ground ground = wanted(state.map.ground(tile));
        if (ground == state.map.ground(tile)) return {};
        if (Result<> fits = can_take(state, tile, ground); !fits) return fits;
        state.map.set_ground(tile, ground);
        changed.push_back(tile);
        return {};
    });
    settle(out, std::move(changed));
    return outcome;
}

}  // namespace

Result<> carry_out(Edited& out, const PaintTiles& edit) {
    const auto paint = [&](const Ground& old) {
        return painted(*out.state.rules, old, edit.paint);
    };
    if (Result<> sound = sound_fields(out.state, paint({})); !sound) return sound;
    return lay(out, edit.tiles, paint);
}

Result<> carry_out(Edited& out, const SetGround& edit) {
    if (Result<> sound = sound_fields(out.state, edit.ground); !sound) return sound;
    return lay(out, {edit.at}, [&](const Ground&) { return edit.ground; });
}

Result<> carry_out(Edited& out, const PaintRivers& edit) {
    return on_any(edit.pieces, [&](const RiverPiece& piece) -> Result<> {
        const auto& [tile, side] = piece.edge;
        if (!out.state.grid().has(tile) || index_of(side) >= all_sides.size()) {
            return refuse("the edge is off the map");
        }
        if (can_hold_river(out.state, piece.edge)) {
            out.state.map.set_river(piece.edge, piece.flow);
        } else if (piece.flow != Flow::none) {
            return refuse("a river needs land on both banks");
        }
        return {};
    });
}

}  // namespace hexmarch::edit
