#pragma once

// What explorers find. Ruins are an improvement and natural wonders are features: see land.h.

#include <string>

#include "core/rules/effect.h"
#include "core/rules/land.h"

namespace hexmarch {

/// Something that ruins may offer.
struct RuinReward {
    std::string key;
    std::string name;
    int weight = 1;
    Effects effects;  ///< Gifts only.
    Availability available;
    Losses lost;
};
HEXMARCH_FIELDS(RuinReward, name, weight, effects, available, lost)
HEXMARCH_FIELD(RuinReward::weight, .min = 1, .max = 1000, .help = "How often it is offered.");

struct DiscoveryRules {
    int ruin_choices = 2;
    int tiles_per_ruin = 0;
    int tiles_per_wonder = 0;
};
HEXMARCH_FIELDS(DiscoveryRules, ruin_choices, tiles_per_ruin, tiles_per_wonder)
HEXMARCH_FIELD(DiscoveryRules::ruin_choices, .min = 1, .max = 5,
               .help = "How many rewards ruins offer, of which the finder takes one.");
HEXMARCH_FIELD(DiscoveryRules::tiles_per_ruin,
               .help = "A new world has ruins for every so many tiles of land; 0 for none.");
HEXMARCH_FIELD(DiscoveryRules::tiles_per_wonder,
               .help = "The same for natural wonders, of which each occurs once.");

}  // namespace hexmarch
