#pragma once

// The protocol by which other programs play seats: see docs/bots.md.

#include <functional>
#include <map>

#include "core/base/cursor.h"
#include "core/match/match.h"
#include "core/view/seat_view.h"

namespace hexmarch {

/// A client of a match, which answers each seat's requests from that seat's updates.
class Server {
public:
    using Save = std::function<Result<>(const GameState&)>;

    /// Plays on until one of the seats is to move. `save` carries out that request; without one it
    /// is refused.
    Server(GameState start, const Set<PlayerId>& seats, AtVictory at_victory, Save save = {});

    /// Never fails: a bad request changes nothing, and its reply says why.
    Value answer(std::string_view line);
    const Game& game() const { return match_.game(); }

private:
    /// What a seat has been told.
    struct Told {
        std::optional<SeatView> view;
        Phase phase = Phase::waiting;
        Value::List events;  ///< Those that no reply has held yet.
        bool stale = true;
    };

    /// Brings the seat up to date.
    Told& told(PlayerId seat);
    void note_change();
    /// The seat that the request names, or else the one whose turn it is.
    PlayerId addressee(const Cursor& request) const;

    /// What a reply holds besides its status. With "code" in it, the request has failed.
    Value dispatch(PlayerId seat, const Cursor& request);
    /// Whether the seat may give orders now, or why not.
    Allowed<> may_order(PlayerId seat) const;
    Allowed<Value> order(PlayerId seat, const Order& given);
    Allowed<Value> end_turn(PlayerId seat);
    Value with_events(PlayerId seat, Value reply);
    Value save() const;
    void reset(const Cursor& request);

    GameState start_;
    AtVictory at_victory_;
    Save save_;
    Match match_;
    std::map<PlayerId, Told> told_;
    std::int64_t lines_ = 0;
};

}  // namespace hexmarch
