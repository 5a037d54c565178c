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

struct Estimate {
    std::int64_t seeds = 0;  ///< With none, there is no value either.
    double value = 0;
    std::optional<Interval> interval;  ///< None while the seeds are too few to tell.

    bool differs_from(double other) const {
        return interval && (other < interval->low || other > interval->high);
    }
};

/// The mean of one number from each seed. It has Student's interval where the seeds vary freely.
/// Where many of them give the same number, their spread says too little about the others, and the
/// interval also makes room for the kind of seed that is too rare to have been met.
class Mean {
public:
    void add(double value);
    /// The interval stays within `possible`. A seed that was not met is taken to stray from the
    /// commonest number by `stray`, or by more if the seeds suggest it.
    Estimate estimate(Interval possible = {-no_bound, no_bound}, double stray = 2) const;
    double value() const { return mean_; }

private:
    std::int64_t count_ = 0;
    double mean_ = 0;
    double squares_ = 0;  ///< Of the distances from the mean, by Welford's method.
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

/// A share of trials, of which each seed gives several that may go together. It has Wilson's
/// interval, for as many independent trials as would vary as much as the seeds do. Where hits or
/// misses are few, it also covers the exact interval of Clopper and Pearson.
class Share {
public:
    /// A hit that is shared counts as a part of one.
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
