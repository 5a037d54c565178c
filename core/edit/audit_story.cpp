#include <set>

#include "core/base/change_ids.h"
#include "core/edit/audit.h"
#include "core/model/naming.h"
#include "core/model/story_walk.h"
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

/// What the whole story sets, raises and adds, which each of its parts is held against.
struct StoryStock {
    std::vector<std::string> variables;
    std::set<std::string> unit_names;
    std::set<ObjectiveId> added;
    std::set<ObjectiveId> ended;

    explicit StoryStock(const GameState& state)
        : variables(variable_names(state.story)),
          unit_names(state.story.annals.names.begin(), state.story.annals.names.end()) {
        for (const Unit& unit : state.units) unit_names.insert(unit.name);
        for_each_part(
            state.story,
            Overloaded{[&](const action::Spawn& spawn) { unit_names.insert(spawn.name); },
                       [&](const action::AddObjective& add) { added.insert(add.objective); },
                       [&](const action::EndObjective& end) { ended.insert(end.objective); }});
    }
};

/// The flaw of the first `{name}` in the text that no value will replace. Empty if there is none.
std::string flaw_of_text(const StoryStock& stock, std::string_view text) {
    for (std::size_t close = 0; (close = text.find('}')) != std::string_view::npos;
         text.remove_prefix(close + 1)) {
        const std::size_t open = text.rfind('{', close);
        if (open == std::string_view::npos) continue;
        const std::string name(text.substr(open + 1, close - open - 1));
        if (!name.empty() && !std::ranges::binary_search(stock.variables, name))
            return "shows the variable “" + name + "”, which nothing sets";
    }
    return "";
}

/// Of a message or a choice.
template <class Part>
std::string flaw_of_texts(const StoryStock& stock, const Part& part) {
    std::string flaw = flaw_of_text(stock, part.title);
    if (flaw.empty()) flaw = flaw_of_text(stock, part.text);
    if constexpr (requires { part.options; }) {
        for (const ChoiceOption& option : part.options) {
            if (flaw.empty()) flaw = flaw_of_text(stock, option.text);
        }
    }
    return flaw;
}

/// What keeps one part from working as meant, beyond what it plainly lacks. Empty if nothing.
template <class Part>
std::string flaw_of_part(const GameState& state, const StoryStock& stock, const Part& part) {
    if constexpr (requires { part.unit; }) {
        const bool unplayed = state.header.turn == 0 && !state.header.active;
        if (unplayed && part.unit && !state.units.find(part.unit) &&
            !std::same_as<Part, condition::UnitLost>) {
            return "names a unit that is gone";
        }
    }
    if constexpr (requires {
                      part.unit;
                      part.name;
                  }) {
        if (!part.name.empty() && !stock.unit_names.contains(part.name)) {
            return "names “" + part.name + "”, which no unit is called";
        }
    }
    if constexpr (std::same_as<Part, condition::Variable>) {
        if (!std::ranges::binary_search(stock.variables, part.name)) {
            return "asks for the variable “" + part.name + "”, which nothing sets";
        }
    }
    if constexpr (std::same_as<Part, action::SetTreaties>) {
        if (part.war && !part.treaties.empty()) return "names treaties, which its war would end";
    }
    if constexpr (std::same_as<Part, action::Choice>) {
        if (std::ranges::count(part.options, "", &ChoiceOption::text) > 0)
            return "has an option without a text";
        if (std::ranges::none_of(part.options,
                                 [](const ChoiceOption& option) { return option.when.empty(); })) {
            return "may leave no option open";
        }
    }
    if constexpr (requires { part.title; }) return flaw_of_texts(stock, part);
    return "";
}

template <class Entry>
void warn_of_parts(Audit& audit, const StoryStock& stock, const Place& place, const Entry& entry) {
    const GameState& state = audit.state;
    const auto subject = [&] {
        return (std::same_as<Entry, Objective> ? "the objective “" : "the event “") +
               title_of(state, entry) + "”";
    };
    for_each_part(entry, [&]<class Part>(const Part& part) -> void {
        if constexpr (requires { part.of; }) {
            if (!part.of.empty()) return;
        }
        if (const std::string_view lack = lack_of(state, part); !lack.empty()) {
            audit.add(with_tile(place, entry), "{} needs {} in “{}”", subject(), lack,
                      clause_of(state, part));
        } else if (const std::string flaw = flaw_of_part(state, stock, part); !flaw.empty()) {
            audit.add(with_tile(place, entry), "{} {}; see “{}”", subject(), flaw,
                      clause_of(state, part));
        }
    });
}

