#pragma once

#include "editor/design/playtest/playtest_runner.h"
#include "editor/docks/panel.h"
#include "editor/map/overlays.h"

class QCheckBox;
class QLabel;

namespace hexmarch {

class FindingsTree;
class PlaytestForm;

/// Has the AI play the scenario many times, lists what came about, and opens any of it in Sandbox.
/// The report stays when the scenario is edited, and its rows still open the games that it saw.
class PlaytestPanel : public Panel {
public:
    /// Given null when there is no fighting to show.
    using ShowFighting = std::function<void(std::shared_ptr<const HeatMap>)>;

    PlaytestPanel(Workspace& workspace, ShowFighting show_fighting);

    /// The map shows the fighting only while the panel, which can switch that off, is in sight.
    void setInSight(bool in_sight);

private:
    void arrange();
    void refresh() override;
    void startOrStop();
    void openChosen();
    void showReport();
    void showStatus();
    void showFighting();

    ShowFighting show_fighting_;
    PlaytestForm* form_;
    QToolButton* run_;
    QLabel* status_;
    QCheckBox* fighting_;
    QToolButton* open_;
    FindingsTree* tree_;
    bool in_sight_ = false;
    bool outdated_ = false;  ///< The scenario has changed since the playtest began.
    PlaytestRunner runner_;
};

}  // namespace hexmarch
