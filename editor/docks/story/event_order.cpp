#include "editor/docks/story/event_order.h"

namespace hexmarch {
namespace {

/// Keeps each of Sandbox's stops on its event, after the one at place `from` has moved to `to`.
void followMove(Workspace& workspace, std::ptrdiff_t from, std::ptrdiff_t to) {
    const Entities<StoryEvent>& events = workspace.state().story.events;
    Watchlist watchlist = workspace.sandbox().watchlist();
    for (Breakpoint& stop : watchlist.breakpoints) {
        const StoryEvent* event = events.find(stop.watch.story_event);
        if (!event) continue;
        const std::ptrdiff_t place = event - &*events.begin();
        const std::ptrdiff_t among_others = place > from ? place - 1 : place;
        const std::ptrdiff_t now = among_others >= to ? among_others + 1 : among_others;
        stop.watch.story_event = events.begin()[place == from ? to : now].id;
    }
    if (watchlist != workspace.sandbox().watchlist())
        workspace.sandbox().setWatchlist(std::move(watchlist));
}

}  // namespace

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
    const auto place = std::ranges::count_if(
        story.events, [&](const StoryEvent& other) { return other.id < before && other.id != id; });
    Edits edits{edit::PutEvent{std::move(event)}};
    if (moves) edits.emplace_back(edit::MoveEvent{id, before});
    if (const Result<> put = workspace.apply(label, edits); !put) return failure(put);
    if (!moves) return id;
    const Entities<StoryEvent>& events = workspace.state().story.events;
    followMove(workspace, events.find(id) - &*events.begin(), place);
    return events.begin()[place].id;
}

}  // namespace hexmarch
