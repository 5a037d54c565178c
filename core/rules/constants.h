#pragma once

// The numbers of the game, by subject. Their values are in resources/ruleset/constants.json, and
// docs/rules.md says what each does.

#include <string>
#include <vector>

#include "core/base/tables.h"
#include "core/rules/effect.h"
#include "core/rules/yields.h"

namespace hexmarch {

HEXMARCH_ENUM(DiffusionModel, treaties, mnai, vanilla, off)
HEXMARCH_ENUM(BarbarianLevel, off, normal, raging)

/// For step n: base + step × n + floor((scale × n) ^ (power / 100)) / divisor, rounded down to a
/// multiple of `round_to`.
struct Curve {
    int base = 0;
    int step = 0;
    int scale = 0;
    int power = 0;
    int divisor = 0;
    int round_to = 0;
};
HEXMARCH_FIELDS(Curve, base, step, scale, power, divisor, round_to)
HEXMARCH_FIELD(Curve::base, .min = 1);
HEXMARCH_FIELD(Curve::scale, .max = 100);
HEXMARCH_FIELD(Curve::power, .max = 300);
HEXMARCH_FIELD(Curve::divisor, .min = 1);
HEXMARCH_FIELD(Curve::round_to, .min = 1);

/// A team's score in the `treaties` model: the highest of the first four, plus the others.
struct TreatyPoints {
    int right_of_passage = 0;
    int master = 0;
    int open_borders = 0;
    int vassal = 0;
    int embassy = 0;
    int defensive_pact = 0;
    int alignment = 0;
    int religion = 0;
    int membership = 0;
};
HEXMARCH_FIELDS(TreatyPoints, right_of_passage, master, open_borders, vassal, embassy,
                defensive_pact, alignment, religion, membership)

/// The weights are in halves of the exponent.
struct MnaiRules {
    int max = 0;
    int decay_percent = 0;
    int met = 0;
    int open_borders_or_vassal = 0;
    int war_or_master = 0;
    int right_of_passage = 0;
    int embassy = 0;
};
HEXMARCH_FIELDS(MnaiRules, max, decay_percent, met, open_borders_or_vassal, war_or_master,
                right_of_passage, embassy)
HEXMARCH_FIELD(MnaiRules::max, .max = 1000);
HEXMARCH_FIELD(MnaiRules::decay_percent, .min = 1, .max = 100);
HEXMARCH_FIELD(MnaiRules::met, .max = 20);
HEXMARCH_FIELD(MnaiRules::open_borders_or_vassal, .max = 20);
HEXMARCH_FIELD(MnaiRules::war_or_master, .max = 20);
HEXMARCH_FIELD(MnaiRules::right_of_passage, .max = 20);
HEXMARCH_FIELD(MnaiRules::embassy, .max = 20);

struct DiffusionRules {
    DiffusionModel model{};
    int max = 0;
    TreatyPoints points;
    MnaiRules mnai;
    int vanilla_max = 0;
    int conquest_percent_per_size = 0;
    int conquest_max_percent = 0;
};
HEXMARCH_FIELDS(DiffusionRules, model, max, points, mnai, vanilla_max, conquest_percent_per_size,
                conquest_max_percent)
HEXMARCH_FIELD(DiffusionRules::conquest_percent_per_size, .max = 100);
HEXMARCH_FIELD(DiffusionRules::conquest_max_percent, .max = 100);

struct ResearchRules {
    bool tech_trading = false;
    bool no_brokering = false;
};
HEXMARCH_FIELDS(ResearchRules, tech_trading, no_brokering)

struct BarbarianRules {
    BarbarianLevel level{};
    bool spawn_camps = false;
    bool spawn_units = false;
    int bounty = 0;
    int tiles_per_camp = 0;
    int camp_chance = 0;
    int city_distance = 0;
    int camp_distance = 0;
    int threat_distance = 0;
    int spawn_min = 0;
    int spawn_max = 0;
    int crowd = 0;
    int crowd_radius = 0;
    int raging_percent = 0;
    int known_percent = 0;
    int sack_truce = 0;
    int camp_sight = 0;
    int experience_cap = 0;
};
HEXMARCH_FIELDS(BarbarianRules, level, spawn_camps, spawn_units, bounty, tiles_per_camp,
                camp_chance, city_distance, camp_distance, threat_distance, spawn_min, spawn_max,
                crowd, crowd_radius, raging_percent, known_percent, sack_truce, camp_sight,
                experience_cap)
HEXMARCH_FIELD(BarbarianRules::tiles_per_camp, .min = 1);
HEXMARCH_FIELD(BarbarianRules::camp_chance, .max = 100);
HEXMARCH_FIELD(BarbarianRules::city_distance, .max = 30);
HEXMARCH_FIELD(BarbarianRules::camp_distance, .max = 30);
HEXMARCH_FIELD(BarbarianRules::threat_distance, .max = 30);
HEXMARCH_FIELD(BarbarianRules::spawn_min, .min = 1, .max = 1000);
HEXMARCH_FIELD(BarbarianRules::spawn_max, .min = 1, .max = 1000);
HEXMARCH_FIELD(BarbarianRules::crowd_radius, .max = 30);
HEXMARCH_FIELD(BarbarianRules::raging_percent, .min = 100, .max = 1000);
HEXMARCH_FIELD(BarbarianRules::known_percent, .max = 100);
HEXMARCH_FIELD(BarbarianRules::camp_sight, .max = 8);

struct MovementRules {
    int road_sixths = 0;
    bool zones_of_control = false;
    int embarked_moves = 0;
    bool swapping = false;
};
HEXMARCH_FIELDS(MovementRules, road_sixths, zones_of_control, embarked_moves, swapping)
HEXMARCH_FIELD(MovementRules::road_sixths, .min = 1, .max = 60);
HEXMARCH_FIELD(MovementRules::embarked_moves, .min = 1, .max = 20);

/// Bonuses and penalties are percentages.
struct CombatRules {
    int damage_min = 0;
    int damage_max = 0;
    int wound_penalty = 0;
    int rough_bonus = 0;
    int river_penalty = 0;
    int landing_penalty = 0;
    int fortify_bonus = 0;
    int fortify_turns = 0;
    int flank_bonus = 0;
    int general_bonus = 0;
    int general_range = 0;
    int unhappy_penalty = 0;
    int missing_resource_penalty = 0;
    int embarked_strength = 0;
    int melee_experience = 0;
    int ranged_experience = 0;
    int defense_experience = 0;
    int promotion_step = 0;
    int pillage_gold = 0;
};
HEXMARCH_FIELDS(CombatRules, damage_min, damage_max, wound_penalty, rough_bonus, river_penalty,
                landing_penalty, fortify_bonus, fortify_turns, flank_bonus, general_bonus,
                general_range, unhappy_penalty, missing_resource_penalty, embarked_strength,
                melee_experience, ranged_experience, defense_experience, promotion_step,
                pillage_gold)
HEXMARCH_FIELD(CombatRules::damage_min, .min = 1, .max = 200);
HEXMARCH_FIELD(CombatRules::damage_max, .min = 2, .max = 201);
HEXMARCH_FIELD(CombatRules::wound_penalty, .max = 100);
HEXMARCH_FIELD(CombatRules::fortify_turns, .max = 10);
HEXMARCH_FIELD(CombatRules::general_range, .max = 6);
HEXMARCH_FIELD(CombatRules::embarked_strength, .min = 1, .max = 1000);
HEXMARCH_FIELD(CombatRules::promotion_step, .min = 1);

struct HealingRules {
    int field = 0;
    int home = 0;
    int city = 0;
    int pillage = 0;
    int city_walls = 0;
};
HEXMARCH_FIELDS(HealingRules, field, home, city, pillage, city_walls)

struct CityDefenseRules {
    int base = 0;
    int hundredths_per_size = 0;
    int hundredths_per_tech = 0;
    int garrison_percent = 0;
    int shot_percent = 0;
    int range = 0;
    int sight = 0;
};
HEXMARCH_FIELDS(CityDefenseRules, base, hundredths_per_size, hundredths_per_tech, garrison_percent,
                shot_percent, range, sight)
HEXMARCH_FIELD(CityDefenseRules::base, .min = 1, .max = 1000);
HEXMARCH_FIELD(CityDefenseRules::garrison_percent, .max = 100);
HEXMARCH_FIELD(CityDefenseRules::shot_percent, .min = 1, .max = 1000);
HEXMARCH_FIELD(CityDefenseRules::range, .max = 6);
HEXMARCH_FIELD(CityDefenseRules::sight, .max = 8);

struct CityRules {
    int min_distance = 0;
    int work_radius = 0;
    int claim_radius = 0;
    int food_per_citizen = 0;
    Yields centre_minimum;
    Curve growth;
    Curve borders;
    int tile_gold_percent = 0;
    int buy_percent = 0;
    int unhappy_growth_penalty = 0;
    int capture_size_percent = 0;
    int capture_health_percent = 0;
    int capture_gold_per_size = 0;
    int wonder_refund_percent = 0;
    int settler_min_size = 0;
    bool safe_placement = false;
    CityDefenseRules defense;
};
HEXMARCH_FIELDS(CityRules, min_distance, work_radius, claim_radius, food_per_citizen,
                centre_minimum, growth, borders, tile_gold_percent, buy_percent,
                unhappy_growth_penalty, capture_size_percent, capture_health_percent,
                capture_gold_per_size, wonder_refund_percent, settler_min_size, safe_placement,
                defense)
HEXMARCH_FIELD(CityRules::min_distance, .min = 1, .max = 20);
HEXMARCH_FIELD(CityRules::work_radius, .min = 1, .max = 6);
HEXMARCH_FIELD(CityRules::claim_radius, .min = 1, .max = 10);
HEXMARCH_FIELD(CityRules::tile_gold_percent, .min = 1, .max = 1000);
HEXMARCH_FIELD(CityRules::buy_percent, .min = 1, .max = 1000);
HEXMARCH_FIELD(CityRules::unhappy_growth_penalty, .max = 100);
HEXMARCH_FIELD(CityRules::capture_size_percent, .max = 100);
HEXMARCH_FIELD(CityRules::capture_health_percent, .min = 1, .max = 100);
HEXMARCH_FIELD(CityRules::wonder_refund_percent, .max = 1000);
HEXMARCH_FIELD(CityRules::settler_min_size, .min = 1, .max = 255);

struct HappinessRules {
    int per_luxury = 0;
    int per_city = 0;
    int per_occupied_city = 0;
    int citizen_percent = 0;
    int misery = 0;
};
HEXMARCH_FIELDS(HappinessRules, per_luxury, per_city, per_occupied_city, citizen_percent, misery)
HEXMARCH_FIELD(HappinessRules::citizen_percent, .max = 1000);

struct GoldenAgeRules {
    Curve threshold;
    int turns = 0;
    Effects effects;
};
HEXMARCH_FIELDS(GoldenAgeRules, threshold, turns, effects)
HEXMARCH_FIELD(GoldenAgeRules::turns, .min = 1, .max = 1000);

struct GreatPeopleRules {
    Curve threshold;
    Curve general_threshold;
    Curve prophet_threshold;
    int hurry_production = 0;
    int trade_gold = 0;
};
HEXMARCH_FIELDS(GreatPeopleRules, threshold, general_threshold, prophet_threshold, hurry_production,
                trade_gold)

struct EconomyRules {
    int free_units = 0;
    int upgrade_base = 0;
    int upgrade_percent = 0;
    int connection_percent = 0;
    int repair_turns = 0;
    bool debt_costs_science = false;
    Effects effects;
    int sale_percent = 0;
};
HEXMARCH_FIELDS(EconomyRules, free_units, upgrade_base, upgrade_percent, connection_percent,
                repair_turns, debt_costs_science, effects, sale_percent)
HEXMARCH_FIELD(EconomyRules::sale_percent, .max = 100,
               .help = "The share of its cost that a building sells for; with 0, none is sold.");
HEXMARCH_FIELD(EconomyRules::upgrade_percent, .max = 1000);
HEXMARCH_FIELD(EconomyRules::connection_percent, .max = 1000);
HEXMARCH_FIELD(EconomyRules::repair_turns, .min = 1, .max = 100);

struct SocietyRules {
    Curve policy_cost;
    int policy_city_percent = 0;
    int civic_turns = 0;
    std::vector<std::string> religions;
};
HEXMARCH_FIELDS(SocietyRules, policy_cost, policy_city_percent, civic_turns, religions)
HEXMARCH_FIELD(SocietyRules::policy_city_percent, .max = 1000);

struct DiplomacyRules {
    int peace_turns = 0;
    int deal_turns = 0;
    /// Without this, gold that is paid but not yet received when its deal ends is lost.
    bool last_instalment_arrives = false;
    bool cities_in_peace = false;
    bool embassy_shows_goods = false;
};
HEXMARCH_FIELDS(DiplomacyRules, peace_turns, deal_turns, last_instalment_arrives, cities_in_peace,
                embassy_shows_goods)
HEXMARCH_FIELD(DiplomacyRules::deal_turns, .min = 1, .max = 1000);

struct ConquestRules {
    bool puppets = false;
    int puppet_penalty = 0;
    int resistance_percent = 0;
};
HEXMARCH_FIELDS(ConquestRules, puppets, puppet_penalty, resistance_percent)
HEXMARCH_FIELD(ConquestRules::puppets,
               .help = "A conqueror is asked whether to annex, make a puppet or raze.");
HEXMARCH_FIELD(ConquestRules::puppet_penalty, .max = 100,
               .help = "The percentage that a puppet loses of its science and its culture.");
HEXMARCH_FIELD(ConquestRules::resistance_percent, .max = 1000,
               .help = "The turns that a taken city resists, in percent of its size.");

/// How long everything takes. Every other number of the rules is stated for 100%.
struct PaceRules {
    std::string speed;
    SmallMap<std::string, int> speeds;

