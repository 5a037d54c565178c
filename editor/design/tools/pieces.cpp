#include "core/edit/bulk.h"
#include "core/model/land.h"
#include "editor/design/tools/tool.h"
#include "editor/kit/entry_icons.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

ToolIntent intentAt(Tile tile, const QString& label) {
    return {.label = label, .cursor = {tile}, .selection = std::vector{tile}};
}

/// One thing on a tile, with the edits that move it elsewhere and that remove it.
struct Piece {
    QString name;
    Edit move;
    edit::Remove remove;
};

/// From the top down: military unit, civilian, city or camp.
std::vector<Piece> piecesOn(const GameState& state, Tile tile, Tile destination = {}) {
    const auto moved = [&](auto piece) {
        piece.at = destination;
        return piece;
    };
    std::vector<Piece> pieces;
    for (const Unit& unit : unitsOn(state, tile)) {
        pieces.push_back({nameOf(state, unit), edit::PutUnit{moved(unit)}, {.unit = unit.id}});
    }
    if (const City* city = cityOn(state, tile)) {
        pieces.push_back({nameOf(state, *city), edit::PutCity{moved(*city)}, {.city = city->id}});
    }
    if (const Camp* camp = campOn(state, tile)) {
        pieces.push_back({"camp", edit::PutCamp{moved(*camp)}, {.camp = camp->id}});
    }
    return pieces;
}

ToolIntent placeUnit(const GameState& state, const ToolOptions& options, Stroke stroke) {
    ToolIntent intent = intentAt(endOf(stroke), "Place " + options.swatch.name.toLower());
    const PlayerId owner = ownerFor(state, options, intent);
    intent.edits.emplace_back(
        edit::PutUnit{{.type = options.swatch.unit, .owner = owner, .at = endOf(stroke)}});
    return intent;
}

ToolIntent placeCity(const GameState& state, const ToolOptions& options, Stroke stroke) {
    ToolIntent intent = intentAt(endOf(stroke), {});
    const PlayerId owner = ownerFor(state, options, intent);
    // The name depends on the owner, who may only be created by the edits collected so far.
    const Result<Edited> ready = apply_edits(state, intent.edits);
    if (!ready) return intent;
    const City city{.name = unused_city_name(ready->state, owner),
                    .owner = owner,
                    .at = endOf(stroke),
                    .size = options.swatch.count};
    intent.label = "Place " + qs(city.name);
    intent.edits.emplace_back(edit::PutCity{city});
    return intent;
}

/// The camp, then `count` units: one inside and the rest on the free land around it.
ToolIntent placeCamp(const GameState& state, const ToolOptions& options, Stroke stroke) {
    const Tile at = endOf(stroke);
    ToolIntent intent = intentAt(at, "Place camp");
    intent.edits.emplace_back(edit::PutCamp{state.new_camp(at)});
    int left = options.swatch.count;
    for (const Tile tile : state.grid().within(at, 1)) {
        const bool free =
            is_habitable(*state.rules, state.map.ground(tile)) && piecesOn(state, tile).empty();
        if (!free || left-- <= 0) continue;
        intent.edits.emplace_back(
            edit::PutUnit{{.type = options.swatch.unit, .owner = barbarians, .at = tile}});
    }
    return intent;
}

ToolIntent placeLabel(const GameState&, const ToolOptions& options, Stroke stroke) {
    const bool erases = options.swatch.erases.has_value();
    const QString text = erases ? QString() : options.text.trimmed();
    ToolIntent intent = intentAt(endOf(stroke), erases ? "Erase label" : "Label " + text);
    if (!erases && text.isEmpty()) return intent;  // The text is yet to be typed.
    intent.edits.emplace_back(edit::PutLabel{{endOf(stroke), text.toStdString()}});
    return intent;
}

std::vector<Swatch> labelSwatches(const GameState&) {
    return {{"Label", icon("label")}, erasingSwatch("label")};
}

std::vector<Swatch> unitSwatches(const GameState& state) {
    std::vector<Swatch> swatches;
    for (const UnitTypeId id : state.rules->units.ids()) {
        const UnitType& type = (*state.rules)[id];
        swatches.push_back({.name = qs(type.name), .icon = icon(iconName(type)), .unit = id});
    }
    // List barbarian units first: most scenarios need some, and the ruleset lists them last.
    std::ranges::stable_partition(
        swatches, [&](const Swatch& swatch) { return (*state.rules)[swatch.unit].barbarian; });
    return swatches;
}

