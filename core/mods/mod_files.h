#pragma once

#include <filesystem>
#include <map>

#include "core/base/result.h"

namespace hexmarch::mods {

/// For the JSON files and the icons of one mod together, unpacked.
inline constexpr std::size_t max_mod_bytes = std::size_t{64} << 20;

struct ModFile {
    std::string path;  ///< For messages.
    std::string bytes;
};

/// The files of a mod that an import reads.
struct ModFiles {
    std::string name;
    std::map<std::string, ModFile> tables;  ///< By name without the ending: "Units".
    std::map<std::string, ModFile> icons;   ///< By folder and name: "UnitIcons/Warrior".
};

/// From a folder or a zip file, in which the mod may lie some folders deep. A zip is read in
/// memory, so nothing in it is ever written anywhere.
Result<ModFiles> read_mod_files(const std::filesystem::path& source);

}  // namespace hexmarch::mods
