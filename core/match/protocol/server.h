#pragma once

// The protocol by which another program plays one seat: see docs/bots.md.

#include "core/base/cursor.h"
#include "core/match/seat_names.h"
#include "core/session/play.h"
#include "core/view/player_view.h"

namespace hexmarch {

/// Answers a seat's requests from what the seat knows, and lets the AI play the other seats.
class Server {
public:
    static constexpr std::size_t longest_request = std::size_t{1} << 20;

    /// Plays the seats that come before `seat`, and begins its turn.
    Server(GameState state, PlayerId seat, AtVictory at_victory);

    /// Never fails: a bad request changes nothing, and its reply says why.
    Value answer(std::string_view line);
    const Game& game() const { return game_; }

private:
    Result<Value> dispatch(const Cursor& request);
    Result<Value> legal(const Cursor& request) const;
    Result<Value> order(const Cursor& request, bool give);
    Result<Value> finish_turn();
    Value status(bool ok) const;
    bool is_over() const;
    void play_others();

    Game game_;
    PlayerId seat_;
    AtVictory at_victory_;
    SeatNames names_;
    int lines_ = 0;
};

}  // namespace hexmarch
