#pragma once

#include <map>
#include <memory>
#include <span>

#include "core/sandbox/decision_line.h"
#include "core/session/history/playback.h"
#include "core/session/standing.h"

namespace hexmarch {

/// A place in a timeline: just before one of its steps, or at its end.
struct Moment {
    std::size_t round = 0;
    std::size_t step = 0;
    auto operator<=>(const Moment&) const = default;
};

/// What the end of a turn put into a tech, measured on the player before and after.
struct ResearchPaid {
    PlayerId player;
    TechId tech;
    Hundredths amount;
    bool finished = false;
};

/// The steps from one turn number to the next.
struct Round {
    struct Entry {
        std::size_t kind = 0;  ///< Its index in `TimelineStep`.
        /// Where this entry's events end; they begin where the previous entry's end.
        std::size_t events_end = 0;
    };

    /// Steps that came from a file. They stay packed until they are looked at.
    struct Recorded {
        HistoryEntry entry;
        std::size_t steps_end = 0;
        bool verified = false;
    };

    int turn = 0;
    std::vector<Standing> standings;  ///< At the start of the round, without the barbarians.
    int camps = 0;                    ///< The number of barbarian camps at the start of the round.
    int raiders = 0;
    std::vector<Entry> entries;  ///< One for each step: first the `recorded`, then the `steps`.
    std::vector<std::shared_ptr<const Recorded>> recorded;
    std::vector<TimelineStep> steps;
    Events events;
    std::vector<DecisionLine> lines;     ///< One for each `Decided`.
    std::vector<ResearchPaid> research;  ///< One for each `TurnEnded`.

    std::size_t recorded_steps() const { return entries.size() - steps.size(); }
    std::span<const Event> events_of(std::size_t step) const;
    /// Where its decisions are among its entries.
    std::vector<std::size_t> decisions() const;
};

/// One line of a game's history. Copies share their past, so branches and snapshots are cheap.
/// States are kept at the starts of rounds, more sparsely once they would exceed a budget; any
/// other state is replayed from the nearest.
class Timeline {
public:
    static constexpr std::size_t usual_budget = std::size_t{64} << 20;

    explicit Timeline(const Game& start, std::size_t keyframe_bytes = usual_budget);

    const GameState& start() const { return *keyframes_.begin()->second; }
    std::size_t rounds() const { return rounds_.size(); }
    const Round& round(std::size_t index) const { return *rounds_[index]; }
    /// The start of the first round of this turn or a later one; else that of the last round.
    Moment start_of_turn(int turn) const;

    Moment end() const { return {rounds() - 1, rounds_.back()->entries.size()}; }
    /// These two need a moment before the end. The step stays valid until a step of another round
    /// is requested.
    const TimelineStep& step_at(Moment at) const;
    Moment after(Moment at) const;
    /// The moment before `at`, which must not be the first.
    Moment before(Moment at) const;
    /// The first decision from `at` on; the end if there is none.
    Moment decision_from(Moment at) const;
    /// The last decision before `at`; the start if there is none.
    Moment decision_before(Moment at) const;

    /// Whether one is a copy of the other, and neither has changed since.
    bool is(const Timeline& other) const { return rounds_ == other.rounds_; }

    Game game_at(Moment at) const;
    /// Advances `game` from `at` to the next moment. If recorded steps now give a different result,
    /// they are taken as far as they fit, and the game is reset to the record at the end of their
    /// round.
    void follow(Game& game, Moment at) const;
    /// A state with the players, rules and map size of that moment, to put its events into words.
    const GameState& names_at(Moment at) const {
        return *std::prev(names_.upper_bound(at))->second;
    }
    /// They name players and teams by their ids at `to`.
    Events events_between(Moment from, Moment to) const;
    /// The player's last research payment within one round before `at`, in the ids of `at`.
    std::optional<ResearchPaid> research_before(Moment at, PlayerId player) const;

    /// Takes the step in `game`, which must stand at the end, and records it.
    Result<> extend(Game& game, TimelineStep step);
    /// Adds the next entry of a history. `playback` must have followed that history to the end of
    /// this timeline. Throws `ReadFailure`.
    void append(HistoryEntry entry, Playback& playback);
    /// Forgets all from `at` on.
    void cut(Moment at);

private:
    /// The last round, unshared from other timelines so that it can be changed.
    Round& open_round();
    void begin_round(const Game& game);
    /// Keeps the state for `names_at`, if its names differ from those so far.
    void note_names(Moment at, const GameState& state);

    std::vector<std::shared_ptr<Round>> rounds_;
    std::map<std::size_t, std::shared_ptr<const GameState>> keyframes_;  ///< By round.
    std::map<Moment, std::shared_ptr<const GameState>>
        names_;  ///< By the moment of their first use.
    std::size_t keyframe_bytes_;
    std::size_t keyframe_gap_ = 1;

    RulesOverride recorded_under_;
    std::size_t recorded_events_ = 0;
    mutable std::shared_ptr<const Round::Recorded> unpacked_;
    mutable std::shared_ptr<const std::vector<TimelineStep>> unpacked_steps_;
};

}  // namespace hexmarch
