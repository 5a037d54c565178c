#include "core/experiments/tuning/surface.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

// Its own checks of a solution throw at rounding errors, and only in builds with assertions.
#define BOOST_UBLAS_NDEBUG
#include <boost/numeric/ublas/lu.hpp>
#include <boost/numeric/ublas/matrix.hpp>
#include <boost/numeric/ublas/vector.hpp>

namespace hexmarch::experiments {
namespace {

namespace ublas = boost::numeric::ublas;

/// With more keys the products of two would outnumber the places that are played.
constexpr std::size_t most_crossed_keys = 3;

/// The terms of a quadratic around `centre`. The first is the constant, and so the fit there.
ublas::vector<double> quadratic_terms(const Place& place, const Place& centre) {
    std::vector<double> terms{1};
    for (std::size_t i = 0; i < place.size(); ++i) {
        const double step = place[i] - centre[i];
        terms.insert(terms.end(), {step, step * step});
        for (std::size_t j = 0; j < i && place.size() <= most_crossed_keys; ++j)
            terms.push_back(step * (place[j] - centre[j]));
    }
    ublas::vector<double> column(terms.size());
    std::ranges::copy(terms, column.begin());
    return column;
}

double nearness(const Place& place, const Place& centre) {
    constexpr double reach_per_key = 0.22;
    double squares = 0;
    for (std::size_t i = 0; i < place.size(); ++i) squares += std::pow(place[i] - centre[i], 2);
    return std::exp(-squares / 2 / std::pow(reach_per_key * static_cast<double>(place.size()), 2));
}

Estimate estimate_of(std::int64_t seeds, double value, double variance) {
    const double margin = student_reach(seeds) * std::sqrt(std::max(0.0, variance));
    return {seeds, value, Interval{value - margin, value + margin}};
}

}  // namespace

Measurements::Measurements(std::vector<Place> places)
    : places_(std::move(places)),
      means_(places_.size()),
      products_(means_.size() * means_.size()) {}

void Measurements::add(std::span<const double> responses) {
    const auto count = static_cast<double>(++seeds_);
    std::vector<double> steps(means_.size());
    for (std::size_t i = 0; i < steps.size(); ++i) {
        steps[i] = responses[i] - means_[i];
        means_[i] += steps[i] / count;
    }
    for (std::size_t i = 0; i < products_.size(); ++i)
        products_[i] += steps[i / steps.size()] * steps[i % steps.size()] * (count - 1) / count;
}

std::pair<double, double> Measurements::combined(std::span<const double> weights) const {
    double squares = 0;
    for (std::size_t i = 0; i < products_.size(); ++i)
        squares += weights[i / means_.size()] * weights[i % means_.size()] * products_[i];
    const auto count = static_cast<double>(seeds_);
    return {std::inner_product(means_.begin(), means_.end(), weights.begin(), 0.0),
            squares / (count - 1) / count};
}

Estimate Measurements::at(std::size_t place) const {
    std::vector<double> weights(places_.size());
    weights[place] = 1;
    const auto [value, variance] = combined(weights);
    return estimate_of(seeds_, value, variance);
}

std::vector<double> Surface::weights_at(const Place& place) const {
    // A key with only two values has no curvature to find. This keeps such a system solvable.
    constexpr double ridge = 1e-7;
    const std::size_t count = quadratic_terms(place, place).size();
    ublas::matrix<double> normal = ublas::zero_matrix<double>(count);
    std::vector<ublas::vector<double>> weighted_terms;
    for (const Measurements& set : sets_) {
        for (const Place& measured : set.places()) {
            const ublas::vector<double> terms = quadratic_terms(measured, place);
            weighted_terms.emplace_back(terms * nearness(measured, place));
            normal += outer_prod(weighted_terms.back(), terms);
        }
    }
    for (std::size_t i = 1; i < count; ++i) normal(i, i) += ridge * normal(0, 0);
    ublas::vector<double> solution = ublas::unit_vector<double>(count, 0);
    ublas::permutation_matrix<std::size_t> order(count);
    lu_factorize(normal, order);
    lu_substitute(normal, order, solution);

    std::vector<double> weights;
    weights.reserve(weighted_terms.size());
    for (const auto& terms : weighted_terms) weights.push_back(inner_prod(terms, solution));
    return weights;
}

Estimate Surface::combined(std::span<const double> weights) const {
    std::int64_t seeds = 0;
    double value = 0;
    double variance = 0;
    for (const Measurements& set : sets_) {
        const auto [part, spread] = set.combined(weights.first(set.places().size()));
        weights = weights.subspan(set.places().size());
        seeds += set.seeds();
        value += part;
        variance += spread;
    }
    return estimate_of(seeds, value, variance);
}

Estimate Surface::at(const Place& place) const {
    return combined(weights_at(place));
}

Estimate Surface::difference(const Place& place, const Place& other) const {
    std::vector<double> weights = weights_at(place);
    std::ranges::transform(weights, weights_at(other), weights.begin(), std::minus());
    return combined(weights);
}

}  // namespace hexmarch::experiments
