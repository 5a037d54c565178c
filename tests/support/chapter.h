#pragma once

#include "tests/support/board.h"

namespace hexmarch::test {

/// Rome, which a person plays, and Tyre and Gaul under the AI, each with a city.
struct Chapter : Board {
    Chapter() : Board(Board::meadow(24, 6)) {
        city(rome, 2, 2, 3);
        city(tyre, 12, 2, 3);
        city(gaul, 20, 2, 3);
        state.players[rome].control = Control::human;
        state.players[tyre].control = state.players[gaul].control = Control::ai;
    }

    Unit& hero(const std::string& name, std::string_view type, PlayerId owner, int x, int y) {
        Unit& made = state.units[unit(type, owner, x, y)];
        made.name = name;
        return made;
    }

    /// Rome wins as the first turn begins.
    void let_rome_win() { state.story.events.add({.then = {action::Win{rome}}}); }

    PlayerId rome = player("rome");
    PlayerId tyre = player("tyre");
    PlayerId gaul = player("gaul");
};

inline const Unit* unit_named(const GameState& state, std::string_view name) {
    const auto found = std::ranges::find(state.units, name, &Unit::name);
    return found == state.units.end() ? nullptr : &*found;
}

}  // namespace hexmarch::test
