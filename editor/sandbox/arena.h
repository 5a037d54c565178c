#pragma once

#include "editor/docks/panel.h"
#include "editor/kit/background_job.h"

class QComboBox;
class QSpinBox;

namespace hexmarch {

class PlaceList;
class WatchEditor;

/// Lists expectations about the board. They can be tested here, and saved with the board for the
/// command line.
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
    std::vector<Verdict> verdicts_;  ///< The results for the current expectations, or empty.
    /// The starting state that the verdicts are, or will be, for.
    std::optional<GameState> tried_;
    BackgroundJob job_;
};

}  // namespace hexmarch
