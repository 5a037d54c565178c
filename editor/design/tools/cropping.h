#pragma once

// The Crop tool. Its frame is the box around the selection, so a drag only selects.

#include <span>

#include <QWidget>

#include "core/model/game_state.h"

class QLabel;
class QPushButton;

namespace hexmarch {

class Toolbox;
class Workspace;
struct MapContent;

/// Puts the frame and its handles on the map, and hatches the pieces that it leaves out.
void showCropFrame(const GameState& state, std::span<const Tile> selection, MapContent& content);

/// Crops the scenario to the frame as one undo step, and puts the tool away.
void cropToFrame(Workspace& workspace, Toolbox& toolbox);

/// Says what the crop would leave and remove, above the buttons that end it.
class CropOptions : public QWidget {
public:
    CropOptions(Workspace& workspace, Toolbox& toolbox);

private:
    void showSize(std::span<const Tile> selection);
    void foresee();

    Workspace& workspace_;
    Toolbox& toolbox_;
    QLabel* size_;
    QLabel* forecast_;
    QPushButton* apply_;
};

}  // namespace hexmarch
