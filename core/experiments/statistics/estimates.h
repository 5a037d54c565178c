#pragma once

// Estimates with 95% confidence intervals, from sums that take the same room for any sample.

#include <cstdint>
#include <limits>
#include <map>
#include <optional>

namespace hexmarch::experiments {

struct Interval {
    double low = 0;
    double high = 0;
};

inline constexpr double no_bound = std::numeric_limits<double>::infinity();

/// Whether an estimate differs from what it was compared with by more than luck. See `judged`.
enum class Judgement : std::uint8_t { none, higher, lower };

struct Estimate {
    std::int64_t seeds = 0;  ///< With none, there is no value either.
    double value = 0;
    std::optional<Interval> interval;  ///< None while the seeds are too few to tell.
    Judgement verdict = Judgement::none;

    bool differs_from(double other) const {
        return interval && (other < interval->low || other > interval->high);
    }
};

/// How many standard errors Student's interval reaches so as to leave out `tail` on each side.
double student_reach(std::int64_t seeds, double tail = 0.025);

/// The mean of one number per seed, with Student's interval when the seeds vary freely. If many
/// seeds give the same number, the spread understates the uncertainty, so the interval is widened
/// to allow for rare outcomes that were not sampled.
class Mean {
public:
    void add(double value);
    /// The interval stays within `possible`. An unsampled outcome is assumed to differ from the
    /// commonest number by `stray`, or by more if the data suggest it.
    Estimate estimate(Interval possible = {-no_bound, no_bound}, double stray = 2) const;
    double value() const { return mean_; }

private:
    std::int64_t count_ = 0;
    double mean_ = 0;
    double squares_ = 0;  ///< Sum of squared distances from the mean, by Welford's method.
    /// How many seeds gave each number, until there are too many numbers for it to matter.
    std::map<double, std::int64_t> tally_;
};

/// The mean of a variant's number less the baseline's, seed by seed.
class Difference {
public:
    void add(double value, double baseline);
    /// `possible` is the range of the numbers themselves.
    Estimate estimate(Interval possible = {-no_bound, no_bound}) const;

private:
    Mean mean_;
    std::int64_t unequal_ = 0;
    Interval seen_{no_bound, -no_bound};
};

/// A proportion of trials, where each seed gives several that may be correlated. Uses Wilson's
/// interval for the number of independent trials that would vary as much as the seeds do. With few
/// hits or misses it also covers the exact Clopper-Pearson interval.
class Share {
public:
    /// A shared hit counts as a fraction of one.
    void add(double hits, std::int64_t trials);
    Estimate estimate() const;
    std::int64_t trials() const { return static_cast<std::int64_t>(trials_); }

private:
    std::int64_t seeds_ = 0;
    std::int64_t seeds_with_hits_ = 0;
    std::int64_t seeds_with_misses_ = 0;
    double hits_ = 0;
    double trials_ = 0;
    double hits_squared_ = 0;
    double trials_squared_ = 0;
    double products_ = 0;
};

}  // namespace hexmarch::experiments
