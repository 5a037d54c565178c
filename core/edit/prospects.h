#pragma once

// What can never come about in a story, whatever anyone does. It starts from nothing happening, and
// adds each event and each end of an objective that is possible until no more are.

#include <map>

#include "core/edit/threats.h"

namespace hexmarch::edit {

class Prospects {
public:
    Prospects(const GameState& state, const Forces& forces);

    /// False if the story is too tangled to follow. No answer below can then be trusted.
    bool settled() const { return settled_; }

    /// Why the condition can never hold. With a `deadline`, on no turn up to that one.
    Bar bar_to(const StoryCondition& condition, int deadline = 0) const;
    /// Why they can never all hold.
    Bar bar_to_all(std::span<const StoryCondition> conditions) const;
    /// Why none of them can ever hold.
    Bar bar_to_any(std::span<const StoryCondition> conditions, int deadline = 0) const;
    /// Why the condition, which holds now, can never cease to.
    Bar bar_to_ceasing(const StoryCondition& condition) const;
    /// Why the player can never be out of the game.
    Bar bar_to_defeat(PlayerId player) const;

    /// Whether an action that can happen ends the objective in that way.
    bool may_be_ended(ObjectiveId id, action::ObjectiveEnd as) const {
        return ended_.contains({id, as});
    }

private:
    struct Never;
    struct Always;
    /// The values that a variable can take lie between these.
    struct Bounds {
        int least = 0;
        int most = 0;
    };

    bool admit(const StoryEvent& event);
    bool admit(const Objective& objective);
    void admit(const std::vector<StoryAction>& actions);
    /// Nothing for a variable that the story never sets, since an earlier scenario may.
    std::optional<Bounds> bounds_of(const std::string& variable) const;
    /// As `Threats::bar_to_taking`, unless the story may hand the city over.
    Bar bar_to_losing(const City& city, PlayerId taker = {}) const;
    /// Why the player keeps at least so many of its cities.
    Bar bar_to_fewer_cities(PlayerId player, int count) const;
    Bar bar_to_losing_units(PlayerId player) const;

    const GameState& state_;
    const Forces& forces_;
    Threats threats_;
    bool settled_ = false;

    std::set<StoryEventId> events_;
    std::set<std::pair<ObjectiveId, ObjectiveStatus>> outcomes_;
    std::set<std::pair<ObjectiveId, action::ObjectiveEnd>> ended_;
    std::map<std::string, Bounds> variables_;
    std::set<CityId> handed_over_;
    Set<PlayerId> losers_;
    bool takes_units_ = false;
    bool changes_tiles_ = false;
};

}  // namespace hexmarch::edit
