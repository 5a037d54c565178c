#pragma once

#include <new>

#include <QString>

#include "core/base/result.h"

namespace hexmarch {

/// The result of `read`, or an error about the file at `path` if memory runs out, which would
/// otherwise end the program with all that is open in it. `read` must itself change nothing.
template <class Read>
auto readWithinMemory(const QString& path, Read read) -> decltype(read()) {
    try {
        return read();
    } catch (const std::bad_alloc&) {
        return tl::unexpected(Error{"there is not enough memory to read it", path.toStdString()});
    }
}

}  // namespace hexmarch
