#pragma once

// A tool is a function from a stroke of the pointer to edits. Hovering, dragging and letting go
// all call that one function, so what is committed is what the preview showed.

#include <optional>
#include <span>
#include <vector>

#include <QIcon>

#include "core/edit/edit_json.h"
#include "core/edit/shapes.h"
#include "editor/document/edits.h"

namespace hexmarch {

struct Pointer {
    Tile tile;      ///< None off the map.
    Side side{};    ///< The side of the tile that is nearest,
    Side corner{};  ///< and the side that starts, going clockwise, at the nearest corner.
    bool shift = false;
    bool control = false;
    bool operator==(const Pointer&) const = default;
};

/// The pointer positions of one gesture. It is never empty, and starts on the map.
using Stroke = std::span<const Pointer>;

/// One entry of a tool's palette. Each tool reads the members that it filled in.
struct Swatch {
    QString name;
    QIcon icon;
    edit::Paint paint;
    UnitTypeId unit;
    int count = 0;
    std::optional<QString> erases;  ///< What it erases, if that is what it does.
    Likeness likeness{};
    edit::Depth depth{};
    PlayerKindId kind;  ///< Of a city-state,
    CityStateId entry;  ///< and its name, unless the next unused one will do.
};

enum class BrushShape : std::uint8_t { brush, line, fill };

/// What the Paste tool lays down.
struct Pasting {
    Result<Clipped> clipped;
    Orientation orientation;
    // Set only straight after a cut: where the tiles were, and the edits that restore the story's
    // references to their pieces.
    std::vector<Tile> moved_from;
    Edits relinks;
};

struct ToolOptions {
    Swatch swatch;
    int radius = 0;
    BrushShape shape{};
    PlayerId owner;  ///< None for a player that is yet to be made.
    QString text;
    std::span<const Tile> selection;
    const Pasting* pasting = nullptr;  ///< Only for a tool that pastes.
};

struct ToolIntent {
    QString label;  ///< For the undo history.
    Edits edits;
    std::vector<Tile> cursor;
    /// All tiles that a click would affect, if that is more than the cursor covers.
    std::vector<Tile> extent;
    std::optional<std::vector<Tile>> selection;
    Tile sample;  ///< The tile to take a tool and a swatch from.
    QString refusal;
    bool unique = false;  ///< What it places exists once, so symmetry does not repeat it.
};

enum class Owners : std::uint8_t { none, players, anyone };

struct Tool {
    QString key;  ///< Names its icon and its action.
    QString name;
    QString shortcut;
    QString hint;
    bool sized = false;     ///< The tool has a radius and a shape.
    bool on_edges = false;  ///< The tool uses the pointer's side and corner.
    bool worded = false;    ///< The tool uses the text option.
    bool pastes = false;
    /// The tool shows a frame around the selection. It is taken from the Map menu.
    bool crops = false;
    /// While the tool is active, the map shows what its owner has explored.
    bool explores = false;
    Owners owners = Owners::none;
    std::vector<Swatch> (*swatches)(const GameState&) = nullptr;
    ToolIntent (*intent)(const GameState&, const ToolOptions&, Stroke) = nullptr;
};

/// Select, box, lasso and wand.
std::vector<Tool> selectingTools();
/// Terrain, relief, features, resources, improvements, roads and territory.
std::vector<Tool> brushTools();
Tool riverTool();
/// Cities, units, camps and labels.
std::vector<Tool> placingTools();
/// Ruins and natural wonders.
Tool discoveryTool();
Tool cityStateTool();
Tool exploreTool();
Tool eraserTool();
Tool eyedropperTool();
Tool pasteTool();
Tool cropTool();

/// The last tile of the stroke that is on the map.
Tile endOf(Stroke stroke);
/// The stroke's tiles as columns and rows that continue past the seam instead of wrapping.
std::vector<Coord> unrolled(const Grid& grid, Stroke stroke);

Swatch erasingSwatch(const QString& what, const edit::Paint& paint = {});

/// Moves the topmost piece of the stroke's first tile, or with Shift the lowest, to its last.
/// Nothing if no piece stands there.
std::optional<ToolIntent> moveAlong(const GameState& state, Stroke stroke);
/// Moves all the selected units, if several tiles are selected and the stroke starts on one of
/// them.
std::optional<ToolIntent> moveArmyAlong(const GameState& state, std::span<const Tile> selection,
                                        Stroke stroke);

/// The tool settings that would reproduce what is on a tile.
struct Recipe {
    std::size_t swatch = 0;
    PlayerId owner;
    bool blank = false;  ///< The tile has none of what the tool makes.
};
std::optional<Recipe> recipeFor(const GameState& state, const Tool& tool, Tile tile);

/// Removes the topmost piece of one tile, or every piece of several. It has no edits if nothing
/// stands there.
ToolIntent removalAt(const GameState& state, const std::vector<Tile>& tiles);

/// Returns the chosen owner. If there is none yet, first adds an edit to `intent` that creates one.
PlayerId ownerFor(const GameState& state, const ToolOptions& options, ToolIntent& intent);

}  // namespace hexmarch
