#pragma once

#include <QWidget>

class QActionGroup;
class QFormLayout;
class QLabel;
class QListWidget;
class QSlider;

namespace hexmarch {

class PlayerBox;
class Toolbox;
class Workspace;

/// The tools as buttons, and the options of the one in hand.
class ToolPalette : public QWidget {
    Q_OBJECT

public:
    ToolPalette(Workspace& workspace, Toolbox& toolbox);

    /// One action for each tool, for menus.
    QActionGroup* toolActions() const { return actions_; }

private:
    QLayout* makeButtons();
    void showTool();
    void showOptions();

    Workspace& workspace_;
    Toolbox& toolbox_;
    QActionGroup* actions_;
    QFormLayout* options_;
    QLabel* size_label_;
    QSlider* size_;
    PlayerBox* owner_;
    QListWidget* swatches_;
    QLabel* help_;
};

}  // namespace hexmarch
