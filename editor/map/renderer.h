#pragma once

#include <cstdint>

namespace hexmarch::scene {

enum class Renderer : std::uint8_t { none, software, hardware };

/// What this display can draw 3D with. Qt Quick 3D itself stays blank and silent without one.
Renderer find_renderer();

}  // namespace hexmarch::scene
