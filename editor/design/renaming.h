#pragma once

// Renaming cities, units and labels where they are seen.

#include <variant>

#include <QString>

#include "core/model/game_state.h"

namespace hexmarch {

class MapView;
class Toolbox;
class Workspace;

/// A city, a unit, or the tile of a label.
using Nameable = std::variant<CityId, UnitId, Tile>;

/// The name that was given to it, which for a unit may be empty.
QString givenName(const GameState& state, const Nameable& thing);
/// One undo step, unless the name is the same or the thing has gone.
void giveName(Workspace& workspace, const Nameable& thing, const QString& name);

/// Has a double click with the Select tool open a field for the name of what is there.
void renameOnDoubleClick(MapView& map, Toolbox& toolbox, Workspace& workspace);

}  // namespace hexmarch