    int percent() const { return speeds.contains(speed) ? speeds.at(speed) : 100; }
};
HEXMARCH_FIELDS(PaceRules, speed, speeds)
HEXMARCH_FIELD(PaceRules::speed, .label = "Game speed", .help = "One of the speeds.");
HEXMARCH_FIELD(PaceRules::speeds, .min = 25, .max = 400,
               .help = "Costs and durations at each speed, in percent.");

struct ScoreRules {
    int city = 0;
    int citizen = 0;
    int tile = 0;
    int tech = 0;
    int policy = 0;
    int wonder = 0;
};
HEXMARCH_FIELDS(ScoreRules, city, citizen, tile, tech, policy, wonder)

struct VictoryRules {
    bool capitals = false;
    bool science = false;
    bool culture = false;
    bool score = false;
    bool objectives = true;
    int turn_limit = 0;
    int culture_trees = 0;
    /// The capitals that a vassal holds count for its master, and it can attempt no project.
    bool capitulation = false;
    ScoreRules points;

    /// Capitulation is a part of the victory by capitals, and is off with it.
    bool counts_vassals() const { return capitals && capitulation; }
};
HEXMARCH_FIELDS(VictoryRules, capitals, science, culture, score, objectives, turn_limit,
                culture_trees, capitulation, points)
HEXMARCH_FIELD(VictoryRules::turn_limit, .min = 1);
HEXMARCH_FIELD(VictoryRules::culture_trees, .min = 1, .max = 100);

}  // namespace hexmarch
