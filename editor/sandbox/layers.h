#pragma once

#include "editor/docks/panel.h"

class QButtonGroup;
class QCheckBox;

namespace hexmarch {

class FigureTree;
class PlayerBox;

/// Picks whose view the map shows and which influence layer, and lists the sources of the
/// selected tile's value.
class LayersPanel : public Panel {
public:
    explicit LayersPanel(Workspace& workspace);

private:
    QLayout* makeLayerButtons();
    void refresh() override;
    void showSources();
    void showCampSites();
    void adjustLens();

    PlayerBox* viewer_;
    QButtonGroup* layers_;
    QCheckBox* fog_;
    QCheckBox* follow_;
    FigureTree* sources_;
    std::vector<Tile> source_tiles_;
};

}  // namespace hexmarch
