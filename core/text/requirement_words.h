#pragma once

#include <string>

#include "core/rules/ruleset.h"

namespace hexmarch {

/// The names of some entries, with `between` between them.
std::string names_of(const Ruleset& rules, const auto& ids, std::string_view between = ", ") {
    std::string names;
    for (const auto id : ids) names += (names.empty() ? "" : std::string(between)) + rules[id].name;
    return names;
}

/// "when attacking"
std::string circumstance_words(Circumstance circumstance);
/// "unimproved Forest or Jungle"
std::string tile_words(const Ruleset& rules, const TileFilter& filter);
/// A clause: "you know Archery".
std::string requirement_words(const Ruleset& rules, const Requirement& wanted);
/// "for every 2 policies"
std::string per_words(const Ruleset& rules, const Requirement& counted_thing);
/// "if you know Archery and the city has Walls, unless you are at war"; empty if there are none.
std::string requirements_words(const Ruleset& rules, std::span<const Requirement> all,
                               std::span<const Requirement> none);
/// "only if ...", "unless ..." or "always".
std::string availability_words(const Ruleset& rules, const Availability& available);

}  // namespace hexmarch
