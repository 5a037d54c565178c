#include "core/experiments/statistics/verdict.h"

#include <algorithm>
#include <cmath>

#include <boost/math/distributions/normal.hpp>
#include <boost/math/special_functions/beta.hpp>

namespace hexmarch::experiments {
namespace {

double normal_reach(double tail) {
    return quantile(complement(boost::math::normal(), tail));
}

/// Where a verdict begins. The error is split evenly among the comparisons (Bonferroni).
struct Boundary {
    double tail = 0;     ///< What a single look would leave out on each side.
    double stretch = 1;  ///< How much further out it lies for being watched.

    Boundary(std::int64_t seeds, const Scrutiny& scrutiny) {
        const double error =
            scrutiny.error / static_cast<double>(std::max<std::int64_t>(1, scrutiny.comparisons));
        if (scrutiny.progress) {
            // O'Brien and Fleming's, watched continuously: the running sum must pass a fixed line.
            // A random walk touches a line twice as often as it ends beyond it.
            tail = error / 4;
            stretch = 1 / std::sqrt(*scrutiny.progress);
            return;
        }
        // Robbins's normal mixture holds for ever. This makes it tightest at a few hundred seeds.
        constexpr double mixture_seeds = 25;
        const double grown = static_cast<double>(seeds) / mixture_seeds;
        tail = error / 2;
        stretch = std::sqrt((1 + 1 / grown) * (std::log1p(grown) - 2 * std::log(error))) /
                  normal_reach(tail);
    }
};

/// How many standard errors from the reference a verdict begins.
double verdict_reach(std::int64_t seeds, const Scrutiny& scrutiny) {
    const Boundary boundary(seeds, scrutiny);
    return student_reach(seeds, boundary.tail) * boundary.stretch;
}

/// The standard error that the interval implies on the side of the reference.
double error_toward(const Estimate& estimate, Interval interval, double reference) {
    const double margin =
        estimate.value > reference ? estimate.value - interval.low : interval.high - estimate.value;
    return margin / student_reach(estimate.seeds);
}

}  // namespace

Estimate judged(Estimate estimate, double reference, const Scrutiny& scrutiny) {
    if (!estimate.interval || !estimate.differs_from(reference)) return estimate;
    const double needed = verdict_reach(estimate.seeds, scrutiny) *
                          error_toward(estimate, *estimate.interval, reference);
    if (std::abs(estimate.value - reference) > needed)
        estimate.verdict = estimate.value > reference ? Judgement::higher : Judgement::lower;
    return estimate;
}

Estimate judged_share(Estimate share, double fair, const Scrutiny& scrutiny) {
    share = judged(share, fair, scrutiny);
    if (share.verdict != Judgement::none || !share.differs_from(fair)) return share;
    const bool higher = share.value > fair;
    const auto seeds = static_cast<double>(share.seeds);
    const double hits = seeds * (higher ? share.value : 1 - share.value);
    const double chance = boost::math::ibeta(hits, seeds - hits + 1, higher ? fair : 1 - fair);
    const Boundary boundary(share.seeds, scrutiny);
    if (chance < cdf(boost::math::normal(), -normal_reach(boundary.tail) * boundary.stretch))
        share.verdict = higher ? Judgement::higher : Judgement::lower;
    return share;
}

std::string_view verdict_key(Judgement verdict) {
    return verdict == Judgement::none ? "" : verdict == Judgement::higher ? "higher" : "lower";
}

std::optional<std::int64_t> seeds_for_verdict(const Estimate& estimate, Scrutiny scrutiny) {
    constexpr double missed = 0.2;
    constexpr std::int64_t many_seeds = 1000;
    constexpr std::int64_t fewest_seeds = 10;
    if (!estimate.interval || std::abs(estimate.value) < 1e-6) return {};
    scrutiny.progress = 1;
    const double growth = (verdict_reach(many_seeds, scrutiny) + normal_reach(missed)) *
                          error_toward(estimate, *estimate.interval, 0) / estimate.value;
    return std::max<std::int64_t>(
        fewest_seeds,
        std::llround(std::ceil(static_cast<double>(estimate.seeds) * growth * growth)));
}

}  // namespace hexmarch::experiments
