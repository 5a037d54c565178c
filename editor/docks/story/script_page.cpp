#include "editor/docks/story/script_page.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QScrollBar>
#include <QSplitter>
#include <QToolButton>
#include <QTreeView>

#include "editor/docks/story/controls/pick_button.h"
#include "editor/docks/story/directive_page.h"
#include "editor/docks/story/entry_pages.h"
#include "editor/docks/story/event_order.h"
#include "editor/docks/story/new_part.h"
#include "editor/docks/story/order_bar.h"
#include "editor/docks/story/status_card.h"
#include "editor/kit/look.h"
#include "editor/kit/wrapped_rows.h"

namespace hexmarch {
namespace {

/// The list grows to this many rows, and to this share of the page, and then scrolls.
constexpr int most_entries_shown = 10;
constexpr double greatest_list_share = 0.35;

bool isInStory(const Story& story, const StoryEntry& entry) {
    bool found = false;
    visitEntry(story, entry, [&](const auto&) { found = true; });
    return found;
}

}  // namespace

ScriptPage::ScriptPage(Workspace& workspace)
    : Panel(workspace),
      model_(new ScriptModel(workspace, this)),
      list_(new QTreeView),
      search_(new QLineEdit),
      raise_(makeIconButton("raise_event", "up", tr("Make the event happen before the one above"))),
      lower_(
          makeIconButton("lower_event", "down", tr("Make the event happen after the one below"))),
      copy_(makeIconButton("duplicate", "copy", tr("Duplicate"))),
      list_tools_(new QWidget),
      splitter_(new QSplitter(Qt::Vertical)),
      hint_(makeLabel({}, Tone::dim)),
      status_(new StatusCard(workspace)),
      objective_page_(new ObjectivePage(workspace)),
      event_page_(new EventPage(workspace, [this](StoryEventId id) { choose({id}); })),
      group_page_(
          new GroupPage(workspace, [this](const std::string& name) { choose({.group = name}); })),
      directive_page_(new DirectivePage(workspace)) {
    addButtons();
    setUpList();
    hint_->setObjectName("story_hint");
    QVBoxLayout* forms = addScrollingColumn();
    for (QWidget* part : std::initializer_list<QWidget*>{hint_, status_, objective_page_,
                                                         event_page_, group_page_, directive_page_})
        forms->addWidget(part);
    forms_ = findChild<QScrollArea*>();
    splitter_->addWidget(list_);
    splitter_->addWidget(forms_);
    splitter_->setChildrenCollapsible(false);
    splitter_->setStretchFactor(1, 1);
    column()->addWidget(splitter_, 1);

    connect(splitter_, &QSplitter::splitterMoved, this, [this] { list_resized_ = true; });
    connect(search_, &QLineEdit::textChanged, this, &ScriptPage::invalidate);
    connect(&workspace.sandbox(), &SandboxController::watchlistChanged, this,
            &ScriptPage::invalidate);
    connect(&workspace.document(), &Document::replaced, this, [this] {
        folded_.clear();
        list_->setCurrentIndex({});
        choose({});
    });
    refreshOn(&Selection::tilesChanged);
    refreshOn(&Selection::playerChanged);
}

void ScriptPage::addButtons() {
    QToolButton* objective = makeButton("add_objective", icon("add"), tr("Objective"));
    QToolButton* event = makeButton("add_event", icon("add"), tr("Event"));
    QToolButton* directive = makeButton("add_directive", icon("add"), tr("Directive"));
    directive->setToolTip(tr("An order for the AI, which starts with the selected units"));
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(3);
    for (QToolButton* button : {objective, event, directive}) {
        button->setProperty("framed", true);
        buttons->addWidget(button);
    }
    buttons->addStretch();

    search_->setObjectName("story_search");
    search_->setPlaceholderText(tr("Search titles and texts"));
    search_->setClearButtonEnabled(true);
    auto* tools = new QHBoxLayout(list_tools_);
    tools->setContentsMargins({});
    tools->setSpacing(2);
    tools->addWidget(search_, 1);
    for (QToolButton* button : {raise_, lower_, copy_}) tools->addWidget(button);
    column()->setSpacing(4);
    column()->addLayout(buttons);
    column()->addWidget(list_tools_);

    connect(objective, &QToolButton::clicked, this, [this] {
        const PlayerId player = personsSide(state(), workspace().selection().player());
        if (player) return add(Objective{.player = player}, tr("Add objective"));
        workspace().notices().tell(Notice::refusal,
                                   tr("An objective needs a player. Add one on the Players tab."));
    });
    connect(event, &QToolButton::clicked, this, &ScriptPage::addEvent);
    connect(directive, &QToolButton::clicked, this,
            [this] { add(directiveForSelection(workspace()), tr("Add directive")); });
    connect(raise_, &QToolButton::clicked, this, [this] { step(true); });
    connect(lower_, &QToolButton::clicked, this, [this] { step(false); });
    connect(copy_, &QToolButton::clicked, this, &ScriptPage::duplicate);
}

void ScriptPage::setUpList() {
    list_->setObjectName("story_list");
    list_->setModel(model_);
    list_->setIconSize({16, 16});
    list_->setIndentation(14);
    list_->setHeaderHidden(true);
    wrapFirstColumn(*list_);
    list_->setAllColumnsShowFocus(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setDragDropMode(QAbstractItemView::InternalMove);
    list_->setMinimumHeight(fontMetrics().height());
    list_->header()->setStretchLastSection(false);

    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& current) {
                if (listing_ || !current.isValid()) return;
                chosen_ = model_->rowAt(current);
                invalidate();
            });
    connect(list_, &QTreeView::doubleClicked, this,
            [this] { workspace().lookAt(Spotlight::of(workspace()).place()); });
    connect(list_, &QTreeView::collapsed, this,
            [this](const QModelIndex& group) { folded_.insert(model_->rowAt(group).group); });
    connect(list_, &QTreeView::expanded, this, [this](const QModelIndex& group) {
        if (!listing_) folded_.erase(model_->rowAt(group).group);
    });
    connect(model_, &ScriptModel::dropped, this,
            [this](StoryEventId id, const std::string& group, StoryEventId before) {
                const StoryEvent* dragged = state().story.events.find(id);
                if (!dragged) return;
                StoryEvent event = *dragged;
                event.group = group;
                place(std::move(event), before, tr("Move event"));
            });
}

