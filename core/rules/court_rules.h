#pragma once

// Trouble at home: the dilemmas that are put to a ruler, and the discontent of cities.

#include <string>
#include <vector>

#include "core/rules/effect.h"

namespace hexmarch {

struct DilemmaOption {
    std::string text;
    Effects effects;  ///< Gifts are given at once, and the others last for `turns`.
    int turns = 0;
    bool operator==(const DilemmaOption&) const = default;
};
HEXMARCH_FIELDS(DilemmaOption, text, effects, turns)
HEXMARCH_FIELD(DilemmaOption::text, .required = true);
HEXMARCH_FIELD(DilemmaOption::turns, .max = 1000, .help = "How long its lasting effects hold.");

/// When a dilemma can arise: now and then, as a ruler dies, or as a city falls into unrest.
HEXMARCH_ENUM(DilemmaCause, any_turn, succession, unrest)

struct Dilemma {
    std::string key;
    std::string name;
    std::string text;
    DilemmaCause cause = DilemmaCause::any_turn;
    bool about_city = false;
    int weight = 10;
    Availability available;
    std::vector<DilemmaOption> options;
};
HEXMARCH_FIELDS(Dilemma, name, text, cause, about_city, weight, available, options)
HEXMARCH_FIELD(Dilemma::text, .help = "It may name {ruler}, {heir} and {city}.");
HEXMARCH_FIELD(Dilemma::about_city, .label = "About a city",
               .help = "It is about one of the cities for which it is available.");
HEXMARCH_FIELD(Dilemma::weight, .min = 1, .max = 1000, .help = "How often it is drawn.");

struct CourtRules {
    int first_dilemma = 0;
    int dilemma_every = 0;
    int repeat_after = 0;
};
HEXMARCH_FIELDS(CourtRules, first_dilemma, dilemma_every, repeat_after)
HEXMARCH_FIELD(CourtRules::first_dilemma, .help = "None arises before this turn.");
HEXMARCH_FIELD(CourtRules::dilemma_every, .max = 1000,
               .help = "The usual number of turns between two dilemmas; 0 for no dilemmas.");
HEXMARCH_FIELD(CourtRules::repeat_after, .help = "Turns before the same one can arise again.");

inline constexpr int max_discontent = 100;

/// What moves a city's discontent in a turn, and what follows from it.
struct UnrestRules {
    bool enabled = false;
    int calm = 0;
    int garrison = 0;
    int unhappiness_percent = 0;
    int hunger = 0;
    int foreigners = 0;
    int dissenters = 0;
    int angry_below = 0;
    int per_angry_group = 0;
    int far_from_capital = 0;
    int distance = 0;
    int most_gain = 0;
    int restless_at = 30;
    int unrest_at = 60;
    int warning_turns = 0;
    int yield_penalty = 0;
    int citizens_per_rebel = 4;
    int neighbour_range = 0;
};
HEXMARCH_FIELDS(UnrestRules, enabled, calm, garrison, unhappiness_percent, hunger, foreigners,
                dissenters, angry_below, per_angry_group, far_from_capital, distance, most_gain,
                restless_at, unrest_at, warning_turns, yield_penalty, citizens_per_rebel,
                neighbour_range)
HEXMARCH_FIELD(UnrestRules::calm, .max = 100, .help = "Taken off every turn.");
HEXMARCH_FIELD(UnrestRules::unhappiness_percent, .max = 1000,
               .help = "The share of the empire's unhappiness that is added.");
HEXMARCH_FIELD(UnrestRules::foreigners, .max = 100,
               .help = "Added if all its people are of a foreign culture.");
HEXMARCH_FIELD(UnrestRules::dissenters, .max = 100,
               .help = "Added if all its people are of another religion.");
HEXMARCH_FIELD(UnrestRules::angry_below, .max = 100,
               .help = "An interest group with less approval is angry.");
HEXMARCH_FIELD(UnrestRules::distance,
               .help = "A city this far from the capital is far, and can break away.");
HEXMARCH_FIELD(UnrestRules::restless_at, .min = 1, .max = max_discontent);
HEXMARCH_FIELD(UnrestRules::unrest_at, .min = 1, .max = max_discontent);
HEXMARCH_FIELD(UnrestRules::warning_turns, .max = 100, .help = "The least between two steps.");
HEXMARCH_FIELD(UnrestRules::yield_penalty, .max = 100,
               .help = "The percentage that a city in unrest loses of all but its food.");
HEXMARCH_FIELD(UnrestRules::citizens_per_rebel, .min = 1);
HEXMARCH_FIELD(UnrestRules::neighbour_range, .max = 60,
               .help = "How far off the neighbour may be that a breakaway city joins.");

}  // namespace hexmarch
