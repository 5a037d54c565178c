#pragma once

// What the forms of a story need beyond the lists of fields.

#include "editor/document/workspace.h"
#include "editor/kit/fields.h"

namespace hexmarch {

/// The fields with their units, cities, camps and objectives to choose from, and with words for
/// choosing none. `kind` is that of the condition or action, if they belong to one.
Fields offered(const GameState& state, Fields fields, std::string_view kind = {});

/// What a form gave for one of those fields, as a file would have it.
Value storedValue(const Field& field, const Value& entered);

/// Points a new part at `player`, and at whatever is selected on the map.
void prefill(StoryCondition& part, const Workspace& workspace, PlayerId player);
void prefill(StoryAction& part, const Workspace& workspace, PlayerId player);

}  // namespace hexmarch
