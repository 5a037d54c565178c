#pragma once

// A small scene for the tests of the story.

#include "tests/support/play.h"

namespace hexmarch::test {

/// Rome in the west and Tyre in the east, out of each other's sight, and a camp beside a Roman.
struct Stage : Board {
    Stage() : Board(meadow(20, 7)) {}

    void objective(Objective objective) {
        if (!objective.player) objective.player = rome;
        state.story.objectives.add(std::move(objective));
    }
    void event(std::vector<StoryCondition> when, std::vector<StoryAction> then) {
        state.story.events.add({.when = std::move(when), .then = std::move(then)});
    }

    PlayerId rome = player("rome");
    PlayerId tyre = player("tyre");
    CityId roma = city(rome, 1, 1);
    CityId sidon = city(tyre, 18, 1);
    UnitId guard = unit("warrior", rome, 5, 5);
    CampId lair = camp(6, 5);
};

/// Whole rounds in which nobody gives an order.
inline void pass_until(Game& game, int turn) {
    while (game.turn() < turn) {
        if (!game.state().header.in_turn) begin_turn(game, player_to_move(game));
        end_turn(game);
    }
}

inline std::string texts_of(const Events& events, EventKind kind) {
    std::string texts;
    for (const Event& event : events) {
        if (event.kind == kind) texts += fmt::format("{} {};", event.turn, event.quote);
    }
    return texts;
}

}  // namespace hexmarch::test
