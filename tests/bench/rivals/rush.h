#pragma once

#include "tests/bench/rivals/campaign.h"
#include "tests/bench/rivals/greedy.h"

namespace hexmarch::rivals {

/// Builds archers from the start, walks them up to a capital, and takes it in a few turns.
class Rush final : public Greedy {
public:
    explicit Rush(Seat& seat);

private:
    static constexpr int wave = 5;

    void talk() override;
    bool is_hurried(const City& city) const override;
    void wish(const City& city, const Stock& have, Wishes& wishes) const override;
    void command() override;

    Campaign campaign_;
};

}  // namespace hexmarch::rivals
