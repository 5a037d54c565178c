#include "core/host/command_log.h"

#include <algorithm>
#include <fcntl.h>
#include <sys/stat.h>

#include "core/base/json.h"
#include "core/base/platform/files.h"
#include "core/io/checked_lines.h"

namespace hexmarch::hosting {

Result<CommandLog> CommandLog::open(const std::filesystem::path& path, std::vector<Value>& found) {
    Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
    // The folder's entry for a new file must reach the disk too.
    const Descriptor folder(::open(path.parent_path().c_str(), O_RDONLY | O_CLOEXEC));
    if (!file || !folder || ::fsync(folder.get()) != 0) return system_failure("write", path);
    const Result<std::string> bytes = read_file(path);
    if (!bytes) return failure(bytes);

    std::string_view rest = std::string_view(*bytes).substr(0, bytes->rfind('\n') + 1);
    const std::size_t ended = rest.size();
    int line = 0;
    for (const std::string_view json : take_checked_lines(rest)) {
        Result<Value> entry = parse_json(json, path.string(), ++line);
        if (!entry) return failure(entry);
        found.push_back(*std::move(entry));
    }
    if (std::ranges::count(rest, '\n') > 1) {
        return tl::unexpected(
            Error{"the line is damaged. To go on from the one before, delete it "
                  "and all that follow",
                  path.string(), fmt::format("line {}", line + 1)});
    }
    const std::size_t size = ended - rest.size();
    if (::ftruncate(file.get(), static_cast<off_t>(size)) != 0)
        return system_failure("write", path);
    return CommandLog(path, std::move(file), size);
}

Result<> CommandLog::append(const Value& entry) {
    const std::string line = checked_line(entry);
    Result<> written = write_at_end(line);
    if (written) {
        size_ += line.size();
    } else {
        std::ignore = ::ftruncate(file_.get(), static_cast<off_t>(size_));
    }
    return written;
}

Result<> CommandLog::write_at_end(std::string_view bytes) {
    for (auto at = static_cast<off_t>(size_); !bytes.empty();) {
        const ssize_t written = ::pwrite(file_.get(), bytes.data(), bytes.size(), at);
        if (written < 0 && errno != EINTR) return system_failure("write", path_);
        if (written <= 0) continue;
        bytes.remove_prefix(static_cast<std::size_t>(written));
        at += written;
    }
    if (::fdatasync(file_.get()) != 0) return system_failure("write", path_);
    return {};
}

void CommandLog::clear() {
    if (::ftruncate(file_.get(), 0) == 0) size_ = 0;
}

}  // namespace hexmarch::hosting
