#pragma once

#include "core/io/scenario.h"

namespace hexmarch {

HEXMARCH_ENUM(MapFormat, civ5, unciv)

/// Each format supports one hex orientation, so the grid decides the format.
inline MapFormat format_for(const Grid& grid) {
    return grid.pointy() ? MapFormat::civ5 : MapFormat::unciv;
}

struct Exported {
    std::string bytes;
    ImportReport report;
};

/// The land, camps and starts as another program's map, and a count of all that is left behind.
Result<Exported> export_map(const GameState& state, MapFormat format);

}  // namespace hexmarch
