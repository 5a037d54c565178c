#pragma once

#include <string>

#include "core/rules/effect.h"
#include "core/rules/land.h"

namespace hexmarch {

/// A `follower` belief serves every player whose state religion holds it. The others serve only
/// the player who chose them.
HEXMARCH_ENUM(BeliefKind, pantheon, founder, follower, enhancer)

/// Only one player can choose each.
struct Belief {
    std::string key;
    std::string name;
    BeliefKind kind = BeliefKind::pantheon;
    Effects effects;
    Availability available;
    Losses lost;
};
HEXMARCH_FIELDS(Belief, name, kind, effects, available, lost)
HEXMARCH_FIELD(Belief::kind,
               .help = "A follower belief serves everyone whose state religion holds it.");

/// Pressure is in thousandths of a city's people won over in a turn.
struct ReligionRules {
    int pantheon_faith = 0;
    int pantheon_step = 0;
    int pressure = 0;
    int holy_pressure = 0;
    int range = 0;
    int road_range = 0;
    int road_percent = 100;
    int most_pressure = 0;
};
HEXMARCH_FIELDS(ReligionRules, pantheon_faith, pantheon_step, pressure, holy_pressure, range,
                road_range, road_percent, most_pressure)
HEXMARCH_FIELD(ReligionRules::pantheon_step, .help = "Added for each pantheon already chosen.");
HEXMARCH_FIELD(ReligionRules::pressure, .max = 1000, .help = "Of each city that follows it.");
HEXMARCH_FIELD(ReligionRules::holy_pressure, .max = 1000);
HEXMARCH_FIELD(ReligionRules::range, .max = 30);
HEXMARCH_FIELD(ReligionRules::road_range, .max = 60, .help = "Between cities that roads join.");
HEXMARCH_FIELD(ReligionRules::road_percent, .max = 1000);
HEXMARCH_FIELD(ReligionRules::most_pressure, .max = 1000, .help = "With 0, pressure is off.");

}  // namespace hexmarch
