#pragma once

// One empire laid out so that every effect in the ruleset has something to act on, and probes that
// each play real orders and turns in it and report one number.

#include <functional>

#include "tests/support/play.h"

namespace hexmarch::test {

/// Rome, at war with Tyre and in its own turn. Its capital makes exactly 100 of every yield, and
/// costs are so high that nothing finishes or grows unless a probe arranges it.
GameState realm();

inline constexpr PlayerId rome{1};
inline constexpr CityId capital{1};
inline constexpr CityId town{2};

using Probe = std::function<int(Game&)>;

namespace probe {

// Gained in one turn.
Probe gold();
Probe science();
Probe faith();
Probe happiness();
Probe culture(CityId city = capital);
Probe food(CityId city = capital);
Probe growth(CityId city = capital);
Probe production(const char* item, CityId city = capital);
Probe points(const char* great_person);
Probe work();

// Held.
Probe units(const char* type);
Probe has(const char* building);
Probe golden_turns();

// Paid, or got for nothing.
Probe tile_price();
Probe upgrade_price();
Probe policy_price();
Probe free_tech();
Probe free_policy();
Probe free_great_person();
Probe gold_for_spending_a_scientist();
Probe length_of_next_golden_age();
Probe promotions_of_new_warrior();
Probe charges_of_new_missionary();

// In the field.
Probe attack_on_city();
Probe attack_on_barbarian();
Probe attack_beside_friend();
Probe city_shot();
Probe culture_for_a_barbarian();
Probe gold_for_a_kill();
Probe experience_for_a_kill();
Probe general_points_for_a_kill();
Probe ship_speed();
Probe ship_sees_three();
Probe moves_an_invader_pays();
Probe knows_of_new_camp();

}  // namespace probe
}  // namespace hexmarch::test
