#pragma once

// Which of a scenario's messages and choices a person has before them.

#include "core/match/briefing.h"

namespace hexmarch::play {

/// What one person has read or put aside. Messages come first, one at a time, and then the oldest
/// choice.
class StoryInbox {
public:
    /// At most one is not null. It lasts until the inbox or one of the arguments changes.
    struct Shown {
        const Event* message = nullptr;
        const ChoiceLine* choice = nullptr;
    };
    Shown shown(const SeatState& state, const Briefing& briefing) const;
    /// The fresh messages that have not been dismissed, the oldest first.
    Events unread(const Briefing& briefing) const;

    /// Any item of news can be dismissed, once it has been shown.
    void dismiss(const Event& message);
    bool isDismissed(const Event& event) const { return std::ranges::count(read_, event) > 0; }
    /// Shows a message again, however old it is.
    void reopen(const Event& message) { reopened_ = message; }
    /// Hides the oldest choice for this turn.
    void putChoiceAside(const SeatState& state);
    /// Shows the oldest choice, before any message.
    void raiseChoice(const SeatState& state);

private:
    /// A turn, and the text of the oldest choice in it.
    using ChoiceMark = std::pair<int, std::string>;
    static ChoiceMark markOf(const SeatState& state);
    bool isUnread(const Event& event) const;

    Events read_;
    std::optional<Event> reopened_;
    std::optional<ChoiceMark> aside_;
    std::optional<ChoiceMark> raised_;
};

}  // namespace hexmarch::play
