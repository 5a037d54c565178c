#include "core/experiments/tuning/surface.h"

#include <algorithm>
#include <cmath>
#include <functional>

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

}  // namespace

Measurements::Measurements(std::vector<Place> places, Interval possible)
    : places_(std::move(places)),
      possible_(possible),
      means_(places_.size()),
      allowances_(places_.size()),
      products_(places_.size() * places_.size()) {}

void Measurements::add(std::span<const double> responses) {
    const auto count = static_cast<double>(++seeds_);
    const std::size_t size = places_.size();
    std::vector<double> steps(size);
    for (std::size_t i = 0; i < size; ++i) {
        steps[i] = responses[i] - means_[i].value();
        means_[i].add(responses[i]);
    }
    for (std::size_t i = 0; i < products_.size(); ++i)
        products_[i] += steps[i / size] * steps[i % size] * (count - 1) / count;
    for (std::size_t i = 0; i < size; ++i) {
        const std::optional<Interval> own = at(i).interval;
        if (!own) continue;
        const double error = (own->high - own->low) / 2 / student_reach(seeds_);
        allowances_[i] =
            std::max(0.0, error * error - products_[i * size + i] / (count - 1) / count);
    }
}

std::pair<double, double> Measurements::combined(std::span<const double> weights) const {
    const auto count = static_cast<double>(seeds_);
    const std::size_t size = places_.size();
    double value = 0;
    double variance = 0;
    for (std::size_t i = 0; i < size; ++i) {
        value += weights[i] * means_[i].value();
        variance += weights[i] * weights[i] * allowances_[i];
        for (std::size_t j = 0; j < size; ++j)
            variance += weights[i] * weights[j] * products_[i * size + j] / (count - 1) / count;
    }
    return {value, variance};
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
    const double margin = student_reach(seeds) * std::sqrt(std::max(0.0, variance));
    return {seeds, value, Interval{value - margin, value + margin}};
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
