#include "editor/design/rules/rules_window.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>

#include "core/experiments/design/catalogue.h"
#include "editor/design/rules/entry_list.h"
#include "editor/design/rules/model/new_entry.h"
#include "editor/design/rules/model/phrases.h"
#include "editor/design/rules/prerequisite_graph.h"
#include "editor/design/rules/removal_dialog.h"
#include "editor/kit/actions.h"
#include "editor/kit/screen_fit.h"
#include "editor/kit/text.h"

namespace hexmarch::rules_editor {
namespace {

/// The pages of the stack, of which the first two have tabs.
enum RulesView : std::uint8_t { form_view, graph_view, empty_view };

}  // namespace

RulesWindow::RulesWindow(Workspace& workspace, QWidget* parent)
    : Panel(workspace),
      search_(new QLineEdit),
      tables_(new QListWidget),
      entries_(new EntryList),
      picture_(new QLabel),
      title_(makeLabel({}, Tone::heading)),
      views_(new QTabBar),
      stack_(new QStackedWidget),
      page_(new EntryPage(workspace)),
      graph_(new PrerequisiteGraph),
      status_(makeLabel()) {
    setParent(parent, Qt::Window);
    setObjectName("rules_editor");
    setWindowTitle(tr("Rules of the scenario"));
    setOnScreen(false);

    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidget(graph_);
    stack_->addWidget(page_);
    stack_->addWidget(scroller);
    stack_->addWidget(new QWidget);
    auto* right = new QVBoxLayout;
    right->addLayout(makeHeader());
    right->addWidget(stack_, 1);
    auto* across = new QHBoxLayout;
    across->setSpacing(12);
    across->addLayout(makeBrowser());
    across->addLayout(right, 1);
    column()->addLayout(across, 1);
    column()->addLayout(makeFooter());
    fitToScreen(*this, {1240, 800});

    connect(page_, &EntryPage::draftChanged, this, [this] {
        wanted_ = shown_;
        invalidate();
    });
    connect(graph_, &PrerequisiteGraph::picked, this, &RulesWindow::choose);
    connect(graph_, &PrerequisiteGraph::opened, this,
            [this] { views_->setCurrentIndex(form_view); });
    connect(graph_, &PrerequisiteGraph::said, this, &RulesWindow::say);
    connect(graph_, &PrerequisiteGraph::changeAsked, this, &RulesWindow::apply);
    connect(&workspace, &Workspace::stateChanged, this, [this] { say({}); });
    connect(&workspace, &Workspace::modeChanged, this, [this, &workspace] {
        if (workspace.mode() != Mode::design) hide();
    });
    connect(&workspace.notices(), &Notices::told, this, [this](Notice kind, const QString& text) {
        if (kind == Notice::removal || kind == Notice::done) say(text, kind == Notice::removal);
    });
}

QLayout* RulesWindow::makeBrowser() {
    search_->setObjectName("search");
    search_->setPlaceholderText(tr("Search all names, effects and constants"));
    search_->setClearButtonEnabled(true);
    tables_->setObjectName("tables");
    tables_->setIconSize({20, 20});
    tables_->setFixedWidth(fontMetrics().horizontalAdvance(tr("Rewards of ruins")) + 56);
    for (const TableHeading& table : tableHeadings())
        tables_->addItem(new QListWidgetItem(icon(table.picture), table.title));
    entries_->setFixedWidth(fontMetrics().horizontalAdvance("Composite Bowman, Classical") + 70);
    add_ = addCommand("new_entry", "add", {}, QKeySequence::New, [this] { addEntry(false); });
    add_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addAction(makeAction(this, "find_rule", tr("Search"), QKeySequence::Find, [this] {
        search_->setFocus();
        search_->selectAll();
    }));

    connect(search_, &QLineEdit::textChanged, this, &RulesWindow::invalidate);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        entries_->setCurrentIndex(entries_->model()->index(0, 0));
        entries_->setFocus();
    });
    connect(tables_, &QListWidget::currentRowChanged, this, &RulesWindow::chooseTable);
    connect(tables_, &QListWidget::itemClicked, search_, &QLineEdit::clear);
    connect(entries_, &EntryList::picked, this, &RulesWindow::choose);

    auto* grid = new QGridLayout;
    grid->setSpacing(6);
    grid->setColumnStretch(1, 1);
    search_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    grid->addWidget(search_, 0, 0, 1, 2);
    grid->addWidget(add_, 1, 0, 1, 2);
    grid->addWidget(tables_, 2, 0);
    grid->addWidget(entries_, 2, 1);
    return grid;
}

