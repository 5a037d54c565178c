#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "core/base/platform/descriptor.h"

namespace hexmarch {

/// The next content of a file, which grows in a hidden file beside it and then takes its place in
/// one step. One that is not committed leaves nothing behind. A pipe or a device is never replaced,
/// and is written to at once.
class Draft {
public:
    /// Also removes from the folder the drafts of saves that were killed.
    static Result<std::unique_ptr<Draft>> begin(const std::filesystem::path& path);

    explicit Draft(std::filesystem::path path) : path_(std::move(path)) {}
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft();

    Result<> append(std::string_view bytes);
    /// Waits for the disk, after which `commit` needs no more room on it.
    Result<> flush();
    /// The file keeps its permissions, and its owner and group as far as this user may give them.
    Result<> commit();

private:
    Result<> open();

    std::filesystem::path path_;    ///< As the user named it.
    std::filesystem::path target_;  ///< Past every link.
    std::filesystem::path hidden_;  ///< Empty for a pipe or a device, and once it is committed.
    Descriptor file_;
};

/// Where a write to `path` would land, past every link. Nothing need be there yet.
std::filesystem::path destination_of(const std::filesystem::path& path);

}  // namespace hexmarch
