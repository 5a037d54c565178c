#include "core/base/platform/files.h"

#include <array>
#include <cerrno>
#include <fcntl.h>
#include <fstream>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/platform/draft.h"

namespace hexmarch {
namespace {

namespace fs = std::filesystem;

tl::unexpected<Error> too_large(const fs::path& path, std::size_t bytes) {
    return tl::unexpected(
        Error{fmt::format("has {} bytes; the limit is {} (256 MiB)", bytes, max_file_bytes),
              path.string()});
}

}  // namespace

Result<std::string> read_file(const fs::path& path) {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    struct stat status {};
    if (!file || ::fstat(file.get(), &status) != 0) return system_failure("read", path);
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

Result<> write_new_file(const std::filesystem::path& path, std::string_view bytes) {
    std::ofstream file(path, std::ios::binary);
    file << bytes << std::flush;
    if (file) return {};
    return tl::unexpected(
        Error{"cannot be written: " + std::generic_category().message(errno), path.string()});
}

Result<> write_file_in_pieces(const fs::path& path,
                              const std::function<Result<>(const AppendBytes&)>& produce) {
    const Result<std::unique_ptr<Draft>> draft = Draft::begin(path);
    if (!draft) return failure(draft);
    const Result<> filled =
        produce([&](std::string_view bytes) { return (*draft)->append(bytes); });
    return filled ? (*draft)->commit() : filled;
}

}  // namespace hexmarch
