#pragma once

// The invariants of play. Unlike those of a file, they hold only once a turn has begun, and some
// are about a change and not about a state. They are worked out here apart from the rules' code.

#include <functional>

#include "core/sim/plan.h"

namespace hexmarch::test {

/// Plays a game step by step, and notes the first invariant that a step breaks.
class Referee {
public:
    /// It takes over the game's events.
    explicit Referee(Game& game) : game_(game) { game.record_events(&events_); }
    Referee(const Referee&) = delete;
    Referee& operator=(const Referee&) = delete;
    ~Referee() { game_.record_events(nullptr); }

    void begin_turn(PlayerId player);
    void end_turn();
    /// Judges `act`, which gives these orders of the player whose turn it is, or does nothing that
    /// an order could not.
    void watch(std::span<const Order> orders, const std::function<void()>& act);

    /// Empty while all is well.
    const std::string& fault() const { return fault_; }
    /// Everything that has happened.
    const Events& events() const { return events_; }

private:
    /// The gold that a step may bring into the game, or below 0 take out of it.
    struct Mint {
        std::int64_t least = 0;
        std::int64_t most = 0;
    };
    void judge(Mint mint, const Set<TeamId>& signatories, const std::function<void()>& act);

    Game& game_;
    Events events_;
    std::string fault_;
};

}  // namespace hexmarch::test
