#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/base/raster.h"
#include "core/picture/picture.h"

namespace hexmarch::picture {

Result<std::string> encode_png(const Picture& picture);
Result<> save_png(const Picture& picture, const std::filesystem::path& path);

/// The brightness of each pixel of any PNG, from 0 to 1, as stored: heights are not light, so no
/// gamma is applied. A picture past the limits is refused before memory is taken for it.
Result<Raster> decode_brightness(std::string_view png);
Result<Raster> load_brightness(const std::filesystem::path& path);

}  // namespace hexmarch::picture
