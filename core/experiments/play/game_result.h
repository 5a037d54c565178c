#pragma once

// Plays one game of an experiment and records its result.

#include <functional>

#include "core/base/text.h"
#include "core/experiments/design/design.h"
#include "core/experiments/statistics/estimates.h"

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
    bool idle = false;  ///< It is none of the `playing_seats`.
    bool operator==(const SeatResult&) const = default;
};
HEXMARCH_FIELDS(SeatResult, player, team, civilization, personality, trees, won, alive, cities,
                techs, policies, wonders, score, idle)

struct GameResult {
    std::string variant;
    std::int64_t seed = 0;
    int rotation = 0;
    std::string failure;  ///< Why the game could not be played. If set, there are no results.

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

    // The measures.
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

    /// A seat's part of the win: all, none, or an equal part of one that is shared.
    double win_of(const SeatResult& seat) const { return seat.won ? 1.0 / firsts : 0; }
    bool operator==(const GameResult&) const = default;
};
HEXMARCH_FIELDS(GameResult, variant, seed, rotation, failure, winner, victory, hash, first, leader,
                firsts, leaders, gaps, seats, turns, tech_gap, science, checkpoint_gap, leader_won,
                cities_sacked, civilians_lost, tiles_pillaged, camps_cleared, wars, cities_captured,
                cities, decided)

/// A number that each game gives, and by which variants are compared.
struct Measure {
    std::string_view key;    ///< Its column in games.csv.
    std::string_view title;  ///< "{}" stands for the turns to the checkpoint.
    std::int64_t GameResult::*value;
    bool yes_or_no = false;  ///< Its mean is then a share.

    /// The measure's value for a game. With ties, "the leader wins" is the probability of that if
    /// the ties were broken at random.
    double of(const GameResult& game) const {
        const auto whole = static_cast<double>(game.*value);
        return value == &GameResult::leader_won ? whole / game.leaders / game.firsts : whole;
    }
    Interval possible(const Outline& outline) const {
        if (value == &GameResult::turns) return {0, static_cast<double>(outline.turns)};
        return {0, yes_or_no ? 1 : no_bound};
    }
    std::string title_in(const Outline& outline) const {
        return fmt::format(fmt::runtime(title), counted(outline.checkpoint, "turn"));
    }
};

inline constexpr std::array measures{
    Measure{"checkpoint_gap", "Tech gap after {}", &GameResult::checkpoint_gap},
    Measure{"tech_gap", "Tech gap at the end", &GameResult::tech_gap},
    Measure{"leader_won", "Leader after {} wins", &GameResult::leader_won, true},
    Measure{"science", "Total research", &GameResult::science},
    Measure{"cities_sacked", "Cities sacked", &GameResult::cities_sacked},
    Measure{"civilians_lost", "Civilians lost", &GameResult::civilians_lost},
    Measure{"tiles_pillaged", "Tiles pillaged", &GameResult::tiles_pillaged},
    Measure{"camps_cleared", "Camps cleared", &GameResult::camps_cleared},
    Measure{"wars", "Wars", &GameResult::wars},
    Measure{"cities_captured", "Cities captured", &GameResult::cities_captured},
    Measure{"cities", "Cities at the end", &GameResult::cities},
    Measure{"decided", "Games with a victory", &GameResult::decided, true},
    Measure{"turns", "Turns played", &GameResult::turns},
};

/// Asked between turns, from any thread.
using Cancelled = std::function<bool()>;

/// Nothing if it was cancelled.
std::optional<GameResult> play_game(const Design& design, GameKey game, const Cancelled& cancelled);

}  // namespace hexmarch::experiments
