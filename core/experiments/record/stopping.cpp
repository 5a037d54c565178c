#include "core/experiments/record/stopping.h"

namespace hexmarch::experiments {

Stopping::Stopping(const Outline& outline) : outline_(outline) {
    if (!outline.stop) return;
    for (Measure& measure : measures_of(outline)) {
        if (measure.key == outline.stop->measure) measure_ = std::move(measure);
    }
    for (std::size_t variant = 0; variant < outline.variants.size(); ++variant) {
        if (measure_ && (variant > 0 || outline.variants.size() == 1)) tests_.push_back({variant});
        for (std::size_t treatment = 0; !measure_ && treatment < outline.treatments.size();
             ++treatment)
            tests_.push_back({variant, treatment});
    }
    differences_.resize(tests_.size());
}

std::optional<Estimate> Stopping::estimate_with(const SeedGames& seed, std::size_t test) {
    const std::size_t variant = tests_[test].variant;
    if (const std::optional<std::size_t> treatment = tests_[test].treatment) {
        const std::optional<TreatedOutcome> outcome = treated_outcome(seed, variant, *treatment);
        if (!outcome) return {};
        differences_[test].add(outcome->win, outcome->untreated_win);
        return differences_[test].estimate({0, 1});
    }
    const std::span<const GameResult> games = seed.played(variant);
    const std::span<const GameResult> baseline = seed.played(0);
    if (!measure_ || games.empty() || baseline.empty()) return {};
    if (variant == 0) {
        mean_.add(measure_->mean_of(games));
        return mean_.estimate(measure_->possible);
    }
    differences_[test].add(measure_->mean_of(games), measure_->mean_of(baseline));
    return differences_[test].estimate(measure_->possible);
}

void Stopping::add(const SeedGames& seed) {
    for (std::size_t test = 0; outline_.stop && test < tests_.size(); ++test) {
        if (const std::optional<Estimate> now = estimate_with(seed, test))
            tests_[test].test.update(*outline_.stop, std::ssize(tests_), *now);
    }
}

bool Stopping::met() const {
    return !tests_.empty() && std::ranges::none_of(tests_, [](const StopTest& entry) {
        return entry.test.outcome == TestOutcome::open;
    });
}

}  // namespace hexmarch::experiments
