#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <boost/container/small_vector.hpp>

#include "core/base/result.h"
#include "core/base/set.h"

namespace hexmarch {

/// A tile's position in every layer: row by row from the north-west corner.
using Tile = Id<struct TileTag, std::int32_t>;
using TileList = boost::container::small_vector<Tile, 64>;

/// Column and row, as files and users count them.
struct Coord {
    int x = 0;
    int y = 0;
    bool operator==(const Coord&) const = default;
};

/// Axial coordinates, in which a step in one direction is the same offset from every tile.
struct Axial {
    int q = 0;
    int r = 0;

    constexpr int length() const {
        const auto size = [](int steps) { return steps < 0 ? -steps : steps; };
        return (size(q) + size(r) + size(q + r)) >> 1;
    }
    friend constexpr Axial operator+(Axial a, Axial b) { return {a.q + b.q, a.r + b.r}; }
    friend constexpr Axial operator-(Axial a, Axial b) { return {a.q - b.q, a.r - b.r}; }
    bool operator==(const Axial&) const = default;
};

/// Which rows are pushed east (pointy-top hexes) or which columns south (flat-top ones).
enum class Layout : std::uint8_t { odd_r, even_r, odd_q, even_q };
inline constexpr std::array<std::string_view, 4> layout_names{"odd-r", "even-r", "odd-q", "even-q"};

/// The six sides, clockwise. The first is east on pointy-top hexes and south-east on flat-top ones.
enum class Side : std::uint8_t {};
inline constexpr std::array all_sides{Side{0}, Side{1}, Side{2}, Side{3}, Side{4}, Side{5}};
inline constexpr std::array<Axial, 6> side_steps{
    {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}};

constexpr std::size_t index_of(Side side) {
    return static_cast<std::size_t>(side);
}
/// `side` turned clockwise by `sixths` of a full turn. `sixths` must be at least -6.
constexpr Side turned(Side side, int sixths) {
    return static_cast<Side>((static_cast<int>(side) + sixths + 6) % 6);
}
constexpr Side opposite(Side side) {
    return turned(side, 3);
}

/// The number of tiles within `radius` of a tile on an unbounded map.
constexpr std::size_t tiles_within(int radius) {
    return 1 + 3 * static_cast<std::size_t>(radius) * (radius + 1);
}

/// One side of one tile. The neighbour across it has its own name for the same edge.
struct Edge {
    Tile tile;
    Side side{};
    auto operator<=>(const Edge&) const = default;
};

/// A place on the drawn map: x east, y south, in hex radii (centre to corner).
struct Point {
    double x = 0;
    double y = 0;
};

/// The shape of a map: which tiles there are and which touch. Cheap to copy.
class Grid {
public:
    static constexpr int max_side = 1024;
    static constexpr int max_tiles = 262'144;

    Grid() = default;
    /// Refuses a size past the limits, or one that cannot wrap, before allocating anything.
    static Result<Grid> make(std::int64_t width, std::int64_t height, Layout layout = Layout::odd_r,
                             bool wrap = false);

    int width() const { return width_; }
    int height() const { return height_; }
    Layout layout() const { return layout_; }
    bool wraps() const { return wrap_; }
    bool pointy() const { return layout_ == Layout::odd_r || layout_ == Layout::even_r; }
    std::size_t size() const { return static_cast<std::size_t>(width_) * height_; }
    auto tiles() const { return id_range<Tile>(0, size()); }
    bool has(Tile tile) const { return tile.index() < size(); }

    /// The tile there, across the seam if the map wraps; none off the map.
    Tile at(Coord coord) const {
        if (wrap_ && (coord.x < 0 || coord.x >= width_)) {
            coord.x = (coord.x % width_ + width_) % width_;
        }
        const bool inside = coord.x >= 0 && coord.x < width_ && coord.y >= 0 && coord.y < height_;
        return inside ? Tile(coord.y * width_ + coord.x) : Tile();
    }
    Tile at(int x, int y) const { return at(Coord{x, y}); }
    Tile at(Axial axial) const { return at(to_coord(axial)); }
    Coord coord(Tile tile) const { return {tile.value % width_, tile.value / width_}; }
    Axial axial(Tile tile) const { return cells_[tile.index()].axial; }
    /// "(4, 2)"
    std::string label(Tile tile) const;

    Axial to_axial(Coord coord) const {
        return pointy() ? Axial{coord.x - slant(coord.y), coord.y}
                        : Axial{coord.x, coord.y - slant(coord.x)};
    }
    Coord to_coord(Axial axial) const {
        return pointy() ? Coord{axial.q + slant(axial.r), axial.r}
                        : Coord{axial.q, axial.r + slant(axial.q)};
    }

