#include "core/picture/map_picture.h"

#include <cmath>

#include "core/model/land.h"
#include "core/model/naming.h"
#include "core/picture/canvas.h"
#include "core/rules/color.h"

namespace hexmarch::picture {
namespace {

constexpr Color ink = 0x1b1b1f;
constexpr Color paper = 0xf6f3ea;
constexpr Color river_blue = 0x2f86d6;
constexpr Color road_brown = 0x6b4726;
constexpr Color camp_red = 0xc8281e;
constexpr Color wonder_gold = 0xffd54a;

/// The smallest tile radius, in pixels, at which small things are drawn.
constexpr double detail_radius = 6;

struct Tint {
    Growth growth;
    Color color;
    double share;
};
constexpr std::array<Tint, 6> tints{{{Growth::forest, 0x24542c, 0.72},
                                     {Growth::jungle, 0x0e6238, 0.85},
                                     {Growth::marsh, 0x3f8478, 0.75},
                                     {Growth::oasis, 0x2fae84, 0.7},
                                     {Growth::flood_plains, 0x86b048, 0.6},
                                     {Growth::ice, 0xd6e8f2, 0.92}}};

Color ground_color(const GameState& state, Tile tile) {
    const Ground ground = state.map.ground(tile);
    if (!ground.terrain) return backdrop;
    const Ruleset& rules = *state.rules;
    Color color = parse_color(rules[ground.terrain].color).value_or(backdrop);
    if (ground.feature && !rules[ground.feature].wonder) {
        const auto* tint = std::ranges::find(tints, rules[ground.feature].growth, &Tint::growth);
        color = tint != tints.end() ? blend(color, tint->color, tint->share) : blend(color, 0, 0.2);
    }
    if (ground.relief == Relief::hill) color = blend(color, 0x6e5a3c, 0.2);
    if (ground.relief == Relief::mountain) color = blend(color, 0x62564e, 0.8);
    return ground.owner ? blend(color, color_of(state, ground.owner), 0.2) : color;
}

class Painter {
public:
    Painter(const GameState& state, const MapFrame& frame)
        : state_(state),
          grid_(state.grid()),
          frame_(frame),
          picture_(Picture::filled(frame.width(), frame.height())) {}

    Picture paint() && {
        fill_tiles();
        canvas_.emplace(picture_);
        for (const auto layer : {&Painter::relief, &Painter::rivers, &Painter::roads,
                                 &Painter::borders, &Painter::natural_wonder}) {
            for (const Tile tile : grid_.tiles()) (this->*layer)(tile);
        }
        if (frame_.radius() >= detail_radius) details();
        settlements();
        canvas_.reset();
        return std::move(picture_);
    }

private:
    /// A place `x` and `y` tile radii from the centre of `tile`.
    Point at(Tile tile, double x = 0, double y = 0) const {
        const Point centre = grid_.centre(tile);
        return frame_.to_pixel({centre.x + x, centre.y + y});
    }
    Point corner(Tile tile, Side side, double reach = 1) const {
        const Point offset = grid_.corner_offset(side);
        return at(tile, offset.x * reach, offset.y * reach);
    }
    double pixels(double radii, double least = 1) const {
        return std::max(least, radii * frame_.radius());
    }
    void badge(Point centre, double radius, Color fill, Color rim) {
        canvas_->disc(centre, radius + pixels(0.1), rim);
        canvas_->disc(centre, radius, fill);
    }

    void fill_tiles() {
        std::vector<Color> colors;
        colors.reserve(grid_.size());
        for (const Tile tile : grid_.tiles()) colors.push_back(ground_color(state_, tile));
        for (int y = 0; y < picture_.height; ++y) {
            for (int x = 0; x < picture_.width; ++x) {
                const Coord coord = grid_.coord_at(frame_.to_map({x + 0.5, y + 0.5}));
                if (const Tile tile = grid_.at(coord)) picture_.at(x, y) = colors[tile.index()];
            }
        }
    }

    void relief(Tile tile) {
        if (state_.map.relief[tile] == Relief::mountain) {
            const Point peak = at(tile, 0, -0.75);
            const Point foot = at(tile, 0.1, 0.5);
            canvas_->triangle({peak, foot, at(tile, -0.75, 0.5)}, 0xd9d2c8);
            canvas_->triangle({peak, at(tile, 0.75, 0.5), foot}, 0x3e3632);
        } else if (state_.map.relief[tile] == Relief::hill) {
            canvas_->triangle({at(tile, 0, -0.25), at(tile, 0.6, 0.3), at(tile, -0.6, 0.3)},
                              blend(ground_color(state_, tile), 0x2a2014, 0.3));
        }
    }

    void rivers(Tile tile) {
        for (const Side side : std::span(all_sides).first<3>()) {
            if (state_.map.river({tile, side}) == Flow::none) continue;
            canvas_->line(corner(tile, side), corner(tile, turned(side, 1)), pixels(0.3),
                          river_blue);
        }
    }

    /// Each tile draws its half of a road, so one across the seam needs nothing special.
    void roads(Tile tile) {
        if (state_.map.road[tile] == Road::none) return;
        const Color color = state_.map.road[tile] == Road::intact ? road_brown : ink;
        canvas_->disc(at(tile), pixels(0.11, 0.5), color);
        for (const Side side : all_sides) {
            const Tile near = grid_.neighbour(tile, side);
            if (!near || (state_.map.road[near] == Road::none && !has_city(near))) continue;
            const Point a = corner(tile, side);
            const Point b = corner(tile, turned(side, 1));
            canvas_->line(at(tile), {(a.x + b.x) / 2, (a.y + b.y) / 2}, pixels(0.2), color);
        }
    }
    bool has_city(Tile tile) const {
        return state_.map.owner[tile] &&
               std::ranges::find(state_.cities, tile, &City::at) != state_.cities.end();
    }

