#pragma once

#include <new>
#include <string_view>

#include "core/base/result.h"

namespace hexmarch {

/// Returns the result of `read`, or an error about `file` if memory runs out, which would otherwise
/// end the program and lose all open work. `read` must have no side effects.
template <class Read>
auto read_within_memory(std::string_view file, Read read) -> decltype(read()) {
    try {
        return read();
    } catch (const std::bad_alloc&) {
        return tl::unexpected(Error{"there is not enough memory to read it", std::string(file)});
    }
}

}  // namespace hexmarch
