#pragma once

// Routes assume that units in the way will have moved by the next turn. If they stay, a unit
// following its route would step back and forth for ever.

#include "core/view/player_view.h"

namespace hexmarch {

using RouteSearch = std::function<std::optional<Route>(const Walker&)>;

/// The route that `search` finds with the unit's walker. A unit that cannot get past another steps
/// aside once, to let that one by. After that its route rests on its own tile until the way is
/// clear.
std::optional<Route> route_in_traffic(const PlayerView& view, const Unit& unit,
                                      const Walker& walker, const RouteSearch& search);

/// Whether the route has further to go, and gets nowhere this turn.
inline bool is_held_up(const Unit& unit, const Route& route) {
    return !route.path.empty() && route.rest == unit.at;
}

/// Whether the unit stands where it began one of its last few moves.
inline bool has_come_back(const Unit& unit) {
    return std::ranges::count(unit.trail, unit.at) > 0;
}

/// Whether a move would only take it round the same few tiles again.
inline bool is_pacing(const Unit& unit, Tile to) {
    const bool full_circle = unit.trail.size() > 2 && to == unit.trail.back();
    return to != unit.at &&
           (full_circle || (has_come_back(unit) && std::ranges::count(unit.trail, to) > 0));
}

}  // namespace hexmarch
