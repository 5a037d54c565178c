#include "core/base/change_ids.h"
#include "core/edit/field_check.h"
#include "core/edit/steps.h"
#include "core/text/story_words.h"

namespace hexmarch::edit {
namespace {

template <class T>
Result<> put_entry(const GameState& state, Entities<T>& entries, const T& entry,
                   std::string_view noun) {
    if (Result<> sound = sound_fields(state, entry); !sound) return sound;
    if (T* old = entries.find(entry.id)) {
        *old = entry;
    } else if (entry.id < entries.next_id()) {
        return refuse("there is no {} {}", noun, entry.id.value);
    } else {
        entries.add(entry);
    }
    return {};
}

std::string quoted_title(const GameState& state, const Objective& objective) {
    return "Objective “" + title_of(state, objective) + "”";
}
std::string quoted_title(const GameState& state, const StoryEvent& event) {
    return "Event “" + title_of(state, event) + "”";
}
std::string quoted_title(const GameState& state, const Directive& directive) {
    return "Directive “" + title_of(state, directive) + "”";
}

/// Empties each mention of a thing that was in `before` and is no longer in `after`.
template <class T>
void unlink_gone(Edited& out, const GameState& old, const Entities<T>& before,
                 const Entities<T>& after, std::string_view noun) {
    using I = typename Entities<T>::id_type;
    const auto unlink = [&](auto& entries, const auto& old_entries) {
        for (auto& entry : entries) {
            const auto* was = old_entries.find(entry.id);
            change_ids(entry, [&](I id) {
                if (!was || !before.find(id) || after.find(id)) return id;
                out.removed.push_back({fmt::format("The {} in {}", noun, quoted_title(old, *was))});
                return I();
            });
        }
    };
    unlink(out.state.story.objectives, old.story.objectives);
    unlink(out.state.story.events, old.story.events);
}

/// Objectives that depended on the removed one now depend on its predecessor.
void remove_objective(Story& story, ObjectiveId id) {
    const ObjectiveId earlier = story.objectives[id].after;
    story.objectives.erase(id);
    for (Objective& other : story.objectives) {
        if (other.after == id) other.after = earlier == id ? ObjectiveId() : earlier;
    }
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

/// Removes each whole entry in which `blank` empties an id, since that alone would turn "Rome" into
/// "anybody".
template <class Blank>
void write_out(Edited& out, const Blank& blank) {
    const auto goes = [&](const auto& entry) {
        auto blanked = entry;
        change_ids(blanked, blank);
        const bool named = blanked != entry;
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
    for (const ObjectiveId id : doomed) remove_objective(story, id);
}

}  // namespace

Result<> carry_out(Edited& out, const PutObjective& edit) {
    return put_entry(out.state, out.state.story.objectives, edit.objective, "objective");
}

Result<> carry_out(Edited& out, const PutEvent& edit) {
    return put_entry(out.state, out.state.story.events, edit.event, "event");
}

Result<> carry_out(Edited& out, const PutDirective& edit) {
    Entities<Directive>& directives = out.state.story.directives;
    if (const Directive* old = directives.find(edit.directive.id); old && *old != edit.directive) {
        std::erase_if(out.state.players[old->player].memory.operations,
                      [&](const Operation& operation) { return operation.directive == old->id; });
    }
    return put_entry(out.state, directives, edit.directive, "directive");
}

Result<> carry_out(Edited& out, const RemoveFromStory& edit) {
    Story& story = out.state.story;
    if (edit.objective && !story.objectives.find(edit.objective)) {
        return refuse("there is no objective {}", edit.objective.value);
    }
    if (edit.event && !story.events.find(edit.event)) {
        return refuse("there is no event {}", edit.event.value);
    }
    if (edit.directive && !story.directives.find(edit.directive)) {
        return refuse("there is no directive {}", edit.directive.value);
    }
    if (edit.objective) remove_objective(story, edit.objective);
    story.events.erase(edit.event);
    story.directives.erase(edit.directive);
    return {};
}

void write_out_of_story(Edited& out, PlayerId player) {
    write_out(out, [&](PlayerId id) { return id == player ? PlayerId() : id; });
}

void write_out_of_story(Edited& out, const Ruleset& rules) {
    const Ruleset& old = *out.state.rules;
    write_out(out, [&]<RuleId I>(I id) { return rules.roster(id).find(old[id].key) ? id : I(); });
}

void repair_story(Edited& out, const GameState& before) {
    const GameState& after = out.state;
    discharge_removed_units(out, before);
    if (after.story.empty()) return;
    unlink_gone(out, before, before.units, after.units, "unit");
    unlink_gone(out, before, before.cities, after.cities, "city");
    unlink_gone(out, before, before.camps, after.camps, "camp");
    unlink_gone(out, before, before.story.objectives, after.story.objectives, "objective");
    list_broken_waits(out, before);
}

}  // namespace hexmarch::edit
