#pragma once

// What the commands that play experiments share.

#include <chrono>

#include "app/cli/context.h"
#include "core/experiments/play/batch.h"

namespace hexmarch::cli {

/// The parameters that say which experiment is played, where to, and how.
struct Playing {
    std::string file;
    std::string folder;
    int jobs = 0;
    std::string seeds;

    std::vector<Parameter> parameters();
    std::string misuse() const;
    /// The experiment, with what --seeds, --set and --patch change.
    Result<experiments::Experiment> open(const Context& context) const;
    /// Names the experiment's file in an error that names none.
    Error located(Error error) const;
};

/// Shows a batch's progress on standard error, and stops it at Ctrl+C or a scheduler's time limit.
/// A second signal ends the program at once.
class BatchMonitor {
public:
    BatchMonitor();
    BatchMonitor(const BatchMonitor&) = delete;
    BatchMonitor& operator=(const BatchMonitor&) = delete;
    ~BatchMonitor();

    experiments::BatchOptions options(int jobs, experiments::Shard shard = {});
    /// Goes before the progress from now on.
    void set_stage(std::string_view stage);

private:
    void show(const experiments::Progress& progress);

    bool terminal_;
    std::string stage_;
    std::optional<std::chrono::steady_clock::time_point> shown_;
};

}  // namespace hexmarch::cli
