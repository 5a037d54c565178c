#include "core/worldgen/plates.h"

#include <set>

#include <queue>

namespace hexmarch::worldgen {
namespace {

constexpr int nobody = -1;

struct Spread {
    std::vector<int> source;  ///< Which of the sources reached each point first.
    std::vector<float> cost;
};

/// Grows outward from all sources at once. `toll(source, to)` scales the length of each step.
template <class Toll>
Spread spread(const Mesh& mesh, const Raster& area, const std::vector<int>& sources, Toll toll) {
    Spread result{std::vector(mesh.points.size(), nobody), std::vector(mesh.points.size(), 0.F)};
    using Entry = std::tuple<float, int, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    for (int i = 0; i < std::ssize(sources); ++i) open.emplace(0, sources[i], i);
    while (!open.empty()) {
        const auto [cost, point, source] = open.top();
        open.pop();
        if (result.source[point] != nobody) continue;
        result.source[point] = source;
        result.cost[point] = cost;
        for (const int next : mesh.neighbours[point]) {
            if (result.source[next] != nobody) continue;
            const float step = step_between(area, mesh.points[point], mesh.points[next]).length();
            open.emplace(cost + step * toll(source, next), next, source);
        }
    }
    return result;
}

/// Picks `count` of the choices. Each is, of a few random tries, the farthest from the earlier
/// picks.
template <class Place>
std::vector<int> spaced_picks(const Raster& area, const std::vector<int>& choices, int count,
                              int tries, Dice& dice, Place place) {
    std::vector<int> picks;
    while (std::ssize(picks) < count) {
        std::pair best{0.F, nobody};
        for (int i = 0; i < tries; ++i) {
            const int choice = dice.pick(choices);
            float gap = 1e9;
            for (const int other : picks) {
                gap = std::min(gap, step_between(area, place(choice), place(other)).length());
            }
            if (gap > best.first) best = {gap, choice};
        }
        if (best.second == nobody) break;
        picks.push_back(best.second);
    }
    return picks;
}

/// Joins plates into masses that do not touch each other, the smallest mass growing first.
class Gatherer {
public:
    Gatherer(const Mesh& mesh, const Raster& area, const Crust& crust)
        : area_(area),
          plates_(crust.plates),
          borders_(plates_.size()),
          shares_(plates_.size()),
          mass_of_(plates_.size(), nobody) {
        float inside = 0;
        for (int point = 0; point < mesh.size(); ++point) {
            const int plate = crust.plate_of[point];
            for (const int next : mesh.neighbours[point]) {
                borders_[plate].insert(crust.plate_of[next]);
            }
            if (off_centre(mesh.points[point]) > 1) continue;
            ++shares_[plate];
            ++inside;
        }
        for (float& share : shares_) share /= std::max(inside, 1.F);
    }

    /// 0 in the middle of the map and 1 on its rim.
    float off_centre(Vec place, bool sideways = true) const {
        return std::max(sideways ? std::abs(2 * place.x / area_.width - 1) : 0,
                        std::abs(2 * place.y / area_.height - 1));
    }

    bool gathered(int plate) const { return mass_of_[plate] != nobody; }

    /// Starts afresh and grows the masses until they cover `share` of the map. False if they hem
    /// each other in before that.
    bool gather(const std::vector<int>& seeds, float share, Dice& dice) {
        std::ranges::fill(mass_of_, nobody);
        covered_ = 0;
        std::vector<std::pair<float, int>> growing;  // Each mass's handicap, and its seed.
        for (const int seed : seeds) {
            if (covered_ >= share || !free_for(seed, seed)) continue;
            join(seed, seed);
            growing.emplace_back(shares_[seed], seed);
        }
        while (covered_ < share && !growing.empty()) {
            const auto smallest = std::ranges::min_element(growing);
            const int plate = best_addition(smallest->second, dice);
            if (plate == nobody) {
                growing.erase(smallest);
                continue;
            }
            join(plate, smallest->second);
            smallest->first += shares_[plate] * uniform(dice, 0.4F, 1.6F);
        }
        return covered_ >= share;
    }

private:
    bool free_for(int plate, int mass) const {
        return mass_of_[plate] == nobody && std::ranges::all_of(borders_[plate], [&](int other) {
                   return mass_of_[other] == nobody || mass_of_[other] == mass;
               });
    }
    void join(int plate, int mass) {
        mass_of_[plate] = mass;
        covered_ += shares_[plate];
    }