/// Whether being achieved leads back to being added, by actions that leave its conditions as they
/// were.
bool adds_itself_for_ever(const Story& story, const Objective& objective) {
    std::set<ObjectiveId> reached;
    for (std::vector<const Objective*> open{&objective}; !open.empty();) {
        const Objective& link = *open.back();
        open.pop_back();
        const auto may_undo = [](const StoryAction& action) {
            const auto* gift = std::get_if<action::Give>(&action);
            return gift ? gift->gold < 0
                        : !std::holds_alternative<action::Message>(action) &&
                              !std::holds_alternative<action::AddObjective>(action);
        };
        if (std::ranges::any_of(link.then, may_undo)) continue;
        for_each_part(link.then, [&](const action::AddObjective& add) {
            const Objective* next = story.objectives.find(add.objective);
            if (next && reached.insert(next->id).second) open.push_back(next);
        });
    }
    return reached.contains(objective.id);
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

int first_turn_of(const std::vector<StoryCondition>& conditions) {
    int first = 0;
    for (const StoryCondition& part : conditions) {
        if (const auto* turn = std::get_if<condition::Turn>(&part))
            first = std::max(first, turn->turn);
    }
    return first;
}

/// As far as conditions on the turn tell, and 0 if an action gives it a deadline of its own.
int first_turn_given(const Story& story, const Objective& objective) {
    std::optional<int> added;
    bool retimed = false;
    const auto note_additions = [&](const auto& entries) {
        for (const auto& entry : entries) {
            for_each_part(entry.then, [&](const action::AddObjective& add) {
                if (add.objective != objective.id) return;
                retimed |= add.turns > 0;
                added = std::min(added.value_or(max_turn), first_turn_of(entry.when));
            });
        }
    };
    if (objective.waits) {
        note_additions(story.events);
        note_additions(story.objectives);
    }
    const Objective* earlier = story.objectives.find(objective.after);
    return retimed ? 0 : std::max(added.value_or(0), earlier ? first_turn_of(earlier->when) : 0);
}

/// Its player would then neither win nor lose.
bool hangs_on_a_side_quest(const Story& story, const Objective& objective) {
    const Objective* earlier = story.objectives.find(objective.after);
    return earlier && earlier->optional && earlier->status != ObjectiveStatus::achieved &&
           (!earlier->fails_when.empty() || (earlier->deadline > 0 && !earlier->when.empty()));
}

/// What spoils the objective as a whole; empty if nothing.
std::string flaw_of(const GameState& state, const StoryStock& stock, const Objective& objective) {
    if (objective.player == barbarians) return "is for the barbarians, who neither win nor lose";
    if (objective.when.empty() && objective.fails_when.empty() &&
        !stock.ended.contains(objective.id))
        return "has no condition";
    if (objective.waits && !stock.added.contains(objective.id))
        return "waits to be added, and no action adds it";
    if (adds_itself_for_ever(state.story, objective))
        return "adds itself again in a loop, which play will stop";
    if (waits_for_ever(state.story, objective)) return "waits for an objective that never comes";
    if (const int turn = first_turn_of(objective.when);
        objective.deadline > 0 && turn > objective.deadline) {
        return fmt::format("waits for turn {}, which is past its deadline", turn);
    }
    if (const int turn = first_turn_given(state.story, objective);
        objective.deadline > 0 && turn > objective.deadline) {
        return fmt::format("is not given before turn {}, which is past its deadline", turn);
    }
    if (is_needed_to_win(objective) && hangs_on_a_side_quest(state.story, objective)) {
        return "is needed to win, but is never given if the optional one before it fails";
    }
    if (std::string flaw = flaw_of_text(stock, objective.text); !flaw.empty()) return flaw;
    if (objective.after || objective.waits || objective.announced) return "";
    const ChanceKey key = ChanceKey::of(objective);
    if (any_holds(state, objective.fails_when, key.at(objective.when.size())))
        return "fails as soon as play starts";
    const bool done = !objective.when.empty() && all_hold(state, objective.when, key);
    return done ? "is achieved as soon as play starts" : "";
}

}  // namespace

void audit_story(Audit& audit) {
    const GameState& state = audit.state;
    const Story& story = state.story;
    if (std::ssize(story.pictures) > max_pictures) {
        audit.add({"pictures"}, "there are {} pictures; the limit is {}", story.pictures.size(),
                  max_pictures);
    }
    Set<PlayerId> sides;
    for (const PlayableSide& side : story.front.sides) {
        if (side.player == barbarians)
            audit.add({"front"}, "the barbarians cannot be a playable side");
        if (sides.contains(side.player))
            audit.add({"front"}, "{} is a playable side twice", name_of(state, side.player));
        sides.insert(side.player);
    }
    std::set<std::pair<PlayerId, PlayerId>> pairs;
    for_each_placed(
        "opinions", story.opinions, [&](const StartingOpinion& opinion, const Place& at) {
            if (opinion.player == opinion.other) audit.add(at, "an opinion is of another player");
            if (!pairs.emplace(opinion.player, opinion.other).second) {
                audit.add(at, "{} has two opinions of {}", name_of(state, opinion.player),
                          name_of(state, opinion.other));
            }
        });
}

void warn_of_story(Audit& audit) {
    const GameState& state = audit.state;
    const StoryStock stock(state);
    for_each_placed("objectives", state.story.objectives,
                    [&](const Objective& entry, const Place& at) {
                        if (entry.status != ObjectiveStatus::open) return;
                        warn_of_parts(audit, stock, at, entry);
                        if (const std::string flaw = flaw_of(state, stock, entry); !flaw.empty()) {
                            audit.add(with_tile(at, entry), "the objective “{}” {}",
                                      title_of(state, entry), flaw);
                        }
                    });
    std::set<StoryEventId> awaited;
    for_each_part(state.story,
                  [&](const condition::AfterEvent& after) { awaited.insert(after.event); });
    for_each_placed("events", state.story.events, [&](const StoryEvent& entry, const Place& at) {
        if (entry.off || entry.happened >= entry.times) return;
        warn_of_parts(audit, stock, at, entry);
        if (entry.then.empty() && !awaited.contains(entry.id)) {
            audit.add(with_tile(at, entry), "the event “{}” has no action", title_of(state, entry));
        }
        if (const std::string flaw = flaw_of_text(stock, entry.hint); !flaw.empty()) {
            audit.add(with_tile(at, entry), "the hint of the event “{}” {}", title_of(state, entry),
                      flaw);
        }
    });
    for (const PlayableSide& side : state.story.front.sides) {
        if (const std::string flaw = flaw_of_text(stock, side.briefing); !flaw.empty())
            audit.add({"front"}, "the briefing of {} {}", name_of(state, side.player), flaw);
    }
}

}  // namespace hexmarch
