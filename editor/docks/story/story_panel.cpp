#include "editor/docks/story/story_panel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QScrollBar>
#include <QToolButton>

#include "core/text/story_words.h"
#include "editor/docks/form.h"
#include "editor/docks/story/directive_page.h"
#include "editor/docks/story/story_fields.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

/// The list grows to this many lines, and then scrolls.
constexpr int most_entries_shown = 6;

Edit putting(const Objective& objective) {
    return edit::PutObjective{objective};
}
Edit putting(const StoryEvent& event) {
    return edit::PutEvent{event};
}

QString nounFor(const Objective&) {
    return QObject::tr("Objective");
}
QString nounFor(const StoryEvent&) {
    return QObject::tr("Event");
}
QString nounFor(const Directive&) {
    return QObject::tr("Directive");
}

QWidget* makePage(const QString& name, std::initializer_list<QWidget*> parts) {
    auto* page = new QWidget;
    page->setObjectName(name);
    auto* rows = new QVBoxLayout(page);
    rows->setContentsMargins({});
    rows->setSpacing(2);
    for (QWidget* part : parts) rows->addWidget(part);
    return page;
}

/// Calls `visit` with the entry at this row of the list, if there is one.
template <class Visit>
void visitRow(const Story& story, int row, Visit visit) {
    const auto objectives = std::ssize(story.objectives);
    const auto scripted = objectives + std::ssize(story.events);
    if (row < 0 || row >= scripted + std::ssize(story.directives)) return;
    if (row < objectives) return visit(story.objectives.begin()[row]);
    if (row < scripted) return visit(story.events.begin()[row - objectives]);
    visit(story.directives.begin()[row - scripted]);
}

}  // namespace

