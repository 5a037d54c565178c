#pragma once

// Turns a mod of Unciv into a pack.

#include <span>

#include "core/mods/mod_files.h"
#include "core/mods/report.h"
#include "core/rules/pack_writer.h"

namespace hexmarch::mods {

struct ImportedRules {
    PackDraft pack;                  ///< A whole ruleset, for `write_pack`.
    std::vector<ModReport> reports;  ///< One for each mod.
};

/// The first mod is a base ruleset, and any others are extensions that lie over it in order.
Result<ImportedRules> import_rules(std::vector<ModFiles> mods);
/// The same from folders or zip files.
Result<ImportedRules> import_rules(std::span<const std::filesystem::path> sources);

/// Whether the mod can be imported by itself, or else needs a base ruleset beneath it.
Result<bool> is_base_ruleset(const std::filesystem::path& source);

}  // namespace hexmarch::mods