    void borders(Tile tile) {
        const PlayerId owner = state_.map.owner[tile];
        if (!owner) return;
        for (const Side side : all_sides) {
            const Tile near = grid_.neighbour(tile, side);
            if (near && state_.map.owner[near] == owner) continue;
            canvas_->line(corner(tile, side, 0.9), corner(tile, turned(side, 1), 0.9), pixels(0.2),
                          color_of(state_, owner));
        }
    }

    /// A gold star on a dark disc.
    void natural_wonder(Tile tile) {
        const FeatureId feature = state_.map.feature[tile];
        if (!feature || !(*state_.rules)[feature].wonder) return;
        canvas_->disc(at(tile), pixels(0.75), ink);
        for (const Side side : all_sides) {
            canvas_->triangle({corner(tile, turned(side, -2), 0.3), corner(tile, side, 0.75),
                               corner(tile, turned(side, 2), 0.3)},
                              wonder_gold);
        }
    }

    /// Three columns, of which the last is broken.
    void ruins(Tile tile) {
        for (const auto& [thickness, color] : {std::pair(0.3, ink), std::pair(0.16, paper)}) {
            for (const auto& [x, top] :
                 {std::pair(-0.34, -0.35), std::pair(0.0, -0.35), std::pair(0.34, 0.0)})
                canvas_->line(at(tile, x, 0.35), at(tile, x, top), pixels(thickness), color);
            canvas_->line(at(tile, -0.42, -0.38), at(tile, 0.08, -0.38), pixels(thickness), color);
        }
    }

    void details() {
        constexpr std::array<Color, 3> by_kind{0xb6e86a, 0xe873dc, 0xff9a3c};
        for (const Tile tile : grid_.tiles()) {
            const Ground ground = state_.map.ground(tile);
            if (has_ruins(*state_.rules, ground)) {
                ruins(tile);
            } else if (ground.improvement) {
                canvas_->line(at(tile, -0.45, -0.35), at(tile, -0.05, -0.35), pixels(0.18),
                              ground.pillaged ? ink : 0xf0dc78);
            }
            if (ground.resource) {
                canvas_->disc(at(tile, 0.3, -0.3), pixels(0.2),
                              by_kind[index_of((*state_.rules)[ground.resource].kind)]);
            }
        }
        for (const Unit& unit : state_.units) {
            const bool civilian = (*state_.rules)[unit.type].civilian();
            badge(at(unit.at, civilian ? -0.5 : 0.5, 0.5), pixels(0.22),
                  color_of(state_, unit.owner), civilian ? paper : ink);
        }
    }

    void settlements() {
        for (const Camp& camp : state_.camps) {
            for (const auto& [size, color] : {std::pair(0.75, ink), std::pair(0.5, camp_red)}) {
                canvas_->triangle({at(camp.at, 0, -size), at(camp.at, size, 0.6 * size),
                                   at(camp.at, -size, 0.6 * size)},
                                  color);
            }
        }
        Set<PlayerId> settled;
        for (const City& city : state_.cities) {
            settled.insert(city.owner);
            badge(at(city.at), pixels(city.capital_of ? 0.62 : 0.48, 1.5),
                  color_of(state_, city.owner), paper);
        }
        for (const PlayerId player : state_.civilized_players()) {
            const Tile start = state_.players[player].start;
            if (!start || settled.contains(player)) continue;
            badge(at(start), pixels(0.45, std::min(4.5, 1.4 * frame_.radius())),
                  color_of(state_, player), paper);
        }
    }

    const GameState& state_;
    const Grid& grid_;
    const MapFrame& frame_;
    Picture picture_;
    std::optional<Canvas> canvas_;
};

}  // namespace

MapFrame::MapFrame(const Grid& grid, int width) : width_(width) {
    // The tiles that reach furthest are among the first two and last two of each direction.
    Point low{1e9, 1e9};
    Point high{-1e9, -1e9};
    for (const int y : {0, 1, grid.height() - 2, grid.height() - 1}) {
        for (const int x : {0, 1, grid.width() - 2, grid.width() - 1}) {
            const Point centre = grid.centre(
                Coord{std::clamp(x, 0, grid.width() - 1), std::clamp(y, 0, grid.height() - 1)});
            for (const Side side : all_sides) {
                const Point offset = grid.corner_offset(side);
                const Point p{centre.x + offset.x, centre.y + offset.y};
                low = {std::min(low.x, p.x), std::min(low.y, p.y)};
                high = {std::max(high.x, p.x), std::max(high.y, p.y)};
            }
        }
    }
    origin_ = low;
    radius_ = width / (high.x - low.x);
    height_ = std::max(1, static_cast<int>(std::lround((high.y - low.y) * radius_)));
}

Result<Picture> draw_map(const GameState& state, int width) {
    if (width < 1) return refuse("a picture {} pixels wide shows nothing", width);
    const MapFrame frame(state.grid(), std::min(width, max_side));
    return check_size(width, frame.height()).map([&] { return Painter(state, frame).paint(); });
}

Picture thumbnail(const GameState& state, int width, int height) {
    const int tall = MapFrame(state.grid(), width).height();
    const MapFrame frame(state.grid(), std::clamp(width * height / tall, 1, width));
    return Painter(state, frame).paint();
}

}  // namespace hexmarch::picture
