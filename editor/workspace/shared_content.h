#pragma once

// The parts of the map's content that Design and Sandbox have in common.

#include <memory>

#include "editor/map/map_content.h"
#include "editor/workspace/preview.h"

namespace hexmarch {

class Workspace;

/// The workspace's game and selection, with the tool's preview over them.
MapContent sharedContent(const Workspace& workspace, const Preview& preview);

/// The chosen atlas layer. Null if none is chosen, or if this game cannot show it.
std::shared_ptr<const HeatMap> atlasHeatMap(const Workspace& workspace);

}  // namespace hexmarch
