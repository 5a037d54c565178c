#pragma once

#include <cstdint>

namespace hexmarch::scene {

enum class Renderer : std::uint8_t { none, software, hardware };

/// Finds out which 3D renderer this display supports. Without one, Qt Quick 3D stays blank and
/// reports no error.
Renderer find_renderer();

}  // namespace hexmarch::scene
