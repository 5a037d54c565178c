#pragma once

// Taking an entry out of a ruleset, along with every mention of it.

#include "core/rules/ruleset.h"

namespace hexmarch {

/// A field of another entry that names the one to be removed.
struct Mention {
    std::string table;  ///< Or a section of the constants, in which case there is no id.
    std::string id;
    std::string name;
    std::string field;
};

struct Removal {
    std::vector<Mention> mentions;
    /// Removes the entry and its mentions. An effect or a requirement that would be left to mean
    /// something else goes whole.
    Value patch;
};

Removal plan_removal(const Ruleset& rules, std::string_view table, const std::string& id);

}  // namespace hexmarch
