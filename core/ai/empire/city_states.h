#pragma once

#include "core/ai/appraisal.h"

namespace hexmarch::empire {

/// What it would be worth to rise from the tie's favour to this one, for as long as that would
/// last.
Score worth_of_favour(const Reasoner& reasoner, const Appraisal& appraisal, const CityStateTie& tie,
                      Favour favour);

}  // namespace hexmarch::empire
