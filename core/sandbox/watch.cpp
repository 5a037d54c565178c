#include "core/sandbox/watch.h"

#include "core/ai/units.h"
#include "core/base/text.h"
#include "core/model/naming.h"
#include "core/sandbox/figures.h"
#include "core/text/story_words.h"

namespace hexmarch {
namespace {

Result<> check_figure(const Watch& watch) {
    if (watch.figure.empty()) {
        if (watch.below || watch.above)
            return refuse("name the figure that is to be below or above");
        return {};
    }
    const std::vector<std::string_view> figures = figure_keys();
    if (std::ranges::count(figures, watch.figure) == 0)
        return refuse("{}", unknown_name("figure", watch.figure, figures));
    if (watch.below.has_value() == watch.above.has_value())
        return refuse("a figure needs one number, to be either below or above");
    if (watch.unit || watch.at) return refuse("a figure is of a player, not of a unit or a tile");
    if (watch.player == barbarians) return refuse("the barbarians have no figures");
    return {};
}

Result<> check_choice(const Ruleset& rules, const Watch& watch) {
    if (watch.topic && watch.player == barbarians) return refuse("the barbarians have no empire");
    if (watch.goal.empty() || watch.topic == EmpireTopic::state_religion) return {};
    const std::vector<std::string> on_topic =
        watch.topic ? topic_goals(*watch.topic, rules) : std::vector<std::string>();
    const std::vector<std::string_view> goals =
        watch.topic ? std::vector<std::string_view>(on_topic.begin(), on_topic.end())
                    : unit_goals();
    if (std::ranges::count(goals, watch.goal) > 0) return {};
    return refuse("{}", unknown_name("goal", watch.goal, goals));
}

Result<> check_story_event(const Story& story, const Watch& watch) {
    if (!watch.story_event) return {};
    if (watch.event != EventKind::story_event)
        return refuse("a story_event goes with the event \"story_event\"");
    if (story.events.find(watch.story_event)) return {};
    return refuse("the story has no event {}", watch.story_event.value);
}

std::string what_words(const GameState& state, const Watch& watch) {
    if (watch.story_event) {
        const StoryEvent* event = state.story.events.find(watch.story_event);
        return event ? "Event “" + title_of(state, *event) + "”" : "An event that is gone";
    }
    if (watch.event) return humanize(key_of(*watch.event));
    if (watch.lapse) return humanize(key_of(*watch.lapse));
    if (!watch.figure.empty())
        return capitalized(figure_name(watch.figure)) + " " + bound_words(watch);
    if (watch.topic) {
        return humanize(key_of(*watch.topic)) + " decision" +
               (watch.goal.empty() ? "" : ": " + humanize(watch.goal));
    }
    if (!watch.goal.empty()) return "Goal: " + humanize(watch.goal);
    return watch.at || watch.unit ? "Anything" : "Any decision";
}

}  // namespace

Result<> check_watch(const GameState& state, const Watch& watch) {
    if (watch == Watch())
        return refuse(
            "name an event, a goal, a topic, a figure, a lapse, a player, a unit or a tile");
    const std::array kinds{watch.event.has_value(), watch.lapse.has_value(), !watch.figure.empty(),
                           watch.topic || !watch.goal.empty()};
    if (std::ranges::count(kinds, true) > 1)
        return refuse("name only one of an event, a lapse, a figure, and a goal or topic");
    if (Result<> fits = check_figure(watch); !fits) return fits;
    if (Result<> fits = check_choice(*state.rules, watch); !fits) return fits;
    if (Result<> fits = check_story_event(state.story, watch); !fits) return fits;
    if (watch.lapse && watch.unit) return refuse("a lapse is of a camp or a city, not of a unit");
    if (watch.lapse == Lapse::camp_empty && watch.player && watch.player != barbarians) {
        return refuse("only the barbarians have camps");
    }
    if (watch.player && !state.players.has(watch.player)) return refuse("its player is gone");
    if (watch.unit && !state.units.find(watch.unit)) {
        return refuse("there is no unit {}", watch.unit.value);
    }
    if (watch.at && !state.map.exists(watch.at)) return refuse("its tile is not on the map");
    return {};
}

std::string describe(const GameState& state, const Watch& watch) {
    std::string text = what_words(state, watch);
    if (watch.player) {
        text += ", " + (state.players.has(watch.player) ? name_of(state, watch.player)
                                                        : "a player who is gone");
    }
    if (watch.unit) {
        const Unit* unit = state.units.find(watch.unit);
        text += ", " + (unit ? name_of(state, *unit) : fmt::format("unit {}", watch.unit.value));
    }
    if (watch.at) {
        text +=
            state.grid().has(watch.at) ? ", at " + state.grid().label(watch.at) : ", off the map";
    }
    return text;
}

std::string bound_words(const Watch& watch) {
    if (watch.below) return fmt::format("below {}", *watch.below);
    return watch.above ? fmt::format("above {}", *watch.above) : "";
}

}  // namespace hexmarch
