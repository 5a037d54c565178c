// What a city can build.

#include "core/sim/economy/buildable.h"

#include "core/model/land.h"
#include "core/sim/economy/resources.h"
#include "core/sim/effects.h"
#include "core/sim/map/units.h"
#include "core/sim/society/census.h"
#include "core/sim/society/happiness.h"
#include "core/sim/story/victory.h"

namespace hexmarch {
namespace {

bool has_site(const Game& game, const City& city, Site site) {
    switch (site) {
        case Site::coast: return is_coastal(game.state(), city.at);
        case Site::river: return game.map().beside_river(city.at);
        case Site::holy_city: return city.holy;
        case Site::mountain:
            return std::ranges::any_of(game.grid().within(city.at, 2), [&](Tile tile) {
                return game.map().relief[tile] == Relief::mountain &&
                       game.map().owner[tile] == city.owner;
            });
    }
    return false;
}

ResourceId lacking_for(const Game& game, PlayerId player, const UnitType& type) {
    if (type.resource && spare_resource(game, player, type.resource) <= 0) return type.resource;
    return lacking_resource(game, player, type.uses);
}

}  // namespace

bool is_obsolete(const Game& game, PlayerId player, UnitTypeId id) {
    if (const TechId tech = game.rules()[id].obsolete) return knows(game[player], tech);
    const UnitTypeId next = upgrade_of(game, player, id);
    return next && knows(game[player], game.rules()[next].tech) &&
           !game[player].banned.units.contains(next) &&
           !lacking_for(game, player, game.rules()[next]);
}

Allowed<> has_means_for(const Game& game, const City& city, UnitTypeId id) {
    const Ruleset& rules = game.rules();
    const UnitType& type = rules[id];
    if (const ResourceId lacking = lacking_for(game, city.owner, type)) {
        return refuse(RefusalCode::needs_resource, {.what = id, .first = lacking});
    }
    if (is_at_limit(game, city.owner, id)) {
        return refuse(RefusalCode::at_limit, {.what = id, .limit = type.limit});
    }
    if (type.can(Ability::found_city)) {
        if (city.size < rules.cities.settler_min_size) {
            return refuse(RefusalCode::city_too_small, {.what = id});
        }
        if (is_miserable(game, city.owner)) return refuse(RefusalCode::too_unhappy);
    }
    return {};
}

Allowed<> can_raise(const Game& game, const City& city, UnitTypeId id) {
    const UnitType& type = game.rules()[id];
    if (game[city.owner].banned.units.contains(id))
        return refuse(RefusalCode::banned, {.what = id});
    if (!knows(game[city.owner], type.tech)) return refuse(RefusalCode::needs_tech, {.what = id});
    if (own_version(game, city.owner, id) != id)
        return refuse(RefusalCode::not_yours, {.what = id});
    if (type.can(Ability::found_city) && !game.is_major(city.owner)) {
        return refuse(RefusalCode::not_for_city_states);
    }
    if (is_obsolete(game, city.owner, id)) {
        const UnitTypeId next = upgrade_of(game, city.owner, id);
        return refuse(RefusalCode::obsolete,
                      {.what = id, .first = next ? RuleEntry(next) : type.obsolete});
    }
    if (auto open = check_available(game, id, Situation::of(city, {id})); !open) return open;
    if (type.sails && !is_coastal(game.state(), city.at)) {
        return refuse(RefusalCode::not_coastal, {.city = city.id});
    }
    return has_means_for(game, city, id);
}

Allowed<> can_erect(const Game& game, const City& city, BuildingId id,
                    const Set<BuildingId>& ahead) {
    const Building& building = game.rules()[id];
    const Player& player = game[city.owner];
    const auto stands = [&](BuildingId other) {
        return has_like(game.rules(), city.buildings, other) ||
               has_like(game.rules(), ahead, other);
    };
    if (stands(id)) return refuse(RefusalCode::has_building, {.city = city.id, .what = id});
    if (player.banned.buildings.contains(id)) return refuse(RefusalCode::banned, {.what = id});
    if (!knows(player, building.tech)) return refuse(RefusalCode::needs_tech, {.what = id});
    if (own_version(game, city.owner, id) != id)
        return refuse(RefusalCode::not_yours, {.what = id});
    if ((building.wonder || building.wins) && !game.is_major(city.owner)) {
        return refuse(RefusalCode::not_for_city_states);
    }
    if (building.obsolete && knows(player, building.obsolete)) {
        return refuse(RefusalCode::obsolete, {.what = id, .first = building.obsolete});
    }
    if (building.needs && !stands(building.needs)) {
        return refuse(RefusalCode::needs_building, {.what = id});
    }
    if (building.policy && !player.policies.contains(building.policy)) {
        return refuse(RefusalCode::needs_policy, {.what = id});
    }
    if (building.wonder && is_wonder_taken(game, id)) {
        return refuse(RefusalCode::wonder_taken, {.what = id});
    }
    if (building.limit > 0 && cities_with(game, city.owner, id) >= building.limit) {
        return refuse(RefusalCode::at_limit, {.what = id, .limit = building.limit});
    }
    if (auto open = check_available(game, id, Situation::of(city, {.building = id})); !open)
        return open;
    if (const ResourceId lacking = lacking_resource(game, city.owner, building.uses)) {
        return refuse(RefusalCode::needs_resource, {.what = id, .first = lacking});
    }
    if (building.wins) return can_attempt(game, city.owner, id);
    return has_site_for(game, city, id);
}

BuildingId original_of(const Ruleset& rules, BuildingId wonder) {
    const BuildingId replaced = rules[wonder].replaces;
    return replaced && rules[replaced].wonder ? replaced : wonder;
}

bool is_wonder_taken(const Game& game, BuildingId wonder) {
    const auto was_built = [&](BuildingId id) {
        return game.state().header.lost_wonders.contains(id) ||
               game.caches().buildings[id.index()] > 0;
    };
    const BuildingId original = original_of(game.rules(), wonder);
    return was_built(original) || std::ranges::any_of(game.rules()[original].variants, was_built);
}

Allowed<> has_site_for(const Game& game, const City& city, BuildingId id) {
    constexpr std::array<RefusalCode, enum_values<Site>.size()> wants{
        RefusalCode::needs_coast, RefusalCode::needs_river, RefusalCode::needs_mountain,
        RefusalCode::needs_holy_city};
    const Building& building = game.rules()[id];
    for (const Site site : building.site) {
        if (!has_site(game, city, site)) return refuse(wants[index_of(site)], {.what = id});
    }
    const auto right = [&](Tile tile) { return game.map().terrain[tile] == building.beside; };
    if (building.beside && std::ranges::none_of(game.grid().within(city.at, 1), right)) {
        return refuse(RefusalCode::needs_terrain, {.what = id});
    }
    return {};
}

Allowed<> can_build(const Game& game, const City& city, Item item, const Set<BuildingId>& ahead) {
    if (item.building) {
        if (!game.rules()[item.building].buildable)
            return refuse(RefusalCode::not_buildable, {.what = item.building});
        return can_erect(game, city, item.building, ahead);
    }
    const UnitType& type = game.rules()[item.unit];
    if (type.cost == 0 || type.barbarian)
        return refuse(RefusalCode::not_buildable, {.what = item.unit});
    return can_raise(game, city, item.unit);
}

Allowed<> can_queue(const Game& game, const City& city, Item item, const Set<BuildingId>& ahead) {
    const bool stays =
        item.unit && std::ranges::count(city.queue, item) > 0 &&
        (!has_means_for(game, city, item.unit) || is_obsolete(game, city.owner, item.unit));
    return stays ? Allowed<>() : can_build(game, city, item, ahead);
}

}  // namespace hexmarch
