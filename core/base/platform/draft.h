#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "core/base/platform/descriptor.h"

namespace hexmarch {

/// Writes a file's new content to a hidden file beside it, which then replaces it atomically. An
/// uncommitted draft leaves nothing behind. Pipes and devices are written directly, never replaced.
class Draft {
public:
    /// Starts a draft, and removes any drafts that killed saves left in the folder.
    static Result<std::unique_ptr<Draft>> begin(const std::filesystem::path& path);

    explicit Draft(std::filesystem::path path) : path_(std::move(path)) {}
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft();

    Result<> append(std::string_view bytes);
    /// Syncs the draft to disk, so that `commit` needs no more disk space.
    Result<> flush();
    /// The file keeps its permissions, and its owner and group as far as this user may give them.
    Result<> commit();

private:
    Result<> open();

    std::filesystem::path path_;    ///< As the user named it.
    std::filesystem::path target_;  ///< The path with all symbolic links resolved.
    std::filesystem::path hidden_;  ///< Empty for a pipe or a device, and once it is committed.
    Descriptor file_;
};

/// The file that a write to `path` would reach after following all links. It need not exist.
std::filesystem::path destination_of(const std::filesystem::path& path);

}  // namespace hexmarch