void ScriptPage::choose(const ScriptRow& row) {
    chosen_ = row;
    displayed_ = {};
    if (!model_->indexOf(row).isValid()) search_->clear();
    invalidate();
}

void ScriptPage::add(Objective objective, const QString& label) {
    const ObjectiveId id = objective.id = state().story.objectives.next_id();
    if (workspace().apply(label, {edit::PutObjective{std::move(objective)}})) choose({id});
}

void ScriptPage::add(Directive directive, const QString& label) {
    const DirectiveId id = directive.id = state().story.directives.next_id();
    if (workspace().apply(label, {edit::PutDirective{std::move(directive)}})) choose({id});
}

void ScriptPage::place(StoryEvent event, StoryEventId before, const QString& label) {
    const Result<StoryEventId> id = placeEvent(workspace(), label, std::move(event), before);
    if (id) choose({*id});
}

void ScriptPage::addEvent() {
    const auto* id = std::get_if<StoryEventId>(&chosen_.entry);
    const StoryEvent* beside = id ? state().story.events.find(*id) : nullptr;
    const std::string group = beside ? beside->group : chosen_.group;
    place({.group = group}, eventAfterGroup(state().story, group), tr("Add event"));
}

void ScriptPage::duplicate() {
    visitEntry(state().story, chosen_.entry, [this]<class Entry>(const Entry& entry) {
        if constexpr (std::same_as<Entry, StoryEvent>) {
            StoryEvent copy = entry;
            copy.id = {};
            copy.happened = copy.happened_on = 0;
            copy.due = false;
            if (!copy.name.empty()) copy.name += " (copy)";
            place(std::move(copy), eventAfter(state().story, entry.id), tr("Duplicate event"));
        } else if constexpr (std::same_as<Entry, Objective>) {
            Objective copy = entry;
            copy.status = ObjectiveStatus::open;
            copy.announced = false;
            copy.closed_on = 0;
            copy.added_on.reset();
            add(std::move(copy), tr("Duplicate objective"));
        } else if constexpr (std::same_as<Entry, Directive>) {
            add(entry, tr("Duplicate directive"));
        }
    });
}

void ScriptPage::step(bool up) {
    const std::optional<StoryEventId> before = model_->stepFrom(model_->indexOf(chosen_), up);
    if (!before) return;
    place(state().story.events[std::get<StoryEventId>(chosen_.entry)], *before, tr("Move event"));
}

void ScriptPage::refresh() {
    listEntries();
    displayChosen();
    Spotlight::of(workspace()).turnTo(chosen_.entry);
}

