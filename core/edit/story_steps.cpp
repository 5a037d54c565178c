#include <map>

#include "core/base/change_ids.h"
#include "core/edit/field_check.h"
#include "core/edit/steps.h"
#include "core/edit/story_repair.h"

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

template <class T>
Result<> exists_if_named(const Entities<T>& entries, typename Entities<T>::id_type id,
                         std::string_view noun) {
    if (id && !entries.find(id)) return refuse("there is no {} {}", noun, id.value);
    return {};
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

Result<> carry_out(Edited& out, const PutArea& edit) {
    NamedArea area = edit.area;
    std::ranges::sort(area.tiles);
    area.tiles.erase(std::ranges::unique(area.tiles).begin(), area.tiles.end());
    return put_entry(out.state, out.state.story.areas, area, "area");
}

Result<> carry_out(Edited& out, const PutPicture& edit) {
    return put_entry(out.state, out.state.story.pictures, edit.picture, "picture");
}

Result<> carry_out(Edited& out, const RemoveFromStory& edit) {
    Story& story = out.state.story;
    for (const Result<>& found : {exists_if_named(story.objectives, edit.objective, "objective"),
                                  exists_if_named(story.events, edit.event, "event"),
                                  exists_if_named(story.directives, edit.directive, "directive"),
                                  exists_if_named(story.areas, edit.area, "area"),
                                  exists_if_named(story.pictures, edit.picture, "picture")}) {
        if (!found) return found;
    }
    if (edit.objective) remove_objective(story, edit.objective);
    story.events.erase(edit.event);
    story.directives.erase(edit.directive);
    story.areas.erase(edit.area);
    story.pictures.erase(edit.picture);
    return {};
}

Result<> carry_out(Edited& out, const MoveEvent& edit) {
    Entities<StoryEvent>& events = out.state.story.events;
    if (!events.find(edit.event)) return refuse("there is no event {}", edit.event.value);
    if (Result<> found = exists_if_named(events, edit.before, "event"); !found) return found;
    std::vector<StoryEventId> ids;
    for (const StoryEvent& event : events) ids.push_back(event.id);
    const auto from = std::ranges::find(events, edit.event, &StoryEvent::id);
    const auto to = std::ranges::find(events, edit.before, &StoryEvent::id);
    from < to ? std::rotate(from, from + 1, to) : std::rotate(to, from, from + 1);

    std::map<StoryEventId, StoryEventId> renamed;
    for (const StoryEvent& event : events) renamed.emplace(event.id, ids[renamed.size()]);
    change_ids(out.state.story,
               [&](StoryEventId id) { return renamed.contains(id) ? renamed[id] : id; });
    return {};
}

Result<> carry_out(Edited& out, const FireEvent& edit) {
    StoryEvent* event = out.state.story.events.find(edit.event);
    if (!event) return refuse("there is no event {}", edit.event.value);
    event->due = true;
    return {};
}

Result<> carry_out(Edited& out, const SetVariables& edit) {
    if (Result<> sound = sound_fields(out.state, edit); !sound) return sound;
    out.state.story.variables = edit.variables;
    return {};
}

Result<> carry_out(Edited& out, const PutOpinion& edit) {
    const StartingOpinion& opinion = edit.opinion;
    if (Result<> sound = sound_fields(out.state, opinion); !sound) return sound;
    std::vector<StartingOpinion>& opinions = out.state.story.opinions;
    std::erase_if(opinions, [&](const StartingOpinion& old) {
        return old.player == opinion.player && old.other == opinion.other;
    });
    if (opinion.liking != 0 || opinion.trust != 0) opinions.push_back(opinion);
    return {};
}

Result<> carry_out(Edited& out, const SetFront& edit) {
    if (Result<> sound = sound_fields(out.state, edit.front); !sound) return sound;
    out.state.story.front = edit.front;
    return {};
}

}  // namespace hexmarch::edit
