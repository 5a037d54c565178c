#pragma once

// What each player could ever bring to bear, and where: its pieces, what its cities and camps may
// raise, and what the story may give it. In doubt it says that a thing is possible.

#include "core/edit/travel.h"

namespace hexmarch::edit {

struct Force {
    bool present = false;
    bool armed = false;
    bool storms = false;  ///< It has or may get a unit that can enter an enemy's city.
    Roaming roaming;
};

class Forces {
public:
    explicit Forces(const GameState& state);

    const Force& operator[](PlayerId player) const { return forces_[player.index()]; }

    /// Whether the story may set treaties, so that no peace or border is sure to last.
    bool story_sets_treaties() const { return story_sets_treaties_; }
    /// Whether the two are of different teams, and no permanent peace keeps them apart.
    bool may_fight(PlayerId a, PlayerId b) const;

    /// Where such a unit can go from within `radius` of that tile.
    Roaming roaming_of(PlayerId owner, UnitTypeId type, Tile from, int radius = 0) const;
    Roaming roaming_of(const Camp& camp) const;
    /// The same for a unit that the story raises, which may be put some way from its tile.
    Roaming roaming_of(const action::Spawn& spawn) const;
    bool reaches(const Roaming& roaming, Tile tile, int radius) const {
        return travel_.reaches(roaming, tile, radius);
    }

private:
    void note_embarking();
    void note_story();
    void note_camps();
    void enlist(PlayerId owner, UnitTypeId type, const Roaming& roaming);
    /// For a source of units of any type.
    void enlist_any(PlayerId owner, const Roaming& roaming);

    const GameState& state_;
    Travel travel_;
    std::vector<Force> forces_;
    Set<PlayerId> embarking_;
    bool story_sets_treaties_ = false;
};

/// Whether a unit of this type can take or sack a city.
bool can_storm(const UnitType& type);
bool camps_raise_units(const BarbarianRules& rules);

}  // namespace hexmarch::edit
