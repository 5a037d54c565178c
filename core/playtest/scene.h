#pragma once

#include <stop_token>

#include "core/playtest/playtest.h"
#include "core/sandbox/sandbox.h"

namespace hexmarch::playtest {

/// Plays the scene's game again, and stands at the scene with a bookmark of that name. Refuses if
/// it is stopped.
Result<Sandbox> sandbox_at(const Playtest& playtest, const Scene& scene, std::string name,
                           const std::stop_token& stop = {});

}  // namespace hexmarch::playtest
