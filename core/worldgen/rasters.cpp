#include "core/worldgen/rasters.h"

#include <numbers>

namespace hexmarch::worldgen {
namespace {

void add_octave(Raster& sum, Dice& dice, float wavelength, float strength) {
    // A whole number of waves goes round the world.
    const int across = std::max(2, static_cast<int>(std::lround(sum.width / wavelength)));
    const int down = static_cast<int>(sum.height / wavelength) + 3;
    std::vector<Vec> slopes(static_cast<std::size_t>(across) * down);
    for (Vec& slope : slopes) slope = any_direction(dice);
    const Vec shift{uniform(dice), uniform(dice)};

    for (int y = 0; y < sum.height; ++y) {
        const float v = y / wavelength + shift.y;
        const int top = static_cast<int>(v);
        for (int x = 0; x < sum.width; ++x) {
            const float u = static_cast<float>(x * across) / sum.width + shift.x;
            const int left = static_cast<int>(u);
            const Vec in{u - left, v - top};
            const auto row = [&](int dy) {
                const Vec* line = &slopes[(top + dy) * across];
                const float a = line[left % across].dot({in.x, in.y - dy});
                const float b = line[(left + 1) % across].dot({in.x - 1, in.y - dy});
                return a + (b - a) * ease(0, 1, in.x);
            };
            sum[y * sum.width + x] += strength * (row(0) + (row(1) - row(0)) * ease(0, 1, in.y));
        }
    }
}

/// A running mean along each row, or down each column.
Raster box_blurred(const Raster& raster, int radius, int dx, int dy) {
    Raster mean = raster.like();
    const auto share = 1.F / static_cast<float>(2 * radius + 1);
    for (int y = 0; y < raster.height; ++y) {
        for (int x = 0; x < raster.width; ++x) {
            float& out = mean.at(x, y);
            if (x < dx || y < dy) {
                for (int i = -radius; i <= radius; ++i) {
                    out += share * raster.at(x + i * dx, y + i * dy);
                }
            } else {
                out = mean.at(x - dx, y - dy) +
                      share * (raster.at(x + radius * dx, y + radius * dy) -
                               raster.at(x - (radius + 1) * dx, y - (radius + 1) * dy));
            }
        }
    }
    return mean;
}

}  // namespace

Vec step_between(const Raster& raster, Vec from, Vec to) {
    Vec step = to - from;
    if (raster.wraps) step.x = std::remainder(step.x, static_cast<float>(raster.width));
    return step;
}

Vec any_direction(Dice& dice) {
    const float angle = uniform(dice, 0, 2 * std::numbers::pi_v<float>);
    return {std::cos(angle), std::sin(angle)};
}

Raster noise(const Raster& like, Dice& dice, float wavelength, int octaves, float gain) {
    Raster sum = like.like();
    for (float strength = 1.6F; octaves-- > 0; strength *= gain, wavelength /= 2) {
        add_octave(sum, dice, std::max(wavelength, 1.5F), strength);
    }
    return sum;
}

Raster blurred(Raster raster, int radius) {
    for (const int part : {(radius + 1) / 2, radius / 2}) {
        raster = box_blurred(box_blurred(raster, part, 1, 0), part, 0, 1);
    }
    return raster;
}

void warp(std::initializer_list<Raster*> smooth, Raster& labels, Dice& dice, float reach) {
    const Raster east = noise(labels, dice, 5 * reach, 3);
    const Raster south = noise(labels, dice, 5 * reach, 3);
    const auto pushed = [&](const Raster& raster, auto read) {
        Raster out = raster.like();
        for (int cell = 0; cell < out.size(); ++cell) {
            const int row = cell / out.width;
            out[cell] = read(cell % out.width + reach * east[cell], row + reach * south[cell]);
        }
        return out;
    };
    for (Raster* raster : smooth) {
        *raster = pushed(*raster, [&](float x, float y) { return raster->sample(x, y); });
    }
    labels = pushed(labels, [&](float x, float y) {
        return labels.at(static_cast<int>(std::lround(x)), static_cast<int>(std::lround(y)));
    });
}

float quantile(std::vector<float> values, float share) {
    if (values.empty()) return 0;
    const auto last = static_cast<float>(values.size() - 1);
    const auto nth = values.begin() + std::lround(std::clamp(share, 0.F, 1.F) * last);
    std::ranges::nth_element(values, nth);
    return *nth;
}

void set_sea_level(Raster& height, float land) {
    const float level = quantile(height.values, 1 - land);
    for (float& value : height.values) value -= level;
}

}  // namespace hexmarch::worldgen
