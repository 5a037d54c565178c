#include "core/ai/sites.h"

#include "core/ai/reasoner.h"
#include "core/hex/paths.h"
#include "core/model/land.h"

namespace hexmarch {
namespace {

bool is_open_ground(const PlayerView& view, Tile site) {
    if (!view.known().has_explored(site) || view.known().has_camp(site)) return false;
    const Ground ground = view.known().ground(site);
    return is_habitable(view.rules(), ground) && (!ground.owner || ground.owner == view.player());
}

/// Values sites, and remembers each tile's worth for the next site that it lies near.
class Surveyor {
public:
    explicit Surveyor(const PlayerView& view) : view_(view), weights_(view.weights().sites) {}

    /// Calls `add(amount, tile, label)` for each part of a site's worth.
    template <class Add>
    void for_each_part(Tile site, Add add) {
        const Knowledge& known = view_.known();
        Set<ResourceId> luxuries;
        bool coast = false;
        for (const Tile tile : view_.grid().within(site, weights_.rings)) {
            const bool beside = view_.grid().distance(site, tile) == 1;
            add(tile_worth(tile) * (beside ? 2 : 1), tile,
                known.has_explored(tile) ? "Land" : "Unknown land");
            if (!known.has_explored(tile)) continue;
            const Ground ground = known.ground(tile);
            coast |= beside && is_water(view_.rules(), ground);
            if (ground.owner || !ground.resource || luxuries.contains(ground.resource)) continue;
            if (view_.rules()[ground.resource].kind == ResourceKind::luxury &&
                view_.holdings().resources[ground.resource.index()] == 0) {
                luxuries.insert(ground.resource);
                add(weights_.new_luxury, tile, "A luxury that we lack");
            }
        }
        const auto river = [&](Side side) { return known.river({site, side}) != Flow::none; };
        if (std::ranges::any_of(all_sides, river)) add(weights_.river, site, "River");
        if (coast) add(weights_.coast, site, "Coast");
        if (std::ranges::count(view_.memory().chart.chokepoints, site) > 0)
            add(weights_.chokepoint, site, "A chokepoint");
    }

