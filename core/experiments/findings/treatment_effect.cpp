#include "core/experiments/findings/treatment_effect.h"

#include <cmath>

namespace hexmarch::experiments {

void confine_gain(Estimate& gain, double before) {
    if (!gain.interval) return;
    gain.interval = {std::min(gain.value, std::max(gain.interval->low, -before)),
                     std::max(gain.value, std::min(gain.interval->high, 1 - before))};
}

double elo_of(double win_share) {
    constexpr double least_share = 1 / 1001.0;
    const double share = std::clamp(win_share, least_share, 1 - least_share);
    return 400 * std::log10(share / (1 - share));
}

void TreatmentSums::add(const TreatedOutcome& seed) {
    share_.add(seed.win * static_cast<double>(seed.games), seed.games);
    wins_.add(seed.win, seed.untreated_win);
    scores_.add(seed.score, seed.untreated_score);
}

TreatmentEffect TreatmentSums::effect(const std::string& name, const Outline& outline, bool duel,
                                      const Scrutiny& scrutiny) const {
    TreatmentEffect made{.name = name,
                         .games = share_.trials(),
                         .win_share = share_.estimate(),
                         .win_difference = judged(wins_.estimate({0, 1}), 0, scrutiny),
                         .score_difference = judged(scores_.estimate(), 0, scrutiny)};
    Estimate& gain = made.win_difference;
    confine_gain(gain, made.win_share.value - gain.value);
    if (duel) {
        const auto lead = [](double points) { return elo_of(0.5 + points); };
        made.elo = {gain.seeds, lead(gain.value), {}, gain.verdict};
        if (gain.interval)
            made.elo.interval = {lead(gain.interval->low), lead(gain.interval->high)};
    }
    if (outline.stop) return made;  // Its tests make their own estimates.
    if (const auto seeds = seeds_for_verdict(gain, scrutiny);
        seeds && gain.verdict == Judgement::none)
        made.games_needed = *seeds * outline.games_per_seed();
    return made;
}

}  // namespace hexmarch::experiments
