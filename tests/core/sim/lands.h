#pragma once

// A small scene for the tests of discoveries, city-states, beliefs and the court.

#include "core/base/json.h"
#include "core/rules/load.h"
#include "core/sim/turn.h"
#include "tests/support/board.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

namespace hexmarch::test {

/// Rome in the west and Tyre in the east of a wide meadow, out of each other's sight.
struct Lands : Board {
    Lands() : Board(meadow(30, 9)) {}

    void patch(std::string_view json) {
        state.rules = must(patch_rules(state.rules, must(parse_json(json, "patch"))));
    }
    Player& operator[](PlayerId id) { return state.players[id]; }
    City& operator[](CityId id) { return state.cities[id]; }

    PlayerId rome = player("rome");
    PlayerId tyre = player("tyre");
    CityId roma = city(rome, 2, 4, 4);
    CityId sidon = city(tyre, 27, 4, 4);
};

/// Ends the open turn, and begins one of `player`.
inline void pass_to(Game& game, PlayerId player) {
    end_turn(game);
    begin_turn(game, player);
}

inline bool has_detail(const Events& events, EventDetail detail) {
    return std::ranges::count(events, detail, &Event::detail) > 0;
}

}  // namespace hexmarch::test
