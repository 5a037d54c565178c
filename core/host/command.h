#pragma once

#include "core/host/messages.h"
#include "core/match/autoplay.h"
#include "core/model/order.h"

namespace hexmarch::hosting {

/// The terms on which the AI plays a person's seat.
struct StandIn {
    Autoplay plan;              ///< With no turns, it plays until the seat is taken back.
    bool until_joined = false;  ///< The person gets the seat back by joining.
    bool operator==(const StandIn&) const = default;
};
HEXMARCH_FIELDS(StandIn, plan, until_joined)

HEXMARCH_ENUM(Act, start, give, prepare, undo, end_turn, time_out, stand_in_plays, hand_over,
              take_back, resign, chat, take_events)

/// One change to a hosted game. The same commands always lead to the same game.
struct Command {
    Act act = Act::start;
    PlayerId seat;
    std::optional<Order> order;  ///< To give or prepare, in the game's ids.
    StandIn stand_in;
    ChatLine line;
    std::string receipt;      ///< The digest of the request, if that had an id.
    std::int64_t number = 0;  ///< Its place among all the game's commands, from 1.
    bool operator==(const Command&) const = default;
};
HEXMARCH_FIELDS(Command, act, seat, order, stand_in, line, receipt, number)

}  // namespace hexmarch::hosting

namespace hexmarch {

HEXMARCH_FIELD(hosting::Command::act, .required = true);
HEXMARCH_FIELD(hosting::Command::number, .max = INT64_MAX);

}  // namespace hexmarch
