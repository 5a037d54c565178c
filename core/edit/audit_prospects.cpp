// Finds objectives that cannot fail or cannot be achieved, and ends of the game that cannot come.

#include "core/edit/audit.h"
#include "core/edit/prospects.h"
#include "core/model/story_walk.h"
#include "core/sim/story/story_conditions.h"
#include "core/text/story_words.h"

namespace hexmarch {
namespace {

/// Whether the condition is sure to hold from some turn on, which is not past the deadline.
bool comes_by_itself(const edit::Prospects& prospects, const StoryCondition& part, int deadline) {
    const auto comes = [&](const StoryCondition& inner) {
        return comes_by_itself(prospects, inner, deadline);
    };
    if (const auto* turn = std::get_if<condition::Turn>(&part))
        return deadline == 0 || turn->turn <= deadline;
    if (const auto* all = std::get_if<condition::All>(&part))
        return !all->of.empty() && std::ranges::all_of(all->of, comes);
    if (const auto* any = std::get_if<condition::Any>(&part))
        return std::ranges::any_of(any->of, comes);
    return prospects.bar_to_ceasing(part).has_value();
}

/// Whether waiting is all that it takes, if it does not fail.
bool takes_only_time(const edit::Prospects& prospects, const Objective& objective) {
    return std::ranges::all_of(objective.when, [&](const StoryCondition& part) {
        return comes_by_itself(prospects, part, objective.deadline);
    });
}

/// For an objective that names no failure, and so leaves the player only to survive.
edit::Bar bar_to_dying_first(const GameState& state, const edit::Prospects& prospects,
                             const Objective& objective) {
    const auto asks_more = [&](const Objective& other) {
        return other.player == objective.player && !other.optional &&
               !takes_only_time(prospects, other);
    };
    if (objective.optional || objective.when.empty() || all_hold(state, objective.when) ||
        !takes_only_time(prospects, objective)) {
        return {};
    }
    edit::Bar bar = prospects.bar_to_defeat(objective.player);
    return bar && std::ranges::none_of(state.story.objectives, asks_more) ? bar : edit::Bar();
}

/// The first city or tile that the entry's conditions are about.
template <class Entry>
Place at_subject(Place place, const GameState& state, const Entry& entry) {
    for_each_part(entry, [&]<class Part>(const Part& part) {
        if constexpr (std::constructible_from<StoryCondition, Part> && requires { part.city; }) {
            const City* city = state.cities.find(part.city);
            if (city && !place.at) place.at = city->at;
        } else if constexpr (std::same_as<Part, condition::AreaEntered>) {
            const std::vector<Tile> area = tiles_of(state.story, part.area, part.named_area);
            if (!area.empty() && !place.at) place.at = area.front();
        }
    });
    return place;
}

void warn_of_sure_end(Audit& audit, const edit::Prospects& prospects, const Objective& objective,
                      const Place& place) {
    using action::ObjectiveEnd;
    const GameState& state = audit.state;
    if (objective.status != ObjectiveStatus::open || objective.player == barbarians) return;
    const auto warn = [&](std::string_view what, const std::string& why) {
        audit.add(at_subject(place, state, objective), "the objective “{}” {}: {}",
                  title_of(state, objective), what, why);
    };
    if (!prospects.may_be_ended(objective.id, ObjectiveEnd::achieved)) {
        if (const edit::Bar bar = prospects.bar_to_all(objective.when))
            return warn("cannot be achieved", *bar);
    }
    if (prospects.may_be_ended(objective.id, ObjectiveEnd::failed)) return;
    const edit::Bar bar =
        objective.fails_when.empty()
            ? bar_to_dying_first(state, prospects, objective)
            : prospects.bar_to_any(objective.fails_when, objective.waits ? 0 : objective.deadline);
    if (!bar) return;
    const bool may_be_late = objective.deadline > 0 && !takes_only_time(prospects, objective);
    warn(may_be_late ? "can fail only by its deadline" : "cannot fail", *bar);
}

bool ends_game(const StoryEvent& event) {
    bool ends = false;
    for_each_part(event.then, Overloaded{[&](const action::Win&) { ends = true; },
                                         [&](const action::Lose&) { ends = true; }});
    return ends && !event.off && !event.due && event.happened < event.times;
}

}  // namespace

void warn_of_prospects(Audit& audit, const edit::Forces& forces) {
    const GameState& state = audit.state;
    const Story& story = state.story;
    if (story.objectives.empty() && std::ranges::none_of(story.events, ends_game)) return;
    const edit::Prospects prospects(state, forces);
    if (!prospects.settled()) return;
    for_each_placed("objectives", story.objectives, [&](const Objective& entry, const Place& at) {
        warn_of_sure_end(audit, prospects, entry, at);
    });
    for_each_placed("events", story.events, [&](const StoryEvent& event, const Place& place) {
        if (!ends_game(event)) return;
        if (const edit::Bar bar = prospects.bar_to_all(event.when)) {
            audit.add(at_subject(place, state, event),
                      "the event “{}” cannot happen, so nobody wins or loses by it: {}",
                      title_of(state, event), *bar);
        }
    });
}

}  // namespace hexmarch
