#include "core/experiments/statistics/estimates.h"

#include <algorithm>
#include <cmath>

#include <boost/math/distributions/students_t.hpp>
#include <boost/math/special_functions/beta.hpp>

namespace hexmarch::experiments {
namespace {

namespace math = boost::math;
using PlainDoubles = math::policies::policy<math::policies::promote_double<false>>;

/// What a 95% interval leaves out on each side.
constexpr double usual_tail = 0.025;
/// Fewer seeds than this agree in sign by chance more often than 5% of the time.
constexpr std::int64_t telling_seeds = 6;
constexpr std::size_t most_tallied = 64;

/// The largest proportion that could plausibly give no hits in this many trials.
double unmet_share(double trials) {
    return 1 - std::pow(usual_tail, 1 / trials);
}

Interval wilson(double share, double trials, double errors) {
    const double pull = errors * errors / trials;
    const double centre = (share + pull / 2) / (1 + pull);
    const double margin = std::sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
    return {centre - margin, centre + margin};
}

/// The upper end of Clopper and Pearson's interval.
double exact_high(double hits, double misses) {
    constexpr double next_to_none = 0.01;
    return misses < next_to_none
               ? 1
               : math::ibeta_inv(hits + 1, misses, 1 - usual_tail, PlainDoubles());
}

}  // namespace

double student_reach(std::int64_t seeds, double tail) {
    return quantile(complement(
        math::students_t_distribution<double, PlainDoubles>(static_cast<double>(seeds - 1)), tail));
}

void Mean::add(double value) {
    const double step = value - mean_;
    mean_ += step / static_cast<double>(++count_);
    squares_ += step * (value - mean_);
    if (tally_.size() <= most_tallied) ++tally_[value];
}

Estimate Mean::estimate(Interval possible, double stray) const {
    if (count_ < (squares_ > 0 ? 2 : telling_seeds)) return {count_, mean_};
    const auto count = static_cast<double>(count_);
    const double student = student_reach(count_) * std::sqrt(squares_ / (count - 1) / count);
    Interval margins{student, student};

    if (tally_.size() <= most_tallied) {
        const auto common =
            std::ranges::max_element(tally_, {}, [](const auto& entry) { return entry.second; });
        const double usual = common->first;
        const std::int64_t agreeing = common->second;
        std::int64_t below = 0;
        for (auto entry = tally_.begin(); entry != common; ++entry) below += entry->second;
        const std::int64_t above = count_ - agreeing - below;

        // A few outlying seeds do not show how far an outlier can be.
        const double seen = std::max(usual - tally_.begin()->first, tally_.rbegin()->first - usual);
        const double width = possible.high - possible.low;
        const double farthest = std::max(stray, below + above >= telling_seeds ? seen
                                                : std::isfinite(width)         ? width
                                                                               : 2 * seen);
        // As in Wilson's interval, use the variance at the bound, since more seeds would have to be
        // outliers to move the mean there. If all seeds agree, this is the exact bound on unsampled
        // outcomes.
        const auto margin = [&](double distance, std::int64_t opposite) {
            const double weight = static_cast<double>(agreeing - 1 - 2 * opposite) / (count - 1);
            const double half = std::max(0.0, weight) * unmet_share(count) * distance / 2;
            return half + std::hypot(half, student);
        };
        margins = {margin(mean_ - std::max(possible.low, usual - farthest), above),
                   margin(std::min(possible.high, usual + farthest) - mean_, below)};
    }
    return {count_, mean_,
            Interval{std::max(possible.low, mean_ - margins.low),
                     std::min(possible.high, mean_ + margins.high)}};
}

void Difference::add(double value, double baseline) {
    mean_.add(value - baseline);
    unequal_ += value != baseline;
    seen_ = {std::min({seen_.low, value, baseline}), std::max({seen_.high, value, baseline})};
}

Estimate Difference::estimate(Interval possible) const {
    const double width = possible.high - possible.low;
    // Until enough pairs differ, assume that an unsampled pair could differ as much as any two
    // games do. After that, assume that it could at least have the opposite sign.
    const double stray = unequal_ < telling_seeds ? std::max(2.0, seen_.high - seen_.low)
                                                  : 2 * std::abs(mean_.value());
    return mean_.estimate({-width, width}, stray);
}

void Share::add(double hits, std::int64_t trials) {
    const auto count = static_cast<double>(trials);
    ++seeds_;
    seeds_with_hits_ += hits > 0;
    seeds_with_misses_ += hits < count;
    hits_ += hits;
    trials_ += count;
    hits_squared_ += hits * hits;
    trials_squared_ += count * count;
    products_ += hits * count;
}

Estimate Share::estimate() const {
    constexpr double plenty = 15;
    if (seeds_ == 0) return {};
    const double share = hits_ / trials_;
    if (seeds_ == 1) return {seeds_, share};
    const auto seeds = static_cast<double>(seeds_);
    const double scatter = hits_squared_ - 2 * share * products_ + share * share * trials_squared_;
    const double variance = scatter * seeds / (seeds - 1) / (trials_ * trials_);
    double worth = scatter > 1e-9 ? std::min(share * (1 - share) / variance, trials_) : seeds;
    // A few seeds are not enough to tell how correlated one seed's trials are.
    if (std::min(seeds_with_hits_, seeds_with_misses_) < telling_seeds)
        worth = std::min(worth, seeds);

    auto [low, high] = wilson(share, worth, student_reach(seeds_));
    const double hits = share * worth;
    const double misses = worth - hits;
    if (std::min(hits, misses) < plenty) {
        low = std::min(low, 1 - exact_high(misses, hits));
        high = std::max(high, exact_high(hits, misses));
    }
    return {seeds_, share, Interval{std::clamp(low, 0.0, share), std::clamp(high, share, 1.0)}};
}

}  // namespace hexmarch::experiments