QLayout* RulesWindow::makeHeader() {
    title_->setObjectName("title");
    title_->setProperty("total", true);
    title_->setWordWrap(false);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    views_->setObjectName("views");
    views_->addTab(tr("Form"));
    views_->addTab(tr("Graph"));
    copy_ = addCommand("duplicate_entry", "copy", tr("Duplicate…"), tr("Ctrl+D"),
                       [this] { addEntry(true); });
    remove_ = addCommand("remove_entry", "delete", tr("Remove…"), {}, [this] { removeEntry(); });
    lab_ = addCommand("ask_lab", "graphs", tr("How strong is it?"), {},
                      [this] { emit labAsked(shown_.table, shown_.id); });
    lab_->defaultAction()->setToolTip(tr("Has the AI try it out, in the Experiments window"));
    connect(views_, &QTabBar::currentChanged, this, [this] { choose(shown_); });

    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(picture_);
    row->addWidget(title_, 1);
    for (QWidget* part : std::array<QWidget*, 4>{views_, lab_, copy_, remove_})
        row->addWidget(part);
    return row;
}

QLayout* RulesWindow::makeFooter() {
    QUndoStack& history = workspace().document().history();
    undo_ = addCommand("undo_rule", "undo", tr("Undo"), QKeySequence::Undo, [this, &history] {
        page_->hasDraft() ? page_->discardDraft() : history.undo();
    });
    redo_ = addCommand("redo_rule", "redo", tr("Redo"), tr("Ctrl+Shift+Z"),
                       [&history] { history.redo(); });
    redo_->defaultAction()->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    addAction(
        makeAction(this, "close_rules", tr("Close"), QKeySequence::Close, [this] { close(); }));
    status_->setObjectName("status");
    auto* row = new QHBoxLayout;
    row->addWidget(undo_);
    row->addWidget(redo_);
    row->addSpacing(8);
    row->addWidget(status_, 1);
    return row;
}

