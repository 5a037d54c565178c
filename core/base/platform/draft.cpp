#include "core/base/platform/draft.h"

#include <charconv>
#include <csignal>
#include <ctime>
#include <fcntl.h>
#include <random>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <sys/xattr.h>

namespace hexmarch {
namespace {

constexpr std::string_view draft_prefix = ".hexmarch-";
constexpr std::string_view draft_suffix = ".part";

/// The name prefix of this machine's drafts. Locks in a shared folder may not be visible to other
/// machines.
std::string local_draft_prefix() {
    utsname machine{};
    ::uname(&machine);
    return fmt::format("{}m{:x}-", draft_prefix, std::hash<std::string_view>()(machine.nodename));
}

/// Whether the name has release 0.1's form, with the id of a process that has ended after the
/// prefix.
bool names_an_ended_process(std::string_view name) {
    name.remove_prefix(draft_prefix.size());
    pid_t process = 0;
    std::from_chars(name.data(), name.data() + name.size(), process);
    return process > 0 && ::kill(process, 0) != 0 && errno == ESRCH;
}

/// A running save holds a lock on its draft. Where a missing lock proves nothing, a draft counts as
/// abandoned once it has not grown for a day.
void remove_if_abandoned(const std::filesystem::path& path) {
    constexpr std::time_t day = 24 * 60 * 60;
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    struct stat status {};
    if (!file || ::fstat(file.get(), &status) != 0 || !S_ISREG(status.st_mode)) return;
    const bool unlocked = ::flock(file.get(), LOCK_SH | LOCK_NB) == 0;
    if (!unlocked && errno == EWOULDBLOCK) return;
    const std::string name = path.filename();
    if ((unlocked && name.starts_with(local_draft_prefix())) || names_an_ended_process(name) ||
        status.st_mtime < std::time(nullptr) - day) {
        ::unlink(path.c_str());
    }
}

void remove_abandoned_drafts(const std::filesystem::path& folder) {
    std::error_code error;
    for (std::filesystem::directory_iterator each(folder, error), end; !error && each != end;
         each.increment(error)) {
        const std::string name = each->path().filename();
        if (name.starts_with(draft_prefix) && name.ends_with(draft_suffix)) {
            remove_if_abandoned(each->path());
        }
    }
}

/// Makes and locks a new file in `folder` under a name that nothing else has had.
Descriptor create_locked(const std::filesystem::path& folder, mode_t mode,
                         std::filesystem::path& made) {
    for (std::random_device random;;) {
        const std::filesystem::path path =
            folder /
            fmt::format("{}{:08x}{:08x}{}", local_draft_prefix(), random(), random(), draft_suffix);
        Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
        if (!file) return file;
        while (::flock(file.get(), LOCK_EX) != 0 && errno == EINTR) {
        }
        // Before it was locked, another save may have removed it as abandoned.
        if (::access(path.c_str(), F_OK) != 0 && errno == ENOENT) continue;
        made = path;
        return file;
    }
}

void copy_access(const std::filesystem::path& from, const struct stat& old, int file) {
    // Only the superuser can give a file away, but anyone can give it a group that they are in.
    if (::fchown(file, old.st_uid, old.st_gid) != 0) {
        std::ignore = ::fchown(file, static_cast<uid_t>(-1), old.st_gid);
    }
    ::fchmod(file, old.st_mode & 07777);
    constexpr const char* access_list = "system.posix_acl_access";
    std::string list(4096, '\0');
    if (const ssize_t size = ::getxattr(from.c_str(), access_list, list.data(), list.size());
        size > 0) {
        ::fsetxattr(file, access_list, list.data(), static_cast<std::size_t>(size), 0);
    }
}

}  // namespace

std::filesystem::path destination_of(const std::filesystem::path& path) {
    constexpr int most_links = 40;  // As many as the system follows.
    std::error_code error;
    std::filesystem::path place = absolute(path, error);
    for (int links = 0; links < most_links && is_symlink(place, error); ++links) {
        place = place.parent_path() / read_symlink(place, error);
    }
    const std::filesystem::path resolved = weakly_canonical(place, error);
    return error ? place : resolved;
}

Result<std::unique_ptr<Draft>> Draft::begin(const std::filesystem::path& path) {
    auto draft = std::make_unique<Draft>(path);
    if (const Result<> opened = draft->open(); !opened) return failure(opened);
    return draft;
}

Result<> Draft::open() {
    struct stat old {};
    const bool exists = ::stat(path_.c_str(), &old) == 0;
    if (exists ? ::access(path_.c_str(), W_OK) != 0 : errno != ENOENT || path_.empty()) {
        return system_failure("write", path_);
    }
    if (exists && (!S_ISREG(old.st_mode) || old.st_nlink == 0)) {
        file_ = Descriptor(::open(path_.c_str(), O_WRONLY | O_CLOEXEC));
        return file_ ? Result<>() : system_failure("write", path_);
    }
    target_ = destination_of(path_);
    remove_abandoned_drafts(target_.parent_path());
    file_ = create_locked(target_.parent_path(), exists ? 0600 : 0666, hidden_);
    if (!file_) return system_failure("write", path_);
    if (exists) copy_access(target_, old, file_.get());
    return {};
}

Draft::~Draft() {
    if (!hidden_.empty()) ::unlink(hidden_.c_str());
}

Result<> Draft::append(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(file_.get(), bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return system_failure("write", path_);
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return {};
}

Result<> Draft::flush() {
    if (!hidden_.empty() && ::fsync(file_.get()) != 0) return system_failure("write", path_);
    return {};
}

Result<> Draft::commit() {
    if (Result<> flushed = flush(); !flushed || hidden_.empty()) return flushed;
    if (::rename(hidden_.c_str(), target_.c_str()) != 0) return system_failure("write", path_);
    hidden_.clear();
    const Descriptor folder(
        ::open(target_.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (folder) ::fsync(folder.get());
    return {};
}

}  // namespace hexmarch
