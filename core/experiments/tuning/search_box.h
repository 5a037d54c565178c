#pragma once

// The values that a tuning may choose among, and where it looks.

#include "core/base/result.h"
#include "core/base/value.h"
#include "core/experiments/tuning/surface.h"

namespace hexmarch::experiments {

inline constexpr std::size_t max_varied = 8;

struct Varied {
    std::string key;
    double low = 0;
    double high = 1;
    bool whole = true;  ///< Otherwise it is tried in hundredths.

    /// The nearest value that the key can take, to that part of the way from `low` to `high`.
    double value_at(double part) const;
    double part_of(double value) const { return (value - low) / (high - low); }
    Value json_at(double part) const;
    /// Evenly spread parts that are values of the key: all of them, or at most `most`.
    std::vector<double> steps(int most) const;
    bool operator==(const Varied&) const = default;
};

/// "diffusion.max=0:100". It is `whole` if both ends are written as whole numbers.
Result<Varied> parse_varied(std::string_view text);

/// Different places that are spread over a box. The box has `size` of each key's range, and lies
/// around `centre` as far as the ranges allow.
std::vector<Place> spread_places(std::span<const Varied> keys, const Place& centre, double size);

/// What is sought: the place where the response is a given value or, with none, is highest.
struct SearchGoal {
    std::optional<double> target;

    Place best_place(const Surface& surface, std::span<const Varied> keys) const;
    /// The values of one key that the measurements cannot tell from the best, the others staying as
    /// they are. Nothing if no value reaches the target.
    std::optional<Interval> as_good_as(const Surface& surface, const Place& best, const Varied& key,
                                       std::size_t axis) const;
};

}  // namespace hexmarch::experiments
