#include "editor/map/shapes/shapes.h"

#include "core/base/random.h"
#include "tests/support/suite.h"

using namespace hexmarch;

namespace {

double area_of(const shapes::Polygon& polygon) {
    double twice = 0;
    for (Point last = polygon.back(); const Point corner : polygon) {
        twice += last.x * corner.y - corner.x * last.y;
        last = corner;
    }
    return twice / 2;
}

class ShapesTest : public QObject {
    Q_OBJECT

private slots:
    void outlines_are_closed_and_hold_each_outer_side_once() {
        for (int seed = 0; seed < 60; ++seed) {
            Dice dice(seed, "hexes", 0);
            std::vector<Axial> hexes;
            for (int i = 0; i < 144; ++i) {
                if (dice.chance(seed * 100 / 59)) hexes.push_back({i % 12 - 6, i / 12 - 6});
            }
            const auto outer = [&](Axial hex, Side side) {
                return std::ranges::count(hexes, hex) == 1 &&
                       std::ranges::count(hexes, hex + side_steps[index_of(side)]) == 0;
            };
            int sides = 0;
            for (const Axial hex : hexes) {
                for (const Side side : all_sides) sides += outer(hex, side) ? 1 : 0;
            }
            for (const shapes::Outline& outline : shapes::outlines_of(hexes)) {
                for (shapes::HexSide last = outline.back(); const shapes::HexSide next : outline) {
                    QVERIFY(outer(next.hex, next.side));
                    const Side onward = turned(last.side, 1);
                    QVERIFY(next.hex == last.hex
                                ? next.side == onward
                                : next.hex == last.hex + side_steps[index_of(onward)]);
                    last = next;
                    --sides;
                }
            }
            QCOMPARE(sides, 0);
        }
    }

    void clipped_fields_fill_their_frame() {
        const Grid grid = *Grid::make(1, 1);
        for (int seed = 0; seed < 300; ++seed) {
            Dice dice(seed, "frame", 0);
            const Point centre{900 + dice.below(1000) / 1000.0, dice.below(8) / 8.0};
            shapes::Polygon frame;
            for (const Side side : all_sides) {
                const Point corner = grid.corner_offset(side);
                frame.push_back({centre.x + corner.x, centre.y + corner.y});
            }
            std::vector<shapes::Polygon> fields;
            for (int i = 0; i < 64; ++i) {
                const std::div_t cell = std::div(i, 8);
                const Point at{898.5 + cell.rem * 0.5, -1.5 + cell.quot * 0.5};
                const Point to{at.x + 0.499, at.y + 0.499};
                fields.push_back({at, {to.x, at.y}, to, {at.x, to.y}});
            }
            double area = 0;
            for (const shapes::Polygon& piece : shapes::clipped(fields, frame))
                area += area_of(piece);
            QVERIFY(std::abs(area / area_of(frame) - 0.996) < 0.002);
        }
    }
};

}  // namespace

HEXMARCH_SUITE(ShapesTest);
#include "shapes_test.moc"
