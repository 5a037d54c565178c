#pragma once

#include "core/rules/ruleset.h"

namespace hexmarch {

/// Something in the rules that can be played, but is probably not what its author meant.
struct RuleDoubt {
    std::string table;
    std::string id;
    std::string message;
};

std::vector<RuleDoubt> doubts_about(const Ruleset& rules);

}  // namespace hexmarch
