#pragma once

#include <openssl/types.h>
#include <string>

namespace hexmarch::net {

/// As an invite holds it: the SHA-256 of the certificate in DER form.
std::string fingerprint_of(const X509& certificate);

}  // namespace hexmarch::net
