// Keeps the story true to its meaning when an edit removes something that it names.

#include "core/edit/story_repair.h"

#include "core/base/change_ids.h"
#include "core/edit/steps.h"
#include "core/model/naming.h"
#include "core/model/story_walk.h"
#include "core/text/story_words.h"

namespace hexmarch::edit {
namespace {

std::string quoted_title(const GameState& state, const Objective& objective) {
    return "Objective “" + title_of(state, objective) + "”";
}
std::string quoted_title(const GameState& state, const StoryEvent& event) {
    return "Event “" + title_of(state, event) + "”";
}
std::string quoted_title(const GameState& state, const Directive& directive) {
    return "Directive “" + title_of(state, directive) + "”";
}

/// Where a mention is emptied. Elsewhere it stays and matches nothing, since "this unit of Rome"
/// must not turn into "every unit of Rome".
template <class Part>
concept EmptiedOfGone = boost::mp11::mp_contains<
    std::variant<condition::CityTaken, condition::CampTaken, condition::UnitLost,
                 condition::CityDamaged, condition::ObjectiveIs, condition::AfterEvent,
                 action::Message, action::StirCamp, action::Transfer, action::AddObjective,
                 action::EndObjective>,
    Part>::value;

/// Lists each mention of a thing that was in `before` and is no longer in `after`, and empties it.
template <class T>
void unlink_gone(Edited& out, const GameState& old, const Entities<T>& before,
                 const Entities<T>& after, std::string_view noun) {
    using I = typename Entities<T>::id_type;
    if (std::ranges::all_of(before, [&](const T& one) { return after.find(one.id); })) return;
    const auto kept = [&](I id) { return before.find(id) && !after.find(id) ? I() : id; };
    const auto unlink = [&](auto& entries, const auto& old_entries) {
        for (auto& entry : entries) {
            const auto* was = old_entries.find(entry.id);
            if (!was) continue;
            change_ids(entry, [&](I id) {
                if (!kept(id))
                    out.removed.push_back(
                        {fmt::format("The {} in {}", noun, quoted_title(old, *was))});
                return id;
            });
            for_each_part(entry, [&]<class Part>(Part& part) -> void {
                if constexpr (EmptiedOfGone<Part>) change_ids(part, kept);
                if constexpr (std::same_as<Part, action::Choice>) change_ids(part.picture, kept);
            });
        }
    };
    unlink(out.state.story.objectives, old.story.objectives);
    unlink(out.state.story.events, old.story.events);
    change_ids(out.state.story.front, kept);
}

/// Lists each objective that stays, but waited for one that has gone.
void list_broken_waits(Edited& out, const GameState& before) {
    const Entities<Objective>& objectives = out.state.story.objectives;
    for (const Objective& was : before.story.objectives) {
        const Objective* awaited = before.story.objectives.find(was.after);
        if (!awaited || objectives.find(was.after) || !objectives.find(was.id)) continue;
        out.removed.push_back(
            {fmt::format("The link by which {} came after {}", quoted_title(before, was),
                         quoted_title(before, *awaited))});
    }
}

/// A directive goes with its last unit, since one without units is for any that can be spared.
void discharge_removed_units(Edited& out, const GameState& before) {
    const auto is_removed = [&](UnitId id) {
        return before.units.find(id) && !out.state.units.find(id);
    };
    std::vector<DirectiveId> emptied;
    for (Directive& directive : out.state.story.directives) {
        const Directive* was = before.story.directives.find(directive.id);
        if (!was || std::erase_if(directive.units, is_removed) == 0) continue;
        if (directive.units.empty()) emptied.push_back(directive.id);
        out.removed.push_back(
            {(directive.units.empty() ? "" : "A unit in ") + quoted_title(before, *was)});
    }
    for (const DirectiveId id : emptied) out.state.story.directives.erase(id);
}

void drop_directives_of_removed_camps(Edited& out, const GameState& before) {
    out.state.story.directives.erase_if([&](const Directive& directive) {
        const Directive* was = before.story.directives.find(directive.id);
        const bool gone =
            was && before.camps.find(directive.camp) && !out.state.camps.find(directive.camp);
        if (gone) out.removed.push_back({quoted_title(before, *was)});
        return gone;
    });
}

/// Removes each whole entry in which `blank` empties an id, since that alone would turn "Rome" into
/// "anybody".
template <class Blank>
void write_out(Edited& out, const Blank& blank) {
    const auto names = [&](const auto& entry) {
        auto blanked = entry;
        change_ids(blanked, blank);
        return blanked != entry;
    };
    const auto goes = [&](const auto& entry) {
        const bool named = names(entry);
        if (named) out.removed.push_back({quoted_title(out.state, entry)});
        return named;
    };
    Story& story = out.state.story;
    std::vector<ObjectiveId> doomed;
    for (const Objective& objective : story.objectives) {
        if (goes(objective)) doomed.push_back(objective.id);
    }
    story.events.erase_if(goes);
    story.directives.erase_if(goes);
    drop_choices(out, names);
    for (const ObjectiveId id : doomed) remove_objective(story, id);
}

}  // namespace

void remove_objective(Story& story, ObjectiveId id) {
    const ObjectiveId earlier = story.objectives[id].after;
    story.objectives.erase(id);
    for (Objective& other : story.objectives) {
        if (other.after == id) other.after = earlier == id ? ObjectiveId() : earlier;
    }
}

void write_out_of_story(Edited& out, PlayerId player) {
    write_out(out, [&](PlayerId id) { return id == player ? PlayerId() : id; });
    Story& story = out.state.story;
    std::erase_if(story.opinions, [&](const StartingOpinion& opinion) {
        return opinion.player == player || opinion.other == player;
    });
    if (std::erase_if(story.front.sides,
                      [&](const PlayableSide& side) { return side.player == player; }) > 0) {
        out.removed.push_back({"The briefing of " + name_of(out.state, player)});
    }
}

void write_out_of_story(Edited& out, const Ruleset& rules) {
    const Ruleset& old = *out.state.rules;
    write_out(out, [&]<RuleId I>(I id) { return rules.roster(id).find(old[id].key) ? id : I(); });
}

void repair_story(Edited& out, const GameState& before) {
    const GameState& after = out.state;
    discharge_removed_units(out, before);
    drop_directives_of_removed_camps(out, before);
    unlink_gone(out, before, before.units, after.units, "unit");
    unlink_gone(out, before, before.cities, after.cities, "city");
    unlink_gone(out, before, before.camps, after.camps, "camp");
    unlink_gone(out, before, before.story.objectives, after.story.objectives, "objective");
    unlink_gone(out, before, before.story.events, after.story.events, "event");
    unlink_gone(out, before, before.story.areas, after.story.areas, "area");
    unlink_gone(out, before, before.story.pictures, after.story.pictures, "picture");
    list_broken_waits(out, before);
}

}  // namespace hexmarch::edit
