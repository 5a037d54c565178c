#include "editor/map/monuments/plots.h"

namespace hexmarch::scene {
namespace {

/// Monuments take the corners of the tiles that are this near their city.
constexpr int plot_rings = 2;
/// One at a corner of the city's own tile stands this far from its centre, clear of the walls.
constexpr float outside_walls = 1.27F;

/// A corner at which a monument could stand.
struct Plot {
    std::array<Tile, 3> tiles;  ///< Those that meet there. The first draws it.
    Vec2 place;                 ///< From the centre of the city.
    float drawbacks = 0;        ///< Each counts like a walk of so many hex radii.
    int waters = 0;
};

bool is_harbour_mark(BuildingModel model) {
    return model == BuildingModel::colossus || model == BuildingModel::great_lighthouse;
}

float cost_of(const Plot& plot, BuildingModel model) {
    constexpr std::array on_land{0.F, 0.5F, 1.8F, 2.6F};
    constexpr std::array in_harbour{1.5F, 0.3F, 0.F, 0.6F};
    return plot.place.length() + plot.drawbacks +
           (is_harbour_mark(model) ? in_harbour : on_land)[plot.waters];
}

/// Chooses by what seldom changes, so that a wonder does not move when a road or a farm is built.
class Surveyor {
public:
    Surveyor(const Landscape& land, const City& city) : land_(land), city_(city) {}

    std::vector<Plot> plots() const {
        std::vector<Plot> found;
        for (const Tile tile : land_.grid().within(city_.at, plot_rings)) {
            for (const Side side : all_sides) {
                if (const std::optional<Plot> plot = plot_at(tile, side)) found.push_back(*plot);
            }
        }
        return found;
    }

private:
    Vec2 from_city(Tile tile) const { return way_between(land_.grid(), city_.at, tile); }

    std::optional<Plot> plot_at(Tile tile, Side side) const {
        const Grid& grid = land_.grid();
        const Side before = turned(side, -1);
        Plot plot{.tiles = {tile, grid.neighbour(tile, side), grid.neighbour(tile, before)},
                  .place = from_city(tile) + land_.corner_offset(side)};
        const auto exists = [&](Tile each) { return land_[each].exists; };
        if (land_[tile].sight == Sight::unexplored || !std::ranges::all_of(plot.tiles, exists))
            return {};
        if (plot.place.length() < outside_walls) plot.place *= outside_walls;
        plot.drawbacks = cost_of_cover(plot.place);
        if (land_.river({tile, side}) != Flow::none || land_.river({tile, before}) != Flow::none ||
            land_.river({plot.tiles[1], turned(side, -2)}) != Flow::none)
            plot.drawbacks += 0.9F;
        for (const Tile each : plot.tiles) {
            plot.waters += land_[each].water ? 1 : 0;
            plot.drawbacks += cost_beside(each, plot.place - from_city(each));
        }
        return plot;
    }

    /// The city's banner hangs to the north, and its garrison's flag at the south gate.
    static float cost_of_cover(Vec2 place) {
        if (place.y() > 0) return std::abs(place.x()) < 0.3F && place.y() < 1.5F ? 1.6F : 0;
        if (place.y() > -0.2F || place.y() < -1.8F) return 0.15F;
        return std::abs(place.x()) < 1.5F ? 6 : std::abs(place.x()) < 2.2F ? 1.2F : 0.15F;
    }

    /// `offset` is from the centre of `tile`.
    float cost_beside(Tile tile, Vec2 offset) const {
        if (tile == city_.at) return 0;
        const Look& look = land_[tile];
        if (look.settled() || look.wonder || look.relief == Relief::mountain) return 8;
        if (look.sight == Sight::unexplored) return 2;
        const bool foreign = look.owner && look.owner != city_.owner;
        // A resource's icon lies to the south-west of the centre.
        const bool badged =
            land_.state().map.resource[tile] && offset.x() < -0.3F && offset.y() > 0.2F;
        return (foreign ? 1.F : 0) + (badged ? 0.9F : 0);
    }

    const Landscape& land_;
    const City& city_;
};

class MonumentPlacer {
public:
    explicit MonumentPlacer(const Landscape& land) : land_(land) {}

    void add_city(const City& city) {
        std::optional<std::vector<Plot>> plots;
        for (const BuildingId building : city.buildings) {
            const std::optional<BuildingModel> model = model_of((*land_.state().rules)[building]);
            if (!model) continue;
            if (!plots) plots = Surveyor(land_, city).plots();
            std::erase_if(*plots, [&](const Plot& plot) { return is_crowded(city, plot); });
            if (plots->empty()) return;
            const auto cost = [&](const Plot& plot) { return cost_of(plot, *model); };
            take(city, std::ranges::min(*plots, {}, cost), *model);
        }
    }

    std::map<Tile, std::vector<Monument>> placed;

private:
    Vec2 offset_in(Tile tile, const City& city, const Plot& plot) const {
        return plot.place - way_between(land_.grid(), city.at, tile);
    }

    bool is_crowded(const City& city, const Plot& plot) const {
        return std::ranges::any_of(plot.tiles, [&](Tile tile) {
            const auto there = placed.find(tile);
            const auto touches = [&](const Monument& other) {
                return (other.offset - offset_in(tile, city, plot)).length() < 2 * Monument::radius;
            };
            return there != placed.end() && std::ranges::any_of(there->second, touches);
        });
    }

    void take(const City& city, const Plot& plot, BuildingModel model) {
        for (const Tile tile : plot.tiles)
            placed[tile].push_back({model, offset_in(tile, city, plot), tile == plot.tiles[0]});
    }

    const Landscape& land_;
};

}  // namespace

std::optional<BuildingModel> model_of(const Building& building) {
    return building.wonder ? building.model.value_or(BuildingModel::monument) : building.model;
}

std::map<Tile, std::vector<Monument>> place_monuments(const Landscape& land) {
    // In the order of their tiles, which is the same for every seat.
    std::map<Tile, const City*> cities;
    for (const City& city : land.state().cities) {
        if (land[city.at].town.size > 0 && land[city.at].sight == Sight::in_sight)
            cities[city.at] = &city;
    }
    MonumentPlacer placer(land);
    for (const auto& [tile, city] : cities) placer.add_city(*city);
    return std::move(placer.placed);
}

}  // namespace hexmarch::scene
