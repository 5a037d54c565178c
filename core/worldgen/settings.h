#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "core/base/fields.h"
#include "core/base/raster.h"
#include "core/hex/grid.h"

namespace hexmarch::worldgen {

HEXMARCH_ENUM(Shape, continents, pangaea, archipelago, inland_sea, region)

/// The whole numbers that a control accepts.
struct Range {
    int min = 0;
    int max = 0;
};
inline constexpr Range side_range{8, Grid::max_side};
inline constexpr Range land_range{10, 90};
inline constexpr Range age_range{0, 100};
inline constexpr Range rainfall_range{25, 250};
inline constexpr Range warmth_range{-15, 15};

/// All that decides a terrain. What is left empty takes the shape's usual value.
struct Settings {
    std::int64_t seed = 0;
    int width = 80;
    int height = 52;
    Layout layout = Layout::odd_r;
    Shape shape = Shape::continents;
    std::optional<bool> wrap;
    std::optional<int> land;  ///< Percent of the tiles.
    int age = 50;             ///< An old world is worn down, with few mountains.
    int rainfall = 100;       ///< Percent of the usual.
    int warmth = 0;           ///< Degrees Celsius above the usual.

    /// Brightness from 0 to 1, in place of plates. The shape then gives only latitudes and wrap.
    std::shared_ptr<const Raster> height_map;
    /// The brightness at and below which the height map is sea; see `sea_level_of`.
    std::optional<float> sea_level;
};

/// The seed `steps` after `seed`, wrapping to 0 after the largest.
constexpr std::int64_t seed_after(std::int64_t seed, int steps) {
    return seed > INT64_MAX - steps ? seed - INT64_MAX + steps - 1 : seed + steps;
}

/// What a shape means.
struct ShapeTraits {
    int land = 0;
    bool wrap = false;
    float north = 0;  ///< The latitudes of the top and bottom rows.
    float south = 0;
};
const ShapeTraits& traits_of(Shape shape);

inline float land_share(const Settings& settings) {
    return static_cast<float>(settings.land.value_or(traits_of(settings.shape).land)) / 100;
}

/// "80x52" as a width and a height, which may yet be out of range. Nothing for any other form.
std::optional<Coord> parse_size(std::string_view text);

/// The grid that the settings ask for, or the first control that is out of range.
Result<Grid> grid_for(const Settings& settings);

}  // namespace hexmarch::worldgen
