#include "editor/play/client/story_inbox.h"

namespace hexmarch::play {

StoryInbox::ChoiceMark StoryInbox::markOf(const SeatState& state) {
    if (state.choices.empty()) return {};
    return {state.board.header.turn, state.choices.front().title + state.choices.front().text};
}

bool StoryInbox::isUnread(const Event& event) const {
    return event.kind == EventKind::message && !isDismissed(event);
}

StoryInbox::Shown StoryInbox::shown(const SeatState& state, const Briefing& briefing) const {
    if (reopened_) return {.message = &*reopened_};
    const bool plays = briefing.phase == Phase::moving || briefing.phase == Phase::waiting;
    const bool asks = plays && !state.choices.empty() && aside_ != markOf(state);
    const Shown choice{.choice = asks ? &state.choices.front() : nullptr};
    if (asks && raised_ == markOf(state)) return choice;
    for (const NewsItem& item : briefing.fresh_news()) {
        if (isUnread(item.event)) return {.message = &item.event};
    }
    return choice;
}

void StoryInbox::dismiss(const Event& message) {
    read_.push_back(message);
    reopened_.reset();
}

void StoryInbox::putChoiceAside(const SeatState& state) {
    aside_ = markOf(state);
    raised_.reset();
}

void StoryInbox::raiseChoice(const SeatState& state) {
    raised_ = markOf(state);
    aside_.reset();
    reopened_.reset();
}

Events StoryInbox::unread(const Briefing& briefing) const {
    Events messages;
    for (const NewsItem& item : briefing.fresh_news()) {
        if (isUnread(item.event)) messages.push_back(item.event);
    }
    return messages;
}

}  // namespace hexmarch::play
