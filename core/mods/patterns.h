#pragma once

// The rows of resources/mods/uniques.json and conditions.json, and how a phrase is matched to one.

#include "core/mods/filters.h"
#include "core/mods/unique_text.h"

namespace hexmarch::mods {

struct PatternRow {
    Phrase phrase;  ///< Its parameters are the names of types, such as "number".
    const Value* says = nullptr;

    const Value* find(std::string_view key) const { return says->find(key); }
    bool is(std::string_view key) const { return find(key) != nullptr; }
};

/// The rows of a table, "uniques" or "conditions", that have this pattern, in order.
std::span<const PatternRow> rows_for(std::string_view table, const std::string& pattern);

/// What a phrase's parameters mean, by the types of one row.
struct Match {
    const PatternRow* row = nullptr;
    std::vector<Value> values;
    /// From a parameter such as "+1 Food, +2 Gold": the row's effect is given once for each.
    std::vector<std::pair<std::string, int>> yields;
    Clause clause;  ///< What its filters ask for.

    /// A template of the row with "$1", "-$1" and "$1+1" filled in, and "$yield" within a word.
    Value fill(const Value& pattern, const std::pair<std::string, int>* yield = nullptr) const;
};

Result<Match> match_row(Conversion& work, const PatternRow& row, const Phrase& phrase);

}  // namespace hexmarch::mods
