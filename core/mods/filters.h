#pragma once

// The filters in Unciv's uniques, such as "{Military} {Land}" or "in all coastal cities", as our
// requirements. Each function refuses a filter that it cannot express exactly.

#include "core/mods/conversion.h"

namespace hexmarch::mods {

/// Requirements in the JSON of our rules.
struct Clause {
    Value::List all;
    Value::List none;
    std::string scope;   ///< Set by a filter on cities.
    bool never = false;  ///< Nothing here can meet it.

    void add(const Clause& other);
    void add(Value requirement, bool negated) {
        (negated ? none : all).push_back(std::move(requirement));
    }
    bool is_always() const { return all.empty() && none.empty() && !never; }
};

/// Whose properties a filter on units asks about.
enum class Side : std::uint8_t { own, other };

Result<Clause> unit_clause(Conversion& work, const std::string& filter, Side side);
/// The id of a group, for a filter that depends only on a unit's type.
Result<std::string> unit_group(Conversion& work, const std::string& filter);

Result<Clause> tile_clause(const Conversion& work, const std::string& filter);
/// One `TileFilter`, which can negate nothing.
Result<Value> tile_filter(const Conversion& work, const std::string& filter);

Result<Clause> city_clause(const std::string& filter);
Result<Clause> nation_clause(const Conversion& work, const std::string& filter);

/// The kept entries of a kind that a filter matches by name, by tag or by what they are.
Result<std::vector<Draft*>> entries_matching(const Conversion& work, Kind kind,
                                             const std::string& filter);
Value::List keys_of(std::span<Draft* const> drafts);

}  // namespace hexmarch::mods
