#pragma once

#include "core/model/event.h"

namespace hexmarch {

class Workspace;

/// Tells the user what a step of the run brought: the stop that ended it, or its latest events.
void tellStepNews(Workspace& workspace, const Events& fresh);

}  // namespace hexmarch
