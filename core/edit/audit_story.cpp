#include "core/base/change_ids.h"
#include "core/edit/audit.h"
#include "core/sim/story/story_conditions.h"
#include "core/text/story_words.h"

namespace hexmarch {
namespace {

/// The first tile that the entry names, if any.
template <class Entry>
Place with_tile(Place place, Entry entry) {
    change_ids(entry, [&](Tile tile) {
        if (!place.at) place.at = tile;
        return tile;
    });
    return place;
}

template <class Part>
void warn_of_gaps(Audit& audit, const Place& place, const std::string& subject,
                  const std::vector<Part>& parts) {
    for (const Part& part : parts) {
        const std::string_view lack = lack_of(audit.state, part);
        if (lack.empty()) continue;
        audit.add(place, "{} needs {} in “{}”", subject, lack, clause_of(audit.state, part));
    }
}

/// Whether the chain of objectives that it waits for is broken, or leads in a circle.
bool waits_for_ever(const Story& story, const Objective& objective) {
    const Objective* link = &objective;
    for (std::size_t steps = 0; link && steps < story.objectives.size(); ++steps) {
        if (!link->after) return false;
        link = story.objectives.find(link->after);
    }
    return true;
}

/// What spoils the objective as a whole; empty if nothing.
std::string flaw_of(const GameState& state, const Objective& objective) {
    const auto holding = [&](const StoryCondition& part) { return holds(state, part); };
    if (objective.player == barbarians) return "is for the barbarians, who neither win nor lose";
    if (objective.when.empty() && objective.fails_when.empty()) return "has no condition";
    if (waits_for_ever(state.story, objective)) return "waits for an objective that never comes";
    for (const StoryCondition& part : objective.when) {
        const auto* turn = std::get_if<condition::Turn>(&part);
        if (turn && objective.deadline > 0 && turn->turn > objective.deadline) {
            return fmt::format("waits for turn {}, which is past its deadline", turn->turn);
        }
    }
    if (objective.after || objective.announced) return "";
    if (std::ranges::any_of(objective.fails_when, holding)) return "fails as soon as play starts";
    const bool done = !objective.when.empty() && all_hold(state, objective.when);
    return done ? "is achieved as soon as play starts" : "";
}

void warn_of_objective(Audit& audit, const Objective& objective, const Place& place) {
    if (objective.status != ObjectiveStatus::open) return;
    const std::string subject = "the objective “" + title_of(audit.state, objective) + "”";
    warn_of_gaps(audit, place, subject, objective.when);
    warn_of_gaps(audit, place, subject, objective.fails_when);
    warn_of_gaps(audit, place, subject, objective.then);
    if (const std::string flaw = flaw_of(audit.state, objective); !flaw.empty()) {
        audit.add(place, "{} {}", subject, flaw);
    }
}

void warn_of_event(Audit& audit, const StoryEvent& event, const Place& place) {
    if (event.happened >= event.times) return;
    const std::string subject = "the event “" + title_of(audit.state, event) + "”";
    warn_of_gaps(audit, place, subject, event.when);
    warn_of_gaps(audit, place, subject, event.then);
    if (event.then.empty()) audit.add(place, "{} has no action", subject);
}

}  // namespace

void warn_of_story(Audit& audit) {
    const Story& story = audit.state.story;
    for_each_placed("objectives", story.objectives, [&](const Objective& entry, const Place& at) {
        warn_of_objective(audit, entry, with_tile(at, entry));
    });
    for_each_placed("events", story.events, [&](const StoryEvent& entry, const Place& at) {
        warn_of_event(audit, entry, with_tile(at, entry));
    });
}

}  // namespace hexmarch
