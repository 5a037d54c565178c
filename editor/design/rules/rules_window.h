#pragma once

#include "editor/design/rules/entry_page.h"
#include "editor/docks/panel.h"

class QLabel;
class QLineEdit;
class QListWidget;
class QStackedWidget;
class QTabBar;

namespace hexmarch::rules_editor {

class EntryList;
class PrerequisiteGraph;

/// Design's editor of the scenario's rules: the tables, their entries, and the form of one.
class RulesWindow : public Panel {
    Q_OBJECT

public:
    /// It is a window of its own, which closes when Design is left.
    RulesWindow(Workspace& workspace, QWidget* parent);

    /// Goes to Design and raises the window. A `path` such as "rules.units.archer" opens that
    /// entry.
    void bringUp(const QString& path = {});
    void bringUp(const EntryRef& entry);

    std::vector<WaitingChange> waiting() const { return page_->waiting(); }

signals:
    /// Asks how strong a unit, building, wonder, tech, policy or civilization is.
    void labAsked(const std::string& table, const std::string& id);

private:
    void refresh() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    QLayout* makeBrowser();
    QLayout* makeHeader();
    QLayout* makeFooter();
    QToolButton* addCommand(const QString& name, const QString& picture, const QString& text,
                            const QKeySequence& keys, const std::function<void()>& run);
    void markWaiting(std::vector<EntryLine>& listed);
    void showCommands(const std::optional<EntryLine>& line);
    const Ruleset& rules() const { return *workspace().document().state().rules; }
    void choose(const EntryRef& entry);
    void openForm(const EntryRef& entry);
    void chooseTable(int row);
    void say(const QString& words, bool trouble = false);
    void showStatus();
    bool apply(const QString& label, const Value& patch);
    void addEntry(bool as_copy);
    void removeEntry();

    /// What the user chose. It may be gone, so that undoing its removal finds it chosen again.
    EntryRef wanted_{"units", {}};
    /// `wanted_`, or else the entry that has taken its row. With no id if the table is empty.
    EntryRef shown_;
    std::size_t row_ = 0;
    QString said_;
    bool troubled_ = false;
    QLineEdit* search_;
    QListWidget* tables_;
    EntryList* entries_;
    QLabel* picture_;
    QLabel* title_;
    QTabBar* views_;
    QStackedWidget* stack_;
    EntryPage* page_;
    PrerequisiteGraph* graph_;
    QLabel* status_;
    QToolButton* add_ = nullptr;
    QToolButton* copy_ = nullptr;
    QToolButton* remove_ = nullptr;
    QToolButton* lab_ = nullptr;
    QToolButton* undo_ = nullptr;
    QToolButton* redo_ = nullptr;
};

}  // namespace hexmarch::rules_editor
