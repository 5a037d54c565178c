#pragma once

#include "editor/docks/panel.h"
#include "editor/kit/background_job.h"

class QComboBox;
class QSpinBox;

namespace hexmarch {

class PlaceList;
class WatchEditor;

/// Expectations of the board: tried here, and saved with it for the command line.
class ArenaPanel : public Panel {
public:
    explicit ArenaPanel(Workspace& workspace);

private:
    QLayout* makeEditor();
    void refresh() override;
    void change(const std::function<void(Watchlist&)>& change);
    void forgetVerdicts();
    Arena arena() const;
    void check();

    WatchEditor* editor_;
    PlaceList* list_;
    QComboBox* from_;
    QSpinBox* seeds_;
    QList<QWidget*> need_expectations_;
    std::vector<Verdict> verdicts_;   ///< For the expectations as they are, or empty.
    std::optional<GameState> tried_;  ///< The start that they are, or will be, of.
    BackgroundJob job_;
};

}  // namespace hexmarch
