#pragma once

// Overlays that the window can put on the map. Tiles that are not on the map are ignored.

#include <optional>
#include <vector>

#include <QColor>
#include <QString>

#include "core/hex/grid.h"
#include "core/model/ids.h"
#include "core/rules/yields.h"

namespace hexmarch {

/// A number on every tile, drawn as a heat map with a legend and, from close by, the values.
struct HeatMap {
    QString title;
    std::vector<int> values;  ///< One for each tile; 0 is left uncoloured.
    bool operator==(const HeatMap&) const = default;
};

/// An order drawn on the map.
struct Arrow {
    std::vector<Tile> path;  ///< From the unit's own tile on. A single tile is drawn as a ring.
    Tile strike;             ///< Attacked or pillaged from the end of the path; may be none.
    QString label;
    /// Where each turn's movement ends, numbered from 1. A stop on the unit's own tile is counted
    /// but not drawn.
    std::vector<Tile> stops;
    QColor color = Qt::white;  ///< Of the path and its label. A strike is always red.
    bool thin = false;         ///< For one of many, that should not draw the eye.
    bool operator==(const Arrow&) const = default;
};

/// Something that flows from one place to another, drawn as a bent arrow over the land.
struct Link {
    Tile from;
    Tile to;
    QColor color;
    QString label;
    double weight = 1;  ///< From 0, the thinnest, to 1.
    bool operator==(const Link&) const = default;
};

/// The ways to pick out a set of tiles. Later ones lie on top.
enum class Highlight : std::uint8_t {
    area,       ///< Violet: a trigger's area, a city's land.
    reach,      ///< Blue: where a unit can go.
    offer,      ///< Green, dashed: tiles that can be bought or chosen.
    selection,  ///< Gold, dashed: a selected region.
    removal,    ///< Orange, hatched: what an edit would clear.
    target,     ///< A red ring on each: what can be attacked.
};

/// What is being painted or placed. It is shown at any zoom, even if its layer is hidden.
enum class Emphasis : std::uint8_t { none, resources, improvements, roads, pieces, labels };

enum class NoteIcon : std::uint8_t { none, worked, unworked, locked, price, site };

/// A small marker on a tile. Any part may be left out.
struct TileNote {
    Tile tile;
    NoteIcon icon = NoteIcon::none;
    QString text;
    std::optional<Yields> yields;  ///< Shown whether or not `MapLayer::yields` is.
    bool operator==(const TileNote&) const = default;
};

/// Turns until a city grows and until it finishes what it builds, for its banner; 0 for never.
struct CityTurns {
    CityId city;
    int growth = 0;
    int production = 0;
    bool operator==(const CityTurns&) const = default;
};

}  // namespace hexmarch
