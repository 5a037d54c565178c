#pragma once

// A smooth response fitted through noisy measurements, by local quadratic regression.

#include <span>
#include <vector>

#include "core/experiments/statistics/estimates.h"

namespace hexmarch::experiments {

/// A place in the searched box, each coordinate from 0 to 1.
using Place = std::vector<double>;

/// The response at several places, all measured on the same seeds. Their errors go together, so it
/// keeps their covariances.
class Measurements {
public:
    explicit Measurements(std::vector<Place> places, Interval possible = {-no_bound, no_bound});

    /// Takes one seed's response at each place.
    void add(std::span<const double> responses);

    const std::vector<Place>& places() const { return places_; }
    std::int64_t seeds() const { return seeds_; }
    /// The sum of the mean responses times these weights, and the variance of that sum.
    std::pair<double, double> combined(std::span<const double> weights) const;
    Estimate at(std::size_t place) const { return means_[place].estimate(possible_); }

private:
    std::vector<Place> places_;
    std::int64_t seeds_ = 0;
    Interval possible_;
    std::vector<Mean> means_;
    /// What each mean's own interval adds to its variance, for kinds of seed too rare to be met.
    std::vector<double> allowances_;
    std::vector<double> products_;  ///< Of the distances from the means, row by row.
};

/// The fit is a weighted sum of the measurements, which gives it an interval. That interval allows
/// for the luck of the seeds, but not for a response that is rougher than the fit.
class Surface {
public:
    /// Each set must have seeds of its own, and at least two.
    void add(Measurements measurements) { sets_.push_back(std::move(measurements)); }
    const std::vector<Measurements>& sets() const { return sets_; }

    Estimate at(const Place& place) const;
    /// The fit at `place` less that at `other`.
    Estimate difference(const Place& place, const Place& other) const;

private:
    /// One for each measured place, set by set.
    std::vector<double> weights_at(const Place& place) const;
    Estimate combined(std::span<const double> weights) const;

    std::vector<Measurements> sets_;
};

}  // namespace hexmarch::experiments
