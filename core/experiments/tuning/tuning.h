#pragma once

// Finding the values that give an asked result. It plays three experiments, each on seeds of its
// own: places over the whole range, places near the best of those, and the chosen values alone.
// Each is an ordinary run in a folder named after its stage, so each resumes and shards as any run
// does.

#include "core/experiments/findings/summary.h"
#include "core/experiments/play/batch.h"
#include "core/experiments/tuning/search_box.h"

namespace hexmarch::experiments {

HEXMARCH_ENUM(TuningStage, search, refine, confirm)

struct TuningRequest {
    std::vector<Varied> varied;
    /// The measure whose mean is to be `goal.target`. With no target, the keys are AI weights for
    /// one seat, whose wins are to be the most.
    std::string measure;
    SearchGoal goal;
};

/// Reads "MEASURE=VALUE" into the request.
Result<> parse_target(std::string_view text, TuningRequest& request);

struct Tuned {
    TuningRequest request;
    Measure response;  ///< What was fitted. For the strongest weights, the gain in win share.
    Surface surface;
    Place best;
    /// By key: the values that are as good as the best. Nothing if the target is out of its reach.
    std::vector<std::optional<Interval>> intervals;
    Value patch;         ///< Sets the best values, as a variant would.
    Estimate confirmed;  ///< The measure's mean, or the tuned seat's win share, on fresh seeds.
    Summary confirmation;

    /// The best value of each key.
    Value values() const;
};

/// A stage that has not been played to its end.
struct PendingStage {
    TuningStage stage{};
    Experiment experiment;
    std::filesystem::path folder;
};

struct TuningOptions {
    BatchOptions batch;
    bool play = true;  ///< Otherwise it only reads the stages that are finished.
    std::function<void(TuningStage)> begins = [](TuningStage) {};
};

/// Refuses all that `run_tuning` would refuse before its first game. Gives the number of games that
/// the three stages take at most.
Result<std::int64_t> check_tuning(const Experiment& experiment, const RulesetPtr& rules,
                                  const TuningRequest& request);

/// Gives a pending stage if it was cancelled, or was not to play.
Result<std::variant<Tuned, PendingStage>> run_tuning(const Experiment& experiment,
                                                     const RulesetPtr& rules,
                                                     const TuningRequest& request,
                                                     const std::filesystem::path& folder,
                                                     const TuningOptions& options = {});

}  // namespace hexmarch::experiments
