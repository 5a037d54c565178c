#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace hexmarch {

/// One number for each cell of a rectangle, row by row from the north-west corner.
struct Raster {
    int width = 0;
    int height = 0;
    bool wraps = false;  ///< East to west.
    std::vector<float> values;

    static Raster filled(int width, int height, bool wraps = false, float value = 0) {
        return {width, height, wraps, std::vector(static_cast<std::size_t>(width) * height, value)};
    }
    /// A new raster of the same shape, filled with `value`.
    Raster like(float value = 0) const { return filled(width, height, wraps, value); }

    int size() const { return width * height; }
    float operator[](int cell) const { return values[cell]; }
    float& operator[](int cell) { return values[cell]; }

    /// The index of the cell at (x, y). x wraps if the raster does; other coordinates are clamped.
    int cell(int x, int y) const {
        if (x < 0 || x >= width) x = wraps ? (x % width + width) % width : (x < 0 ? 0 : width - 1);
        return std::clamp(y, 0, height - 1) * width + x;
    }
    float at(int x, int y) const { return values[cell(x, y)]; }
    float& at(int x, int y) { return values[cell(x, y)]; }

    /// Blends the four cells around a place. A cell's centre has whole coordinates.
    float sample(float x, float y) const {
        const int left = static_cast<int>(std::floor(x));
        const int top = static_cast<int>(std::floor(y));
        const auto row = [&](int r) {
            return at(left, r) + (at(left + 1, r) - at(left, r)) * (x - left);
        };
        return row(top) + (row(top + 1) - row(top)) * (y - top);
    }

    bool operator==(const Raster&) const = default;
};

}  // namespace hexmarch
