#pragma once

// What is recorded of one game of an experiment.

#include "core/experiments/design/outline.h"
#include "core/experiments/record/anomaly.h"
#include "core/experiments/record/course.h"

namespace hexmarch::experiments {

struct SeatResult {
    std::string player;
    std::string team;
    std::string civilization;
    std::string personality;
    std::vector<std::string> trees;  ///< The policy trees that it opened, in that order.
    bool won = false;                ///< Its team is among the game's `first`.
    bool alive = false;
    int cities = 0;
    int techs = 0;
    int policies = 0;
    int wonders = 0;
    int score = 0;
    bool idle = false;               ///< It is none of the `playing_seats`.
    std::vector<std::string> dealt;  ///< What an audit gave it.
    bool operator==(const SeatResult&) const = default;
};
HEXMARCH_FIELDS(SeatResult, player, team, civilization, personality, trees, won, alive, cities,
                techs, policies, wonders, score, idle, dealt)

/// What the seats that play made of one entry of the ruleset.
struct EntryUse {
    int entry = 0;        ///< Its place in the variant's catalogue.
    int seats = 0;        ///< How many came to have it.
    int first_turns = 0;  ///< The sum of the turns played until each of them first did.
    int made = 0;         ///< How many units or buildings there were.
    int damage = 0;       ///< Dealt by such units, in attack and defence.
    int kills = 0;
    int losses = 0;
    bool operator==(const EntryUse&) const = default;
};
HEXMARCH_FIELDS(EntryUse, entry, seats, first_turns, made, damage, kills, losses)

struct ObjectiveResult {
    int id = 0;
    int seat = 0;  ///< From 1.
    std::string title;
    ObjectiveStatus status = ObjectiveStatus::open;
    int turn = 0;  ///< When it was achieved or failed.
    bool operator==(const ObjectiveResult&) const = default;
};
HEXMARCH_FIELDS(ObjectiveResult, id, seat, title, status, turn)

struct GameResult {
    std::string variant;
    std::int64_t seed = 0;
    int rotation = 0;
    std::string failure;  ///< Why the game could not be played. If set, there are no results.
    std::string treatment;
    int treated = 0;  ///< As in `GameKey`.

    // Teams that tie are all named, joined by "+".
    std::string winner;
    std::string victory;
    std::string hash;
    std::string first;      ///< The winner or, without one, the team with the highest score.
    std::string leader;     ///< The team that was furthest in research at the checkpoint.
    int firsts = 1;         ///< How many teams share first place.
    int leaders = 1;        ///< How many teams share the lead.
    std::vector<int> gaps;  ///< The tech gap after each of the outline's sampled turns.
    std::vector<SeatResult> seats;

    // The standard measures.
    std::int64_t turns = 0;
    std::int64_t tech_gap = 0;
    std::int64_t science = 0;
    std::int64_t checkpoint_gap = 0;
    std::int64_t leader_won = 0;  ///< How many of the leaders came first.
    std::int64_t cities_sacked = 0;
    std::int64_t civilians_lost = 0;
    std::int64_t tiles_pillaged = 0;
    std::int64_t camps_cleared = 0;
    std::int64_t wars = 0;
    std::int64_t cities_captured = 0;
    std::int64_t cities = 0;
    std::int64_t decided = 0;

    std::vector<double> series;  ///< A value for each of the outline's further measures.
    // These three are kept only for untreated games.
    GameCourse course;
    std::vector<EntryUse> content;
    std::vector<ObjectiveResult> objectives;
    std::vector<Anomaly> anomalies;

    GameKey key_in(const Outline& outline) const {
        return {outline.variant_called(variant), seed, rotation,
                outline.treatment_called(treatment), treated};
    }
    /// A seat's part of the win: all, none, or an equal part of one that is shared.
    double win_of(const SeatResult& seat) const { return seat.won ? 1.0 / firsts : 0; }
    bool operator==(const GameResult&) const = default;
};
HEXMARCH_FIELDS(GameResult, variant, seed, rotation, failure, treatment, treated, winner, victory,
                hash, first, leader, firsts, leaders, gaps, seats, turns, tech_gap, science,
                checkpoint_gap, leader_won, cities_sacked, civilians_lost, tiles_pillaged,
                camps_cleared, wars, cities_captured, cities, decided, series, content, objectives,
                anomalies, course)

}  // namespace hexmarch::experiments
