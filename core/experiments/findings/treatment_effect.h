#pragma once

#include "core/experiments/record/seed_games.h"
#include "core/experiments/statistics/verdict.h"

namespace hexmarch::experiments {

/// What a treatment does for the seat that gets it, against the same seat in the same game without.
struct TreatmentEffect {
    std::string name;
    std::int64_t games = 0;  ///< The treated ones.
    Estimate win_share;
    Estimate win_difference;
    Estimate score_difference;
    Estimate elo;  ///< Only if two teams play.
    /// How many games the whole experiment would need for a verdict on a difference of this size.
    /// Nothing if it has one.
    std::optional<std::int64_t> games_needed;
};

class TreatmentSums {
public:
    void add(const TreatedOutcome& seed);
    TreatmentEffect effect(const std::string& name, const Outline& outline, bool duel,
                           const Scrutiny& scrutiny) const;

private:
    Share share_;
    Difference wins_;
    Difference scores_;
};

/// Cuts the interval of a gain in win share down to what is possible from the share `before`.
void confine_gain(Estimate& gain, double before);

/// The lead in Elo points of a player who wins that share of its duels, kept within ±1200.
double elo_of(double win_share);

}  // namespace hexmarch::experiments
