#pragma once

#include <filesystem>
#include <vector>

#include "core/base/platform/descriptor.h"
#include "core/base/value.h"

namespace hexmarch::hosting {

/// A write-ahead log: a file of checked lines, each of which is on disk before it counts.
class CommandLog {
public:
    /// Opens or makes the file, and adds its lines to `found`. A last line that is cut short was
    /// never acknowledged, and is dropped. Damage anywhere else is an error.
    static Result<CommandLog> open(const std::filesystem::path& path, std::vector<Value>& found);

    /// After a failure the log is as it was.
    Result<> append(const Value& entry);
    void clear();

private:
    CommandLog(std::filesystem::path path, Descriptor file, std::size_t size)
        : path_(std::move(path)), file_(std::move(file)), size_(size) {}
    Result<> write_at_end(std::string_view bytes);

    std::filesystem::path path_;
    Descriptor file_;
    std::size_t size_;  ///< Of the lines that count.
};

}  // namespace hexmarch::hosting
