#pragma once

#include "core/ai/local_influence.h"
#include "core/ai/reasoner.h"
#include "core/ai/traffic.h"

namespace hexmarch {

/// The facts that all goals of one unit share. Each is computed at most once, when first needed.
class Outlook : public Reasoner {
public:
    Outlook(const Reasoner& reasoner, const Unit& own);
    /// An outlook that sees no threat, for a unit whose stops are known already.
    Outlook(const Reasoner& reasoner, const Unit& own, const std::vector<Stop>& stops);

    const Unit& unit;
    const UnitType& type;
    const GoalWeights& weights;
    const Walker walker;
    /// How far it looks this turn: as far as it could go.
    const int horizon;
    /// The operation that decides what it does, if there is one.
    const Operation* const mission;

    /// The tactical search will weigh the enemy, so the goals need not.
    bool is_fearless() const { return fearless_; }

    int steps_to(Tile tile) const { return distance(unit.at, tile); }
    /// The nearest own city that passes the test; null if there is none.
    template <class Test>
    const City* nearest_city(Test test) const {
        const City* nearest = nullptr;
        for (const City& city : view.cities()) {
            if (test(city) && (!nearest || steps_to(city.at) < steps_to(nearest->at)))
                nearest = &city;
        }
        return nearest;
    }
    /// Where it can end this turn, its own tile first.
    const std::vector<Stop>& stops() const;
    bool can_reach(Tile tile) const {
        return std::ranges::find(stops(), tile, &Stop::at) != stops().end();
    }
    int threat(Tile tile) const;
    /// The strength of its allies at a stop, without its own.
    int help(Tile tile) const;
    /// Whether a civilian on a stop would be in a city, or with a soldier who will stay and can
    /// hold.
    bool is_covered(Tile tile) const;
    /// Whether an enemy soldier who has lately gone out of sight could be waiting near a tile.
    bool is_haunted(Tile tile) const;
    /// The threat at a stop as a percentage of its own strength and its allies' there.
    int danger(Tile tile) const;
    /// What the flee goal would score for it on that stop.
    int fear(Tile tile) const { return weigh_fear(tile, Score()).value(); }
    /// The same, worked out in the blank `score`.
    Score weigh_fear(Tile tile, Score score) const;

    /// Whether this turn's part of `route` makes progress and ends on a tile where fleeing would
    /// not outscore a goal worth `score`.
    bool dares(const Route& route, int score) const;
    /// The stop along `route` to walk to now for a goal worth `score`. It is never one that the
    /// unit would flee from or has just left, so there may be none.
    Tile step_along(const Route& route, int score) const;
    /// The route that `search` finds, without steps that only go back and forth behind another
    /// unit.
    std::optional<Route> find_way(const RouteSearch& search) const {
        return route_in_traffic(view, unit, walker, search);
    }
    /// A way to within `gap` of `goal`, with no long detour.
    std::optional<Route> way_to(Tile goal, int gap) const;
    /// An option worth `score` to go one turn's way toward `goal`, until within `gap` of it, or to
    /// wait for the way to clear. Ruled out if it is there already, or has no safe way.
    Option march(Tile goal, int gap, const Score& score, std::string why) const;
    /// Like `march`, but scores lower if the goal is far away or the unit is wounded.
    Option approach(Tile goal, int gap, Score score, const std::string& why) const;
    /// The score, lowered in step with the unit's health.
    Score wounded(Score score) const;
    /// The text to add to a reason when wounds lower the score; empty if the unit is unhurt.
    std::string wounds() const;
    /// Whether it is sure to reach the tile this turn with moves to spare.
    bool arrives_fresh(Tile tile) const;
    /// The order to walk to a stop, or to stay if it is there.
    Order go(Tile stop) const;
    /// The order to stay, dug in if it can.
    Order stay() const;
    /// The best shot that it has without leaving its tile.
    std::optional<order::Attack> shot_in_place() const;

private:
    int exposure(Tile tile) const;

    bool fearless_ = false;
    mutable std::vector<Stop> stops_;
    LocalInfluence threat_;
    LocalInfluence allies_;
};

/// How many turns a unit allows for a way of so many tiles.
int turns_allowed(const AiWeights& ai, int distance);

}  // namespace hexmarch
