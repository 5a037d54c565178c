#pragma once

// An army's march on one city after another. It walks up under open borders if it can, declares
// war, focuses its fire, and sends in a melee unit. campaign.cpp decides where it goes and when it
// attacks, and campaign_tactics.cpp what each unit does.

#include <set>

#include "tests/bench/rivals/field.h"
#include "tests/bench/rivals/seat.h"

namespace hexmarch::rivals {

struct CampaignStyle {
    int wave = 5;                  ///< The shooters that set out together.
    bool takes_provinces = false;  ///< At war, it first takes a city that stands in its way.
};

class Campaign {
public:
    Campaign(Seat& seat, CampaignStyle style) : seat_(seat), style_(style) {}

    /// Gives the army its orders. False, with none given, if there is no army or no goal.
    bool advance();

    bool has_goal() const { return static_cast<bool>(goal_); }
    bool is_storming() const { return storming_; }
    /// Whether the army has come up to a city of this enemy, so that peace would waste the march.
    bool is_besieging(PlayerId rival) const;

private:
    /// The `line` at which units take up their places around the goal.
    static constexpr int deploy = 0;

    void look() { field_ = Field(seat_.view()); }
    int cost(Tile tile) const { return costs_[tile.index()]; }
    bool shoots(const Unit& unit) const { return is_shooter(seat_.rules()[unit.type]); }
    bool is_storming_below(int hp) const { return storming_ && field_.health_at(goal_) < hp; }

    void choose_goal();
    Tile city_in_the_way(Tile capital) const;
    void note_wounded();
    int plan_advance();
    bool is_shut_out(const Unit& unit, PlayerId owner) const;
    void move_generals();

    int under_fire(Tile tile) const;
    void shoot();
    bool strike(const Unit& unit);
    double badness(const Unit& unit, Tile tile, int line) const;
    double firing_place_badness(const Unit& unit, Tile tile) const;
    void step(const Unit& unit, int line);

    Seat& seat_;
    CampaignStyle style_;
    Field field_;
    Tile goal_;
    std::vector<int> costs_;  ///< By tile: the moves to the goal.
    bool storming_ = false;
    int waited_ = 0;            ///< Turns spent before the goal.
    std::set<Tile> provinces_;  ///< Cities seen not to be first capitals.
    std::set<UnitId> resting_;  ///< Units that are out to heal.
};

}  // namespace hexmarch::rivals
