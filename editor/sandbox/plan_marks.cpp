#include "editor/sandbox/plan_marks.h"

#include "core/edit/shapes.h"
#include "core/text/operation_words.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

/// A run of touching tiles through those of the waypoints that are on the map.
std::vector<Tile> pathThrough(const Grid& grid, const std::vector<Tile>& waypoints) {
    std::vector<Tile> path;
    for (const Tile next : waypoints) {
        if (!grid.has(next)) continue;
        if (path.empty()) path.push_back(next);
        const TileList leg = grid.line(path.back(), next);
        path.insert(path.end(), leg.begin() + 1, leg.end());
    }
    return path;
}

void addHighlight(MapContent& content, Highlight kind, std::vector<Tile> tiles) {
    std::vector<Tile>& lit = content.highlights[kind];
    tiles.insert(tiles.end(), lit.begin(), lit.end());
    lit = tidied(std::move(tiles));
}

}  // namespace

void markOperation(MapContent& content, const GameState& state, PlayerId player,
                   const Operation& operation, Prominence prominence) {
    const Grid& grid = state.grid();
    const QColor color = colorOf(state, player).lighter(130);
    const bool selected = prominence == Prominence::selected;
    const bool detailed = prominence != Prominence::outline;

    std::vector<Tile> waypoints =
        operation.route.empty() ? std::vector{operation.rally} : operation.route;
    waypoints.push_back(operation.goal);
    if (std::vector<Tile> route = pathThrough(grid, waypoints); route.size() > 1) {
        content.arrows.push_back({.path = std::move(route), .color = color, .thin = !selected});
    }
    content.arrows.push_back({.path = {operation.goal},
                              .label = detailed ? titled(key_of(operation.kind)) : QString(),
                              .color = color,
                              .thin = !selected});
    if (!detailed) return;

    const Tile heading = operation.rally ? operation.rally : operation.goal;
    if (heading != operation.goal)
        content.notes.push_back({.tile = heading, .text = QObject::tr("Rally")});
    for (const UnitId id : operation.force) {
        const Unit* unit = state.units.find(id);
        // A link leaves a gap at each end, so there is no room for one between neighbours.
        if (!unit || grid.distance(unit->at, heading) < 2) continue;
        content.links.push_back(
            {.from = unit->at, .to = heading, .color = color, .weight = selected ? 0.3 : 0});
    }
    if (!selected) return;

    const TileList reach = grid.within(operation.goal, operation.radius);
    addHighlight(content, Highlight::reach, {reach.begin(), reach.end()});
    for (const UnitId id : operation.force) {
        if (const Unit* unit = state.units.find(id)) {
            content.arrows.push_back({.path = {unit->at}, .color = color, .thin = true});
        }
    }
}

void markLine(MapContent& content, const Grid& grid, const TacticalLine& line) {
    for (int number = 0; const Manoeuvre& manoeuvre : line) {
        content.arrows.push_back({.path = pathThrough(grid, {manoeuvre.from, manoeuvre.to}),
                                  .strike = manoeuvre.target,
                                  .label = manoeuvre.kills ? QObject::tr("Kill") : QString()});
        content.notes.push_back({.tile = manoeuvre.to, .text = QString::number(++number)});
    }
}

void markMemory(MapContent& content, const GameState& state, const AgentMemory& memory) {
    for (const UnitSighting& seen : memory.sightings) {
        content.arrows.push_back(
            {.path = {seen.at},
             .label = nameOf(state, seen.type) + ", " + qs(age_words(state, seen.turn)),
             .color = colorOf(state, seen.owner),
             .thin = true});
    }
    addHighlight(content, Highlight::offer, memory.chart.chokepoints);
    for (const Tile tile : memory.chart.chokepoints) {
        content.notes.push_back({.tile = tile, .text = QObject::tr("Chokepoint")});
    }
}

}  // namespace hexmarch
