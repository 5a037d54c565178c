#include "core/ai/sites.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include "core/ai/outlook.h"
#include "core/model/land.h"

namespace hexmarch {
namespace {

constexpr int unknown_worth = 4;
constexpr int luxury_worth = 10;
constexpr int river_worth = 12;
constexpr int step_cost = 7;
constexpr int poorest_site = 70;
constexpr std::size_t most_sites = 4;

int tile_worth(const PlayerView& view, Tile tile) {
    if (!view.known().has_explored(tile)) return unknown_worth;
    const Ground ground = view.known().ground(tile);
    if (ground.owner && ground.owner != view.player()) return 0;

    const bool luxury =
        ground.resource && view.rules()[ground.resource].kind == ResourceKind::luxury;
    const int worth = worth_of(view.yields_of(ground)) + (luxury ? luxury_worth : 0);
    return ground.owner ? worth / 2 : worth;
}

}  // namespace

std::vector<CitySite> city_sites(const PlayerView& view, Tile from, int radius, UnitId settler) {
    const Grid& grid = view.grid();
    const int apart = view.rules().cities.min_distance;
    std::vector<Tile> taken;
    for (const KnownCity& city : view.known_cities()) taken.push_back(city.at);
    for (const Unit& unit : view.units()) {
        const bool rival = unit.id != settler && view.rules()[unit.type].can(Ability::found_city);
        if (rival && unit.destination) taken.push_back(unit.destination);
    }
    std::erase_if(taken, [&](Tile tile) { return grid.distance(tile, from) >= radius + apart; });

    boost::unordered_flat_map<Tile, int> worths;
    std::vector<CitySite> sites;
    for (const Tile site : grid.within(from, radius)) {
        if (!view.known().has_explored(site) || view.known().has_camp(site)) continue;
        const Ground ground = view.known().ground(site);
        if (!is_habitable(view.rules(), ground) || (ground.owner && ground.owner != view.player()))
            continue;
        if (std::ranges::any_of(taken,
                                [&](Tile city) { return grid.distance(city, site) < apart; }))
            continue;

        int worth = 0;
        for (const Tile tile : grid.within(site, 2)) {
            const auto [entry, fresh] = worths.try_emplace(tile);
            if (fresh) entry->second = tile_worth(view, tile);
            worth += entry->second * (grid.distance(site, tile) == 1 ? 2 : 1);
        }
        const auto river = [&](Side side) {
            return view.known().river({site, side}) != Flow::none;
        };
        if (std::ranges::any_of(all_sides, river)) worth += river_worth;
        if (worth >= poorest_site || view.holdings().cities.empty()) {
            sites.push_back({site, worth - step_cost * grid.distance(from, site)});
        }
    }
    std::ranges::stable_sort(sites, std::greater(), &CitySite::worth);
    sites.resize(std::min(sites.size(), most_sites));
    return sites;
}

}  // namespace hexmarch
