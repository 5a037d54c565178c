#include "core/sim/economy/citizens.h"

#include "core/model/land.h"
#include "core/sim/map/borders.h"

namespace hexmarch {
namespace {

/// A place for one citizen: a tile or a specialist's seat.
struct Job {
    Tile tile;
    SpecialistId specialist;
    Yields yields;
    int worth = 0;
};

Yields weights_for(Focus focus) {
    Yields weights{.food = 6, .production = 5, .gold = 3, .science = 4, .culture = 3, .faith = 3};
    // After `balanced`, Focus lists the yields in their own order.
    if (focus != Focus::balanced) weights[enum_values<Yield>[index_of(focus) - 1]] *= 6;
    return weights;
}

bool contains(const auto& tiles, Tile tile) {
    return std::ranges::find(tiles, tile) != tiles.end();
}

Citizens fill(Citizens citizens, std::vector<Job>& jobs, const Yields& weights) {
    for (Job& job : jobs) {
        job.worth = 0;
        for (const Yield yield : enum_values<Yield>)
            job.worth += job.yields[yield] * weights[yield];
    }
    std::ranges::sort(
        jobs, {}, [](const Job& job) { return std::tuple(-job.worth, job.tile, job.specialist); });
    for (const Job& job : jobs | std::views::take(citizens.idle)) {
        if (job.tile) {
            citizens.tiles.push_back(job.tile);
        } else {
            ++citizens.specialists[job.specialist];
        }
        --citizens.idle;
    }
    return citizens;
}

}  // namespace

TileList workable_tiles(const Game& game, const City& city) {
    const Grid& grid = game.grid();
    const int radius = game.rules().cities.work_radius;
    // A tile less than halfway to the nearest other city cannot belong to another city.
    int nearest = std::numeric_limits<int>::max();
    for (const CityId other : game.holdings(city.owner).cities) {
        if (other != city.id) nearest = std::min(nearest, grid.distance(city.at, game[other].at));
    }
    TileList tiles;
    for (const Tile tile : grid.within(city.at, radius)) {
        if (game.map().owner[tile] != city.owner || game.at(tile).city) continue;
        if (2 * grid.distance(tile, city.at) >= nearest && !belongs_to(game, tile, city)) continue;
        const bool raided = game.at(tile).military && game.at_war(city.owner, game.occupier(tile));
        if (!raided && !is_impassable(game.rules(), game.map().ground(tile))) tiles.push_back(tile);
    }
    return tiles;
}

int specialist_places(const Game& game, const City& city, SpecialistId specialist) {
    int places = 0;
    for (const BuildingId id : city.buildings) {
        places += value_at(game.rules()[id].specialists, specialist);
    }
    return std::min(places, city.size);
}

Citizens assign_citizens(const Game& game, const City& city) {
    constexpr std::size_t usual_jobs = 32;
    Citizens fixed{.tiles = {city.at}, .idle = city.size};
    std::vector<Job> jobs;
    jobs.reserve(usual_jobs);
    for (const SpecialistId id : game.rules().specialists.ids()) {
        const int places = specialist_places(game, city, id);
        const int ordered = std::min({value_at(city.specialists, id), places, fixed.idle});
        if (ordered > 0) fixed.specialists[id] = ordered;
        fixed.idle -= ordered;
        jobs.insert(jobs.end(), places - ordered, {{}, id, game.rules()[id].yields});
    }
    for (const Tile tile : workable_tiles(game, city)) {
        if (fixed.idle > 0 && contains(city.locked, tile)) {
            fixed.tiles.push_back(tile);
            --fixed.idle;
        } else {
            jobs.push_back({tile, {}, tile_yields(game, city, tile)});
        }
    }

    constexpr int food_above_all = 200;
    const int appetite = city.size * game.rules().cities.food_per_citizen;
    for (Yields weights = weights_for(city.focus);; weights.food *= 2) {
        Citizens citizens = fill(fixed, jobs, weights);
        if (weights.food > food_above_all ||
            city_yield(game, city, citizens, Yield::food) >= appetite) {
            return citizens;
        }
    }
}

Allowed<Plan> check(const Game&, PlayerId, const order::SetFocus&) {
    return {};
}

void carry_out(Game& game, PlayerId, const order::SetFocus& order, const Plan&) {
    game.set(order.city, &City::focus, order.focus);
}

Allowed<Plan> check(const Game& game, PlayerId, const order::LockTile& order) {
    const City& city = game[order.city];
    if (contains(city.locked, order.tile) != order.unlock) {
        return refuse(order.unlock ? RefusalCode::not_locked : RefusalCode::already_locked,
                      {.tile = order.tile});
    }
    if (order.unlock) return {};
    if (!contains(workable_tiles(game, city), order.tile)) {
        return refuse(RefusalCode::cannot_work_tile, {.city = city.id, .tile = order.tile});
    }
    if (std::ssize(city.locked) >= city.size) {
        return refuse(RefusalCode::all_citizens_locked, {.city = city.id});
    }
    return {};
}

void carry_out(Game& game, PlayerId, const order::LockTile& order, const Plan&) {
    game.change(order.city, [&](City& city) {
        std::erase(city.locked, order.tile);
        if (!order.unlock) city.locked.push_back(order.tile);
    });
}

Allowed<Plan> check(const Game& game, PlayerId, const order::SetSpecialists& order) {
    const City& city = game[order.city];
    const int places = specialist_places(game, city, order.specialist);
    if (order.count > places) {
        return refuse(RefusalCode::no_room_for_specialists,
                      {.city = city.id, .what = order.specialist, .limit = places});
    }
    return {};
}

void carry_out(Game& game, PlayerId, const order::SetSpecialists& order, const Plan&) {
    game.change(order.city, [&](City& city) {
        city.specialists.erase(order.specialist);
        if (order.count > 0) city.specialists[order.specialist] = order.count;
    });
}

}  // namespace hexmarch
