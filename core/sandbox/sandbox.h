#pragma once

#include <deque>
#include <stop_token>

#include "core/sandbox/comparison.h"
#include "core/sandbox/playhead.h"
#include "core/sandbox/watch.h"

namespace hexmarch {

struct Bookmark {
    Moment at;
    std::string name;
    bool operator==(const Bookmark&) const = default;
};

struct Branch {
    std::string name;
    Timeline timeline;
    std::vector<Bookmark> bookmarks;  ///< In order of time.
    Moment fork;                      ///< Where it left the branch that it was made from.
    Moment left_at;                   ///< Where the sandbox last stood on it.

    /// Whether one is a copy of the other, and nothing has been done in either since.
    bool is(const Branch& other) const {
        return timeline.is(other.timeline) && name == other.name && bookmarks == other.bookmarks;
    }
};

using Breakpoints = std::span<const Breakpoint>;

/// Steps a copy of a game forward and back, along any of its branches. The AI plays every seat
/// that is not idle. A copy of the whole is cheap.
class Sandbox {
public:
    explicit Sandbox(GameState state, std::string name = "Original");
    /// Starts at the moment where the branch was left.
    explicit Sandbox(Branch branch);
    Sandbox(std::vector<Branch> branches, std::size_t current);

    const Game& game() const { return head_.game(); }
    const GameState& state() const { return game().state(); }
    Moment moment() const { return head_.moment(); }
    /// Nothing when a whole round would pass without a decision.
    const std::optional<Upcoming>& upcoming() const { return upcoming_; }
    /// All that has happened on the way to this moment.
    Events events() const { return timeline().events_between({}, moment()); }

    /// The board as it stood when play began, under those rules.
    GameState opening(const RulesetPtr& rules) const;

    /// Takes the upcoming decision, first ending any turns that have none left.
    void step_decision();
    /// Plays on to the end of the turn in which the upcoming decision falls.
    void step_turn(Breakpoints breakpoints = {});
    /// Plays on to the end of the barbarians' turn, or of the turn in which `stop` is asked for.
    void step_round(Breakpoints breakpoints = {}, const std::stop_token& stop = {});
    /// The breakpoint at which the last step call stopped: before a decision, or after anything
    /// else. The decision that was upcoming when the call began never triggers one.
    const std::optional<Sighting>& halt() const { return halt_; }

    /// Drops any open turn and makes `player` the next to move. In the past, it starts a branch.
    void hand_turn_to(PlayerId player);
    /// Changes the board or the rules. Once anything has been played, it starts a branch.
    Result<> change(Changed change);

    /// Takes back the last step or change; after a jump, goes back one decision.
    void step_back();
    bool can_step_back() const { return moment() > Moment(); }
    void go_to(Moment moment);

    const std::vector<Branch>& branches() const { return branches_; }
    std::size_t current() const { return current_; }
    const Branch& branch() const { return branches_[current_]; }
    const Timeline& timeline() const { return branch().timeline; }
    /// Starts a branch at this moment, and goes on in it.
    void fork(std::string name);
    void switch_to(std::size_t index);
    void rename(std::size_t index, std::string name) { branches_[index].name = std::move(name); }
    /// Removes a branch, which must not be the current one.
    void remove(std::size_t index);
    /// Compares another branch with this one, and leaves each at the first decision that differs.
    BranchComparison compare_with(std::size_t other, const std::stop_token& stop = {});

    /// Bookmarks this moment. An empty name removes its bookmark.
    void bookmark(std::string name);

private:
    /// Where a step began, to go back to.
    struct Mark {
        std::size_t branch = 0;
        Moment at;
        bool change = false;
    };
    enum class Reach : std::uint8_t { decision, turn, round };

    void play(Reach reach, Breakpoints breakpoints, const std::stop_token& stop);
    void intervene(TimelineStep step, std::optional<std::string> new_branch);
    void mark(bool change);
    void split(std::string name);
    void stand_at(Moment moment);

    std::vector<Branch> branches_;
    std::size_t current_ = 0;
    Playhead head_;
    std::optional<Upcoming> upcoming_;
    std::optional<Sighting> halt_;
    std::deque<Mark> marks_;
};

}  // namespace hexmarch
