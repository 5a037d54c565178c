#include "core/experiments/design/stop_rule.h"

namespace hexmarch::experiments {

void check_stop_rule(const StopRule& rule, const Cursor& at) {
    constexpr double least_error = 0.0001;
    constexpr double most_error = 0.4;
    if (at.has("bounds") == at.has("width")) at.fail(R"(a stop has either "bounds" or a "width")");
    if (at.has("width") && rule.width <= 0) at["width"].fail("the width must be above 0");
    if (at.has("bounds") && (rule.bounds.size() != 2 || rule.bounds[0] >= rule.bounds[1]))
        at["bounds"].fail("the bounds are a lower and a higher number, such as [0, 0.05]");
    for (const std::string_view key : {"alpha", "beta"}) {
        if (!at.has(key)) continue;
        if (at.has("width"))
            at[key].fail(R"(an error rate goes with "bounds", not with a "width")");
        at[key].number(least_error, most_error);
    }
    const auto is_past_a_share = [](double number) { return std::abs(number) >= 1; };
    if (rule.measure.empty() &&
        (is_past_a_share(rule.width) || std::ranges::any_of(rule.bounds, is_past_a_share))) {
        at.fail("a gain in win share is a part of 1: 5 points are 0.05");
    }
}

}  // namespace hexmarch::experiments
