#pragma once

// What a file on disk holds, judged by its content, so that no save replaces a file of another
// kind.

#include <filesystem>

#include "core/base/fields.h"
#include "core/base/result.h"

namespace hexmarch {

/// `nothing` is a path with nothing to lose: no file, an empty one, a pipe or a device. A saved
/// game is a `scenario`. A `foreign_map` is a map of Civilization V or of Unciv, and a `stage` is
/// the JSON of one of the generator's stages. A batch leaves `results`, `rule_changes` is a
/// merge patch for a ruleset, and a `pack` is a pack of rules in one file.
HEXMARCH_ENUM(FileKind, nothing, scenario, replay, arena, experiment, foreign_map, picture, series,
              stage, results, rule_changes, pack, folder, other)

FileKind identify(std::string_view bytes);
/// `identify` for a path. It reads only the beginning of a file that says there what it is.
Result<FileKind> kind_of_file(const std::filesystem::path& path);

/// Refuses if a file of this kind, written to `path`, would replace something of another kind.
Result<> check_replaceable(const std::filesystem::path& path, FileKind kind);

}  // namespace hexmarch
