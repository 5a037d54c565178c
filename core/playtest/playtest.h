#pragma once

// The AI plays a scenario many times, so that its designer can see how it tends to go.

#include "core/experiments/play/batch.h"
#include "core/playtest/report.h"

namespace hexmarch::playtest {

inline constexpr int usual_games = 100;
inline constexpr int max_games = 100'000;

struct Settings {
    int games = usual_games;
    int turns = 0;          ///< The most that a game lasts; 0 for `usual_turns`.
    std::int64_t seed = 1;  ///< Of the first game. Each later one has the next.
    /// The side that a person would play, which decides the difficulty. With none, the idle one if
    /// it is playable, else the scenario's human seats.
    PlayerId side;
    PlayerId idle;  ///< It gives no orders.
};

/// Up to the rules' turn limit, or past the last deadline or turn that the story names if that is
/// later.
int usual_turns(const GameState& scenario);

/// A scenario and settings that fit it. The same seed always gives the same game.
class Playtest {
public:
    static Result<Playtest> of(const GameState& scenario, Settings settings);

    const Settings& settings() const { return settings_; }
    /// The scenario with the AI in the human seats.
    const GameState& scenario() const { return start_; }
    GameState start_of(std::int64_t seed) const;
    /// Decided, out of turns, or lost by every side that the scenario is about.
    bool is_over(const Game& game) const;

private:
    Playtest(GameState start, const Settings& settings, const Set<PlayerId>& sides)
        : start_(std::move(start)), settings_(settings), sides_(sides) {}

    GameState start_;
    Settings settings_;
    Set<PlayerId> sides_;
};

/// Told after each game, by one thread at a time.
using ReportWatch = std::function<void(const Report&)>;

/// The report does not depend on the number of jobs. If it is cancelled, it has the games that were
/// finished.
Report run(const Playtest& playtest, const experiments::BatchOptions& options = {},
           const ReportWatch& watch = {});

}  // namespace hexmarch::playtest
