#pragma once

// The one loop of play: `next_step` says what comes next, and `take_step` takes it. Runs, Sandbox,
// arenas, replays and matches differ only in what they do between the two. A step can be taken
// again without the AI.

#include <string>
#include <variant>
#include <vector>

#include "core/ai/topic.h"
#include "core/edit/edit.h"
#include "core/session/play.h"

namespace hexmarch {

/// Drops any turn that is open.
struct TurnBegun {
    PlayerId player;
};

/// A decision without its reasons and its rejected options.
struct Decided {
    PlayerId player;
    UnitId unit;
    CityId city;
    std::string goal;
    Tile target;
    std::vector<Order> orders;
    int progress = 0;
    bool again = false;
    Boxed<MemoryUpdate> update;

    static Decided from(const Decision& decision);
    Decision as_decision() const;
    /// Nothing for a unit's or a city's decision, a person's orders, or those drawn at random.
    std::optional<EmpireTopic> topic() const;
    /// Whether it only answers an offer, which a player may do in another's turn.
    bool is_answer() const;
    bool operator==(const Decided&) const = default;
};

struct TurnEnded {};

/// A tester's change to the board or the rules.
struct Changed {
    std::string label;
    std::vector<Edit> edits;
};

using TimelineStep = std::variant<TurnBegun, Decided, TurnEnded, Changed>;

/// What comes next when the AI plays every seat that is not idle. A decision is also added
/// to `explained`, if that is given, with its reasons. The AI answers an offer at once, unless it
/// is made to one of `seats`.
TimelineStep next_step(const Game& game, std::vector<Decision>* explained = nullptr,
                       const Set<PlayerId>& seats = {});

/// Whether taking the step in this game would end the barbarians' turn.
bool ends_round(const Game& game, const TimelineStep& step);

/// As `act_on`, for a decision whose piece exists.
void give_orders(Game& game, const Decided& decided, PlayRecord& record);

/// Adds what happens to `events`, and counts a decision in `played`, if given. A step that does not
/// fit the game changes nothing.
Result<> take_step(Game& game, const TimelineStep& step, Events* events = nullptr,
                   PlayRecord* played = nullptr);

/// Throws `std::logic_error` if a step was refused. For steps that worked before or that the AI has
/// just chosen, where a refusal is a bug.
void sure(const Result<>& taken);

}  // namespace hexmarch
