#include "core/sim/story/board_actions.h"

#include "core/model/land.h"
#include "core/sim/map/camps.h"
#include "core/sim/map/placement.h"
#include "core/sim/story/directives.h"
#include "core/sim/war/conquest.h"

namespace hexmarch {
namespace {

/// How far from its tile a camp of the story may come to stand.
constexpr int camp_slack = 3;

template <class OnUnits>
std::vector<UnitId> units_meant_by(const Game& game, const OnUnits& action) {
    const std::vector<Tile> area = tiles_of(game.state().story, action.area, action.named_area);
    std::vector<UnitId> meant;
    for (const Unit& unit : game.state().units) {
        if ((!action.player || unit.owner == action.player) &&
            (!action.unit || unit.id == action.unit) &&
            (action.name.empty() || unit.name == action.name) &&
            (!action.unit_type || unit.type == action.unit_type) &&
            (area.empty() || std::ranges::count(area, unit.at) > 0)) {
            meant.push_back(unit.id);
        }
    }
    return meant;
}

Ground changed_ground(const Ruleset& rules, Ground ground, const action::ChangeTiles& change) {
    if (change.clear) {
        const Ground old = ground;
        ground = {.terrain = old.terrain, .relief = old.relief};
        ground.owner = old.owner;
    }
    if (change.terrain) ground.terrain = change.terrain;
    if (change.relief) ground.relief = *change.relief;
    if (change.feature) ground.feature = change.feature;
    if (change.resource && std::exchange(ground.resource, change.resource) != change.resource)
        ground.amount = 0;
    if (change.improvement && change.improvement == rules.road) {
        ground.road = Road::intact;
    } else if (change.improvement) {
        ground.improvement = change.improvement;
        ground.pillaged = false;
    }
    if (change.owner) ground.owner = change.owner;
    if (change.pillage && works_to_pillage(rules, ground)) ground.pillaged = true;
    return well_formed(rules, ground);
}

/// No piece is drowned or buried, no river loses a bank, and a city keeps its own tile.
bool can_become(const Game& game, Tile tile, const Ground& next) {
    const Ruleset& rules = game.rules();
    const Ground old = game.map().ground(tile);
    const bool floods_or_dries = is_water(rules, old) != is_water(rules, next);
    if (floods_or_dries && game.map().beside_river(tile)) return false;
    if (game.at(tile).city && next.owner != old.owner) return false;
    const bool same_footing = !floods_or_dries && !is_impassable(rules, next) &&
                              rules[old.terrain].deep == rules[next.terrain].deep;
    return same_footing || game.at(tile) == Occupants();
}

}  // namespace

void change_board(Game& game, const action::Transfer& transfer) {
    std::vector<UnitId> moved;
    if (transfer.unit || !transfer.name.empty()) {
        moved =
            units_meant_by(game, action::RemoveUnits{.unit = transfer.unit, .name = transfer.name});
    }
    for (const UnitId id : moved) hand_over_unit(game, id, transfer.player);
    if (const City* city = game.state().cities.find(transfer.city);
        city && city->owner != transfer.player) {
        cede_city(game, city->id, transfer.player);
    }
    for (const UnitId id : moved) make_way(game, id);
}

void change_board(Game& game, const action::RemoveUnits& removal) {
    for (const UnitId id : units_meant_by(game, removal)) {
        game.report({.kind = EventKind::unit_lost,
                     .detail = EventDetail::written_out,
                     .player = game[id].owner,
                     .unit = id,
                     .at = game[id].at});
        game.remove_unit(id);
    }
}

void change_board(Game& game, const action::WoundUnits& wound) {
    for (const UnitId id : units_meant_by(game, wound)) {
        game.set(id, &Unit::hp, std::clamp(game[id].hp - wound.damage, 1, unit_health));
    }
}

void change_board(Game& game, const action::SetDirective& order) {
    Directive directive{
        .player = order.player, .type = order.directive, .at = order.at, .radius = order.radius};
    if (order != action::SetDirective{order.player, order.directive, order.at, order.radius}) {
        directive.units = units_meant_by(game, order);
        if (directive.units.empty()) return;
    }
    issue_directive(game, std::move(directive));
}

void change_board(Game& game, const action::ChangeTiles& change) {
    for (const Tile tile : tiles_of(game.state().story, change.area, change.named_area)) {
        if (!game.map().exists(tile)) continue;
        const Ground next = changed_ground(game.rules(), game.map().ground(tile), change);
        if (can_become(game, tile, next)) game.set_ground(tile, next);
    }
}

void change_board(Game& game, const action::PlaceCamp& camp) {
    for (const Tile tile : game.grid().within(camp.at, camp_slack)) {
        const Ground ground = game.map().ground(tile);
        if (is_habitable(game.rules(), ground) && !ground.owner && game.at(tile) == Occupants()) {
            return pitch_camp(game, tile);
        }
    }
}

}  // namespace hexmarch
