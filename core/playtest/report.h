#pragma once

// What came about in the games of a playtest. One game's report is added to that of the others, in
// any order.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/experiments/statistics/estimates.h"
#include "core/model/game_state.h"

namespace hexmarch::playtest {

/// A moment of one game.
struct Scene {
    std::int64_t seed = 0;
    std::int64_t steps = 0;  ///< So many lead up to it.
    int turn = 0;
    Tile at;  ///< Where to look; may be none.
    bool operator==(const Scene&) const = default;
};

/// How often one thing came about.
struct Count {
    int games = 0;
    std::int64_t times = 0;
    std::map<int, int> first_turns;  ///< In how many games it first came about on each turn.
    std::optional<Scene> example;    ///< Its first time in the game with the lowest seed.

    /// For the report of one game.
    void note(const Scene& scene);
    void add(const Count& other);

    // These need a game.
    int earliest() const { return first_turns.begin()->first; }
    int latest() const { return first_turns.rbegin()->first; }
    int median() const;

    bool operator==(const Count&) const = default;
};

struct SideCounts {
    PlayerId player;
    Count won;   ///< A shared victory counts for each winner.
    Count lost;  ///< It was out, or another won.
    bool operator==(const SideCounts&) const = default;
};

struct ObjectiveCounts {
    ObjectiveId objective;
    Count achieved;
    Count failed;
    Count left_open;  ///< Neither, by the end of the game.
    bool operator==(const ObjectiveCounts&) const = default;
};

struct EventCounts {
    StoryEventId event;
    Count fired;
    bool operator==(const EventCounts&) const = default;
};

/// One option of a choice, in the designer's words. Choices that read alike count as one.
struct Answer {
    PlayerId player;
    std::string title;
    int option = 0;
    std::string text;
    auto operator<=>(const Answer&) const = default;
};

struct AnswerCounts {
    Answer answer;
    Count taken;
    bool operator==(const AnswerCounts&) const = default;
};

struct Report {
    Count ended;  ///< Every game that was played out, at its end.
    Count undecided;
    std::vector<SideCounts> sides;
    std::vector<ObjectiveCounts> objectives;
    std::vector<EventCounts> events;
    std::vector<AnswerCounts> answers;
    std::map<std::string, Count> loops;     ///< That play stopped, by what looped.
    std::map<Tile, Count> fights;           ///< The attacks on each tile.
    std::map<std::string, Count> failures;  ///< Of the program, by cause. They count nowhere else.

    /// A row for each part of the scenario, and no game.
    static Report blank(const GameState& scenario);
    /// `other` must be of the same scenario.
    void add(const Report& other);

    int games() const { return ended.games; }
    int failed() const;
    /// The share of the games in which it came about, with a 95% interval.
    experiments::Estimate share_of(const Count& count) const;
    /// The tiles with the most attacks first.
    std::vector<Tile> battlefields() const;

    bool operator==(const Report&) const = default;
};

}  // namespace hexmarch::playtest
