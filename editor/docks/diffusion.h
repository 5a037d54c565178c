#pragma once

#include "editor/docks/panel.h"

class QComboBox;
class QLabel;

namespace hexmarch {

class FigureTree;
class PlayerBox;

/// How much other teams speed up one player's research of one tech, term by term.
class DiffusionPanel : public Panel {
public:
    explicit DiffusionPanel(Workspace& workspace);

private:
    void refresh() override;
    void listTechs(PlayerId player, TechId current);

    PlayerBox* player_;
    QComboBox* tech_;
    QLabel* science_;
    QLabel* bonus_;
    QLabel* turns_;
    QLabel* note_;
    FigureTree* terms_;
};

}  // namespace hexmarch
