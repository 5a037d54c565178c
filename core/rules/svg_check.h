#pragma once

#include <string_view>

#include "core/base/result.h"

namespace hexmarch {

/// Accepts an SVG that is well formed, loads nothing from outside itself, and is quick to draw.
Result<> check_svg(std::string_view svg);

}  // namespace hexmarch
