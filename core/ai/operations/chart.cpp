#include "core/ai/operations/chart.h"

#include "core/hex/paths.h"

namespace hexmarch::operations {
namespace {

enum class Going : std::uint8_t { unknown, barred, land, water };

Going going_at(const Reasoner& reasoner, Tile tile) {
    if (!tile) return Going::barred;
    const Footing footing = reasoner.known.footing(tile);
    if (!footing.known) return Going::unknown;
    if (footing.impassable || (footing.deep && !reasoner.view.can_cross_ocean()))
        return Going::barred;
    return footing.water ? Going::water : Going::land;
}

/// Floods the explored land and water outward from the known cities.
class RegionFinder {
public:
    explicit RegionFinder(const Reasoner& reasoner)
        : reasoner_(reasoner), region_of_(reasoner.view.grid().size(), -1) {}

    std::vector<ChartedRegion> find() && {
        for (const KnownCity& city : reasoner_.view.known_cities()) {
            list(city.at, city.at, Going::land);
            for (const Tile shore : reasoner_.view.grid().neighbours(city.at))
                list(city.at, shore, Going::water);
        }
        return std::move(regions_);
    }

private:
    void list(Tile city, Tile tile, Going going) {
        if (going_at(reasoner_, tile) != going) return;
        if (region_of_[tile.index()] < 0) flood(tile, going);
        std::vector<Tile>& cities =
            regions_[static_cast<std::size_t>(region_of_[tile.index()])].cities;
        if (cities.empty() || cities.back() != city) cities.push_back(city);
    }

    void flood(Tile start, Going going) {
        const auto region = static_cast<int>(regions_.size());
        std::vector<Tile> tiles{start};
        region_of_[start.index()] = region;
        for (std::size_t i = 0; i < tiles.size(); ++i) {
            for (const Tile near : reasoner_.view.grid().neighbours(tiles[i])) {
                if (!near || region_of_[near.index()] >= 0 || going_at(reasoner_, near) != going)
                    continue;
                region_of_[near.index()] = region;
                tiles.push_back(near);
            }
        }
        regions_.push_back({going == Going::water, static_cast<int>(tiles.size())});
    }

    const Reasoner& reasoner_;
    std::vector<int> region_of_;
    std::vector<ChartedRegion> regions_;
};

/// The land within `radius` of `pass` that can be walked to from `start` without crossing it.
TileList side_of(const Reasoner& reasoner, Tile pass, Tile start, int radius) {
    TileList side{start};
    for (std::size_t i = 0; i < side.size(); ++i) {
        for (const Tile near : reasoner.view.grid().neighbours(side[i])) {
            if (near != pass && going_at(reasoner, near) == Going::land &&
                reasoner.distance(near, pass) <= radius && std::ranges::count(side, near) == 0)
                side.push_back(near);
        }
    }
    return side;
}

/// Whether a tile is the only way nearby between two stretches of land that both lead on.
bool is_chokepoint(const Reasoner& reasoner, Tile tile) {
    constexpr int radius = 3;
    if (going_at(reasoner, tile) != Going::land) return false;
    std::array<Going, 6> around{};
    const auto& neighbours = reasoner.view.grid().neighbours(tile);
    std::ranges::transform(neighbours, around.begin(),
                           [&](Tile near) { return going_at(reasoner, near); });
    if (std::ranges::count(around, Going::unknown) > 0) return false;

    boost::container::small_vector<Tile, 3> mouths;
    for (std::size_t i = 0; i < around.size(); ++i) {
        if (around[i] == Going::land && around[(i + 1) % around.size()] != Going::land)
            mouths.push_back(neighbours[i]);
    }
    if (mouths.size() < 2) return false;
    const TileList first = side_of(reasoner, tile, mouths[0], radius);
    const auto leads_on = [&](const TileList& side) {
        return std::ranges::any_of(
            side, [&](Tile far) { return reasoner.distance(far, tile) == radius; });
    };
    return std::ranges::count(first, mouths[1]) == 0 && leads_on(first) &&
           leads_on(side_of(reasoner, tile, mouths[1], radius));
}

const ChartedRegion* region_of(const AgentChart& chart, Tile city, bool water) {
    const ChartedRegion* largest = nullptr;
    for (const ChartedRegion& region : chart.regions) {
        if (region.water == water && (!largest || region.tiles > largest->tiles) &&
            std::ranges::count(region.cities, city) > 0)
            largest = &region;
    }
    return largest;
}

}  // namespace

AgentChart draw_chart(const Reasoner& reasoner) {
    AgentChart chart{reasoner.view.turn(), RegionFinder(reasoner).find()};
    std::vector<bool> tried(reasoner.view.grid().size());
    for (const City& city : reasoner.view.cities()) {
        for (const Tile tile :
             reasoner.view.grid().within(city.at, reasoner.ai.operations.watch_radius - 2)) {
            if (!tried[tile.index()] && is_chokepoint(reasoner, tile))
                chart.chokepoints.push_back(tile);
            tried[tile.index()] = true;
        }
    }
    return chart;
}

const ChartedRegion* land_of(const AgentChart& chart, Tile city) {
    return region_of(chart, city, false);
}

const ChartedRegion* sea_of(const AgentChart& chart, Tile city) {
    return region_of(chart, city, true);
}

std::optional<std::vector<Tile>> plan_route(const Reasoner& reasoner, const Unit& soldier,
                                            Tile goal, PlayerId against) {
    const PlayerView& view = reasoner.view;
    const OperationWeights& weights = reasoner.ai.operations;
    const bool sails = reasoner.type_of(soldier).sails;
    const bool embarks = view.can_embark();

    std::vector<bool> under_fire(view.grid().size());
    for (const KnownCity& city : view.known_cities()) {
        const bool hostile = view.is_enemy(city.owner) || city.owner == against;
        if (!hostile || city.at == goal) continue;
        for (const Tile tile : view.grid().within(city.at, reasoner.rules.cities.defense.range))
            under_fire[tile.index()] = true;
    }
    const auto step = [&](Tile from, Side, Tile to, int cost) -> std::optional<int> {
        const Going going = going_at(reasoner, to);
        if (going == Going::unknown || to == goal) return cost + 2;
        if (going == Going::barred || (going == Going::water ? !sails && !embarks : sails))
            return {};
        const Footing ground = reasoner.known.footing(to);
        if (ground.owner && ground.owner != view.player()) {
            const bool theirs = against && view.team_of(ground.owner) == view.team_of(against);
            if (ground.city_owner || !(theirs || view.may_enter(soldier.type, ground.owner)))
                return {};
        }
        const bool shore =
            !sails && going == Going::water && going_at(reasoner, from) != Going::water;
        const bool shot_at = under_fire[to.index()];
        return cost + (ground.going > 1 || (going == Going::water && !sails) ? 2 : 1) +
               (shore ? weights.embarking : 0) + (shot_at ? weights.under_fire : 0);
    };

    const int longest = 4 * (reasoner.distance(soldier.at, goal) + reasoner.ai.goals.march_turns);
    const auto left = [&](Tile tile) { return reasoner.distance(tile, goal); };
    PathSearch search(view.grid(), soldier.at);
    while (const Tile tile = search.next()) {
        if (tile == goal) return search.path_to(goal);
        if (search.cost(tile) + left(tile) <= longest) search.expand(tile, step, left);
    }
    return {};
}

}  // namespace hexmarch::operations
