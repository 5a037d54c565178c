#include "core/worldgen/settings.h"

#include <charconv>

namespace hexmarch::worldgen {

const ShapeTraits& traits_of(Shape shape) {
    static constexpr std::array<ShapeTraits, enum_values<Shape>.size()> traits{{
        {.land = 38, .wrap = true, .north = 82, .south = -82},
        {.land = 42, .wrap = true, .north = 82, .south = -82},
        {.land = 30, .wrap = true, .north = 76, .south = -76},
        {.land = 68, .wrap = false, .north = 62, .south = 14},
        {.land = 76, .wrap = false, .north = 60, .south = 30},
    }};
    return traits[index_of(shape)];
}

std::optional<Coord> parse_size(std::string_view text) {
    const auto read = [](std::string_view digits, int& number) {
        const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number);
        return error == std::errc() && end == digits.end();
    };
    const std::size_t cross = text.find_first_of("xX");
    Coord size;
    const bool whole = cross != text.npos && read(text.substr(0, cross), size.x) &&
                       read(text.substr(cross + 1), size.y);
    return whole ? std::optional(size) : std::nullopt;
}

Result<Grid> grid_for(const Settings& settings) {
    const ShapeTraits& usual = traits_of(settings.shape);
    const std::array<std::tuple<std::string_view, int, Range>, 6> controls{{
        {"the width", settings.width, side_range},
        {"the height", settings.height, side_range},
        {"the share of land", settings.land.value_or(usual.land), land_range},
        {"the age", settings.age, age_range},
        {"the rainfall", settings.rainfall, rainfall_range},
        {"the temperature", settings.warmth, warmth_range},
    }};
    for (const auto& [name, value, range] : controls) {
        if (value < range.min || value > range.max) {
            return refuse("{} is {}; it must be from {} to {}", name, value, range.min, range.max);
        }
    }
    if (settings.seed < 0) return refuse("the seed is {}; it cannot be negative", settings.seed);
    if (const auto level = settings.sea_level; level && !(*level >= 0 && *level <= 1)) {
        return refuse("the sea level is {}; it must be from 0 to 1", *level);
    }
    return Grid::make(settings.width, settings.height, settings.layout,
                      settings.wrap.value_or(usual.wrap));
}

}  // namespace hexmarch::worldgen