void ScriptPage::listEntries() {
    const QScopedValueRollback by_code(listing_, true);
    const QModelIndex was = list_->currentIndex();
    const int top_row = was.parent().isValid() ? was.parent().row() : was.row();
    const int inner_row = was.parent().isValid() ? was.row() : -1;
    const int scrolled = list_->verticalScrollBar()->value();
    model_->list(search_->text());

    bool grouped = false;
    for (int row = 0; row < model_->rowCount({}); ++row) {
        const QModelIndex top = model_->index(row, 0, {});
        if (!model_->hasChildren(top)) continue;
        grouped = true;
        if (!search_->text().isEmpty() || !folded_.contains(model_->rowAt(top).group))
            list_->expand(top);
    }
    list_->setRootIsDecorated(grouped);
    list_->setColumnHidden(ScriptModel::status_column, !workspace().run());
    list_->header()->setSectionResizeMode(ScriptModel::title_column, QHeaderView::Stretch);
    list_->setColumnWidth(ScriptModel::status_column, fontMetrics().horizontalAdvance("turn 0000"));
    list_->doItemsLayout();
    fitList();

    keepChoice(top_row, inner_row);
    const QModelIndex current = model_->indexOf(chosen_);
    const bool another = std::exchange(displayed_, chosen_) != chosen_;
    list_->setAutoScroll(false);
    list_->setCurrentIndex(current);
    list_->setAutoScroll(true);
    list_->verticalScrollBar()->setValue(scrolled);
    if (another) {
        list_->scrollTo(current);
        folded_.erase(model_->rowAt(current.parent()).group);
        forms_->verticalScrollBar()->setValue(0);
    }
    raise_->setEnabled(model_->stepFrom(current, true).has_value());
    lower_->setEnabled(model_->stepFrom(current, false).has_value());
}

void ScriptPage::keepChoice(int top_row, int inner_row) {
    const bool new_search = std::exchange(searched_, search_->text()) != search_->text();
    if (model_->indexOf(chosen_).isValid()) return;
    // An entry that is being edited stays, even if it ceases to match the search.
    if (!new_search && isInStory(state().story, chosen_.entry)) return;
    if (new_search) top_row = inner_row = 0;
    const QModelIndex top =
        model_->index(std::min(std::max(top_row, 0), model_->rowCount({}) - 1), 0, {});
    const QModelIndex inner = model_->index(std::min(inner_row, model_->rowCount(top) - 1), 0, top);
    chosen_ = model_->rowAt(inner.isValid() ? inner : top);
}

void ScriptPage::fitList() {
    const bool empty = model_->rowCount({}) == 0;
    list_->setVisible(!empty);
    list_tools_->setVisible(!empty || !search_->text().isEmpty());
    if (empty || list_resized_) return;
    const int room = static_cast<int>(height() * greatest_list_share);
    int wanted = 0;
    QModelIndex row = model_->index(0, 0, {});
    for (int rows = 0; row.isValid() && rows < most_entries_shown; ++rows) {
        const int row_height = list_->sizeHintForIndex(row).height();
        if (rows >= 2 && wanted + row_height > room) break;
        wanted += row_height;
        row = list_->indexBelow(row);
    }
    splitter_->setSizes(
        {wanted, std::max(1, splitter_->height() - splitter_->handleWidth() - wanted)});
}

void ScriptPage::displayChosen() {
    const bool testing = workspace().run() != nullptr;
    QWidget* page = nullptr;
    visitEntry(state().story, chosen_.entry, [&]<class Entry>(const Entry& entry) {
        const auto displayOn = [&](auto* own) {
            own->display(entry);
            page = own;
        };
        if constexpr (std::same_as<Entry, Objective>) displayOn(objective_page_);
        if constexpr (std::same_as<Entry, StoryEvent>) displayOn(event_page_);
        if constexpr (std::same_as<Entry, Directive>) displayOn(directive_page_);
        if constexpr (requires { entry.when; }) {
            if (testing) status_->display(entry);
        }
    });
    copy_->setEnabled(page != nullptr);
    if (!chosen_.group.empty()) {
        group_page_->display(chosen_.group);
        page = group_page_;
    }
    for (QWidget* each : std::initializer_list<QWidget*>{objective_page_, event_page_, group_page_,
                                                         directive_page_})
        each->setVisible(each == page);
    status_->setVisible(testing && (page == objective_page_ || page == event_page_));
    hint_->setVisible(page == nullptr);
    hint_->setText(
        search_->text().isEmpty()
            ? tr("An objective is what a player must do to win. An event makes something happen "
                 "when its conditions hold: a message, a choice, a raid, a war. A directive tells "
                 "the AI what to do with some of its units.")
            : tr("Nothing in the story has these words."));
}

}  // namespace hexmarch