    /// The best plate to add to a mass: roughly near its seed, and away from the rim. A mass is
    /// identified by its seed plate.
    int best_addition(int mass, Dice& dice) const {
        std::pair best{1e9F, nobody};
        for (int plate = 0; plate < std::ssize(plates_); ++plate) {
            const auto in_mass = [&](int other) { return mass_of_[other] == mass; };
            if (!free_for(plate, mass) || std::ranges::none_of(borders_[plate], in_mass)) continue;
            const Vec centre = plates_[plate].centre;
            const Vec step = step_between(area_, plates_[mass].centre, centre);
            const float away = Vec{step.x / area_.width, step.y / area_.height}.length();
            const float rim = ease(0.7F, 1, off_centre(centre, !area_.wraps));
            best = std::min(best, {away * uniform(dice, 0.5F, 1.5F) + 0.4F * rim, plate});
        }
        return best.second;
    }

    const Raster& area_;
    const std::vector<Plate>& plates_;
    std::vector<std::set<int>> borders_;
    std::vector<float> shares_;
    std::vector<int> mass_of_;
    float covered_ = 0;
};

void choose_continents(Crust& crust, const Mesh& mesh, const Raster& area, const Settings& settings,
                       Dice& dice) {
    Gatherer gatherer(mesh, area, crust);
    const auto centre_of = [&](int plate) { return crust.plates[plate].centre; };
    std::vector<int> inner(crust.plates.size());
    std::iota(inner.begin(), inner.end(), 0);
    const int middle = std::ranges::min(
        inner, {}, [&](int plate) { return gatherer.off_centre(centre_of(plate)); });
    const bool islands = settings.shape == Shape::archipelago;
    std::erase_if(inner, [&](int plate) {
        const float off = gatherer.off_centre(centre_of(plate), !area.wraps);
        return plate != middle && off > (islands ? 0.8F : 0.62F);
    });
    const int plates = static_cast<int>(crust.plates.size());
    const auto seeds = [&] {
        if (!islands && settings.shape != Shape::continents) return std::vector{middle};
        const int count = islands ? plates / 3 : dice.between(2, 4) + std::min(plates / 70, 4);
        return spaced_picks(area, inner, count, 12, dice, centre_of);
    };

    // An inland sea is gathered just as one continent is, from the other kind of crust. The crust
    // reaches a little past the shore, as a shelf.
    const bool sea = settings.shape == Shape::inland_sea;
    const float share = sea ? 1 - land_share(settings) : 1.08F * land_share(settings);
    for (int attempt = 0; attempt < (islands ? 1 : 8); ++attempt) {
        if (gatherer.gather(seeds(), share, dice)) break;
    }
    for (int plate = 0; plate < plates; ++plate) {
        crust.plates[plate].continental = gatherer.gathered(plate) != sea;
    }
}

}  // namespace

Crust make_crust(const Mesh& mesh, const Raster& area, const Settings& settings, int count,
                 Dice& dice) {
    std::vector<int> points(mesh.points.size());
    std::iota(points.begin(), points.end(), 0);
    const std::vector<int> seeds =
        spaced_picks(area, points, count, 4, dice, [&](int point) { return mesh.points[point]; });

    Crust crust;
    std::vector<float> slowness;
    for (const int seed : seeds) {
        const Vec way = any_direction(dice);
        crust.plates.push_back({.centre = mesh.points[seed],
                                .drift = way * uniform(dice, 0.4F, 1),
                                .buoyancy = uniform(dice, -1, 1)});
        slowness.push_back(uniform(dice, 0.8F, 1.25F));
    }
    std::vector<float> toughness(points.size());
    for (float& value : toughness) value = uniform(dice, 0.4F, 1.6F);
    crust.plate_of = spread(mesh, area, seeds, [&](int plate, int point) {
                         return slowness[plate] * toughness[point];
                     }).source;
    std::ranges::replace(crust.plate_of, nobody, 0);  // A stray point beyond the rim.
    choose_continents(crust, mesh, area, settings, dice);

    const auto continental = [&](int point) {
        return crust.plates[crust.plate_of[point]].continental;
    };
    std::erase_if(points, [&](int point) {
        return std::ranges::all_of(mesh.neighbours[point], [&](int next) {
            return continental(next) == continental(point);
        });
    });
    crust.inland = spread(mesh, area, points, [](int, int) { return 1.F; }).cost;
    const float half_step = std::sqrt(static_cast<float>(area.size()) / mesh.size()) / 2;
    for (int point = 0; point < mesh.size(); ++point) {
        crust.inland[point] = (crust.inland[point] + half_step) * (continental(point) ? 1 : -1);
    }
    return crust;
}

}  // namespace hexmarch::worldgen
