#pragma once

#include "editor/docks/panel.h"

class QLabel;

namespace hexmarch {

class Form;
class TreatyGrid;

/// The grid of all relations, and forms for the pair that is picked in it.
class TreatiesPanel : public Panel {
public:
    explicit TreatiesPanel(Workspace& workspace);

private:
    void refresh() override;
    void showPair(TeamId a, TeamId b);
    void showOpinion(Form& form, TeamId holder, TeamId about);

    TreatyGrid* grid_;
    QLabel* hint_;
    QLabel* research_;
    Form* form_;
    Form* opinion_;
    Form* their_opinion_;
};

}  // namespace hexmarch
