#pragma once

#include "core/host/prepared.h"
#include "core/model/state_names.h"
#include "tests/games/host/venue.h"
#include "tests/support/random_play.h"

namespace hexmarch::test {

/// A stormy world in which the first three players are human, and the fourth is the AI's.
inline GameState hosted_storm(int seed) {
    GameState state = stormy_world(seed);
    for (const PlayerId id : state.civilized_players())
        state.players[id].control = id == PlayerId(4) ? Control::ai : Control::human;
    return state;
}

/// A following window in each seat. They give random orders, take some back, prepare others, chat,
/// and let the AI play now and then.
class RandomGuests {
public:
    RandomGuests(Venue& venue, int seed) : venue_(venue), dice_(seed, "guests") { join(); }

    void join() {
        for (const PlayerId seat : venue_.game().match().seats())
            windows[seat] = &venue_.player(venue_.game().state().players[seat].key, Follows::yes);
    }

    /// One request, or one turn of the AI for a person.
    void step() {
        venue_.wait(std::chrono::seconds(1), 0);
        if (venue_.game().is_stand_in_due()) return venue_.wait({}, 1);
        const PlayerId mover = venue_.game().mover();
        const PlayerId anyone = std::next(windows.begin(), dice_.below(std::ssize(windows)))->first;
        const int roll = dice_.below(100);
        if (roll < 8) return ask(mover, Value::object({{"do", "end_turn"}}));
        if (roll < 20) return ask(mover, Value::object({{"do", "hand_over"}, {"turns", 1}}));
        if (roll < 34) return ask(mover, Value::object({{"do", "undo"}}));
        if (roll < 36) return ask(anyone, Value::object({{"do", "chat"}, {"text", "Ave"}}));
        if (roll < 39) return ask(anyone, Value::object({{"do", "events"}}));
        roll < 47 ? give(anyone, "prepare") : give(mover, "order");
    }

    std::map<PlayerId, Visitor*> windows;
    /// How many requests were accepted, by what they do.
    std::map<std::string, int> accepted;
    /// The last of those, and whose it was.
    std::string last_request;
    PlayerId last_seat;

private:
    void ask(PlayerId seat, Value request) {
        request["id"] = ++requests_;
        if (windows.at(seat)->ask(json_line(request)).code() != "ok") return;
        ++accepted[Message{request}["do"]];
        last_request = json_line(request);
        last_seat = seat;
    }

    void give(PlayerId seat, std::string_view verb) {
        const Match& match = venue_.game().match();
        const StateNames names{windows.at(seat)->picture->state.board};
        for (int tries = 0; tries < 200; ++tries) {
            const Order order = random_order(match.game(), seat, dice_);
            if (std::holds_alternative<order::Disband>(order)) continue;
            if (verb == "prepare" && !hosting::can_be_prepared(order)) continue;
            if (!plan_order(match.game(), seat, order)) continue;
            const Order own = SeatIds(match.news(seat).ids()).to_seat(order);
            return ask(seat, Value::object({{"do", verb}, {"order", encode(own, names)}}));
        }
    }

    Venue& venue_;
    Dice dice_;
    int requests_ = 0;
};

}  // namespace hexmarch::test
