#include "core/text/effect_words.h"

#include <locale>

#include "core/base/text.h"
#include "core/text/requirement_words.h"

namespace hexmarch {
namespace {

std::string signed_amount(int amount) {
    return fmt::format("{}{}", amount < 0 ? "−" : "+", std::abs(amount));
}

/// The whole statement of an effect that gives something; empty for any other.
std::string gift_words(const Ruleset& rules, const Effect& effect) {
    const Conditions& where = effect.where;
    const auto free = [&](std::string_view one, std::string_view many = {}) {
        return effect.amount == 1 ? fmt::format("A free {}", one)
                                  : "Gives " + counted(effect.amount, one, many);
    };
    const auto at_once = [&](std::string_view what) {
        return fmt::format("{} {} at once", signed_amount(effect.amount), what);
    };
    switch (effect.stat) {
        case Stat::new_unit_promotion: return "New units start with " + rules[where.promotion].name;
        case Stat::promotion: return "Units gain " + rules[where.promotion].name;
        case Stat::standing_building: return "A free " + rules[where.building].name;
        case Stat::free_units: return free(rules[where.unit].name);
        case Stat::free_building: return free(rules[where.building].name);
        case Stat::free_techs: return free("tech");
        case Stat::free_policies: return free("policy", "policies");
        case Stat::free_great_people:
            return free("great person", "great people") + " of your choice";
        case Stat::free_golden_age: return "A golden age";
        case Stat::free_golden_turns: return "A golden age of " + counted(effect.amount, "turn");
        case Stat::copy_army: return "A copy of each kind of land soldier that you own";
        case Stat::free_map: return "Reveals the whole map";
        case Stat::free_gold: return at_once("gold");
        case Stat::free_culture: return at_once("culture");
        case Stat::free_faith: return at_once("faith");
        case Stat::free_science: return at_once("science");
        case Stat::free_production: return at_once("production");
        case Stat::stir_discontent: return at_once("discontent");
        case Stat::free_experience: return at_once("experience for each soldier");
        case Stat::free_influence:
            return at_once("influence with each city-state that you have met");
        case Stat::free_sight: return "Reveals the land within " + counted(effect.amount, "tile");
        case Stat::raise_rebels:
            return counted(effect.amount, "band of rebels rises", "bands of rebels rise");
        case Stat::new_ruler: return "A new ruler takes the throne";
        case Stat::free_citizens:
            return at_once(std::abs(effect.amount) == 1 ? "citizen" : "citizens");
        case Stat::free_resource: return at_once(names_of(rules, where.resources));
        default: return {};
    }
}

/// The same for a statistic that is on or off.
std::string switch_words(const Ruleset& rules, const Effect& effect) {
    const bool on = effect.amount > 0;
    const bool own = effect.scope == Scope::local;
    switch (effect.stat) {
        case Stat::embark:
            return fmt::format("{} cross shallow water", own  ? on ? "Can" : "Cannot"
                                                         : on ? "Land units can"
                                                              : "Land units cannot");
        case Stat::ocean:
            return fmt::format("{} cross the ocean", own  ? on ? "Can" : "Cannot"
                                                     : on ? "Ships and embarked units can"
                                                          : "Units cannot");
        case Stat::bridges: return on ? "Roads bridge rivers" : "Roads do not bridge rivers";
        case Stat::reveal_camps:
            return on ? "New camps are shown on explored land" : "New camps stay hidden";
        case Stat::sea_route:
            return on ? "A sea route to the capital, if that has one too" : "No sea route";
        case Stat::ability:
            return fmt::format("{}{}{}", own ? "" : "Each unit: ", on ? "" : "No longer: ",
                               ability_words(rules, *effect.where.ability));
        default: return {};
    }
}

std::string amount_words(const Effect& effect) {
    using enum Stat;
    constexpr Set shares{food_kept,   kill_culture, kill_gold,  kill_science, kill_faith,
                         kill_bounty, kill_capture, withdrawal, plunder};
    if (effect.op == EffectOp::multiply) return "×" + decimal_text(effect.amount, 2);
    if (shares.contains(effect.stat) && effect.op == EffectOp::add)
        return fmt::format("{}%", effect.amount);
    if (effect.stat == dread) return signed_amount(-effect.amount) + "%";
    const bool percent = effect.op == EffectOp::percent || effect.stat == aura_strength;
    return signed_amount(effect.amount) + (percent ? "%" : "");
}

void add_subjects(std::vector<std::string>& parts, const Ruleset& rules, const Effect& effect) {
    const Conditions& where = effect.where;
    std::vector<std::string> land;
    if (where.terrain) land.push_back(rules[where.terrain].name);
    if (where.feature) land.push_back(rules[where.feature].name);
    if (where.improvement) land.push_back(rules[where.improvement].name);
    if (!where.resources.empty() && effect.stat != Stat::supply)
        land.push_back(names_of(rules, where.resources, " or "));
    if (!land.empty()) {
        parts.push_back(fmt::format("{} {}", is_of_tile(effect.stat) ? "from each" : "on",
                                    fmt::join(land, " with ")));
    } else if (is_of_tile(effect.stat)) {
        parts.emplace_back("from each tile");
    }

    const bool toward =
        effect.stat == Stat::build_speed || effect.stat == Stat::great_person_points;
    const std::string lead = toward ? "toward " : "for ";
    if (where.unit) parts.push_back(lead + "a " + rules[where.unit].name);
    if (where.building) parts.push_back(lead + rules[where.building].name);
    for (const Requirement& wanted : where.all) {
        if (const auto* item = std::get_if<requirement::ItemIs>(&wanted))
            parts.push_back(lead + (item->buildings.empty()
                                        ? "nothing"
                                        : names_of(rules, item->buildings, " or ")));
    }
    if (!where.classes.empty()) {
        std::vector<std::string_view> classes;
        for (const UnitClass each : where.classes) classes.push_back(key_of(each));
        parts.push_back(fmt::format("{}{} units", lead, fmt::join(classes, ", ")));
    }
    if (where.occupation) {
        parts.push_back(fmt::format("{} {}", effect.stat == Stat::calling ? "become" : "from the",
                                    key_of(*where.occupation)));
    }
}

/// What the effect does, without when and where.
std::vector<std::string> head_of(const Ruleset& rules, const Effect& effect) {
    if (std::string gift = gift_words(rules, effect); !gift.empty()) return {std::move(gift)};
    std::vector<std::string> parts{switch_words(rules, effect)};
    if (parts.front().empty()) {
        parts = {amount_words(effect), effect.stat == Stat::supply
                                           ? names_of(rules, effect.where.resources)
                                           : stat_words(effect.stat)};
    }
    if (Set{Stat::aura_strength, Stat::aura_healing, Stat::dread}.contains(effect.stat)) {
        parts.push_back("within " + counted(effect.where.radius, "tile"));
    }
    add_subjects(parts, rules, effect);
    return parts;
}

}  // namespace

std::string stat_words(Stat stat) {
    using enum Stat;
    if (is_of_tile(stat)) return spaced(key_of(stat).substr(std::string_view("tile_").size()));
    switch (stat) {
        case food_kept: return "of the food is kept after growing";
        case build_speed: return "production";
        case item_cost: return "cost in production";
        case gold_price: return "price in gold";
        case faith_price: return "price in faith";
        case tile_cost: return "cost of new tiles";
        case tile_price: return "price of tiles";
        case city_attack: return "strength of the city's shot";
        case new_unit_experience: return "experience for new units";
        case new_unit_charges: return "use of the ability";
        case citizen_unhappiness: return "unhappiness from citizens";
        case city_unhappiness: return "unhappiness from having one more city";
        case conquest_unhappiness: return "unhappiness from being conquered";
        case calling: return "share of the young";
        case policy_cost_per_city: return "policy cost from each further city";
        case connection_gold: return "gold from roads to the capital";
        case road_cost: return "sixths of a move for a step on a road";
        case luxury_happiness: return "happiness from each luxury";
        case great_person_gold: return "gold for each great person spent";
        case camp_gold: return "gold from camps";
        case raze_speed: return "speed of razing";
        case diffusion_in: return "diffusion that you receive";
        case diffusion_out: return "diffusion that others get from you";
        case enemy_move_cost: return "move cost for enemies in your land";
        case discontent: return "discontent each turn";
        case religious_pressure: return "pressure of the religion that you founded";
        case influence_gain: return "influence from gifts";
        case influence_drift: return "loss of influence over time";
        case resting_influence: return "to the resting point of influence";
        case acts_of_state: return "great acts of state";
        case embarked_moves: return "moves when embarked";
        case landing_cost: return "moves, instead of all, to go ashore";
        case attacks: return "attacks a turn";
        case flanking: return "bonus from flanking";
        case withdrawal: return "chance to withdraw from a melee attack";
        case aura_strength: return "strength for your other units";
        case aura_healing: return "healing for your other units";
        case dread: return "strength for enemies";
        case trade_gold: return "gold from a trade mission";
        case plunder: return "of the damage to a city as gold";
        case kill_culture: return "of a killed unit's strength as culture";
        case kill_gold: return "of a killed unit's strength as gold";
        case kill_science: return "of a killed unit's strength as science";
        case kill_faith: return "of a killed unit's strength as faith";
        case kill_bounty: return "of a killed unit's cost as gold";
        case kill_healing: return "health for a kill";
        case kill_capture: return "chance to capture a killed unit";
        default: return spaced(key_of(stat));
    }
}

std::string ability_words(const Ruleset& rules, Ability ability) {
    using enum Ability;
    switch (ability) {
        case found_city: return "Founds a city";
        case improve: return "Improves tiles";
        case spread_religion: return "Spreads the state religion";
        case lead:
            if (rules.combat.general_bonus == 0) return "Is earned in battle";
            return fmt::format("+{}% strength for soldiers within {} tiles",
                               rules.combat.general_bonus, rules.combat.general_range);
        case discover_tech: return "Discovers a tech";
        case hurry_production:
            return fmt::format("Gives a city {} production", rules.great_people.hurry_production);
        case trade_mission:
            return fmt::format("Trades in a city for {} gold", rules.great_people.trade_gold);
        case found_religion: return "Founds or spreads a religion";
        case bestow: return "Can be spent for its gifts";
        case ready_when_bought: return "Can move as soon as it is bought";
        case passage: return "Needs only right of passage";
        case ignore_terrain: return "Is not slowed by terrain";
        case no_cover: return "Takes no cover";
        case move_after_attack: return "Can move after attacking";
        case ignore_zones: return "Ignores zones of control";
        case slowed_by_rough: return "Ends its move on difficult ground";
        case fords: return "Attacks across rivers at full strength";
        case lands: return "Attacks from the sea at full strength";
        case sets_up: return "Cannot move and attack in one turn";
        case indirect_fire: return "Shoots over obstacles";
        case unshaken: return "Fights as well when wounded";
        case always_heals: return "Heals every turn, whatever it does";
        case never_heals: return "Does not heal by rest";
        case free_pillage: return "Pillages without using a move";
        case no_pillage: return "Cannot pillage";
        case uncapturable: return "Dies rather than be captured";
        case no_conquest: return "Cannot take cities";
        case no_attack: return "Cannot attack";
        case attacks_cities_only: return "Attacks only cities";
        case attacks_water_only: return "Attacks only what is on water";
        case self_destructs: break;
    }
    return "Is used up when it attacks";
}

std::string effect_words(const Ruleset& rules, const Effect& effect) {
    const Conditions& where = effect.where;
    std::vector<std::string> parts = head_of(rules, effect);
    if (where.per_citizens == 1) parts.emplace_back("for each citizen");
    if (where.per_citizens > 1)
        parts.push_back(fmt::format("for every {} citizens", where.per_citizens));
    if (where.per) parts.push_back(per_words(rules, *where.per));
    const auto add_circumstances = [&](bool of_city) {
        for (const Circumstance each : where.is) {
            const bool city = each >= Circumstance::garrisoned && each <= Circumstance::at_war;
            if (city == of_city) parts.push_back(circumstance_words(each));
        }
    };
    add_circumstances(false);
    if (!is_gift(effect.stat) || is_for_cities(effect.stat)) {
        if (effect.scope == Scope::capital) parts.emplace_back("in the capital");
        if (effect.scope == Scope::cities) parts.emplace_back("in every city");
    }
    const bool price = effect.stat == Stat::gold_price || effect.stat == Stat::faith_price;
    if (effect.scope == Scope::itself) parts.emplace_back(price ? "to buy it" : "for itself");
    add_circumstances(true);
    std::vector<Requirement> unsaid = where.all;
    if (gift_words(rules, effect).empty()) {
        std::erase_if(unsaid, [](const Requirement& each) {
            return std::holds_alternative<requirement::ItemIs>(each);
        });
    }
    parts.push_back(requirements_words(rules, unsaid, where.none));
    std::erase(parts, "");
    return fmt::format("{}", fmt::join(parts, " "));
}

std::string outcome_words(const Ruleset& rules, const Effects& effects, int turns) {
    std::vector<std::string> gifts;
    std::vector<std::string> lasting;
    for (const Effect& effect : effects) {
        std::string words = effect_words(rules, effect);
        // Each begins with a sign or a word of our own, and here stands inside a sentence.
        words[0] = std::tolower(words[0], std::locale::classic());
        (is_gift(effect.stat) ? gifts : lasting).push_back(std::move(words));
    }
    if (!lasting.empty()) {
        gifts.push_back(
            fmt::format("for {}, {}", counted(turns, "turn"), fmt::join(lasting, ", ")));
    }
    return fmt::format("{}", fmt::join(gifts, "; "));
}

}  // namespace hexmarch
