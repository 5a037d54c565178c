#pragma once

#include <algorithm>
#include <utility>

#include "core/host/limits.h"

namespace hexmarch::hosting {

using Clock = std::chrono::steady_clock;

/// A token bucket. What is spent may be known only afterwards, so it can go into debt.
class Allowance {
public:
    explicit Allowance(limits::Rate rate) : rate_(rate), left_(rate.burst) {}

    bool has_any(Clock::time_point now) {
        const std::chrono::duration<double> passed = now - std::exchange(counted_, now);
        left_ = std::min(rate_.burst, left_ + passed.count() * rate_.per_second);
        return left_ >= 1;
    }
    void spend(double amount) { left_ -= amount; }

private:
    limits::Rate rate_;
    double left_;
    Clock::time_point counted_;
};

}  // namespace hexmarch::hosting
