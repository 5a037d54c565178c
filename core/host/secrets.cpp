#include "core/host/secrets.h"

#include <openssl/crypto.h>
#include <openssl/sha.h>
#include <system_error>
#include <unistd.h>

#include <fmt/ranges.h>

namespace hexmarch::hosting {
namespace {

template <class T>
T random_value() {
    T value{};
    if (::getentropy(&value, sizeof value) != 0)
        throw std::system_error(errno, std::generic_category(), "getentropy");
    return value;
}

}  // namespace

std::string new_token() {
    const auto bytes = random_value<std::array<unsigned char, token_digits / 2>>();
    return fmt::format("{:02x}", fmt::join(bytes, ""));
}

std::int64_t secret_seed() {
    return static_cast<std::int64_t>(random_value<std::uint64_t>() >> 1);
}

bool same_token(std::string_view a, std::string_view b) {
    return a.size() == b.size() && CRYPTO_memcmp(a.data(), b.data(), a.size()) == 0;
}

std::string sha256(std::string_view bytes) {
    std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
    SHA256(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), digest.data());
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

}  // namespace hexmarch::hosting
