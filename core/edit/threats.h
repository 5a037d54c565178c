#pragma once

// Why a thing on the map is safe for good. Each answer is a clause, or nothing if it is not safe.

#include <optional>
#include <string>

#include "core/edit/forces.h"

namespace hexmarch::edit {

/// Why something can never be so.
using Bar = std::optional<std::string>;

class Threats {
public:
    Threats(const GameState& state, const Forces& forces) : state_(state), forces_(forces) {}

    /// By anyone, or only by the team of `taker`.
    Bar bar_to_taking(const City& city, PlayerId taker = {}) const;
    /// With no city, any city of `owner`, or with no owner of anyone.
    Bar bar_to_sacking(const City* city, PlayerId owner) const;
    Bar bar_to_damaging(const City& city) const;
    Bar bar_to_harming(PlayerId victim) const;
    Bar bar_to_clearing(const Camp& camp) const;
    /// By that unit if it lives, else by the player, or with none by any civilization.
    Bar bar_to_entering(std::span<const Tile> area, PlayerId player, UnitId unit) const;

private:
    /// The players with soldiers who may fight `victim`, if there is one. An idle player counts,
    /// since a new game can give its seat to anyone.
    std::vector<PlayerId> foes_of(PlayerId victim) const;
    bool can_assault(PlayerId player, const City& city) const;

    const GameState& state_;
    const Forces& forces_;
};

}  // namespace hexmarch::edit
