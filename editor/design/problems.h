#pragma once

#include "core/edit/mends.h"
#include "editor/docks/panel.h"

namespace hexmarch {

class PlaceList;

/// Lists the problems that `hexmarch-cli check` would report. Clicking a line goes to its tile,
/// and offers its mend if it has one.
class ProblemsPanel : public Panel {
    Q_OBJECT

public:
    explicit ProblemsPanel(Workspace& workspace);

signals:
    /// Gives the problem's location in the scenario file, such as "players" and 0 for the first
    /// player.
    void picked(const QString& section, int index);

private:
    void refresh() override;
    void announce();
    /// Null if none is chosen.
    const Problem* chosen() const;
    void offerMends();
    void mendChosen();
    void applyMend(const QString& label, const Result<Mended>& mended);

    PlaceList* list_;
    QWidget* mends_;
    QToolButton* mend_;
    QToolButton* mend_all_;
    std::vector<Problem> problems_;
};

}  // namespace hexmarch
