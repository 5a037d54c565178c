#pragma once

#include <functional>
#include <optional>

#include "core/sim/knowledge.h"

namespace hexmarch {

/// Whether a unit of this type may be in land that `landlord` owns.
bool may_enter_land(const Game& game, PlayerId player, UnitTypeId type, PlayerId landlord);

/// A tile on which a unit can end its move this turn.
struct Stop {
    Tile at;
    int moves_left = 0;   ///< In sixths.
    bool seizes = false;  ///< Going there takes a civilian or clears a camp.
};

struct Route {
    std::vector<Tile> path;  ///< The tiles after the unit's own.
    int turns = 0;
    Tile rest;  ///< Where this turn's walk ends: the unit's own tile if it cannot move on.
};

/// How one unit gets about, by some knowledge of the map. Unexplored tiles are taken as open and
/// flat. Time is counted in sixths of a move from the start of this turn, running on into later
/// ones.
class Walker {
public:
    Walker(const Game& game, const Knowledge& known, const Unit& unit);

    int now() const { return now_; }
    bool is_this_turn(int time) const { return time <= allowance_; }
    bool has_moves_at(int time) const { return time < allowance_; }

    /// The time of arrival after one step, or nothing if that step is barred.
    std::optional<int> step(Tile from, Side side, Tile to, int time) const;
    /// Whether the unit may end its move there. It may only pass through a tile taken by a unit or
    /// by another player's city.
    bool can_stop(Tile tile) const;
    bool seizes(Tile tile) const;

    /// Every stop within this turn, its own tile first.
    std::vector<Stop> reach() const;
    std::optional<Route> route_to(Tile goal) const;
    /// The route to the nearest wanted tile within `turns` turns. That may be the unit's own tile.
    std::optional<Route> route_to_nearest(const std::function<bool(Tile)>& wanted, int turns) const;

    /// To a free tile at most `distance` from `goal`: found quickly, and not always the shortest.
    std::optional<Route> route_toward(Tile goal, int distance, int turns) const;

private:
    /// Whose cities a route may pass through. Friends' cities are used only if there is no other
    /// way.
    enum class Passage { own, team, friends };

    /// What all six steps from one tile have in common.
    struct Origin {
        Tile at;
        Footing footing;
        int time = 0;
        int left = 0;  ///< The movement left in the turn that `time` falls in.
                       /// A bit for each side whose step stays in an enemy's zone of control.
        unsigned hindered = 0;
        /// The footing, as a word, of the neighbours that `is_plain` accepts. 0 if it accepts none.
        std::uint64_t plain = 0;
        int toll = 0;    ///< In moves, for each step on its owner's land.
        int afloat = 0;  ///< What a step at sea costs, if the unit is embarked here.
    };
    Origin origin(Tile tile, int time) const;
    /// No step from there arrives sooner.
    int earliest_arrival(const Origin& from) const;
    // As `step`, but a barred one gives `PathSearch::no_way`.
    int arrival(const Origin& from, Side side, Tile to) const;
    int wary_arrival(const Origin& from, Side side, Tile to) const;
    bool is_vacant(Tile tile) const;
    bool is_plain(const Origin& from, Tile to) const;
    bool embarks() const;
    bool crosses_ocean() const;
    bool has_bridges() const;
    bool is_barred(const Footing& here, const Footing& there, Tile to) const;
    int cost(const Origin& from, Side side, const Footing& there) const;
    int off_road_cost(const Origin& from, Side side, int moves) const;
    int cost_afloat() const;
    int toll_in(PlayerId landlord) const;
    bool may_enter(PlayerId landlord) const;
    int effect_on_empire(Stat stat) const;
    bool is_enemy(PlayerId other) const;
    bool is_foreign_city(Tile tile) const;
    bool can_join(Tile occupied) const;
    bool passes_city_of(PlayerId host) const;
    Walker passing(Passage passage) const;
    bool is_held_by_enemy(Tile tile) const;
    /// `haste` counts the estimate in halves. Above 2 it searches fewer tiles, for a way that may
    /// be longer.
    template <class Wanted, class Estimate>
    std::optional<Route> search(Wanted wanted, Estimate estimate, int limit, int haste = 2) const;

    const Game& game_;
    Knowledge known_;
    const Unit& unit_;
    const UnitType& type_;
    const Set<TeamId>& enemies_;
    // By tile, as they truly are.
    const Occupants* occupants_;
    const Footing* footings_;
    int allowance_;
    int now_;
    int road_sixths_;
    // Most walks never come to a shore or a river, so these are found when first needed.
    mutable std::optional<bool> embarks_;
    mutable std::optional<bool> crosses_ocean_;
    mutable std::optional<bool> bridges_;
    bool ignores_terrain_;
    bool heeds_zones_;
    bool clears_camps_;
    bool has_own_costs_;
    bool slowed_by_rough_;
    Passage passage_ = Passage::team;
};

}  // namespace hexmarch
