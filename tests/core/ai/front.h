#pragma once

#include "core/view/player_view.h"
#include "tests/support/board.h"
#include "tests/support/play.h"

namespace hexmarch::test {

/// Rome, which the AI plays and which knows the whole map, and an idle Tyre that it has met.
struct Front : Board {
    explicit Front(const std::vector<std::string>& rows) : Board(rows) {
        state.players[rome].control = Control::ai;
        state.players[rome].personality = id<PersonalityId>("balanced");
        state.header.turn = 30;
        meet(rome, tyre);
        reveal(rome);
    }
    Front(int width, int height)
        : Front(std::vector(static_cast<std::size_t>(height),
                            std::string(static_cast<std::size_t>(width), 'g'))) {}

    void go_to_war() { meet(rome, tyre).war = true; }

    /// A soldier of Rome's reserve.
    UnitId guard(std::string_view type, int x, int y, int hp = unit_health) {
        const UnitId made = unit(type, rome, x, y, hp);
        state.units[made].role = Role::guard;
        return made;
    }

    /// Plays Rome and the barbarians, and gives Rome's decisions.
    std::vector<Decision> play(Game& game, int rounds = 1) const {
        std::vector<Decision> all;
        for (int round = 0; round < rounds; ++round) {
            std::ranges::move(ai_turn(game, rome), std::back_inserter(all));
            ai_turn(game, barbarians);
        }
        return all;
    }

    PlayerId rome = player("rome");
    PlayerId tyre = player("tyre");
};

/// The first decision in which this goal won; null if there is none.
inline const Decision* first_choice_of(const std::vector<Decision>& decisions,
                                       std::string_view goal) {
    const auto found = std::ranges::find_if(
        decisions, [&](const Decision& decision) { return decision.choice().goal == goal; });
    return found == decisions.end() ? nullptr : &*found;
}

}  // namespace hexmarch::test
