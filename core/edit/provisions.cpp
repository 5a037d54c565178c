#include "core/edit/provisions.h"

#include "core/edit/hardship.h"
#include "core/model/land.h"
#include "core/sim/economy/citizens.h"
#include "core/sim/economy/ledger.h"
#include "core/sim/economy/production.h"
#include "core/sim/economy/resources.h"
#include "core/sim/map/borders.h"
#include "core/sim/map/work.h"
#include "core/sim/society/happiness.h"
#include "core/sim/society/people.h"

namespace hexmarch::edit {
namespace {

/// How many turns of its deficit a mended treasury holds.
constexpr int funded_turns = 2 * hardship_horizon;

/// A figure that gifts are to raise to 0.
using Balance = std::function<int()>;

/// New ground for a tile, or a building for a city.
struct Gift {
    Tile tile;
    Ground ground;
    CityId city;
    BuildingId building;
};
using Gifts = std::vector<Gift>;

/// Makes the gift, and leaves in it what would take it back.
void exchange_gift(Game& game, Gift& gift) {
    if (gift.tile) {
        game.set_ground(gift.tile, std::exchange(gift.ground, game.map().ground(gift.tile)));
        return;
    }
    game.change(gift.city, [&](City& city) {
        city.buildings.set(gift.building, !city.buildings.contains(gift.building));
    });
}

/// Makes the gift that helps most, the first among equals. False if none helps or none is needed.
bool give_best(Game& game, Gifts gifts, const Balance& balance) {
    int most = balance();
    if (most >= 0) return false;
    Gift* best = nullptr;
    for (Gift& gift : gifts) {
        exchange_gift(game, gift);
        const int after = balance();
        exchange_gift(game, gift);
        if (after > most) std::tie(best, most) = std::pair(&gift, after);
    }
    if (best) exchange_gift(game, *best);
    return best != nullptr;
}

void give_while_it_helps(Game& game, const std::function<Gifts()>& gifts, const Balance& balance) {
    for (bool helped = true; helped;) helped = give_best(game, gifts(), balance);
}

/// What the city could build, short of what only one city can have and what ties up a resource.
Gifts buildings_for(const Game& game, CityId id) {
    Gifts gifts;
    for (const BuildingId each : game.rules().buildings.ids()) {
        const Building& building = game.rules()[each];
        if (building.wonder || building.wins || building.limit > 0 || !building.uses.empty())
            continue;
        if (can_build(game, game[id], {.building = each}))
            gifts.push_back({.city = id, .building = each});
    }
    return gifts;
}

/// One building for each city in turn, so that they are spread over the realm.
void build_across_realm(Game& game, PlayerId player, const Balance& balance) {
    for (bool helped = true; helped;) {
        helped = false;
        for (const CityId id : std::vector(game.holdings(player).cities)) {
            helped |= give_best(game, buildings_for(game, id), balance);
        }
    }
}

/// Whether the city can have the tile without taking it from a nearer city, a camp or a stranger.
bool is_free_for(const Game& game, const City& city, Tile tile) {
    const PlayerId occupier = game.occupier(tile);
    if (!is_claimable(game, tile, city.owner) || game.at(tile).camp ||
        (occupier && occupier != city.owner)) {
        return false;
    }
    const Grid& grid = game.grid();
    return std::ranges::none_of(grid.within(tile, grid.distance(tile, city.at) - 1),
                                [&](Tile near) { return static_cast<bool>(game.at(near).city); });
}

/// The tiles around the city, nearest first, that are its own or with `free_too` could be.
std::vector<Tile> land_around(const Game& game, const City& city, bool free_too) {
    std::vector<Tile> land;
    for (const Tile tile : game.grid().within(city.at, game.rules().cities.work_radius)) {
        if (game.at(tile).city || is_impassable(game.rules(), game.map().ground(tile))) continue;
        if (belongs_to(game, tile, city) || (free_too && is_free_for(game, city, tile)))
            land.push_back(tile);
    }
    return land;
}

/// The same for all the player's cities, with the land that it owns first.
std::vector<Tile> land_of_realm(const Game& game, PlayerId player) {
    std::vector<Tile> land;
    for (const CityId id : game.holdings(player).cities) {
        std::ranges::copy(land_around(game, game[id], true), std::back_inserter(land));
    }
    std::ranges::stable_partition(land,
                                  [&](Tile tile) { return game.map().owner[tile] == player; });
    return land;
}

/// What the owner's workers could build or repair there. Nothing that stands is replaced, and a
/// resource keeps its place for the improvement that brings it in.
Gifts improvements_for(const Game& game, const City& city) {
    const Ruleset& rules = game.rules();
    Gifts gifts;
    for (const Tile tile : land_around(game, city, false)) {
        const Ground ground = game.map().ground(tile);
        for (const ImprovementId id : rules.improvements.ids()) {
            const bool fits = ground.improvement
                                  ? ground.pillaged && ground.improvement == id
                                  : !ground.resource || brings_in(rules, id, ground.resource);
            if (fits && rules[id].buildable && !rules[id].road &&
                can_improve(game, city.owner, tile, ground, id)) {
                gifts.push_back({tile, improved(rules, ground, id)});
            }
        }
    }
    return gifts;
}

/// The ground as the player's, with the resource on it and what brings that in.
Ground with_deposit(const Game& game, PlayerId player, Tile tile, ResourceId resource) {
    const Ruleset& rules = game.rules();
    Ground ground = game.map().ground(tile);
    ground.owner = player;
    ground.resource = resource;
    const ImprovementId works =
        version_for(rules, game[player].civilization, rules[resource].improvement);
    return well_formed(rules, works ? improved(rules, ground, works) : ground);
}

/// Where a new deposit goes: on bare ground before improved ground, and where it is found by nature
/// before elsewhere. None if no tile can hold it.
Tile site_for_deposit(const Game& game, std::span<const Tile> land, ResourceId id) {
    const Resource& resource = game.rules()[id];
    Tile best;
    int best_rank = -1;
    for (const Tile tile : land) {
        const Ground ground = game.map().ground(tile);
        if (ground.resource || is_water(game.rules(), ground) != resource.water) continue;
        const int rank =
            (ground.improvement ? 0 : 2) + (matches(resource.found_on, ground) ? 1 : 0);
        if (rank > best_rank) std::tie(best, best_rank) = std::pair(tile, rank);
    }
    return best;
}

/// A new deposit of each resource of that kind that the player knows of, where it is found by
/// nature.
Gifts new_deposits(const Game& game, PlayerId player, std::span<const Tile> land,
                   ResourceKind kind) {
    Gifts gifts;
    for (const ResourceId id : game.rules().resources.ids()) {
        const Resource& resource = game.rules()[id];
        if (resource.kind != kind || !knows(game[player], resource.revealed_by)) continue;
        const Tile site = site_for_deposit(game, land, id);
        if (site && matches(resource.found_on, game.map().ground(site)))
            gifts.push_back({site, with_deposit(game, player, site, id)});
    }
    return gifts;
}

/// The deposits in and beside the player's land that `wanted` names, each worked.
template <class Wanted>
Gifts deposits_at_hand(const Game& game, PlayerId player, Wanted wanted) {
    Gifts gifts;
    for (const Tile tile : land_of_realm(game, player)) {
        const ResourceId resource = game.map().resource[tile];
        if (resource && wanted(resource))
            gifts.push_back({tile, with_deposit(game, player, tile, resource)});
    }
    return gifts;
}

/// What the city would have to spare if all its people went for food.
int spare_food_at_best(const Game& game, CityId id) {
    City keen = game[id];
    keen.focus = Focus::food;
    keen.locked.clear();
    keen.specialists.clear();
    return city_yield(game, keen, assign_citizens(game, keen), Yield::food) -
           keen.size * game.rules().cities.food_per_citizen;
}

/// Gives the city what is free of one ring after another, and improves its land. Outer rings that
/// feed nobody more are left free.
void extend_farmland(Game& game, CityId id, const Balance& balance) {
    const auto improvements = [&] { return improvements_for(game, game[id]); };
    std::vector<Tile> fruitless;
    for (int ring = 1; ring <= game.rules().cities.work_radius && balance() < 0; ++ring) {
        const int before = balance();
        for (const Tile tile : game.grid().within(game[id].at, ring)) {
            if (!is_free_for(game, game[id], tile)) continue;
            game.set_owner(tile, game[id].owner);
            fruitless.push_back(tile);
        }
        give_while_it_helps(game, improvements, balance);
        if (balance() > before) fruitless.clear();
    }
    for (const Tile tile : fruitless) game.set_owner(tile, {});
}

void shrink_city(Game& game, CityId id) {
    game.change(id, [](City& city) { resize_city(city, city.size - 1); });
}

void teach_with_needs(Game& game, TeamId team, TechId tech) {
    if (!tech || game[game.leader_of(team)].techs.contains(tech)) return;
    for (const PlayerId member : game.state().members(team)) {
        game.change(member, [&](Player& player) {
            player.techs.insert(tech);
            player.progress.erase(tech);
            std::erase(player.research_queue, tech);
            if (player.researching == tech) player.researching = {};
        });
    }
    for (const TechId needed : game.rules()[tech].needs) teach_with_needs(game, team, needed);
}

/// Raises the amount on a tile until the shortage is over or the tile can hold no more.
void enlarge_deposit(Game& game, PlayerId player, Tile tile) {
    Ground ground = game.map().ground(tile);
    const int missing = shortage_of(game, player, ground.resource);
    if (missing == 0) return;
    ground.amount = static_cast<std::uint8_t>(std::min<std::int64_t>(
        resource_amount(game.rules(), ground) + missing, field_info<&Ground::amount>.max));
    game.set_ground(tile, ground);
}

}  // namespace

void feed_city(Game& game, CityId id) {
    if (!famine_in(game, game[id])) return;
    const PlayerId owner = game[id].owner;
    const Balance fed = [&] { return spare_food_at_best(game, id); };
    const Balance growing = [&] { return fed() - game.rules().cities.food_per_citizen; };
    if (fed() < 0) {
        extend_farmland(game, id, growing);
        give_while_it_helps(
            game, [&] { return buildings_for(game, id); }, growing);
    }
    const auto bounty = [&] {
        return new_deposits(game, owner, land_around(game, game[id], false), ResourceKind::bonus);
    };
    give_while_it_helps(game, bounty, fed);
    while (fed() < 0 && game[id].size > 1) shrink_city(game, id);
    if (!famine_in(game, game[id])) return;
    game.change(id, [](City& city) {
        city.locked.clear();
        city.specialists.clear();
    });
    if (famine_in(game, game[id])) game.set(id, &City::focus, Focus::food);
}

void content_people(Game& game, PlayerId player) {
    if (!is_miserable(game, player) || game.holdings(player).cities.empty()) return;
    const Balance mood = [&] { return happiness(game, player); };
    const auto is_luxury = [&](ResourceId id) {
        return game.rules()[id].kind == ResourceKind::luxury;
    };
    give_while_it_helps(
        game, [&] { return deposits_at_hand(game, player, is_luxury); }, mood);
    build_across_realm(game, player, mood);
    const auto luxuries = [&] {
        return new_deposits(game, player, land_of_realm(game, player), ResourceKind::luxury);
    };
    give_while_it_helps(game, luxuries, mood);
    while (is_miserable(game, player)) {
        const CityId largest = std::ranges::max(game.holdings(player).cities, {},
                                                [&](CityId id) { return game[id].size; });
        if (game[largest].size == 1) return;
        shrink_city(game, largest);
    }
}

void supply_resource(Game& game, PlayerId player, ResourceId resource) {
    const Balance supply = [&] { return -shortage_of(game, player, resource); };
    if (supply() >= 0) return;
    teach_with_needs(game, game.team_of(player), game.rules()[resource].revealed_by);
    const auto at_hand = [&] {
        return deposits_at_hand(game, player, [&](ResourceId id) { return id == resource; });
    };
    give_while_it_helps(game, at_hand, supply);
    for (const Gift& deposit : at_hand()) {
        if (deposit.ground == game.map().ground(deposit.tile))
            enlarge_deposit(game, player, deposit.tile);
    }
    while (const Tile site = site_for_deposit(game, land_of_realm(game, player), resource)) {
        if (!give_best(game, {{site, with_deposit(game, player, site, resource)}}, supply)) return;
        enlarge_deposit(game, player, site);
    }
}

void balance_budget(Game& game, PlayerId player) {
    if (!deficit_of(game, player)) return;
    const Balance flow = [&] { return income(game, draw_up_ledger(game, player), Yield::gold); };
    build_across_realm(game, player, flow);
    const std::int64_t lacking = std::int64_t{-flow()} * funded_turns - game[player].gold;
    if (lacking > 0) deposit(game, player, &Player::gold, lacking);
}

}  // namespace hexmarch::edit
