#pragma once

#include "editor/docks/panel.h"
#include "editor/docks/story/part_list.h"
#include "editor/kit/fields.h"

class QLabel;
class QListWidget;

namespace hexmarch {

class DirectivePage;

/// The list of objectives, events and directives, and the forms of the one that is chosen.
class StoryPanel : public Panel {
public:
    explicit StoryPanel(Workspace& workspace);

    /// Selects an entry by its row. The list has the objectives, then the events, then the
    /// directives.
    void choose(int row);

private:
    void refresh() override;
    void listEntries();
    void addObjective();
    void addEvent();
    /// Adds the entry under a new id, and chooses it.
    void addCopy(Objective objective, const QString& label);
    void addCopy(StoryEvent event, const QString& label);
    void addCopy(Directive directive, const QString& label);
    void display(const Objective& objective);
    void display(const StoryEvent& event);
    void display(const Directive& directive);

    template <class Entry>
    void displayFields(Form* form, const QString& title, const Entry& entry, Fields fields);
    template <class Entry, class Part>
    void displayParts(PartList<Part>* list, const Entry& entry, std::vector<Part> Entry::*parts,
                      PlayerId player);

    QListWidget* list_;
    QLabel* hint_;
    QToolButton* copy_;
    QWidget* objective_page_;
    Form* objective_form_;
    PartList<StoryCondition>* achieved_when_;
    PartList<StoryCondition>* fails_when_;
    PartList<StoryAction>* reward_;
    QWidget* event_page_;
    Form* event_form_;
    PartList<StoryCondition>* happens_when_;
    PartList<StoryAction>* actions_;
    DirectivePage* directive_page_;
    int row_ = 0;
};

}  // namespace hexmarch
