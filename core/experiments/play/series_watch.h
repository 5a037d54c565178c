#pragma once

#include "core/experiments/design/series_measure.h"
#include "core/experiments/play/ranking.h"

namespace hexmarch::experiments {

/// Takes an experiment's further measures from a game as it is played.
class SeriesWatch {
public:
    SeriesWatch(const Game& game, const Ranking& ranking, std::span<const SeriesMeasure> measures);

    void count(const Event& event);
    /// Called after each round. When the game is `over`, it takes all that are left.
    void take(std::int64_t turns, bool over);
    const std::vector<double>& values() const { return values_; }

private:
    double value_of(const SeriesMeasure& measure, PlayerId player) const;

    const Game& game_;
    const Ranking& ranking_;
    std::span<const SeriesMeasure> measures_;
    std::vector<PlayerId> players_;  ///< By measure; none for one that is not of a seat.
    std::vector<double> values_;
    std::int64_t turns_taken_ = -1;
};

}  // namespace hexmarch::experiments
