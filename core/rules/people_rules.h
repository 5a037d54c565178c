#pragma once

// The numbers of the people model. Rates are per thousand and per turn.

#include <string>
#include <vector>

#include "core/base/tables.h"
#include "core/rules/effect.h"

namespace hexmarch {

struct AgeBand {
    int share = 0;   ///< Of a new city's people.
    int ageing = 0;  ///< Into the next band.
    int deaths = 0;  ///< At normal health.
    int famine = 0;  ///< Further deaths in a hungry city.
};
HEXMARCH_FIELDS(AgeBand, share, ageing, deaths, famine)
HEXMARCH_FIELD(AgeBand::share, .min = 1, .max = 1000);
HEXMARCH_FIELD(AgeBand::ageing, .max = 1000);
HEXMARCH_FIELD(AgeBand::deaths, .max = 300);
HEXMARCH_FIELD(AgeBand::famine, .min = 1, .max = 300);

/// One occupation: its share of the people, and what moves its approval, in points of 100.
struct InterestGroup {
    int share = 0;
    int war = 0;            ///< Per war being fought.
    int broken_treaty = 0;  ///< Per broken treaty that is still remembered.
    int hunger = 0;         ///< When every city is hungry.
};
HEXMARCH_FIELDS(InterestGroup, share, war, broken_treaty, hunger)
HEXMARCH_FIELD(InterestGroup::share, .min = 1, .max = 1000);
HEXMARCH_FIELD(InterestGroup::war, .min = -100, .max = 100);
HEXMARCH_FIELD(InterestGroup::broken_treaty, .min = -100, .max = 100);
HEXMARCH_FIELD(InterestGroup::hunger, .min = -100, .max = 100);

struct RulerRules {
    int acts = 0;  ///< How many great acts of state are allowed in `span` turns, before traits.
    int span = 0;
    int traits = 0;  ///< How many a new person has.
    int adulthood = 0;
    int regency_unhappiness = 0;
    int old_age = 0;
    int deaths_per_year = 0;  ///< The chance of dying, for each year past `old_age`.
    std::vector<std::string> names;
};
HEXMARCH_FIELDS(RulerRules, acts, span, traits, adulthood, regency_unhappiness, old_age,
                deaths_per_year, names)
HEXMARCH_FIELD(RulerRules::traits, .max = 10);
HEXMARCH_FIELD(RulerRules::adulthood, .max = 50);
HEXMARCH_FIELD(RulerRules::old_age, .min = 1, .max = 150);

struct PeopleRules {
    bool enabled = false;
    AgeBand children;
    AgeBand youths;
    AgeBand adults;
    AgeBand elders;
    SmallMap<Occupation, InterestGroup> occupations;
    int births = 0;  ///< The most, among youths and adults.
    int smallest_group = 0;

    int normal_health = 0;
    int hunger_health = 0;      ///< Lost in a hungry city.
    int plenty_health = 0;      ///< The most that spare food adds, at a point for each.
    int crowding_size = 0;      ///< Each citizen beyond this costs a point.
    int growth_per_health = 0;  ///< Percent of growth for each point above or below normal.

    int migration = 0;  ///< Of the youths.
    int migration_range = 0;
    int conversion = 0;  ///< With the usual share of clergy.
    int assimilation = 0;
    int missionary_percent = 0;
    /// Unhappiness per citizen's worth of people of a foreign culture.
    int foreign_culture_percent = 0;
    int foreign_religion_percent = 0;

    int workforce_percent = 0;  ///< The youths that cannot be recruited, as a share of all people.
    int recruits = 0;           ///< Youths for one soldier unit.
    int casualties = 0;         ///< Youths lost when a soldier unit dies.
    int treaty_memory = 0;      ///< Turns.
    RulerRules rulers;
};
HEXMARCH_FIELDS(PeopleRules, enabled, children, youths, adults, elders, occupations, births,
                smallest_group, normal_health, hunger_health, plenty_health, crowding_size,
                growth_per_health, migration, migration_range, conversion, assimilation,
                missionary_percent, foreign_culture_percent, foreign_religion_percent,
                workforce_percent, recruits, casualties, treaty_memory, rulers)
HEXMARCH_FIELD(PeopleRules::enabled, .label = "People and rulers",
               .help = "Ages, cultures, religions, interest groups and succession.");
HEXMARCH_FIELD(PeopleRules::births, .max = 1000);
HEXMARCH_FIELD(PeopleRules::smallest_group, .min = 1, .max = 100);
HEXMARCH_FIELD(PeopleRules::normal_health, .min = 1, .max = 100);
HEXMARCH_FIELD(PeopleRules::migration, .max = 1000);
HEXMARCH_FIELD(PeopleRules::conversion, .max = 1000);
HEXMARCH_FIELD(PeopleRules::assimilation, .max = 1000);
HEXMARCH_FIELD(PeopleRules::missionary_percent, .max = 100);
HEXMARCH_FIELD(PeopleRules::workforce_percent, .max = 100);
HEXMARCH_FIELD(PeopleRules::recruits, .max = 500);
HEXMARCH_FIELD(PeopleRules::casualties, .max = 500);

}  // namespace hexmarch
