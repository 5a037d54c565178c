#include "core/sim/economy/citizens.h"

namespace hexmarch {
namespace {

/// A place for one citizen: a tile or a specialist's seat.
struct Job {
    Tile tile;
    SpecialistId specialist;
    Yields yields;
};
using Jobs = boost::container::small_vector<Job, 48>;

Yields weights_for(Focus focus) {
    Yields weights{.food = 6, .production = 5, .gold = 3, .science = 4, .culture = 3, .faith = 3};
    // After `balanced`, Focus lists the yields in their own order.
    if (focus != Focus::balanced) weights[enum_values<Yield>[index_of(focus) - 1]] *= 6;
    return weights;
}

bool contains(const auto& tiles, Tile tile) {
    return std::ranges::find(tiles, tile) != tiles.end();
}

using Seats = boost::container::small_flat_map<SpecialistId, int, 8>;

/// What the city's buildings have room for, whatever its size.
Seats specialist_seats(const Ruleset& rules, const City& city) {
    Seats seats;
    for (const BuildingId building : city.buildings) {
        for (const auto& [specialist, count] : rules[building].specialists)
            seats[specialist] += count;
    }
    return seats;
}

void take_job(Citizens& citizens, const Job& job) {
    --citizens.idle;
    if (!job.tile) {
        ++citizens.specialists[job.specialist];
        return;
    }
    citizens.tiles.push_back(job.tile);
    for (const auto yield : Yields::members) {
        citizens.land.*yield = std::min(citizens.land.*yield + job.yields.*yield, max_store);
    }
}

/// The least is the best. Among equals, tiles come before specialists, and each go by their ids.
std::int64_t rank_of(const Job& job, const Yields& weights) {
    constexpr std::int64_t places = 2 * Grid::max_tiles;
    std::int64_t worth = 0;
    for (const auto yield : Yields::members)
        worth += std::int64_t{job.yields.*yield} * weights.*yield;
    return -worth * places + (job.tile ? job.tile.value : Grid::max_tiles + job.specialist.value);
}

Citizens fill(Citizens citizens, const Jobs& jobs, const Yields& weights) {
    struct Ranked {
        std::int64_t rank;
        const Job* job;
    };
    boost::container::small_vector<Ranked, Jobs::static_capacity> room(
        jobs.size(), boost::container::default_init);
    const std::span ranked(room.data(), room.size());
    std::ranges::transform(jobs, ranked.begin(), [&](const Job& job) {
        return Ranked{rank_of(job, weights), &job};
    });
    std::ranges::sort(ranked, {}, &Ranked::rank);
    for (const Ranked& next : ranked | std::views::take(citizens.idle))
        take_job(citizens, *next.job);
    return citizens;
}

}  // namespace

TileList workable_tiles(const Game& game, const City& city) {
    const Caches& caches = game.caches();
    return game.grid().within(city.at, game.rules().cities.work_radius, [&](Tile tile) {
        if (caches.stewards[tile.index()] != city.id || tile == city.at) return false;
        const bool raided = game.at(tile).military && game.at_war(city.owner, game.occupier(tile));
        return !raided && (!caches.footings[tile.index()].impassable ||
                           std::ranges::binary_search(caches.natural_wonders, tile));
    });
}

int specialist_places(const Game& game, const City& city, SpecialistId specialist) {
    return std::min(specialist_seats(game.rules(), city)[specialist], city.size);
}

Citizens assign_citizens(const Game& game, const City& city) {
    const Ruleset& rules = game.rules();
    const CityTiles land(game, city);
    Citizens fixed{.tiles = {city.at}, .idle = city.size, .land = land.yields(city.at)};
    Jobs jobs;
    for (const auto& [id, seats] : specialist_seats(rules, city)) {
        const int places = std::min(seats, city.size);
        const int ordered = std::min({value_at(city.specialists, id), places, fixed.idle});
        if (ordered > 0) fixed.specialists[id] = ordered;
        fixed.idle -= ordered;
        for (int place = ordered; place < places; ++place)
            jobs.push_back({{}, id, rules[id].yields});
    }
    TileList unlocked;
    for (const Tile tile : workable_tiles(game, city)) {
        if (fixed.idle > 0 && contains(city.locked, tile)) {
            take_job(fixed, {tile, {}, land.yields(tile)});
        } else {
            unlocked.push_back(tile);
        }
    }
    if (fixed.idle == 0) return fixed;
    for (const Tile tile : unlocked) jobs.push_back({tile, {}, land.yields(tile)});

    constexpr int food_above_all = 200;
    const int appetite = city.size * rules.cities.food_per_citizen;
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
