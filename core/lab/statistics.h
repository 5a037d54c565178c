#pragma once

// Estimates with 95% confidence intervals, from sums that take the same room for any sample.

#include <cstdint>
#include <optional>

namespace hexmarch::lab {

struct Interval {
    double low = 0;
    double high = 0;
};

struct Estimate {
    std::int64_t seeds = 0;  ///< With none, there is no value either.
    double value = 0;
    std::optional<Interval> interval;  ///< None while the seeds are too few to tell.

    bool differs_from(double other) const {
        return interval && (other < interval->low || other > interval->high);
    }
};

/// The mean of one number from each seed, with Student's interval.
class Mean {
public:
    void add(double value);
    Estimate estimate() const;

private:
    std::int64_t count_ = 0;
    double mean_ = 0;
    double squares_ = 0;  ///< Of the distances from the mean, by Welford's method.
};

/// A share of trials, of which each seed gives several that may go together. It has Wilson's
/// interval, for as many independent trials as would vary as much as the seeds do.
class Share {
public:
    void add(std::int64_t hits, std::int64_t trials);
    Estimate estimate() const;
    std::int64_t trials() const { return static_cast<std::int64_t>(trials_); }

private:
    std::int64_t seeds_ = 0;
    double hits_ = 0;
    double trials_ = 0;
    double hits_squared_ = 0;
    double trials_squared_ = 0;
    double products_ = 0;
};

}  // namespace hexmarch::lab
