#pragma once

#include <functional>

namespace hexmarch {

class MapView;

/// Notes where the map's camera stands. The result puts it back there.
std::function<void()> keepCamera(MapView& map);

}  // namespace hexmarch