    /// A tile's neighbours, indexed by side; none where the map ends.
    const std::array<Tile, 6>& neighbours(Tile tile) const { return cells_[tile.index()].around; }
    Tile neighbour(Tile tile, Side side) const { return neighbours(tile)[index_of(side)]; }
    /// The side of `from` that `to`, a neighbour, lies across.
    Side side_toward(Tile from, Tile to) const {
        const auto& around = neighbours(from);
        return static_cast<Side>(std::ranges::find(around, to) - around.begin());
    }
    /// Compass names by side: "e", "se" ... or "se", "s" ...
    const std::array<std::string_view, 6>& side_names() const;

    /// The shortest step from one tile to the other, which may cross the seam.
    Axial offset(Tile from, Tile to) const {
        const Axial direct = axial(to) - axial(from);
        return is_shortest(direct) ? direct : shortest_like(direct);
    }
    [[gnu::always_inline]] int distance(Tile a, Tile b) const {
        const Axial direct = axial(b) - axial(a);
        return is_shortest(direct) ? direct.length() : shortest_like(direct).length();
    }

    /// Whether `distance` is at most `radius`. It seldom has to look across the seam.
    [[gnu::always_inline]] bool are_within(Tile a, Tile b, int radius) const {
        const Axial direct = axial(b) - axial(a);
        const int length = direct.length();
        return length <= radius ||
               (wrap_ && length >= width_ - radius && shortest_like(direct).length() <= radius);
    }

    /// Each tile at most `radius` from `centre`, once, nearest first.
    TileList within(Tile centre, int radius) const;
    /// Those of them that pass the test.
    template <class Test>
    TileList within(Tile centre, int radius, Test test) const {
        TileList found;
        const std::span<const int> offsets = inland_offsets(centre, radius);
        // Gathering the answers as bits spares a branch for each tile that is hard to predict.
        for (std::size_t first = 0; first < offsets.size(); first += 64) {
            std::uint64_t passed = 0;
            for (std::size_t i = std::min(offsets.size(), first + 64); i > first; --i)
                passed = 2 * passed + (test(Tile(centre.value + offsets[i - 1])) ? 1 : 0);
            for (; passed != 0; passed &= passed - 1)
                found.emplace_back(centre.value + offsets[first + std::countr_zero(passed)]);
        }
        if (!offsets.empty()) return found;
        for (const Tile tile : within(centre, radius)) {
            if (test(tile)) found.push_back(tile);
        }
        return found;
    }
    /// As `within` on an unbounded map, so that each position stands for one step from `centre`: it
    /// holds none where the map ends, and a narrow wrapped map may repeat a tile. `radius` must not
    /// be negative.
    TileList rings(Tile centre, int radius) const;
    /// A shortest straight run of touching tiles, both ends included.
    TileList line(Tile from, Tile to) const;

    /// A tile's centre. Also works beyond the map's edge, for drawing across the seam.
    Point centre(Coord coord) const;
    Point centre(Tile tile) const { return centre(coord(tile)); }
    /// From a tile's centre to the corner at which `side` starts, going clockwise.
    Point corner_offset(Side side) const;
    /// The column and row under a point, which may be off the map.
    Coord coord_at(Point point) const;
    /// The east-west distance after which a wrapping map repeats.
    double lap_width() const;

    bool operator==(const Grid& other) const {
        return width_ == other.width_ && height_ == other.height_ && layout_ == other.layout_ &&
               wrap_ == other.wrap_;
    }

private:
    struct Cell {
        std::array<Tile, 6> around;
        Axial axial;
    };

    /// The steps from a tile to those around it, nearest first.
    struct RingTable {
        std::vector<int> offsets;  ///< As differences of index, which hold away from the edge.
        std::vector<int> columns;  ///< As differences of column.
    };

    /// Only a step across half the map can be shorter the other way round.
    bool is_shortest(Axial step) const { return !wrap_ || 2 * step.length() <= width_; }
    /// The shortest step that ends on the same tile of a wrapped map.
    [[gnu::pure]] Axial shortest_like(Axial step) const;
    bool is_tabled(int radius) const;
    /// The tiles of `within` as differences of index. Empty if they come to an edge or the seam.
    std::span<const int> inland_offsets(Tile centre, int radius) const;
    TileList within_table(Tile centre, int radius) const;
    TileList within_any(Tile centre, int radius) const;

    /// The offset between axial and map coordinates in this row or column.
    int slant(int line) const {
        const bool odd = layout_ == Layout::odd_r || layout_ == Layout::odd_q;
        return (odd ? line : line + 1) >> 1;
    }

    int width_ = 0;
    int height_ = 0;
    Layout layout_ = Layout::odd_r;
    bool wrap_ = false;
    std::shared_ptr<const Cell[]> cells_;
    std::shared_ptr<const std::array<RingTable, 2>> ring_tables_;  ///< For even and odd lines.
};

}  // namespace hexmarch
