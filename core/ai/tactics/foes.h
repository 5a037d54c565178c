#pragma once

#include "core/ai/tactics/field.h"

namespace hexmarch::tactics {

/// What a unit's life and health are worth together.
int value_of(const Reasoner& reasoner, const Unit& unit);

/// The enemy soldiers and cities that could take part in a fight at `centre`, nearest first.
List<Foe, most_foes> foes_around(const Reasoner& reasoner, Tile centre, int radius);

/// Adds to each cell how the foes could strike at it in their next turn. Their moves are judged by
/// their types and the known ground, since their techs and policies may be hidden.
void chart_approaches(const Reasoner& reasoner, Field& field);

}  // namespace hexmarch::tactics
