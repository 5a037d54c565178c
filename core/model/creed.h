#pragma once

#include <string>

#include "core/model/ids.h"
#include "core/model/pieces.h"

namespace hexmarch {

/// One player's pantheon, and the religion that it grows into.
struct Creed {
    PlayerId founder;      ///< None if it is gone, or if a seat has not met it.
    std::string religion;  ///< Empty until a prophet founds one.
    Set<BeliefId> beliefs;
    bool enhanced = false;
    int cities = 0;  ///< Those that followed the religion when its founder's turn last began.
    bool operator==(const Creed&) const = default;
};
HEXMARCH_FIELDS(Creed, founder, religion, beliefs, enhanced, cities)
HEXMARCH_FIELD(Creed::religion, .help = "With none, it is only a pantheon.");
HEXMARCH_FIELD(Creed::enhanced, .help = "A second prophet has made room for two more beliefs.");
HEXMARCH_FIELD(Creed::cities, .max = max_store, .internal = true);

}  // namespace hexmarch
