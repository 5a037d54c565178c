#pragma once

#include "core/edit/problems.h"
#include "editor/docks/panel.h"

namespace hexmarch {

class PlaceList;

/// Lists the problems that `hexmarch-cli check` would report. Clicking a line goes to its tile.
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

    PlaceList* list_;
    std::vector<Problem> problems_;
};

}  // namespace hexmarch
