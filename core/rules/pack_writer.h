#pragma once

#include <filesystem>
#include <functional>

#include "core/rules/base_rules.h"

namespace hexmarch {

/// The key under which one of a pack's files says what the pack is.
inline constexpr std::string_view pack_key = "pack";

struct PackDraft {
    PackLabel label;
    std::string description;
    Value rules;         ///< A whole ruleset or a merge patch.
    std::string report;  ///< If not empty, it is kept beside the rules, as `report.txt`.
};

/// Writes the whole folder or nothing. A folder that holds anything is replaced only if it is a
/// pack that this function wrote and nobody has changed since.
Result<> write_pack(const std::filesystem::path& folder, PackDraft draft);

using VisitIcon = std::function<void(const std::string& table, const std::string& id,
                                     const std::string& key, std::string& text)>;
/// Visits each icon and emblem that the JSON of some rules states.
void for_each_icon(Value& rules, const VisitIcon& visit);

}  // namespace hexmarch
