#pragma once

// What a scenario's objectives ask of the player, in the terms in which the AI decides.

#include "core/view/player_view.h"

namespace hexmarch {

/// A place that an objective wants taken, reached or kept.
struct Errand {
    ObjectiveId objective;
    OperationKind kind{};
    Tile at;
    UnitTypeId unit_type;  ///< The only type that will do, if there is one.
    UnitId unit;           ///< The only unit that will do.
};

struct Aims {
    std::vector<Errand> errands;
    Set<PlayerId> quarry;  ///< To be put out of the game.
    Set<TechId> techs;     ///< With all that they need.
    Set<UnitTypeId> units;
    Set<BuildingId> buildings;
    Set<ImprovementId> improvements;
    bool any_units = false;
    bool any_improvements = false;
    bool cities = false;
    bool growth = false;
    bool exploring = false;  ///< Something must be found first.
};

/// The conditions of the open objectives that do not hold yet, and those by which they could fail.
Aims aims_of(const PlayerView& view);

/// Whether a directive or an objective has the player attack a rival, or a place that may be
/// theirs.
bool is_sent_against(const PlayerView& view, PlayerId rival);

/// Whether the loss of the unit would fail an objective.
bool is_precious(const PlayerView& view, UnitId unit);

}  // namespace hexmarch
