#pragma once

#include "core/base/cursor.h"
#include "core/session/step.h"

namespace hexmarch {

/// A step as JSON, using the names in `state`. For a change, pass the state before the change.
Value step_json(const GameState& state, const TimelineStep& step);

/// Reads steps in order, keeping track of whose turn it is. Throws `ReadFailure`.
class StepReader {
public:
    explicit StepReader(const GameState& first)
        : active_(first.header.active ? first.header.active : barbarians) {}

    TimelineStep read(const Cursor& at, const GameState& names);

private:
    PlayerId active_;
};

}  // namespace hexmarch
