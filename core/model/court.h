#pragma once

#include <vector>

#include "core/model/ids.h"
#include "core/model/pieces.h"

namespace hexmarch {

/// The answer to a dilemma, while its lasting effects hold.
struct Decree {
    DilemmaId dilemma;
    int option = 0;
    int until = 0;
    bool operator==(const Decree&) const = default;
};
HEXMARCH_FIELDS(Decree, dilemma, option, until)
HEXMARCH_FIELD(Decree::dilemma, .required = true);
HEXMARCH_FIELD(Decree::option, .help = "Counted from 0.");
HEXMARCH_FIELD(Decree::until, .max = 2 * max_turn, .label = "Ends on turn");

struct Court {
    std::vector<Decree> decrees;
    SmallMap<DilemmaId, int> faced;  ///< The turn on which each last arose.
    int next_dilemma = 0;
    bool operator==(const Court&) const = default;
};
HEXMARCH_FIELDS(Court, decrees, faced, next_dilemma)
HEXMARCH_FIELD(Court::faced, .max = max_turn, .internal = true);
HEXMARCH_FIELD(Court::next_dilemma, .max = 2 * max_turn, .help = "None arises before this turn.");

}  // namespace hexmarch
