#pragma once

#include "core/model/story.h"

namespace hexmarch::edit {

/// Objectives that depended on the removed one now depend on its predecessor.
void remove_objective(Story& story, ObjectiveId id);

}  // namespace hexmarch::edit
