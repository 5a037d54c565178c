#pragma once

// Events happen in the order of their ids, so an event that moves gets another id.

#include "editor/workspace/workspace.h"

namespace hexmarch {

/// None after the last.
StoryEventId eventAfter(const Story& story, StoryEventId event);

/// The event that follows the last of the group. None if that is the last of all, or if the group
/// has no events or no name.
StoryEventId eventAfterGroup(const Story& story, const std::string& group);

/// Puts the event, which may be new, just before another or with none last. It is one undo step.
/// Returns the id that the event has afterwards.
Result<StoryEventId> placeEvent(Workspace& workspace, const QString& label, StoryEvent event,
                                StoryEventId before);

}  // namespace hexmarch
