#include "core/sim/society/great_people.h"

#include "core/sim/economy/gifts.h"
#include "core/sim/economy/resources.h"
#include "core/sim/economy/rewards.h"
#include "core/sim/effects.h"
#include "core/sim/map/units.h"
#include "core/sim/society/religion.h"

namespace hexmarch {
namespace {

Allowed<> can_use(const Game& game, const Unit& unit, const std::string& name) {
    const UnitType& type = game.type_of(unit);
    const CityId city = game.at(unit.at).city;
    if (type.can(Ability::discover_tech) || type.can(Ability::bestow)) return {};
    if (type.can(Ability::found_religion) || type.can(Ability::spread_religion)) {
        return can_preach(game, unit, name);
    }
    if (type.can(Ability::trade_mission)) {
        if (!city) return refuse(RefusalCode::not_in_city, {.unit = unit.id});
        return {};
    }
    if (type.can(Ability::hurry_production)) {
        if (!city || !item_in_hand(game[city])) {
            return refuse(RefusalCode::city_builds_nothing, {.unit = unit.id});
        }
        return {};
    }
    return refuse(RefusalCode::no_ability, {.unit = unit.id});
}

}  // namespace

int great_person_cost(const Game& game, PlayerId player, UnitTypeId id) {
    const CostTables& costs = game.rules().costs;
    const UnitType& type = game.rules()[id];
    const CurveTable& curve = type.can(Ability::found_religion) ? costs.prophets
                              : type.can(Ability::lead)         ? costs.generals
                                                                : costs.great_people;
    return curve[value_at(game[player].great_people, id)];
}

int great_person_rate(const Game& game, const Ledger& ledger, UnitTypeId type, Breakdown* why) {
    Tally tally(why, "Points toward a {}", game.rules()[type].name);
    for (const CityAccount& account : ledger.cities) {
        const City& city = game[account.city];
        tally.add_part([&](Breakdown* row) {
            Tally local(row, "{}", row ? name_of(game.state(), city) : "");
            for (const auto& [id, count] : account.citizens.specialists) {
                const Specialist& specialist = game.rules()[id];
                if (own_version(game, ledger.player, specialist.great_person) != type) continue;
                local.add(count * specialist.points, "{} × {}", specialist.name, count);
            }
            add_effects(local, game, Stat::great_person_points, Situation::of(city, {type}));
            if (row && local.so_far() == 0) row->rows.clear();
            return local.finish();
        });
    }
    if (tally.so_far() > 0) {
        add_effects(tally, game, Stat::great_person_points,
                    {.player = ledger.player, .item = {type}});
    }
    return tally.finish();
}

void earn_general_points(Game& game, const Unit& fighter, int experience) {
    const Ruleset& rules = game.rules();
    const PlayerId player = fighter.owner;
    const auto leads = [](const UnitType& type) { return type.great && type.can(Ability::lead); };
    const bool at_sea =
        game.type_of(fighter).sails && std::ranges::any_of(rules.units, [&](const UnitType& type) {
            return type.sails && leads(type);
        });
    for (const UnitTypeId id : rules.units.ids()) {
        if (experience == 0 || !leads(rules[id]) || rules[id].sails != at_sea ||
            own_version(game, player, id) != id)
            continue;
        const int points = with_effects(experience, game, Stat::great_person_points,
                                        {.player = player, .unit = &fighter, .item = {id}});
        game.change(player, [&](Player& realm) { deposit(realm.great_points[id], points); });
    }
}

void advance_great_people(Game& game, const Ledger& ledger) {
    if (!game.is_major(ledger.player)) return;
    for (const UnitTypeId id : game.rules().units.ids()) {
        const UnitType& type = game.rules()[id];
        if (!type.great || own_version(game, ledger.player, id) != id) continue;
        const int rate = great_person_rate(game, ledger, id);
        const int cost = great_person_cost(game, ledger.player, id);
        const bool prophet = type.can(Ability::found_religion);
        game.change(ledger.player, [&](Player& player) {
            if (rate > 0) deposit(player.great_points[id], rate);
            if ((prophet ? player.faith : value_at(player.great_points, id)) < cost) return;
            (prophet ? player.faith : player.great_points[id]) -= cost;
            deposit(player.great_people[id], 1);
            player.owed_units.push_back({id, {}});
        });
    }
}

Allowed<Plan> check(const Game& game, PlayerId, const order::UseAbility& order) {
    const Unit& unit = game[order.unit];
    if (auto usable = can_use(game, unit, order.name); !usable) return failure(usable);
    if (auto able = can_act(game, unit); !able) return failure(able);
    return Plan{.turns = 1};
}

void spend_charge(Game& game, UnitId id) {
    const Unit& unit = game[id];
    const UnitType& type = game.type_of(unit);
    exert(game, id, all_moves);
    game.set(id, &Unit::extra_charges, unit.extra_charges - 1);
    if (type.charges + unit.extra_charges > 0) return;
    if (type.great) {
        deposit(game, unit.owner, &Player::gold,
                with_effects(0, game, Stat::great_person_gold, {unit.owner}));
    }
    game.remove_unit(id);
}

void carry_out(Game& game, PlayerId id, const order::UseAbility& order, const Plan&) {
    const GreatPeopleRules& rules = game.rules().great_people;
    const Unit& unit = game[order.unit];
    const UnitType& type = game.type_of(unit);
    if (type.can(Ability::discover_tech)) {
        deposit(game, id, &Player::free_techs, 1);
    } else if (type.can(Ability::bestow)) {
        give_gifts(game, id, type.effects, game.at(unit.at).city);
    } else if (type.can(Ability::found_religion) || type.can(Ability::spread_religion)) {
        preach(game, unit, order.name);
    } else if (type.can(Ability::trade_mission)) {
        deposit(game, id, &Player::gold,
                with_effects(rules.trade_gold, game, Stat::trade_gold, Situation::of(unit)));
    } else {
        game.change(game.at(unit.at).city, [&](City& city) {
            deposit(city.progress[*item_in_hand(city)], rules.hurry_production);
        });
    }
    spend_charge(game, order.unit);
}

Allowed<Plan> check(const Game& game, PlayerId player, const order::TakeGreatPerson& order) {
    if (game[player].free_great_people == 0) return refuse(RefusalCode::no_great_person_due);
    if (!game.rules()[order.unit].great)
        return refuse(RefusalCode::not_a_great_person, {.what = order.unit});
    if (own_version(game, player, order.unit) != order.unit) {
        return refuse(RefusalCode::not_yours, {.what = order.unit});
    }
    return {};
}

void carry_out(Game& game, PlayerId player, const order::TakeGreatPerson& order, const Plan&) {
    deposit(game, player, &Player::free_great_people, -1);
    owe_units(game, player, {order.unit});
    deliver_rewards(game, player);
}

}  // namespace hexmarch
