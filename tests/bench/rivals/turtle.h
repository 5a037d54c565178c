#pragma once

#include "tests/bench/rivals/greedy.h"

namespace hexmarch::rivals {

/// Keeps a few large, walled cities with a bowman in each. It buys peace, trades what it can spare,
/// and races to the Grand academy on scientists, whom it spends only on the dearest techs.
class Turtle final : public Greedy {
public:
    explicit Turtle(Seat& seat);

private:
    void talk() override;
    void take_free_techs() override;
    CityId academy_site() const override;
    int scientists_for(const City& city) const override;
    void wish(const City& city, const Stock& have, Wishes& wishes) const override;
    void spend() override;
    void command() override;

    void trade_with(PlayerId rival);
    void shoot_from_walls(const Unit& garrison);
};

}  // namespace hexmarch::rivals
