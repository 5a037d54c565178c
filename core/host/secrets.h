#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace hexmarch::hosting {

inline constexpr std::size_t token_digits = 32;

/// Both come from the system's random source.
std::string new_token();
std::int64_t secret_seed();

/// Takes the same time wherever two tokens differ.
bool same_token(std::string_view a, std::string_view b);

/// The SHA-256 of the bytes, in hexadecimal.
std::string sha256(std::string_view bytes);

}  // namespace hexmarch::hosting
