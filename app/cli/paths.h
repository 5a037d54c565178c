#pragma once

// The files that a command will read and write, which are checked before it runs.

#include <filesystem>
#include <vector>

#include "core/io/file_kind.h"

namespace hexmarch::cli {

struct Output {
    std::filesystem::path path;
    FileKind kind = FileKind::scenario;  ///< It replaces only a file of this kind.
};

/// An empty path stands for an option that was not given.
struct Paths {
    std::vector<std::filesystem::path> inputs;
    std::vector<Output> outputs;
    std::vector<std::filesystem::path> folders;  ///< Those that it makes if need be.
    /// Each JSON file in these is an input, and a new one would become one.
    std::vector<std::filesystem::path> rule_folders;
};

/// Refuses an output that cannot be written, or that would replace an input, another output or a
/// file of another kind, under whatever name.
Result<> check_paths(const Paths& paths);

}  // namespace hexmarch::cli