    int worth(Tile site) {
        int sum = 0;
        for_each_part(site, [&](int amount, Tile, std::string_view) { sum += amount; });
        return sum;
    }

private:
    int tile_worth(Tile tile) {
        if (worths_.empty()) worths_.assign(view_.grid().size(), -1);
        std::int16_t& worth = worths_[tile.index()];
        if (worth < 0) worth = static_cast<std::int16_t>(std::clamp(appraise(tile), 0, 10'000));
        return worth;
    }

    int appraise(Tile tile) const {
        if (!view_.known().has_explored(tile)) return weights_.unknown;
        const Ground ground = view_.known().ground(tile);
        if (ground.owner && ground.owner != view_.player()) return 0;
        const bool prize =
            ground.resource && view_.knows(view_.rules()[ground.resource].revealed_by);
        const int worth = worth_of(view_.yields_of(ground)) + (prize ? weights_.resource : 0);
        return ground.owner ? worth / 2 : worth;
    }

    const PlayerView& view_;
    const SiteWeights& weights_;
    std::vector<std::int16_t> worths_;
};

bool is_lookout(const PlayerView& view, Tile tile) {
    if (!view.known().has_explored(tile)) return false;
    const Ground ground = view.known().ground(tile);
    return !is_impassable(view.rules(), ground) &&
           (!view.rules()[ground.terrain].deep || view.can_cross_ocean());
}

}  // namespace

bool is_free_site(const PlayerView& view, Tile site) {
    return is_open_ground(view, site) &&
           std::ranges::none_of(
               view.grid().within(site, view.rules().cities.min_distance - 1),
               [&](Tile tile) { return static_cast<bool>(view.known().city_owner(tile)); });
}

std::vector<CitySite> city_sites(const PlayerView& view, Tile from, int radius, UnitId settler) {
    const Grid& grid = view.grid();
    const SiteWeights& weights = view.weights().sites;
    const int apart = view.rules().cities.min_distance;
    std::vector<bool> crowded(grid.size());
    const auto take = [&](Tile city) {
        if (grid.distance(city, from) >= radius + apart) return;
        for (const Tile tile : grid.within(city, apart - 1)) crowded[tile.index()] = true;
    };
    for (const KnownCity& city : view.known_cities()) take(city.at);
    for (const Unit& unit : view.units()) {
        if (unit.id != settler && unit.role == Role::settler && unit.target) take(unit.target);
    }

    // A settler has lately failed to get to these.
    for (const Operation& escort : view.memory().operations) {
        if (escort.kind != OperationKind::escort || escort.setback != Setback::goal_gone ||
            view.turn() >= escort.stage_since + view.weights().operations.rest_turns)
            continue;
        for (const Tile tile : grid.within(escort.goal, 1)) crowded[tile.index()] = true;
    }

    Surveyor surveyor(view);
    std::vector<CitySite> sites;
    for (const Tile site : grid.within(from, radius)) {
        if (crowded[site.index()] || !is_open_ground(view, site)) continue;
        const int worth = surveyor.worth(site);
        // A settler that has been paid for makes do with less.
        if (worth >= weights.poorest / (settler ? 2 : 1) || view.holdings().cities.empty()) {
            sites.push_back({site, worth - weights.per_step * grid.distance(from, site)});
        }
    }
    // Chance decides between equal sites, so that no direction is favoured.
    const std::uint64_t key = view.tie_key();
    std::ranges::sort(sites, {}, [&](const CitySite& site) {
        return std::pair(-site.worth, mix(key, site.at.index()));
    });

    // Skip sites close to a better one as near duplicates, except for the first city, when few
    // sites are known.
    const int spacing = view.holdings().cities.empty() ? 0 : weights.rings;
    std::vector<CitySite> best;
    for (const CitySite& site : sites) {
        const auto near = [&](const CitySite& better) {
            return grid.distance(better.at, site.at) <= spacing;
        };
        if (std::ssize(best) < weights.shortlist && std::ranges::none_of(best, near))
            best.push_back(site);
    }
    return best;
}

bool is_overland(const PlayerView& view, Tile from, Tile to) {
    const Grid& grid = view.grid();
    const int longest = 2 * grid.distance(from, to) + 2;
    const auto left = [&](Tile tile) { return grid.distance(tile, to); };
    const auto step = [&](Tile, Side, Tile next, int steps) -> std::optional<int> {
        if (steps + left(next) > longest) return {};
        if (!view.known().has_explored(next)) return steps + 1;
        const Ground ground = view.known().ground(next);
        if (!is_habitable(view.rules(), ground) || (ground.owner && !view.is_ally(ground.owner)))
            return {};
        return steps + 1;
    };
    PathSearch search(grid, from);
    while (const Tile tile = search.next()) {
        if (tile == to) return true;
        search.expand(tile, step, left);
    }
    return false;
}

std::vector<int> settle_map(const PlayerView& view) {
    Surveyor surveyor(view);
    std::vector<int> values(view.grid().size());
    for (const Tile site : view.grid().tiles()) {
        if (is_free_site(view, site)) values[site.index()] = surveyor.worth(site);
    }
    return values;
}

std::vector<InfluenceSource> settle_sources(const PlayerView& view, Tile site) {
    std::vector<InfluenceSource> sources;
    if (!is_free_site(view, site)) return sources;
    Surveyor(view).for_each_part(site, [&](int amount, Tile tile, std::string_view label) {
        if (amount > 0) sources.push_back({std::string(label), tile, amount});
    });
    return sources;
}

int unexplored_around(const PlayerView& view, Tile tile) {
    const auto unknown = [&](Tile near) { return !view.known().has_explored(near); };
    return static_cast<int>(
        view.grid().within(tile, view.weights().influence.frontier_radius, unknown).size());
}

int frontier_at(const PlayerView& view, Tile tile) {
    const int unknown = unexplored_around(view, tile);
    return unknown > 0 && is_lookout(view, tile) ? unknown * view.weights().influence.unexplored
                                                 : 0;
}

std::vector<InfluenceSource> frontier_sources(const PlayerView& view, Tile tile) {
    std::vector<InfluenceSource> sources;
    if (frontier_at(view, tile) == 0) return sources;
    for (const Tile near : view.grid().within(tile, view.weights().influence.frontier_radius)) {
        if (view.known().has_explored(near)) continue;
        sources.push_back({"Unexplored", near, view.weights().influence.unexplored});
    }
    return sources;
}

}  // namespace hexmarch