QToolButton* RulesWindow::addCommand(const QString& name, const QString& picture,
                                     const QString& text, const QKeySequence& keys,
                                     const std::function<void()>& run) {
    QAction* action = makeAction(this, name, text, keys, run);
    action->setIcon(icon(picture));
    QToolButton* button = buttonFor(action, Qt::ToolButtonTextBesideIcon);
    button->setProperty("framed", true);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

void RulesWindow::bringUp(const EntryRef& entry) {
    openForm(entry);
    bringUp();
}

void RulesWindow::openForm(const EntryRef& entry) {
    search_->clear();
    views_->setCurrentIndex(form_view);
    choose(entry);
}

void RulesWindow::bringUp(const QString& path) {
    workspace().setMode(Mode::design);
    if (const std::optional<EntryRef> entry = entryAtPath(rules(), path)) openForm(*entry);
    show();
    raise();
    activateWindow();
}

void RulesWindow::showEvent(QShowEvent*) {
    setOnScreen(true);
}

void RulesWindow::hideEvent(QHideEvent*) {
    setOnScreen(false);
}

void RulesWindow::refresh() {
    std::vector<EntryLine> lines = linesOf(rules(), wanted_.table);
    const auto found = std::ranges::find(lines, wanted_, &EntryLine::entry);
    if (found != lines.end()) row_ = static_cast<std::size_t>(found - lines.begin());
    std::optional<EntryLine> line;
    if (!lines.empty()) line = lines[std::min(row_, lines.size() - 1)];
    shown_ = line ? line->entry : EntryRef{wanted_.table, {}};

    const TableHeading& table = headingOf(shown_.table);
    const bool searching = !search_->text().trimmed().isEmpty();
    if (searching) lines = searchEntries(rules(), search_->text());
    markWaiting(lines);
    entries_->display(std::move(lines), shown_,
                      searching ? tr("Nothing in the rules matches.") : tr("This table is empty."));
    const QSignalBlocker quiet(tables_);
    tables_->setCurrentRow(static_cast<int>(&table - tableHeadings().data()));
    title_->setText(line ? line->name : table.title);
    picture_->setPixmap((line ? iconOfLine(*line) : icon(table.picture)).pixmap(28));

    const bool has_graph = line && hasPrerequisites(table.key);
    views_->setVisible(has_graph);
    stack_->setCurrentIndex(!line ? empty_view : has_graph ? views_->currentIndex() : form_view);
    entries_->setVisible(searching || stack_->currentIndex() != graph_view);
    if (line) page_->display(shown_);
    if (stack_->currentIndex() == graph_view)
        graph_->display(prerequisitesOf(rules(), table.key), shown_);
    showStatus();
    showCommands(line);
}

void RulesWindow::markWaiting(std::vector<EntryLine>& listed) {
    const std::vector<WaitingChange> changes = waiting();
    for (EntryLine& line : listed)
        line.waits = std::ranges::count(changes, line.entry, &WaitingChange::entry) > 0;
    for (int row = 0; const TableHeading& table : tableHeadings()) {
        const bool waits = std::ranges::any_of(
            changes, [&](const WaitingChange& change) { return change.entry.table == table.key; });
        tables_->item(row++)->setIcon(icon(waits ? "warning" : table.picture));
    }
}

void RulesWindow::showCommands(const std::optional<EntryLine>& line) {
    const auto offer = [](QToolButton* button, bool offered) {
        button->defaultAction()->setEnabled(offered);
        button->setVisible(offered);
    };
    const bool listed = !shown_.isConstants();
    const QString adding = listed ? tr("New %1…").arg(headingOf(shown_.table).noun) : tr("New…");
    add_->defaultAction()->setText(adding);
    add_->defaultAction()->setToolTip(adding);
    add_->defaultAction()->setEnabled(listed);
    offer(copy_, line && listed);
    offer(remove_, line && listed);
    offer(lab_, line && std::ranges::count(enum_names<experiments::EntryKind>, shown_.table) > 0);

    const QUndoStack& history = workspace().document().history();
    const bool draft = line && page_->hasDraft();
    undo_->defaultAction()->setEnabled(draft || history.canUndo());
    undo_->defaultAction()->setToolTip(
        plainTip(draft ? tr("What is not applied yet") : history.undoText()));
    redo_->defaultAction()->setEnabled(history.canRedo());
    redo_->defaultAction()->setToolTip(plainTip(history.redoText()));
}

void RulesWindow::choose(const EntryRef& entry) {
    wanted_ = entry;
    say({});
    invalidate();
}

void RulesWindow::chooseTable(int row) {
    if (row < 0) return;
    search_->clear();
    row_ = 0;
    choose({tableHeadings()[static_cast<std::size_t>(row)].key, {}});
}

void RulesWindow::say(const QString& words, bool trouble) {
    said_ = words;
    troubled_ = trouble;
    showStatus();
}

void RulesWindow::showStatus() {
    const QString hint = stack_->currentIndex() == graph_view
                             ? tr("Drag from an entry to one that should need it. The same drag "
                                  "takes an arrow away. A double click opens the form.")
                             : tr("Changes apply at once, and are saved in the scenario's file.");
    const auto put = [this](const QString& words, const QColor& ink) {
        status_->setText(words);
        status_->setStyleSheet("color: " + ink.name());
    };
    if (!said_.isEmpty()) return put(said_, troubled_ ? colors::danger : colors::text);
    const std::vector<WaitingChange> changes = waiting();
    if (changes.empty()) return put(hint, colors::dim);
    put(tr("Not applied, and so not saved: the changes to %1.").arg(namesOf(changes)),
        colors::accent);
}

bool RulesWindow::apply(const QString& label, const Value& patch) {
    const Result<> applied = workspace().apply(label, {edit::PatchRules{patch}});
    if (!applied) say(refusalPhrase(rules(), applied.error()), true);
    return applied.has_value();
}

void RulesWindow::addEntry(bool as_copy) {
    const EntryRef original = shown_;
    const QString noun = headingOf(original.table).noun;
    const QString name =
        QInputDialog::getText(this, as_copy ? tr("Duplicate") : tr("New"),
                              tr("Name of the new %1").arg(noun), QLineEdit::Normal,
                              as_copy ? tr("Copy of %1").arg(title_->text()) : QString())
            .simplified();
    if (name.isEmpty() || (as_copy && !lineOf(rules(), original))) return;
    const NewEntry made = as_copy ? copyOfEntry(rules(), original, name.toStdString())
                                  : blankEntry(rules(), original.table, name.toStdString());
    if (!apply(tr("Add the %1 %2").arg(noun, name), made.patch)) return;
    search_->clear();
    choose(made.entry);
}

void RulesWindow::removeEntry() {
    const std::optional<EntryLine> line = lineOf(rules(), shown_);
    if (!line) return;
    wanted_ = shown_;
    if (const std::optional<Value> patch =
            askToRemove(this, workspace().document().state(), *line)) {
        page_->discardDraft();
        apply(tr("Remove the %1 %2").arg(headingOf(line->entry.table).noun, line->name), *patch);
    }
}

}  // namespace hexmarch::rules_editor
