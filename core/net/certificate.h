#pragma once

#include <filesystem>
#include <string>

#include "core/base/result.h"

namespace hexmarch::net {

/// What a host shows over TLS.
struct Certificate {
    std::string chain;  ///< PEM, the host's own first.
    std::string key;    ///< PEM.
    std::string fingerprint;
};

/// From PEM files, which may be one and the same.
Result<Certificate> read_certificate(const std::filesystem::path& chain,
                                     const std::filesystem::path& key);

/// The one in `file`. If there is none, a new one is signed by itself and written there.
Result<Certificate> own_certificate(const std::filesystem::path& file);

}  // namespace hexmarch::net
