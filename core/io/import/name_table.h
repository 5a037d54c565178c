#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/value.h"

namespace hexmarch::foreign {

/// The contents of a file of resources/import.
const Value& embedded_table(std::string_view file);

/// One section of resources/import/names.json, which says what other programs' names stand for.
class NameTable {
public:
    explicit NameTable(std::string_view section);

    /// The id with the same name, if the rules have one.
    std::string same(std::string_view foreign) const;
    /// The ids that a mod of the other program would have for this id of ours: "gold_ore" for
    /// "gold".
    std::vector<std::string> foreign_keys(std::string_view key) const;
    /// The value of the first pattern that matches; null if none does.
    const Value& nearest(std::string_view foreign) const;
    /// "UNIT_GREAT_GENERAL" as "Great General".
    std::string readable(std::string_view foreign) const;

private:
    /// "UNIT_GREAT_GENERAL" and "Great general" as "GREAT_GENERAL".
    std::string bare(std::string_view foreign) const;

    const Value& section_;
};

}  // namespace hexmarch::foreign
