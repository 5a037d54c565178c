#include "core/base/files.h"

#include <array>
#include <cerrno>
#include <fcntl.h>
#include <sys/stat.h>
#include <system_error>
#include <unistd.h>

namespace hexmarch {
namespace {

namespace fs = std::filesystem;

class Descriptor {
public:
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (number_ >= 0) ::close(number_);
    }
    int get() const { return number_; }

private:
    int number_;
};

tl::unexpected<Error> system_failure(std::string_view action, const fs::path& path) {
    const std::string reason = std::generic_category().message(errno);
    return tl::unexpected(Error{fmt::format("cannot {}: {}", action, reason), path.string()});
}

tl::unexpected<Error> too_large(const fs::path& path, std::size_t bytes) {
    return tl::unexpected(
        Error{fmt::format("has {} bytes; the limit is {} (256 MiB)", bytes, max_file_bytes),
              path.string()});
}

bool write_all(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(file, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

/// Makes a new file in `folder` under a name that nothing else has.
int create_draft(const fs::path& folder, fs::path& draft) {
    for (int attempt = 0;; ++attempt) {
        draft = folder / fmt::format(".hexmarch-{}-{}.part", ::getpid(), attempt);
        const int file = ::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file >= 0 || errno != EEXIST) return file;
    }
}

}  // namespace

Result<std::string> read_file(const fs::path& path) {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    struct stat status {};
    if (file.get() < 0 || ::fstat(file.get(), &status) != 0) return system_failure("read", path);
    const auto size = static_cast<std::size_t>(status.st_size);
    if (size > max_file_bytes) return too_large(path, size);

    std::string bytes;
    bytes.reserve(size);
    std::array<char, 65536> buffer{};
    while (const ssize_t count = ::read(file.get(), buffer.data(), buffer.size())) {
        if (count < 0 && errno == EINTR) continue;
        if (count < 0) return system_failure("read", path);
        const std::size_t total = bytes.size() + static_cast<std::size_t>(count);
        if (total > max_file_bytes) return too_large(path, total);  // A pipe states no size.
        bytes.append(buffer.data(), static_cast<std::size_t>(count));
    }
    return bytes;
}

Result<> write_file(const fs::path& path, std::string_view bytes) {
    return write_file_in_pieces(path, [&](const AppendBytes& append) { return append(bytes); });
}

Result<> write_file_in_pieces(const fs::path& path,
                              const std::function<Result<>(const AppendBytes&)>& produce) {
    const auto fill = [&](const Descriptor& file) {
        return produce([&](std::string_view bytes) -> Result<> {
            return write_all(file.get(), bytes) ? Result<>() : system_failure("write", path);
        });
    };
    struct stat old {};
    const bool exists = ::stat(path.c_str(), &old) == 0;
    if (exists && ::access(path.c_str(), W_OK) != 0) return system_failure("write", path);
    if (exists && !S_ISREG(old.st_mode)) {  // A pipe or a device is written to, never replaced.
        const Descriptor file(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
        return file.get() < 0 ? system_failure("write", path) : fill(file);
    }

    std::error_code unresolved;
    fs::path target = fs::canonical(path, unresolved);  // Write through a link; keep the link.
    if (unresolved) target = path;
    const fs::path folder = target.has_parent_path() ? target.parent_path() : ".";

    fs::path draft;
    const Descriptor file(create_draft(folder, draft));
    if (file.get() < 0) return system_failure("write", path);
    if (exists) ::fchmod(file.get(), old.st_mode & 07777);
    Result<> written = fill(file);
    if (written && (::fsync(file.get()) != 0 || ::rename(draft.c_str(), target.c_str()) != 0)) {
        written = system_failure("write", path);
    }
    if (!written) {
        ::unlink(draft.c_str());
        return written;
    }
    const Descriptor directory(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (directory.get() >= 0) ::fsync(directory.get());
    return {};
}

}  // namespace hexmarch
