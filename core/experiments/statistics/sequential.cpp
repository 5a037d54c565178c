#include "core/experiments/statistics/sequential.h"

#include <algorithm>
#include <cmath>

#include "core/experiments/statistics/verdict.h"

namespace hexmarch::experiments {

void SequentialTest::update(const StopRule& rule, std::int64_t tests, const Estimate& now) {
    // Fewer say too little about the variance.
    constexpr std::int64_t fewest_seeds = 20;
    constexpr double most_seeds = 1e12;
    if (outcome != TestOutcome::open) return;
    estimate = now;
    if (!now.interval) return;

    const auto [low, high] = *now.interval;
    double growth = 0;
    TestOutcome reached = TestOutcome::open;
    if (rule.bounds.empty()) {
        growth = std::pow((high - low) / rule.width, 2);
        if (growth <= 1) reached = TestOutcome::narrow;
    } else {
        const double alpha = rule.alpha / static_cast<double>(tests);
        const double beta = rule.beta / static_cast<double>(tests);
        ends = {std::log(beta), -std::log(alpha)};
        const double middle = (rule.bounds[0] + rule.bounds[1]) / 2;
        const double error =
            std::max(1e-9, now.value > middle ? now.value - low : high - now.value) /
            student_reach(now.seeds);
        const double apart = (rule.bounds[1] - rule.bounds[0]) / error;
        evidence = apart * (now.value - middle) / error;
        if (evidence >= ends.high) reached = TestOutcome::passed;
        if (evidence <= ends.low) reached = TestOutcome::failed;
        // Between close bounds the evidence grows slowly, even if the truth is plainly beyond both.
        constexpr double plainly = 0.01;
        const Scrutiny strict{tests, {}, plainly * std::min(rule.alpha, rule.beta)};
        if (judged(now, rule.bounds[1], strict).verdict == Judgement::higher)
            reached = TestOutcome::passed;
        if (judged(now, rule.bounds[0], strict).verdict == Judgement::lower)
            reached = TestOutcome::failed;
        // The evidence goes on as it has, or, if it has no drift, wanders until it meets an end.
        growth =
            std::min((evidence > 0 ? ends.high : -ends.low) / std::max(1e-9, std::abs(evidence)),
                     1 + (ends.high - evidence) * (evidence - ends.low) / (apart * apart));
    }
    if (now.seeds >= fewest_seeds) outcome = reached;
    seeds_needed =
        outcome != TestOutcome::open
            ? now.seeds
            : std::max<std::int64_t>(
                  {fewest_seeds, now.seeds + 1,
                   std::llround(std::min(most_seeds, static_cast<double>(now.seeds) * growth))});
}

}  // namespace hexmarch::experiments
