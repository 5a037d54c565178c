#include "core/lab/statistics.h"

#include <algorithm>
#include <cmath>

#include <boost/math/distributions/students_t.hpp>

namespace hexmarch::lab {
namespace {

/// How many standard errors a 95% interval reaches to each side.
double reach(std::int64_t seeds) {
    namespace math = boost::math;
    using Plain = math::policies::policy<math::policies::promote_double<false>>;
    return quantile(math::students_t_distribution<double, Plain>(static_cast<double>(seeds - 1)),
                    0.975);
}

}  // namespace

void Mean::add(double value) {
    const double step = value - mean_;
    mean_ += step / static_cast<double>(++count_);
    squares_ += step * (value - mean_);
}

Estimate Mean::estimate() const {
    // Seeds that all agree give an interval of no width. Up to five agree in sign by chance more
    // often than 5% of the time.
    if (count_ < (squares_ > 0 ? 2 : 6)) return {count_, mean_};
    const auto count = static_cast<double>(count_);
    const double margin = reach(count_) * std::sqrt(squares_ / (count - 1) / count);
    return {count_, mean_, Interval{mean_ - margin, mean_ + margin}};
}

void Share::add(std::int64_t hits, std::int64_t trials) {
    ++seeds_;
    hits_ += static_cast<double>(hits);
    trials_ += static_cast<double>(trials);
    hits_squared_ += static_cast<double>(hits * hits);
    trials_squared_ += static_cast<double>(trials * trials);
    products_ += static_cast<double>(hits * trials);
}

Estimate Share::estimate() const {
    if (seeds_ == 0) return {};
    const double share = hits_ / trials_;
    if (seeds_ == 1) return {seeds_, share};
    const auto seeds = static_cast<double>(seeds_);
    const double scatter = hits_squared_ - 2 * share * products_ + share * share * trials_squared_;
    const double variance = scatter * seeds / (seeds - 1) / (trials_ * trials_);
    const double worth = scatter > 1e-9 ? std::min(share * (1 - share) / variance, trials_) : seeds;

    const double pull = std::pow(reach(seeds_), 2) / worth;
    const double centre = (share + pull / 2) / (1 + pull);
    const double margin = std::sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
    return {
        seeds_, share,
        Interval{std::clamp(centre - margin, 0.0, share), std::clamp(centre + margin, share, 1.0)}};
}

}  // namespace hexmarch::lab
