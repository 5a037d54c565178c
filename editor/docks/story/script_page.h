#pragma once

#include <set>

#include "editor/docks/panel.h"
#include "editor/docks/story/script_model.h"

class QLabel;
class QLineEdit;
class QScrollArea;
class QSplitter;
class QTreeView;

namespace hexmarch {

class DirectivePage;
class EventPage;
class GroupPage;
class ObjectivePage;
class StatusCard;

/// The list of objectives, events and directives, and the forms of the one that is chosen.
class ScriptPage : public Panel {
public:
    explicit ScriptPage(Workspace& workspace);

    /// Chooses the row, and drops a search that would hide it.
    void choose(const ScriptRow& row);
    const StoryEntry& chosen() const { return chosen_.entry; }

private:
    void addButtons();
    void setUpList();
    void refresh() override;
    void listEntries();
    /// If the chosen row has gone, or a new search hides it, chooses the nearest.
    void keepChoice(int top_row, int inner_row);
    void fitList();
    void displayChosen();

    void add(Objective objective, const QString& label);
    void add(Directive directive, const QString& label);
    void place(StoryEvent event, StoryEventId before, const QString& label);
    void addEvent();
    void duplicate();
    void step(bool up);

    ScriptModel* model_;
    QTreeView* list_;
    QLineEdit* search_;
    QToolButton* raise_;
    QToolButton* lower_;
    QToolButton* copy_;
    QWidget* list_tools_;
    QSplitter* splitter_;
    QScrollArea* forms_ = nullptr;
    QLabel* hint_;
    StatusCard* status_;
    ObjectivePage* objective_page_;
    EventPage* event_page_;
    GroupPage* group_page_;
    DirectivePage* directive_page_;
    ScriptRow chosen_;
    ScriptRow displayed_;
    QString searched_;
    std::set<std::string> folded_;  ///< Groups.
    bool listing_ = false;          ///< The list is being changed by code, not by the user.
    bool list_resized_ = false;     ///< The user has moved the splitter.
};

}  // namespace hexmarch
