#include "editor/docks/story/event_order.h"

namespace hexmarch {

StoryEventId eventAfter(const Story& story, StoryEventId event) {
    const auto next = std::ranges::upper_bound(story.events, event, {}, &StoryEvent::id);
    return next == story.events.end() ? StoryEventId() : next->id;
}

StoryEventId eventAfterGroup(const Story& story, const std::string& group) {
    if (group.empty()) return {};
    for (const StoryEvent& event : story.events | std::views::reverse) {
        if (event.group == group) return eventAfter(story, event.id);
    }
    return {};
}

Result<StoryEventId> placeEvent(Workspace& workspace, const QString& label, StoryEvent event,
                                StoryEventId before) {
    const Story& story = workspace.state().story;
    if (!event.id) event.id = story.events.next_id();
    const StoryEventId id = event.id;
    const bool moves = before != id && before != eventAfter(story, id);
    // No id sorts after every other.
    const auto place = std::ranges::count_if(story.events, [&](const StoryEvent& other) {
        return other.id < before && other.id != id;
    });
    Edits edits{edit::PutEvent{std::move(event)}};
    if (moves) edits.emplace_back(edit::MoveEvent{id, before});
    if (const Result<> put = workspace.apply(label, edits); !put) return failure(put);
    return moves ? workspace.state().story.events.begin()[place].id : id;
}

}  // namespace hexmarch
