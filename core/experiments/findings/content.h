#pragma once

// What happened in a variant's untreated games: what was built, which objectives were met, and
// where the AI was foolish.

#include "core/experiments/record/game_result.h"
#include "core/experiments/statistics/estimates.h"

namespace hexmarch::experiments {

struct EntrySummary {
    Listing entry;
    std::int64_t seats = 0;  ///< All that played.
    std::int64_t had = 0;    ///< Those that came to have it.
    std::int64_t first_turns = 0;
    std::int64_t made = 0;
    std::int64_t damage = 0;
    std::int64_t kills = 0;
    std::int64_t losses = 0;

    bool never() const { return seats > 0 && had == 0; }
    std::optional<double> share() const;
    /// After how many turns, on average, a seat that had it first did.
    std::optional<double> first_turn() const;
    /// A unit's figure for each 100 production that went into such units.
    std::optional<double> per_cost(std::int64_t figure) const;
};

struct ObjectiveSummary {
    int id = 0;
    std::string side;
    std::string title;
    std::int64_t games = 0;
    std::int64_t failed = 0;
    Estimate achieved;  ///< A share of the games.
    Estimate turn;      ///< On which it was achieved, where it was.
};

struct AnomalySummary {
    std::int64_t games = 0;  ///< With at least one case.
    std::int64_t cases = 0;
    GameKey worst_game;
    Anomaly worst;  ///< The one that lasted longest.
};

class ContentSums {
public:
    ContentSums(const Outline& outline, std::size_t variant);

    /// Takes one seed's games.
    void add(std::span<const GameResult> games);

    /// Leaves out what no civilization can choose.
    std::vector<EntrySummary> entries() const;
    std::vector<ObjectiveSummary> objectives() const;
    const std::map<AnomalyKind, AnomalySummary>& anomalies() const { return anomalies_; }

private:
    struct ObjectiveSums {
        ObjectiveSummary summary;
        Share achieved;
        Mean turn;
    };
    void add_objectives(std::span<const GameResult> games);
    void add_anomalies(const GameResult& game);

    const Outline& outline_;
    std::int64_t seats_ = 0;
    std::vector<EntrySummary> entries_;
    std::map<int, ObjectiveSums> objectives_;
    std::map<AnomalyKind, AnomalySummary> anomalies_;
};

}  // namespace hexmarch::experiments
