#pragma once

// The entries of a mod and of those beneath it, as their files state them.

#include <deque>
#include <set>

#include "core/base/cursor.h"
#include "core/base/fields.h"
#include "core/mods/mod_files.h"

namespace hexmarch::mods {

// clang-format off
/// What an entry of a mod is, by the word that the report has for it.
HEXMARCH_ENUM(Kind,
    eras, techs, unit_types, units, promotions, buildings, specialists, policies, nations,
    personalities, terrains, resources, improvements, difficulties, global_rules, options,
    beliefs, ruins, city_state_types, others)
// clang-format on

struct Entry {
    Kind kind{};
    std::string name;
    std::size_t mod = 0;  ///< Which of the sources it is from.
    Value json;
    Value parent;  ///< The column of a tech, or the branch of a policy, without its list.
    /// Replaced or removed by a later entry or mod, and so only counted.
    std::string superseded;

    bool has(std::string_view key) const;
    /// Each of these throws `ReadFailure` if the value is of another type.
    std::string text(std::string_view key) const;
    double number(std::string_view key, double otherwise = 0) const;
    int whole(std::string_view key, int otherwise = 0) const;
    bool flag(std::string_view key) const;
    std::vector<std::string> texts(std::string_view key) const;
    std::vector<std::pair<std::string, int>> amounts(std::string_view key) const;

    std::vector<std::string> uniques() const;
    bool has_unique(std::string_view text) const;
};

struct Source {
    std::vector<ModFiles> mods;  ///< The base first.
    std::deque<Entry> entries;
};

Result<bool> says_it_is_base(const ModFiles& mod);

/// Refuses a first mod that is no base ruleset, and a later one that is.
Result<Source> read_source(std::vector<ModFiles> mods);

}  // namespace hexmarch::mods
