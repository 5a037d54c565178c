#pragma once

#include "core/base/cursor.h"
#include "core/session/step.h"

namespace hexmarch {

/// With the names of `state`, which for a change is the state that it is made to.
Value step_json(const GameState& state, const TimelineStep& step);

/// Reads steps one after another, and so knows whose turn it is. Fails as a cursor does.
class StepReader {
public:
    explicit StepReader(const GameState& first)
        : active_(first.header.active ? first.header.active : barbarians) {}

    TimelineStep read(const Cursor& at, const GameState& names);

private:
    PlayerId active_;
};

}  // namespace hexmarch
