#pragma once

#include "editor/kit/plot.h"
#include "editor/workspace/workspace.h"

namespace hexmarch {

/// One per-turn series of Sandbox's game, with a cursor at the present. A click goes to that turn.
class SeriesPlot : public Plot {
public:
    explicit SeriesPlot(Workspace& workspace);

    /// A line for each player or, `by_branch`, the selected player's line in each branch.
    void display(std::string_view key, bool by_branch = false);
    /// What is drawn, as rows of turn, line and value.
    std::string csv() const;

private:
    Workspace& workspace_;
    std::string key_;
};

/// "Diffusion, %"; "Pillaged, so far"
QString seriesTitle(std::string_view key);

}  // namespace hexmarch
