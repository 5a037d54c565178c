#pragma once

// What the readers and writers of files share.

#include <cerrno>
#include <filesystem>
#include <system_error>
#include <unistd.h>
#include <utility>

#include "core/base/result.h"

namespace hexmarch {

/// Owns a file descriptor and closes it. A negative number means no file.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() {
        if (number_ >= 0) ::close(number_);
    }

    int get() const { return number_; }
    explicit operator bool() const { return number_ >= 0; }

private:
    int number_;
};

/// "cannot write: " and what `errno` says.
inline tl::unexpected<Error> system_failure(std::string_view action,
                                            const std::filesystem::path& path) {
    const std::string reason = std::generic_category().message(errno);
    return tl::unexpected(Error{fmt::format("cannot {}: {}", action, reason), path.string()});
}

}  // namespace hexmarch
