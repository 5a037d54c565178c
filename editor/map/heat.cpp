#include "editor/map/heat.h"

namespace hexmarch::scene {
namespace {

constexpr int legend_swatches = 48;

/// Lightness rises evenly along the scale, so it can be read without telling red from green.
constexpr std::array rising{rgb(0x3b1f78), rgb(0x8a2585), rgb(0xd1476b), rgb(0xf68b38),
                            rgb(0xfbe95c)};
/// For values on both sides of zero.
constexpr std::array diverging{rgb(0x1c56b8), rgb(0x7fb4e6), rgb(0xf2f0e8), rgb(0xf5b05a),
                               rgb(0xc4510a)};

struct Scale {
    double low = 0;
    double high = 0;

    explicit Scale(const std::vector<int>& values) {
        const auto [least, most] = std::ranges::minmax(values);
        low = std::min(least, 0);
        high = std::max(most, 0);
        if (low < 0 && high > 0) low = -(high = std::max(high, -low));
    }

    QColor color(double value) const {
        const auto& stops = low < 0 && high > 0 ? diverging : rising;
        const double place = (value - low) / (high - low) * double(stops.size() - 1);
        const std::size_t stop = std::min(std::size_t(place), stops.size() - 2);
        const Rgb color = blend(stops[stop], stops[stop + 1], float(place - double(stop)));
        return QColor::fromRgbF(color.x(), color.y(), color.z());
    }
};

QVector4D mapping_of(const Grid& grid) {
    const Point far = grid.centre(Coord{2, 2});
    const Vec2 cell = to_vec(far) / 2;
    // Every other row or column is off by half a cell; a quarter either way stays in its texel.
    const Vec2 stagger = to_vec(grid.centre(Coord{1, 1})) / cell - Vec2(1, 1);
    const Vec2 size(float(grid.width()), float(grid.height()));
    const Vec2 factor = Vec2(1, 1) / (cell * size);
    const Vec2 offset = (Vec2(0.5F, 0.5F) - stagger / 2) / size;
    return {factor.x(), factor.y(), offset.x(), offset.y()};
}

}  // namespace

Heat::Heat() {
    setFormat(RGBA8);
    setSize({1, 1});
    setTextureData(QByteArray(4, 0));
}

void Heat::show(const Grid& grid, const HeatMap* heat) {
    values_.clear();
    ticks_.clear();
    colors_.clear();
    if (heat && grid.size() > 0 && heat->values.size() == grid.size()) {
        values_ = heat->values;
        title_ = heat->title;
        mapping_ = mapping_of(grid);

        const Scale scale(values_);
        QByteArray texels;
        for (const int value : values_) {
            const QColor color = value == 0 ? QColor(Qt::transparent) : scale.color(value);
            for (const int part : {color.red(), color.green(), color.blue(), color.alpha()}) {
                texels.append(char(part));
            }
        }
        setSize({grid.width(), grid.height()});
        setTextureData(texels);

        if (scale.low < scale.high) {
            for (const double tick : {scale.low, (scale.low + scale.high) / 2, scale.high}) {
                ticks_ << QString::number(tick, 'g', 11);
            }
            for (int i = 0; i < legend_swatches; ++i) {
                const double share = double(i) / (legend_swatches - 1);
                colors_ << scale.color(std::lerp(scale.low, scale.high, share)).name();
            }
        }
    }
    emit changed();
}

}  // namespace hexmarch::scene
