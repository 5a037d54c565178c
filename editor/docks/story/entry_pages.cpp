#include "editor/docks/story/entry_pages.h"

#include <QBoxLayout>
#include <QLabel>

#include "core/model/story_walk.h"
#include "editor/docks/story/controls/story_form.h"
#include "editor/docks/story/event_order.h"
#include "editor/docks/story/story_fields.h"
#include "editor/kit/look.h"

namespace hexmarch {
namespace {

Edit putting(const Objective& objective) {
    return edit::PutObjective{objective};
}
Edit putting(const StoryEvent& event) {
    return edit::PutEvent{event};
}

void stack(QWidget& page, const QString& name, std::initializer_list<QWidget*> parts) {
    page.setObjectName(name);
    auto* rows = new QVBoxLayout(&page);
    rows->setContentsMargins({});
    rows->setSpacing(2);
    for (QWidget* part : parts) rows->addWidget(part);
}

template <class Entry, class Part>
void displayParts(PartList<Part>& list, Workspace& workspace, const Entry& entry,
                  std::vector<Part> Entry::*parts, PlayerId player) {
    const QString noun =
        std::same_as<Entry, Objective> ? QObject::tr("Objective") : QObject::tr("Event");
    list.display(entry.*parts, player, [=, &workspace](const QString& what, std::vector<Part> to) {
        Entry changed = entry;
        changed.*parts = std::move(to);
        return workspace.apply(noun + ": " + what, {putting(changed)});
    });
}

bool endsTheGame(const StoryEvent& event) {
    bool ends = false;
    for_each_part(event, [&](const action::Win&) { ends = true; });
    for_each_part(event, [&](const action::Lose&) { ends = true; });
    return ends;
}

}  // namespace

ObjectivePage::ObjectivePage(Workspace& workspace)
    : workspace_(workspace),
      form_(makeStoryForm(workspace, "head",
                          {"player", "text", "deadline", "after", "optional", "waits", "hidden"})),
      achieved_when_(new PartList<StoryCondition>(workspace, "when", tr("Achieved when all hold"))),
      fails_when_(
          new PartList<StoryCondition>(workspace, "fails_when", tr("Failed when any holds"))),
      reward_(new PartList<StoryAction>(workspace, "then", tr("Once achieved"))) {
    stack(*this, "objective", {form_, achieved_when_, fails_when_, reward_});
}

void ObjectivePage::display(const Objective& objective) {
    const GameState& state = workspace_.state();
    Fields fields = offered(state, fieldsOf(state, objective));
    Field& text = fieldNamed(fields, "text");
    text.kind = FieldKind::paragraph;
    text.plain = true;
    fieldNamed(fields, "deadline").nothing = tr("None");
    const auto withhold = [&](std::string_view key, const std::string& unfit) {
        Field& field = fieldNamed(fields, key);
        if (field.value == Value(unfit)) return;
        std::erase_if(field.choices, [&](const Choice& choice) { return choice.key == unfit; });
    };
    withhold("after", std::to_string(objective.id.value));
    withhold("player", state.players[barbarians].key);
    editOffered(*form_, workspace_, tr("Objective"), objective, std::move(fields),
                [](const Objective& changed) { return putting(changed); });
    form_->offerDelete([this, id = objective.id] {
        workspace_.apply(tr("Delete objective"), {edit::RemoveFromStory{.objective = id}});
    });
    displayParts(*achieved_when_, workspace_, objective, &Objective::when, objective.player);
    displayParts(*fails_when_, workspace_, objective, &Objective::fails_when, {});
    displayParts(*reward_, workspace_, objective, &Objective::then, objective.player);
}

EventPage::EventPage(Workspace& workspace, std::function<void(StoryEventId)> moved)
    : workspace_(workspace),
      moved_(std::move(moved)),
      form_(
          makeStoryForm(workspace, "head", {"name", "group", "times", "every", "hint", "hidden"})),
      happens_when_(new PartList<StoryCondition>(workspace, "when", tr("When all hold"))),
      actions_(new PartList<StoryAction>(workspace, "then", tr("Then"))) {
    stack(*this, "event", {form_, happens_when_, actions_});
}

void EventPage::display(const StoryEvent& event) {
    const GameState& state = workspace_.state();
    form_->display(
        tr("Event"), offered(state, fieldsOf(state, event)),
        [this, event](const Field& field, const Value& to) { return change(event, field, to); });
    const bool ends = endsTheGame(event);
    form_->setFieldVisible("every", event.times > 1 || event.every > 1);
    form_->setFieldVisible("hint", ends || !event.hint.empty());
    form_->setFieldVisible("hidden", ends || event.hidden);
    form_->offerDelete([this, id = event.id] {
        workspace_.apply(tr("Delete event"), {edit::RemoveFromStory{.event = id}});
    });
    const PlayerId player = workspace_.selection().player();
    displayParts(*happens_when_, workspace_, event, &StoryEvent::when, player);
    displayParts(*actions_, workspace_, event, &StoryEvent::then, player);
}

Result<> EventPage::change(const StoryEvent& event, const Field& field, const Value& value) {
    const Result<StoryEvent> changed = withField(workspace_.state(), event, field, value);
    if (!changed) return failure(changed);
    const Story& story = workspace_.state().story;
    const QString label = tr("Event: %1").arg(field.label);
    const bool joins = changed->group != event.group && !changed->group.empty() &&
                       std::ranges::count(story.events, changed->group, &StoryEvent::group) > 0;
    if (!joins) return workspace_.apply(label, {putting(*changed)});
    return placeEvent(workspace_, label, *changed, eventAfterGroup(story, changed->group))
        .map(moved_);
}

GroupPage::GroupPage(Workspace& workspace, std::function<void(const std::string&)> renamed)
    : workspace_(workspace), renamed_(std::move(renamed)), form_(new Form("head", {"name"})) {
    stack(*this, "event_group",
          {form_, makeLabel(tr("Drag events into the group, or press + Event to add one. Without a "
                               "name the group goes, and its events stay."),
                            Tone::dim)});
}

void GroupPage::display(const std::string& group) {
    const Field name{.key = "name", .label = tr("Name"), .kind = FieldKind::text, .value = group};
    form_->display(tr("Group of events"), {name}, [this, group](const Field&, const Value& to) {
        return rename(group, textOf(to).trimmed().toStdString());
    });
}

Result<> GroupPage::rename(const std::string& group, const std::string& name) {
    Edits edits;
    for (const StoryEvent& event : workspace_.state().story.events) {
        if (event.group != group) continue;
        StoryEvent renamed = event;
        renamed.group = name;
        edits.push_back(putting(renamed));
    }
    return workspace_.apply(tr("Rename group"), edits).map([&] { renamed_(name); });
}

}  // namespace hexmarch
