#pragma once

#include "tests/bench/rivals/campaign.h"
#include "tests/bench/rivals/greedy.h"

namespace hexmarch::rivals {

/// Settles a few cities, and then turns them all to war: riders raid, while bowmen, chariots and
/// catapults make for the capital and take the cities in their way.
class Horde final : public Greedy {
public:
    explicit Horde(Seat& seat);

private:
    void talk() override;
    void wish(const City& city, const Stock& have, Wishes& wishes) const override;
    void command() override;

    bool is_arming() const;
    void wish_for_soldiers(const Stock& have, Wishes& wishes) const;
    void raid(const Unit& unit);

    Campaign campaign_;
    bool marching_ = false;
};

}  // namespace hexmarch::rivals
