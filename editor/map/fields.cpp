// Farms are cut from one patchwork that covers the whole map, so that neighbours share fields.

#include "editor/map/courses.h"
#include "editor/map/shapes/shapes.h"
#include "editor/map/steps.h"

namespace hexmarch::scene {
namespace {

constexpr Vec2 along(0.906F, 0.423F);
constexpr Vec2 across(-0.423F, 0.906F);
constexpr float field_length = 0.66F;

using Hexagon = std::array<Vec2, 6>;

/// Slanting rows of fields. A whole number of rows fits round a wrapped map, so they continue
/// across the seam.
class Patchwork {
public:
    struct Plot {
        int row = 0;
        int number = 0;
    };

    explicit Patchwork(const Grid& grid)
        : lap_(float(grid.lap_width())),
          rows_a_lap_(std::max(1, int(lap_ * -across.x() / 0.46F))),
          width_(lap_ * -across.x() / float(rows_a_lap_)) {}

    /// The fields that may overlap a tile, each inset by `balk` from its neighbours.
    std::vector<shapes::Polygon> fields_around(Vec2 centre, float balk) const {
        std::vector<shapes::Polygon> fields;
        for (int row = row_at(centre - across); row <= row_at(centre + across); ++row) {
            const Vec2 near = across * (float(row) * width_ + balk);
            const Vec2 far = across * (float(row + 1) * width_ - balk);
            for (int i = number_at(row, centre - along); i <= number_at(row, centre + along); ++i) {
                const Vec2 west = along * (start_of(row) + float(i) * field_length + balk);
                const Vec2 east = west + along * (field_length - 2 * balk);
                fields.push_back({to_point(near + west), to_point(near + east),
                                  to_point(far + east), to_point(far + west)});
            }
        }
        return fields;
    }

    /// Returns the same plot on every copy of a wrapped map.
    Plot plot_at(Vec2 place) const {
        const int row = row_at(place);
        return {row - laps_of(row) * rows_a_lap_, number_at(row, place)};
    }

private:
    int row_at(Vec2 place) const {
        return int(std::floor(Vec2::dotProduct(place, across) / width_));
    }
    int number_at(int row, Vec2 place) const {
        return int(std::floor((Vec2::dotProduct(place, along) - start_of(row)) / field_length));
    }
    int laps_of(int row) const { return int(std::floor(double(row) / rows_a_lap_)); }
    float start_of(int row) const {
        const int laps = laps_of(row);
        return scatter(row - laps * rows_a_lap_, 0) * field_length - float(laps) * lap_ * along.x();
    }

    float lap_;
    int rows_a_lap_;
    float width_;
};

bool joins(const Patch& patch, Side side) {
    return patch.land.across(patch.tile, side).works == WorksModel::farm &&
           patch.look.rivers[index_of(side)] == Flow::none;
}

/// How far the fields keep from a side.
float margin_at(const Patch& patch, Side side) {
    if (joins(patch, side)) return 0;
    if (patch.land.across(patch.tile, side).water) return 0.24F;
    const float river = river_half_width(patch.land, {patch.tile, side});
    return river > 0 ? river + 0.13F : 0.09F;
}

/// The tile's hexagon, inset on each side where the farmland ends.
Hexagon farmland(const Patch& patch) {
    Hexagon corners;
    for (const Side side : all_sides) {
        // Insetting one of a corner's two sides slides the corner along the other.
        const Side before = turned(side, -1);
        const Vec2 corner = patch.land.corner_offset(side);
        const Vec2 slide =
            (patch.land.corner_offset(before) - corner) * margin_at(patch, side) +
            (patch.land.corner_offset(turned(side, 1)) - corner) * margin_at(patch, before);
        corners[index_of(side)] = patch.centre + corner + slide / 0.866F;
    }
    return corners;
}

Ink crop(Condition condition, float chance) {
    constexpr std::array crops{rgb(0xe6c04e), rgb(0xd6a93c), rgb(0xecd476), rgb(0xa9bd4a),
                               rgb(0xe0b845), rgb(0x86ab3e), rgb(0xc9b94d)};
    switch (condition) {
        case Condition::unfinished:
            return {.color = blend(rgb(0x946c42), rgb(0xb08a5a), chance), .furrows = 0.3F};
        case Condition::pillaged:
            return {.color = blend(rgb(0x2b2522), rgb(0x5d4c39), chance), .furrows = 0.3F};
        default: return {.color = crops[std::size_t(chance * crops.size())], .furrows = 0.17F};
    }
}

void plant_hedges(Decals& decals, const Patch& patch, const Hexagon& outline) {
    for (const Side side : all_sides) {
        if (joins(patch, side)) continue;
        const Stroke hedge =
            straight(outline[index_of(side)], outline[index_of(turned(side, 1))], 3);
        decals.line(widened(hedge, 0.028F), {.color = rgb(0x3f5c28)});
    }
}

}  // namespace

void draw_fields(Canvas& canvas, const Patch& patch) {
    if (patch.look.works != WorksModel::farm) return;
    const Condition condition = patch.look.condition;
    const bool close = canvas.detail == Detail::close;
    const Hexagon outline = farmland(patch);
    Decals decals(canvas.decals, patch);
    if (canvas.detail == Detail::distant) {
        return decals.area(outline, {.color = crop(condition, 0).color, .alpha = 0.85F});
    }

    shapes::Polygon frame;
    std::ranges::transform(outline, std::back_inserter(frame), to_point);
    const Patchwork patchwork(patch.land.grid());
    const auto fields = patchwork.fields_around(patch.centre, close ? 0.016F : 0.001F);
    for (const shapes::Polygon& piece : shapes::clipped(fields, frame)) {
        std::vector<Vec2> field;
        std::ranges::transform(piece, std::back_inserter(field), to_vec);
        const auto [row, number] = patchwork.plot_at(centroid(field));
        if (condition == Condition::unfinished && (row + number) % 2 == 0) continue;
        decals.area(field, crop(condition, scatter(row, number + 999)),
                    (scatter(number, row) < 0.5F ? along : across) * 11);
    }
    if (close) plant_hedges(decals, patch, outline);
}

}  // namespace hexmarch::scene
