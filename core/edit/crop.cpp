#include "core/edit/crop.h"

#include "core/edit/bulk.h"

namespace hexmarch {
namespace {

/// How far a handle reaches from its tile.
int handle_reach(const Grid& grid, const Box& frame) {
    constexpr int tiles_per_step = 45;
    const int shorter_side = std::min(frame.last.x - frame.first.x, frame.last.y - frame.first.y);
    return std::min(std::max(grid.width(), grid.height()) / tiles_per_step, shorter_side / 4);
}

/// Moves one end or both of a range of columns or rows, within `least` and `most`.
void drag_range(int& first, int& last, std::pair<bool, bool> held, int by, int least, int most) {
    if (held.first && held.second) {
        by = std::clamp(by, least - first, most - last);
        first += by;
        last += by;
    } else if (held.first) {
        first = std::clamp(first + by, least, last);
    } else if (held.second) {
        last = std::clamp(last + by, first, most);
    }
}

}  // namespace

Result<Edited> crop(const GameState& state, const Box& box) {
    const Grid& grid = state.grid();
    const int width = box.last.x - box.first.x + 1;
    if (!grid.at(box.first) || !grid.at(box.last) || width < 1 || width > grid.width() ||
        box.last.y < box.first.y) {
        return refuse("the box must lie on the map");
    }
    edit::Resize resize{.north = -box.first.y, .south = box.last.y + 1 - grid.height()};
    if (width == grid.width()) return apply_edit(state, resize);

    const int column = grid.coord(grid.at(box.first)).x;
    const bool crosses = column + width > grid.width();
    resize.west = crosses ? 0 : -column;
    resize.east = width - grid.width() - resize.west;
    return apply_edits(crosses ? with_seam_at(state, column) : state,
                       {edit::SetWrap{false}, resize});
}

Box crop_frame(const Grid& grid, std::span<const Tile> selection) {
    if (selection.size() > 1) return box_around(grid, selection);
    return {{0, 0}, {grid.width() - 1, grid.height() - 1}};
}

std::vector<Tile> frame_handles(const Grid& grid, const Box& frame) {
    const Coord middle = frame.middle();
    std::vector<Tile> tiles;
    for (const int y : {frame.first.y, middle.y, frame.last.y}) {
        for (const int x : {frame.first.x, middle.x, frame.last.x}) {
            if (Coord{x, y} == middle) continue;
            std::ranges::copy(grid.within(grid.at(x, y), handle_reach(grid, frame)),
                              std::back_inserter(tiles));
        }
    }
    return tidied(std::move(tiles));
}

std::optional<Grip> grip_at(const Grid& grid, const Box& frame, Tile tile) {
    const int reach = handle_reach(grid, frame);
    const auto within = [&](int at, int first, int last) {
        return at >= first - reach && at <= last + reach;
    };
    const Coord place = grid.coord(tile);
    if (!within(place.y, frame.first.y, frame.last.y)) return {};
    for (const int laps : {0, 1, -1}) {
        const int x = place.x + laps * grid.width();
        if ((laps != 0 && !grid.wraps()) || !within(x, frame.first.x, frame.last.x)) continue;
        Grip grip{.north = place.y <= frame.first.y + reach, .west = x <= frame.first.x + reach};
        grip.south = !grip.north && place.y >= frame.last.y - reach;
        grip.east = !grip.west && x >= frame.last.x - reach;
        return grip == Grip() ? Grip{true, true, true, true} : grip;
    }
    return {};
}

Box dragged_frame(const Grid& grid, Box frame, Grip grip, Coord by) {
    const int span = grid.width() - 1;
    int least = 0;
    int most = span;
    if (grid.wraps()) {
        // The frame may go round and round, but not overlap itself.
        const int slack = grip.west && grip.east ? std::abs(by.x) : 0;
        least = frame.last.x - span - slack;
        most = frame.first.x + span + slack;
    }
    drag_range(frame.first.x, frame.last.x, {grip.west, grip.east}, by.x, least, most);
    drag_range(frame.first.y, frame.last.y, {grip.north, grip.south}, by.y, 0, grid.height() - 1);
    return frame;
}

}  // namespace hexmarch
