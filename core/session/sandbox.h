#pragma once

#include <deque>
#include <memory>
#include <stop_token>

#include "core/edit/edit.h"
#include "core/session/play.h"

namespace hexmarch {

/// The decision that the next step will take, and what its orders look like on the map.
struct Upcoming {
    Decision decision;
    std::vector<Tile> path;  ///< From the subject's own tile; empty for the empire's decisions.
    Tile strike;             ///< What it attacks or pillages, if anything.
};

/// Steps a copy of a game forward and back. The AI plays every seat that is not idle.
class Sandbox {
public:
    explicit Sandbox(GameState state);

    const Game& game() const { return *game_; }
    const GameState& state() const { return game_->state(); }
    /// All that has happened on the way to this state.
    const Events& events() const { return events_; }
    /// Nothing when a whole round would pass without a decision.
    const std::optional<Upcoming>& upcoming() const { return upcoming_; }

    /// Takes the upcoming decision, first ending any turns that have none left.
    void step_decision();
    /// Plays on to the end of the turn in which the upcoming decision falls.
    void step_turn();
    /// Plays on to the end of the barbarians' turn, or of the turn in which `stop` is asked for.
    void step_round(const std::stop_token& stop = {});
    /// Drops any open turn and makes `player` the next to move.
    void hand_turn_to(PlayerId player);
    /// Changes the board; it is one step, and can be stepped back.
    Result<> edit(const Edit& edit);

    bool can_step_back() const { return !history_.empty(); }
    void step_back();

private:
    struct Mark {
        GameState state;
        std::size_t events = 0;
    };

    template <class Change>
    void step(Change change);
    void look_ahead();

    std::optional<Game> game_;
    Events events_;
    std::deque<Mark> history_;
    std::optional<Upcoming> upcoming_;
};

}  // namespace hexmarch
