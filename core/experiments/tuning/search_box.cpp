#include "core/experiments/tuning/search_box.h"

#include <cmath>
#include <numeric>

#include "core/base/cursor.h"
#include "core/base/json.h"
#include "core/base/random.h"

namespace hexmarch::experiments {
namespace {

constexpr int finest_steps = 201;

/// How far a fitted response is from the goal. A high one counts for less if it is unsure, or the
/// search would favour the corners, where the fit is wildest.
double miss_of(const SearchGoal& goal, const Estimate& fit) {
    constexpr double caution = 0.25;
    if (goal.target) return std::abs(fit.value - *goal.target);
    return -std::lerp(fit.value, fit.interval ? fit.interval->low : fit.value, caution);
}

}  // namespace

double Varied::value_at(double part) const {
    const double per_unit = whole ? 1 : 100;
    return std::round(std::lerp(low, high, part) * per_unit) / per_unit;
}

Value Varied::json_at(double part) const {
    const double value = value_at(part);
    return value == std::floor(value) ? Value(static_cast<std::int64_t>(value)) : Value(value);
}

std::vector<double> Varied::steps(int most) const {
    std::vector<double> parts;
    for (int step = 0; step < most; ++step) {
        const double part = part_of(value_at(step / (most - 1.0)));
        if (parts.empty() || parts.back() != part) parts.push_back(part);
    }
    return parts;
}

Result<Varied> parse_varied(std::string_view text) {
    constexpr double largest_end = 1e9;
    const std::size_t equals = text.rfind('=');
    const std::size_t colon = text.find(':', equals);
    const auto malformed = [&] {
        return refuse("expected KEY=LOW:HIGH, such as diffusion.max=0:100, not {}", text);
    };
    if (equals == 0 || colon == std::string_view::npos) return malformed();
    Varied varied{.key = std::string(text.substr(0, equals))};
    const auto read_end = [&](std::string_view digits) {
        const Value end = or_fail(parse_json(digits, {}));
        varied.whole = varied.whole && end.as<std::int64_t>();
        return std::round(100 * Cursor(end).number(-largest_end, largest_end)) / 100;
    };
    const Result<> read = catching([&] {
        varied.low = read_end(text.substr(equals + 1, colon - equals - 1));
        varied.high = read_end(text.substr(colon + 1));
    });
    if (!read) return malformed();
    if (varied.low >= varied.high) return refuse("in {}, LOW must be below HIGH", text);
    return varied;
}

std::vector<Place> spread_places(std::span<const Varied> keys, const Place& centre, double size) {
    // A Latin hypercube: each key takes each of its levels once, in an order of its own.
    const std::size_t count = 3 + 4 * keys.size();
    std::vector<Place> places(count);
    for (std::size_t axis = 0; axis < keys.size(); ++axis) {
        const Varied& key = keys[axis];
        const double first = std::clamp(centre[axis] - size / 2, 0.0, 1 - size);
        Dice dice(axis, "tuning places", std::llround(100 * size));
        for (std::size_t level = 0; level < count; ++level) {
            const double part = static_cast<double>(level) / static_cast<double>(count - 1);
            places[level].push_back(key.part_of(key.value_at(first + size * part)));
            std::swap(places[level][axis], places[dice.below(static_cast<int>(level) + 1)][axis]);
        }
    }
    std::ranges::sort(places);
    places.erase(std::ranges::unique(places).begin(), places.end());
    return places;
}

Place SearchGoal::best_place(const Surface& surface, std::span<const Varied> keys) const {
    constexpr int passes = 3;
    Place best;
    double least = no_bound;
    const auto consider = [&](const Place& place) {
        if (const double miss = miss_of(*this, surface.at(place)); miss < least) {
            least = miss;
            best = place;
        }
    };
    for (const Measurements& set : surface.sets()) std::ranges::for_each(set.places(), consider);
    for (std::size_t turn = 0; turn < passes * keys.size(); ++turn) {
        const std::size_t axis = turn % keys.size();
        Place place = best;
        for (const double part : keys[axis].steps(finest_steps)) {
            place[axis] = part;
            consider(place);
        }
    }
    return best;
}

std::optional<Interval> SearchGoal::as_good_as(const Surface& surface, const Place& best,
                                               const Varied& key, std::size_t axis) const {
    std::optional<Interval> range;
    const auto take = [&](double part) {
        const double value = key.value_at(part);
        range = {std::min(range ? range->low : value, value),
                 std::max(range ? range->high : value, value)};
    };
    Place place = best;
    std::optional<std::pair<double, Estimate>> before;
    for (const double part : key.steps(finest_steps)) {
        place[axis] = part;
        if (!target) {
            const Estimate loss = surface.difference(best, place);
            if (loss.value <= 0 || !loss.differs_from(0)) take(part);
            continue;
        }
        // The target may be met between two neighbouring values, so the interval rounds outward.
        const Estimate fit = surface.at(place);
        if (before && (!fit.differs_from(*target) || !before->second.differs_from(*target) ||
                       (fit.value > *target) != (before->second.value > *target))) {
            take(before->first);
            take(part);
        }
        before = {part, fit};
    }
    return range;
}

}  // namespace hexmarch::experiments
