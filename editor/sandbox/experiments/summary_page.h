#pragma once

#include <QWidget>

#include "editor/sandbox/experiments/runner.h"

namespace hexmarch {

/// A run as far as it has got.
struct ShownRun {
    experiments::Archive archive;
    DesignPtr design;  ///< Null if this build cannot set its games up.
    SummaryPtr summary;
    bool running = false;
};

/// One tab of a run's results.
class SummaryPage : public QWidget {
public:
    /// Returns whether the page applies to this run.
    virtual bool display(const ShownRun& run) = 0;
};

}  // namespace hexmarch
