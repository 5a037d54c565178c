#pragma once

#include <span>
#include <string>

#include "core/picture/picture.h"

namespace hexmarch::picture {

struct Captioned {
    Picture picture;
    std::vector<std::string> caption;  ///< Lines of letters, digits and `%.,:-`, drawn as capitals.
};

/// The pictures in rows, each above its caption, on a sheet that is about as wide as it is high.
Result<Picture> contact_sheet(std::span<const Captioned> entries);

}  // namespace hexmarch::picture
