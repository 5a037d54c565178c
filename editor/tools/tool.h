#pragma once

// A tool is a function from a stroke of the pointer to edits. Hovering, dragging and letting go
// all call that one function, so what is committed is what the preview showed.

#include <optional>
#include <span>
#include <vector>

#include <QIcon>

#include "editor/document/edits.h"

namespace hexmarch {

struct Pointer {
    Tile tile;      ///< None off the map.
    Side side{};    ///< The side of the tile that is nearest,
    Side corner{};  ///< and the side that starts, going clockwise, at the nearest corner.
    bool shift = false;
    bool operator==(const Pointer&) const = default;
};

/// Never empty, and starts on the map.
using Stroke = std::span<const Pointer>;

/// One entry of a tool's palette. Each tool reads the members that it filled in.
struct Swatch {
    QString name;
    QIcon icon;
    edit::Paint paint;
    UnitTypeId unit;
    int count = 0;
    std::optional<QString> erases;  ///< What it erases, if that is what it does.
};

struct ToolOptions {
    Swatch swatch;
    int radius = 0;
    PlayerId owner;  ///< None for a player that is yet to be made.
};

struct Intent {
    QString label;  ///< For the undo history.
    Edits edits;
    std::vector<Tile> cursor;
    Tile select;
};

enum class Owners : std::uint8_t { none, players, anyone };

struct Tool {
    QString key;  ///< Names its icon and its action.
    QString name;
    QString shortcut;
    QString hint;
    bool sized = false;
    bool on_edges = false;  ///< It reads the pointer's side and corner.
    Owners owners = Owners::none;
    std::vector<Swatch> (*swatches)(const GameState&) = nullptr;
    Intent (*intent)(const GameState&, const ToolOptions&, Stroke) = nullptr;
};

Tool selectTool();
/// Terrain, relief, features, resources, improvements, roads and territory.
std::vector<Tool> brushTools();
Tool riverTool();
/// Cities, units and camps.
std::vector<Tool> placingTools();

/// Removes the topmost piece of a tile; it has no edits if nothing stands there.
Intent removalAt(const GameState& state, Tile tile);

/// The chosen owner. If there is none yet, `intent` first adds one.
PlayerId ownerFor(const GameState& state, const ToolOptions& options, Intent& intent);

}  // namespace hexmarch
