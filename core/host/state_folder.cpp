#include "core/host/state_folder.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "core/base/platform/files.h"

namespace hexmarch::hosting {

Result<StateFolder> StateFolder::open(const std::filesystem::path& path) {
    const auto refusal = [&](std::string cause) {
        return tl::unexpected(Error{std::move(cause), path.string()});
    };
    std::error_code error;
    create_directories(path, error);
    if (error) return refusal("cannot make the folder: " + error.message());
    Descriptor folder(::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    struct stat about {};
    if (!folder || ::fstat(folder.get(), &about) != 0) return system_failure("open", path);
    if (about.st_uid != ::geteuid()) return refusal("the folder belongs to another user");
    if (::flock(folder.get(), LOCK_EX | LOCK_NB) != 0) {
        return errno == EWOULDBLOCK ? refusal("another host is running on this folder")
                                    : system_failure("lock", path);
    }

    StateFolder opened(path, std::move(folder));
    if ((about.st_mode & (S_IRWXG | S_IRWXO)) == 0) return opened;
    if (!is_empty(path, error) && !exists(opened.guests(), error))
        return refusal(
            "the folder holds other files, and a host would close it to other users; "
            "name a new one");
    if (::fchmod(opened.lock_.get(), S_IRWXU) != 0) return system_failure("make private", path);
    return opened;
}

bool StateFolder::is_in_use(const std::filesystem::path& path) {
    const Descriptor folder(::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    return folder && ::flock(folder.get(), LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

void make_private(const std::filesystem::path& file) {
    ::chmod(file.c_str(), S_IRUSR | S_IWUSR);
}

Result<> write_private_file(const std::filesystem::path& file, std::string_view bytes) {
    return write_file(file, bytes).map([&] { make_private(file); });
}

}  // namespace hexmarch::hosting
