#pragma once

#include <stop_token>

#include "core/io/revisions/changes.h"
#include "core/sandbox/timeline.h"

namespace hexmarch {

/// How two timelines of one game differ.
struct BranchComparison {
    struct Side {
        Moment at;  ///< Just before the decision.
        int turn = 0;
        std::string player;
        Decision decision;  ///< With its reasons.
    };

    /// The first decision that differs, on each side; nothing if all up to `turn` agree.
    std::optional<std::array<Side, 2>> first;
    /// The last turn that both have begun, and what differs on the second's board from the first's.
    int turn = 0;
    std::vector<Difference> differences;
};

/// Plays both timelines on until a decision differs, up to `further` rounds past the end of the
/// longer.
BranchComparison compare_timelines(Timeline& ours, Timeline& theirs, std::size_t further,
                                   const std::stop_token& stop = {});

}  // namespace hexmarch