StoryPanel::StoryPanel(Workspace& workspace)
    : Panel(workspace),
      list_(new QListWidget),
      hint_(makeLabel(tr("An objective is what a player must do to win. An event makes something "
                         "happen when its conditions hold: a message, a raid, a gift, a war. A "
                         "directive tells the AI what to do with some of its units."),
                      Tone::dim)),
      copy_(makeButton("duplicate", icon("copy"), tr("Duplicate"))),
      objective_form_(new Form("head", {"player", "text", "deadline", "optional", "after"})),
      achieved_when_(new PartList<StoryCondition>(workspace, "when", tr("Achieved when all hold"))),
      fails_when_(
          new PartList<StoryCondition>(workspace, "fails_when", tr("Failed when any holds"))),
      reward_(new PartList<StoryAction>(workspace, "then", tr("Once achieved"))),
      event_form_(new Form("head", {"name", "times", "every"})),
      happens_when_(new PartList<StoryCondition>(workspace, "when", tr("When all hold"))),
      actions_(new PartList<StoryAction>(workspace, "then", tr("Then"))),
      directive_page_(new DirectivePage(workspace)) {
    objective_page_ =
        makePage("objective", {objective_form_, achieved_when_, fails_when_, reward_});
    event_page_ = makePage("event", {event_form_, happens_when_, actions_});
    list_->setObjectName("story_list");
    list_->setIconSize({16, 16});
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    QToolButton* objective = makeButton("add_objective", icon("add"), tr("Objective"));
    QToolButton* event = makeButton("add_event", icon("add"), tr("Event"));
    QToolButton* directive = makeButton("add_directive", icon("add"), tr("Directive"));
    directive->setToolTip(tr("An order for the AI, which starts with the selected units"));
    copy_->setToolButtonStyle(Qt::ToolButtonIconOnly);
    copy_->setToolTip(copy_->text());
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(3);
    for (QToolButton* button : {objective, event, directive, copy_}) {
        button->setProperty("framed", true);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    column()->addLayout(buttons);
    column()->addWidget(list_);
    QVBoxLayout* forms = addScrollingColumn();
    for (QWidget* part :
         std::initializer_list<QWidget*>{hint_, objective_page_, event_page_, directive_page_}) {
        forms->addWidget(part);
    }

    connect(objective, &QToolButton::clicked, this, &StoryPanel::addObjective);
    connect(event, &QToolButton::clicked, this, &StoryPanel::addEvent);
    connect(directive, &QToolButton::clicked, this,
            [this] { addCopy(directiveForSelection(this->workspace()), tr("Add directive")); });
    connect(copy_, &QToolButton::clicked, this, [this] {
        visitRow(state().story, row_, [this](const auto& entry) {
            addCopy(entry, tr("Duplicate %1").arg(nounFor(entry).toLower()));
        });
    });
    connect(list_, &QListWidget::currentRowChanged, this, &StoryPanel::choose);
    refreshOn(&Selection::tilesChanged);
    refreshOn(&Selection::playerChanged);
}

void StoryPanel::choose(int row) {
    row_ = row;
    invalidate();
}

void StoryPanel::addObjective() {
    if (!workspace().selection().player()) {
        return workspace().notices().tell(
            Notice::refusal, tr("An objective needs a player. Add one on the Players tab."));
    }
    addCopy(Objective{.player = workspace().selection().player()}, tr("Add objective"));
}

void StoryPanel::addEvent() {
    addCopy(StoryEvent(), tr("Add event"));
}

void StoryPanel::addCopy(Objective objective, const QString& label) {
    objective.id = {};
    if (!workspace().apply(label, {putting(objective)})) return;
    choose(static_cast<int>(state().story.objectives.size()) - 1);
}

void StoryPanel::addCopy(StoryEvent event, const QString& label) {
    event.id = {};
    if (!workspace().apply(label, {putting(event)})) return;
    choose(static_cast<int>(state().story.objectives.size() + state().story.events.size()) - 1);
}

void StoryPanel::addCopy(Directive directive, const QString& label) {
    directive.id = {};
    if (!workspace().apply(label, {edit::PutDirective{directive}})) return;
    const Story& story = state().story;
    choose(
        static_cast<int>(story.objectives.size() + story.events.size() + story.directives.size()) -
        1);
}

void StoryPanel::refresh() {
    listEntries();
    const Story& story = state().story;
    const bool empty = list_->count() == 0;
    const bool objective = row_ < std::ssize(story.objectives);
    const bool scripted = row_ < std::ssize(story.objectives) + std::ssize(story.events);
    visitRow(story, row_, [this](const auto& entry) { display(entry); });
    objective_page_->setVisible(objective);
    event_page_->setVisible(scripted && !objective);
    directive_page_->setVisible(!scripted && !empty);
    hint_->setVisible(empty);
    list_->setVisible(!empty);
    copy_->setEnabled(!empty);
}

void StoryPanel::listEntries() {
    const QSignalBlocker quiet(list_);
    const int scrolled = list_->verticalScrollBar()->value();
    list_->clear();
    const auto addLine = [this](const char* icon_name, const QString& text) {
        (new QListWidgetItem(icon(icon_name), text.simplified(), list_))
            ->setToolTip(plainTip(text));
    };
    for (const Objective& objective : state().story.objectives) {
        addLine(std::array{"objective", "done", "error"}[index_of(objective.status)],
                nameOf(state(), objective.player) + ": " + qs(title_of(state(), objective)));
    }
    for (const StoryEvent& event : state().story.events) {
        addLine(event.happened < event.times ? "event" : "done", qs(title_of(state(), event)));
    }
    for (const Directive& directive : state().story.directives) {
        addLine("move",
                nameOf(state(), directive.player) + ": " + qs(title_of(state(), directive)));
    }
    row_ = std::max(0, std::min(row_, list_->count() - 1));
    if (list_->count() == 0) return;
    list_->setFixedHeight(std::min(list_->count(), most_entries_shown) * list_->sizeHintForRow(0));
    list_->doItemsLayout();
    list_->verticalScrollBar()->setValue(scrolled);
    list_->setCurrentRow(row_);
    list_->scrollToItem(list_->currentItem());
}

template <class Entry>
void StoryPanel::displayFields(Form* form, const QString& title, const Entry& entry,
                               Fields fields) {
    form->display(title, std::move(fields), [=, this](const Field& field, const Value& to) {
        return withField(state(), entry, field, storedValue(field, to))
            .and_then([&](const Entry& changed) {
                return workspace().apply(title + ": " + field.label, {putting(changed)});
            });
    });
}

template <class Entry, class Part>
void StoryPanel::displayParts(PartList<Part>* list, const Entry& entry,
                              std::vector<Part> Entry::*parts, PlayerId player) {
    list->display(entry.*parts, player, [=, this](const QString& what, std::vector<Part> to) {
        Entry changed = entry;
        changed.*parts = std::move(to);
        return workspace().apply(nounFor(entry) + ": " + what, {putting(changed)});
    });
}

void StoryPanel::display(const Objective& objective) {
    Fields fields = offered(state(), fieldsOf(state(), objective));
    for (Field& field : fields) {
        if (field.key == "deadline") field.nothing = tr("None");
        const std::string unfit = field.key == "after" ? std::to_string(objective.id.value)
                                                       : state().players[barbarians].key;
        if (field.value == Value(unfit)) continue;
        std::erase_if(field.choices, [&](const Choice& choice) { return choice.key == unfit; });
    }
    displayFields(objective_form_, nounFor(objective), objective, std::move(fields));
    objective_form_->offerDelete([this, id = objective.id] {
        workspace().apply(tr("Delete objective"), {edit::RemoveFromStory{.objective = id}});
    });
    displayParts(achieved_when_, objective, &Objective::when, objective.player);
    displayParts(fails_when_, objective, &Objective::fails_when, {});
    displayParts(reward_, objective, &Objective::then, objective.player);
}

void StoryPanel::display(const StoryEvent& event) {
    displayFields(event_form_, nounFor(event), event, fieldsOf(state(), event));
    event_form_->offerDelete([this, id = event.id] {
        workspace().apply(tr("Delete event"), {edit::RemoveFromStory{.event = id}});
    });
    displayParts(happens_when_, event, &StoryEvent::when, workspace().selection().player());
    displayParts(actions_, event, &StoryEvent::then, workspace().selection().player());
}

void StoryPanel::display(const Directive& directive) {
    directive_page_->display(directive);
}

}  // namespace hexmarch
