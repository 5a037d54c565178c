#pragma once

// A bot's only door to the game: a `PlayerView` out, and orders in.

#include "core/view/player_view.h"

namespace hexmarch::rivals {

class Seat {
public:
    Seat(Game& game, PlayerId player) : game_(game), player_(player) {}

    PlayerView view() const { return {game_, player_}; }
    const Ruleset& rules() const { return game_.rules(); }
    const Player& me() const { return game_[player_]; }
    int turn() const { return game_.turn(); }
    const Grid& grid() const { return game_.grid(); }
    int distance(Tile a, Tile b) const { return grid().distance(a, b); }
    /// Null unless the unit is alive and the player's own.
    const Unit* find(UnitId own) const;

    /// False if the order is refused, which changes nothing.
    bool order(const Order& order);
    /// Lets the units that have a role act, and ends the turn.
    void end_turn();

private:
    void await_answers();

    Game& game_;
    PlayerId player_;
};

}  // namespace hexmarch::rivals
