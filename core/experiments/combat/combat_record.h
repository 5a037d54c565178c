#pragma once

#include <filesystem>

#include "core/rules/ruleset.h"

namespace hexmarch::experiments {

/// The fights of an unfinished bench on disk. Each pairing has a file of its own, so that any
/// number of shards can share the folder.
class CombatRecord {
public:
    /// Each bench gets a folder of its own inside `parent`. With an empty path nothing is kept.
    CombatRecord(const std::filesystem::path& parent, const Ruleset& rules,
                 const Set<UnitTypeId>& types, int seeds);

    /// A pairing's outcome on each seed; none if it has not been fought.
    Result<std::vector<double>> recall(std::int64_t pairing) const;
    Result<> keep(std::int64_t pairing, std::span<const double> outcomes) const;
    void discard() const;

private:
    std::filesystem::path file_of(std::int64_t pairing) const;

    std::filesystem::path folder_;
    int seeds_;
};

}  // namespace hexmarch::experiments
