#include "core/sim/map/camps.h"

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/model/land.h"
#include "core/sim/diplomacy/quests.h"
#include "core/sim/economy/resources.h"
#include "core/sim/effects.h"
#include "core/sim/map/placement.h"
#include "core/sim/story/directives.h"

namespace hexmarch {
namespace {

Dice camp_dice(Game& game, CampId id) {
    deposit(game, id, &Camp::draws, 1);
    return game.dice("camp", id.value, game[id].draws);
}

/// 100 at the normal level, more when raging, 0 when off.
int vigour(const BarbarianRules& rules) {
    if (rules.level == BarbarianLevel::off) return 0;
    return rules.level == BarbarianLevel::raging ? rules.raging_percent : 100;
}

void wind_timer(Game& game, CampId id) {
    const BarbarianRules& rules = game.rules().barbarians;
    const int turns = camp_dice(game, id).between(rules.spawn_min, rules.spawn_max);
    game.set(id, &Camp::timer, std::max(1, turns * 100 / vigour(rules)));
}

bool is_common_knowledge(const Game& game, TechId tech) {
    if (!tech) return true;
    const int count = game.living_teams_knowing(tech).size();
    const int living = game.living_teams().size();
    return count > 0 && count * 100 >= living * game.rules().barbarians.known_percent;
}

bool is_crowded(const Game& game, const Camp& camp) {
    const BarbarianRules& rules = game.rules().barbarians;
    const auto raiders = std::ranges::count_if(
        game.grid().within(camp.at, rules.crowd_radius),
        [&](Tile tile) { return game.at(tile).military && game.occupier(tile) == barbarians; });
    return raiders > rules.crowd;
}

/// Raises one unit of a kind that has room on or beside the camp. False if none has.
bool raise_unit(Game& game, CampId id, int radius) {
    const Camp& camp = game[id];
    std::vector<UnitTypeId> kinds =
        camp.mix.empty() ? barbarian_arsenal(game) : std::vector(camp.mix.begin(), camp.mix.end());
    const auto place = [&](UnitTypeId type) {
        return place_for(game, {barbarians, type, camp.at, radius});
    };
    const TileList around = game.grid().within(camp.at, radius);
    std::erase_if(kinds, [&](UnitTypeId type) {
        return std::ranges::none_of(
            around, [&](Tile tile) { return has_room(game, barbarians, type, tile); });
    });
    if (std::ranges::none_of(kinds, [&](UnitTypeId type) { return bool(place(type)); }))
        return false;
    // If a type would be trapped, like a ship in a lake, draw another.
    Dice dice = camp_dice(game, id);
    UnitTypeId type = dice.pick(kinds);
    while (!place(type)) {
        std::erase(kinds, type);
        type = dice.pick(kinds);
    }
    const Unit& raised =
        game[game.add_unit({.type = type, .owner = barbarians, .at = place(type)})];
    game.report({.kind = EventKind::unit_raised,
                 .player = barbarians,
                 .unit = raised.id,
                 .from = camp.at,
                 .at = raised.at});
    direct_raider(game, id, raised.id);
    return true;
}

/// Calls `visit(tile, obstacle, cause, distance)` for every reason against a camp on every tile.
/// `cause` is the tile of what keeps camps `distance` away, or the tile itself.
template <class Visit>
void for_each_obstacle(const Game& game, Visit visit) {
    using enum CampObstacle;
    const BarbarianRules& rules = game.rules().barbarians;
    for (const Tile tile : game.grid().tiles()) {
        if (!is_habitable(game.rules(), game.map().ground(tile)))
            visit(tile, not_open_land, tile, 0);
        if (game.map().owner[tile]) visit(tile, owned, tile, 0);
        if (game.caches().watchers[tile.index()] > 0) visit(tile, in_sight, tile, 0);
        if (game.at(tile) != Occupants()) visit(tile, occupied, tile, 0);
    }
    const auto keep_away = [&](Tile centre, int distance, CampObstacle reason) {
        for (const Tile tile : game.grid().within(centre, distance))
            visit(tile, reason, centre, distance);
    };
    for (const City& city : game.state().cities) keep_away(city.at, rules.city_distance, near_city);
    for (const Camp& camp : game.state().camps) keep_away(camp.at, rules.camp_distance, near_camp);
    for (const Unit& unit : game.state().units) {
        if (game.kind_of(unit.owner).clears_camps && !game.type_of(unit).civilian()) {
            keep_away(unit.at, rules.threat_distance, near_soldiers);
        }
    }
}

std::string objection_text(const Game& game, Tile tile, CampObstacle obstacle, Tile cause,
                           int distance) {
    const GameState& state = game.state();
    const auto too_near = [&](const std::string& what) {
        return fmt::format("{} from {} (needs {})",
                           counted(game.grid().distance(tile, cause), "tile"), what, distance + 1);
    };
    switch (obstacle) {
        case CampObstacle::not_open_land: return "not land that can be lived on";
        case CampObstacle::owned:
            return words(state, "inside the borders of {}", game.map().owner[tile]);
        case CampObstacle::occupied: return "occupied";
        case CampObstacle::near_city: return too_near(name_of(state, game[game.at(cause).city]));
        case CampObstacle::near_camp: return too_near(words(state, "the camp at {}", cause));
        case CampObstacle::near_soldiers:
            return too_near(name_of(state, game[game.at(cause).military]));
        default: break;
    }
    std::string watchers;
    for (const TeamId team : state.civilized_teams()) {
        if (game.sees(team, tile))
            watchers += (watchers.empty() ? "" : ", ") + name_of(state, team);
    }
    return "in sight of " + watchers;
}

}  // namespace

std::vector<CampObstacle> camp_obstacles(const Game& game) {
    std::vector<CampObstacle> obstacles(game.grid().size());
    for_each_obstacle(game, [&](Tile tile, CampObstacle obstacle, Tile, int) {
        if (obstacles[tile.index()] == CampObstacle::none) obstacles[tile.index()] = obstacle;
    });
    return obstacles;
}

std::vector<CampObjection> camp_objections(const Game& game, Tile tile) {
    std::vector<CampObjection> objections;
    for_each_obstacle(game, [&](Tile at, CampObstacle obstacle, Tile cause, int distance) {
        if (at != tile) return;
        objections.push_back(
            {obstacle, objection_text(game, tile, obstacle, cause, distance), cause});
    });
    return objections;
}

std::vector<Tile> camp_sites(const Game& game) {
    const std::vector<CampObstacle> obstacles = camp_obstacles(game);
    std::vector<Tile> sites;
    for (const Tile tile : game.grid().tiles()) {
        if (obstacles[tile.index()] == CampObstacle::none) sites.push_back(tile);
    }
    return sites;
}

int new_camp_chance(const Game& game) {
    const BarbarianRules& rules = game.rules().barbarians;
    const bool wanted = rules.spawn_camps && std::ssize(game.state().camps) < camp_target(game);
    return wanted ? std::min(100, rules.camp_chance * vigour(rules) / 100) : 0;
}

int camp_target(const Game& game) {
    const BarbarianRules& rules = game.rules().barbarians;
    const auto unseen = std::ranges::count_if(game.grid().tiles(), [&](Tile tile) {
        return game.caches().watchers[tile.index()] == 0 && is_land(game.state(), tile);
    });
    return static_cast<int>(unseen * vigour(rules) / 100 / rules.tiles_per_camp);
}

std::vector<UnitTypeId> barbarian_arsenal(const Game& game) {
    const Ruleset& rules = game.rules();
    const auto buildable = [&](UnitTypeId id) {
        const UnitType& type = rules[id];
        return type.cost > 0 && !type.barbarian && !type.unique_to && !type.civilized &&
               is_common_knowledge(game, type.tech);
    };
    std::vector<UnitTypeId> arsenal;
    for (const UnitTypeId id : rules.units.ids()) {
        const UnitType& type = rules[id];
        if (type.civilian() || type.unit_class == UnitClass::recon || !buildable(id)) continue;
        if (type.upgrade && buildable(type.upgrade)) continue;
        const auto own = std::ranges::find_if(
            type.variants, [&](UnitTypeId other) { return !rules[other].unique_to; });
        arsenal.push_back(own == type.variants.end() ? id : *own);
    }
    return arsenal;
}

void pitch_camp(Game& game, Tile tile) {
    const CampId id = game.add_camp(game.state().new_camp(tile));
    game.report({.kind = EventKind::camp_appeared, .player = barbarians, .at = tile});
    raise_unit(game, id, 0);
    for (const PlayerId player : game.state().civilized_players()) {
        const TeamId team = game.team_of(player);
        if (game.state().teams[team].explored[tile] &&
            has_effect(game, player, Stat::reveal_camps)) {
            game.reveal(team, tile);
        }
    }
}

void stir_camp(Game& game, CampId id, int raiders) {
    while (raiders > 0 && raise_unit(game, id, muster_radius)) --raiders;
}

void clear_camp(Game& game, CampId id, PlayerId by) {
    const Camp& camp = game[id];
    const int bounty = std::max(0, with_effects(camp.bounty, game, Stat::camp_gold, {by}));
    deposit(game, by, &Player::gold, bounty);
    game.report({.kind = EventKind::camp_cleared,
                 .player = by,
                 .other = barbarians,
                 .at = camp.at,
                 .amount = bounty});
    note_cleared_camp(game, by, camp.at);
    game.remove_camp(id);
}

void disband_overtaken_camps(Game& game, PlayerId) {
    for (const Camp& camp : Entities(game.state().camps)) {
        if (const PlayerId landlord = game.map().owner[camp.at]) {
            game.report({.kind = EventKind::camp_disbanded,
                         .player = barbarians,
                         .other = landlord,
                         .at = camp.at});
            game.remove_camp(camp.id);
        }
    }
}

void raise_raiders(Game& game, PlayerId) {
    const BarbarianRules& rules = game.rules().barbarians;
    if (!rules.spawn_units || vigour(rules) == 0) return;
    for (const Camp& camp : game.state().camps) {
        if (camp.timer == 0) wind_timer(game, camp.id);
        if (camp.timer > 1) {
            game.set(camp.id, &Camp::timer, camp.timer - 1);
        } else if (!is_crowded(game, camp) && raise_unit(game, camp.id, 1)) {
            wind_timer(game, camp.id);
        }
    }
}

void spawn_camp(Game& game, PlayerId) {
    Dice dice = game.dice("new camp", game.state().camps.next_id().value);
    if (!dice.chance(new_camp_chance(game))) return;
    const std::vector<Tile> sites = camp_sites(game);
    if (!sites.empty()) pitch_camp(game, dice.pick(sites));
}

}  // namespace hexmarch
