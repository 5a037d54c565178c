#pragma once

// How a condition or an action comes into a story.

#include <functional>

#include "editor/workspace/workspace.h"

class QMenu;

namespace hexmarch {

/// "City sacked", for the `kind` of a condition or an action.
QString captionOfKind(std::string_view kind);

/// Lists every kind of `Part` by its subject. `chosen` is given a blank one.
template <class Part>
void fillPartMenu(QMenu& menu, const std::function<void(Part)>& chosen);

/// Whom a new objective or choice is for: `selected` if a person is to play it, or else the first
/// side that a person is to play, if there is one.
PlayerId personsSide(const GameState& state, PlayerId selected);

/// Makes a new part refer to `player` and to whatever is selected on the map.
void prefill(StoryCondition& part, const Workspace& workspace, PlayerId player);
void prefill(StoryAction& part, const Workspace& workspace, PlayerId player);

}  // namespace hexmarch
