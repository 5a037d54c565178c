#include "core/sim/story/story.h"

#include "core/sim/story/story_actions.h"
#include "core/sim/story/story_conditions.h"
#include "core/sim/story/story_objectives.h"
#include "core/text/story_words.h"

namespace hexmarch {
namespace {

constexpr int most_times = field_info<&StoryEvent::happened>.max;

bool advance_event(Game& game, const StoryEvent& event, StoryOutcome& outcome) {
    if (!event.due && hindrance_of(game.state(), event) != EventHindrance::none) return false;
    game.change_story([&](Story& story) {
        StoryEvent& fired = story.events[event.id];
        fired.happened = std::min(fired.happened + 1, most_times);
        fired.happened_on = game.turn();
        fired.due = false;
    });
    game.report({.kind = EventKind::story_event,
                 .quote = title_of(game.state(), event),
                 .story_event = event.id});
    perform(game, event.then, outcome);
    return true;
}

}  // namespace

bool advance_story(Game& game, StoryOutcome& outcome) {
    // The loop ends, because in one turn an event happens once and an objective is added once.
    for (bool happened = false;; happened = true) {
        bool moved = false;
        for (const StoryEvent& event : game.state().story.events) {
            moved |= advance_event(game, event, outcome);
        }
        if (!advance_objectives(game, outcome) && !moved) return happened;
    }
}

}  // namespace hexmarch
