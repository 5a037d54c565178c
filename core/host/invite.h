#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/base/result.h"

namespace hexmarch::hosting {

struct Address {
    std::string host;  ///< A name or a number, without brackets.
    std::uint16_t port = 0;

    /// "example.org:4000", "[::1]:4000"
    std::string text() const;
    /// Whether it can only mean this machine. No name is looked up.
    bool is_loopback() const;
    bool operator==(const Address&) const = default;
};

Result<Address> parse_address(std::string_view text);
/// The port may be left out, and is then 0.
Result<Address> parse_public_address(const std::string& text);

/// All that a client needs to take its place at a host.
struct Invite {
    Address address;
    /// The SHA-256 of the host's certificate, in hexadecimal. Empty for a host without TLS.
    std::string fingerprint;
    std::string token;

    bool uses_tls() const { return !fingerprint.empty(); }
    /// "wss://example.org:4000"
    std::string url() const;
    /// "wss://example.org:4000/#TOKEN.FINGERPRINT"
    std::string text() const;
    bool operator==(const Invite&) const = default;
};

/// Finds the one invite in pasted text, even if a mail program has broken its line. An invite
/// without TLS must be for this machine. No error repeats the token.
Result<Invite> parse_invite(std::string_view pasted);

}  // namespace hexmarch::hosting
