#pragma once

#include <QWidget>

class QActionGroup;
class QCheckBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSlider;

namespace hexmarch {

class LabelField;
class PlayerBox;
class SwatchList;
class Toolbox;
class Workspace;

/// A button for each tool, and the options of the current tool.
class ToolPalette : public QWidget {
    Q_OBJECT

public:
    ToolPalette(Workspace& workspace, Toolbox& toolbox);

    // For menus: one action for each tool, for each shape of brush, and for each way to turn a
    // paste.
    QActionGroup* toolActions() const { return actions_; }
    QActionGroup* shapeActions() const { return shapes_; }
    QActionGroup* turnActions() const { return turns_; }

    QAction* toolAction(const QString& key) const;

    void focusSearch();

signals:
    /// Emitted when the user has finished typing and the focus should return to the map.
    void typed();

private:
    void connectSearch();
    QLayout* makeButtons();
    QLayout* makeShapes();
    QLayout* makeTurns();
    void showTool();
    void showOptions();

    Workspace& workspace_;
    Toolbox& toolbox_;
    QActionGroup* actions_;
    QActionGroup* shapes_;
    QActionGroup* turns_;
    QFormLayout* options_;
    QLayout* shape_row_;
    QLayout* turn_row_;
    QLabel* size_label_;
    QSlider* size_;
    QCheckBox* shallows_;
    PlayerBox* owner_;
    LabelField* text_;
    QLineEdit* search_;
    SwatchList* swatches_;
    QWidget* crop_;
    QLabel* help_;
};

}  // namespace hexmarch
