#pragma once

#include <string>
#include <utility>

#include <fmt/format.h>
#include <tl/expected.hpp>

namespace hexmarch {

/// Why something was refused, in words for the user.
struct Error {
    std::string cause;
    std::string file;   ///< Empty when no file is involved.
    std::string place;  ///< Such as "line 12, units[2].type".

    /// "file: place: cause", without the parts that are empty.
    std::string text() const {
        return (file.empty() ? "" : file + ": ") + (place.empty() ? "" : place + ": ") + cause;
    }
    bool operator==(const Error&) const = default;
};

template <class T = void>
using Result = tl::expected<T, Error>;

template <class... Args>
tl::unexpected<Error> refuse(fmt::format_string<Args...> cause, Args&&... args) {
    return tl::unexpected(Error{.cause = fmt::format(cause, std::forward<Args>(args)...)});
}

/// Passes on the error of a result of another type.
template <class T, class Why>
tl::unexpected<Why> failure(const tl::expected<T, Why>& result) {
    return tl::unexpected(result.error());
}

}  // namespace hexmarch