std::vector<Swatch> citySwatches(const GameState&) {
    std::vector<Swatch> swatches;
    for (const int size : {1, 3, 6, 10}) {
        swatches.push_back(
            {.name = QString("Size %1").arg(size), .icon = icon("city"), .count = size});
    }
    return swatches;
}

std::vector<Swatch> campSwatches(const GameState& state) {
    std::vector<Swatch> swatches;
    for (const UnitTypeId id : state.rules->units.ids()) {
        if (!(*state.rules)[id].barbarian || (*state.rules)[id].sails) continue;
        swatches = {{.name = "Guard, 2 raiders", .icon = icon("camp"), .unit = id, .count = 3},
                    {.name = "Guard only", .icon = icon("camp"), .unit = id, .count = 1}};
        break;
    }
    swatches.push_back({"Empty camp", icon("camp")});
    return swatches;
}

}  // namespace

std::optional<ToolIntent> moveAlong(const GameState& state, Stroke stroke) {
    const std::vector<Piece> pieces = piecesOn(state, stroke.front().tile, endOf(stroke));
    if (pieces.empty()) return {};
    const Piece& piece = stroke.front().shift ? pieces.back() : pieces.front();
    ToolIntent intent = intentAt(endOf(stroke), "Move " + piece.name);
    intent.edits = {piece.move};
    return intent;
}

std::optional<ToolIntent> moveArmyAlong(const GameState& state, std::span<const Tile> selection,
                                        Stroke stroke) {
    const Pointer& start = stroke.front();
    if (selection.size() < 2 || start.shift || start.control ||
        !std::ranges::binary_search(selection, start.tile) || unitsOn(state, start.tile).empty()) {
        return {};
    }
    ToolIntent intent{.cursor = {endOf(stroke)}};
    const Result<edit::PutUnits> moved = move_units(state, selection, start.tile, endOf(stroke));
    if (!moved) {
        intent.refusal = sentence(moved.error());
        return intent;
    }
    std::vector<Tile> tiles;
    for (const Unit& unit : moved->units) tiles.push_back(unit.at);
    intent.label = "Move " + qs(counted(std::ssize(moved->units), "unit"));
    intent.edits = {*moved};
    intent.selection = tidied(std::move(tiles));
    return intent;
}

ToolIntent removalAt(const GameState& state, const std::vector<Tile>& tiles) {
    if (tiles.size() == 1) {
        const std::vector<Piece> pieces = piecesOn(state, tiles.front());
        if (pieces.empty()) return {};
        return {"Delete " + pieces.front().name, {pieces.front().remove}};
    }
    const auto any = [&](const auto& pieces) {
        return std::ranges::any_of(
            pieces, [&](const auto& piece) { return std::ranges::binary_search(tiles, piece.at); });
    };
    if (!any(state.units) && !any(state.cities) && !any(state.camps)) return {};
    return {"Delete pieces", {edit::Clear{tiles, edit::Depth::pieces}}};
}

std::vector<Tool> placingTools() {
    return {
        {.key = "city",
         .name = "City",
         .shortcut = "C",
         .hint = "Click to place a city. It claims the free land around it.",
         .owners = Owners::players,
         .swatches = citySwatches,
         .intent = placeCity},
        {.key = "unit",
         .name = "Unit",
         .shortcut = "U",
         .hint = "Click to place a unit. A tile holds one military unit and one civilian.",
         .owners = Owners::anyone,
         .swatches = unitSwatches,
         .intent = placeUnit},
        {.key = "camp",
         .name = "Camp",
         .shortcut = "B",
         .hint = "Click to place a barbarian camp. Its guard stays home; raiders roam.",
         .swatches = campSwatches,
         .intent = placeCamp},
        {.key = "label",
         .name = "Label",
         .shortcut = "N",
         .hint = "Click where the name of a sea, a range or a pass should stand, type it and press "
                 "Enter. Or type first, and then click.",
         .worded = true,
         .swatches = labelSwatches,
         .intent = placeLabel}};
}

}  // namespace hexmarch
