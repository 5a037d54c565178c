#pragma once

// Where the window keeps its runs and tunings: each in a folder of the user's data.

#include "core/experiments/record/archive.h"
#include "core/experiments/tuning/tuning.h"

namespace hexmarch {

/// The runs on disk, the latest first.
std::vector<experiments::Archive> storedRuns();
/// Where the games of this outline go: to the run that has the same games, or else to the longest
/// one that it extends, or else to a new folder. `shown` may lie anywhere, and comes first.
experiments::Archive runFor(const experiments::Outline& outline,
                            const std::optional<experiments::Archive>& shown);
bool isStored(const experiments::Archive& run);

struct StoredTuning {
    std::filesystem::path folder;
    std::string name;
    experiments::TuningRequest request;

    std::filesystem::path experimentFile() const { return folder / "experiment.json"; }
    /// Leaves what `storedTunings` needs to bring it back.
    Result<> store(const experiments::Experiment& experiment) const;
};

/// The tunings on disk, the latest first.
std::vector<StoredTuning> storedTunings();
/// The same outline and request always get the same folder.
StoredTuning tuningFor(const experiments::Outline& outline,
                       const experiments::TuningRequest& request);

/// As `--vary` takes it.
std::string variedText(const experiments::Varied& varied);
/// As `--target` takes it. The request must have one.
std::string targetText(const experiments::TuningRequest& request);

}  // namespace hexmarch
