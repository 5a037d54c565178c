#pragma once

#include "core/rules/load.h"
#include "core/sandbox/sandbox.h"
#include "tests/support/play.h"
#include "tests/support/random_play.h"

namespace hexmarch::test {

/// A guarded camp, two raiders, a farm, a worker and a wounded warrior.
struct Raid : Board {
    Raid() : Board(meadow(14, 7)) {
        city(rome, 12, 3);
        camp(1, 3);
        improve("farm", 6, 5);
    }

    PlayerId rome = player("rome");
    UnitId guard = unit("brute", barbarians, 1, 3);
    UnitId catcher = unit("brute", barbarians, 5, 1);
    UnitId looter = unit("brute", barbarians, 5, 5);
    UnitId worker = unit("worker", rome, 7, 1);
    UnitId warrior = unit("warrior", rome, 10, 6, 40);
};

/// Four AI players on a small world, after so many rounds.
inline Sandbox played_world(int rounds) {
    Sandbox sandbox(ai_world(2));
    while (rounds-- > 0) sandbox.step_round();
    return sandbox;
}

inline Changed setting(std::string_view rule) {
    return {std::string(rule), {edit::PatchRules{must(parse_setting(rule))}}};
}

}  // namespace hexmarch::test
