#pragma once

#include "core/model/game_state.h"

namespace hexmarch {

/// What a statistic is being worked out for. With a city, the effects of scope local, capital and
/// cities count; without one, those of scope empire and the unit's own.
struct Situation {
    PlayerId player;
    const City* city = nullptr;
    const Unit* unit = nullptr;
    Item item;  ///< What is being built or earned.
    Tile tile;
    /// Circumstances that only the caller knows, such as those of a fight.
    Set<Circumstance> facts;
    std::optional<Occupation> occupation;
    std::optional<Ability> ability;
    const Unit* other = nullptr;  ///< The foe, or the unit that an aura reaches.
    const SmallMap<SpecialistId, int>* specialists = nullptr;

    static Situation of(const City& city, Item item = {}) { return {city.owner, &city, {}, item}; }
    static Situation of(const Unit& unit) { return {unit.owner, {}, &unit, {unit.type}}; }
};

}  // namespace hexmarch
