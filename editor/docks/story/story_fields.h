#pragma once

// Helpers that the story forms need in addition to the plain field lists.

#include "editor/kit/fields.h"
#include "editor/workspace/workspace.h"

namespace hexmarch {

/// Returns the fields with the units, cities, camps and objectives to choose from, and a caption
/// for choosing none. `kind` is that of the condition or action they belong to, if any.
Fields offered(const GameState& state, Fields fields, std::string_view kind = {});

/// Converts a value entered in one of those fields to the form in which files store it.
Value storedValue(const Field& field, const Value& entered);

/// Makes a new part refer to `player` and to whatever is selected on the map.
void prefill(StoryCondition& part, const Workspace& workspace, PlayerId player);
void prefill(StoryAction& part, const Workspace& workspace, PlayerId player);

}  // namespace hexmarch
