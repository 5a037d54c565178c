#include "core/base/packing.h"

#include <array>
#include <bzlib.h>
#include <new>

#include <boost/beast/core/detail/base64.hpp>

#include "core/base/platform/files.h"

namespace hexmarch {

namespace base64 = boost::beast::detail::base64;

std::string to_base64(std::string_view bytes) {
    std::string text(base64::encoded_size(bytes.size()), '\0');
    base64::encode(text.data(), bytes.data(), bytes.size());
    return text;
}

Result<std::string> from_base64(std::string_view text) {
    constexpr std::string_view passed_over = " \t\r\n=";
    std::string digits(text);
    std::erase_if(digits, [&](char letter) { return passed_over.find(letter) != text.npos; });
    std::string bytes(digits.size(), '\0');
    const auto [written, read] = base64::decode(bytes.data(), digits.data(), digits.size());
    if (read < digits.size()) {
        return tl::unexpected(
            Error{"this is no base64", {}, fmt::format("byte {}", text.find(digits[read]))});
    }
    bytes.resize(written);
    return bytes;
}

std::string pack(std::string_view text) {
    constexpr std::size_t block_unit = 100'000;
    const int block_size = static_cast<int>(std::min<std::size_t>(9, 1 + text.size() / block_unit));
    // bzip2's worst-case output size.
    std::string bytes(text.size() + text.size() / 100 + 600, '\0');
    auto size = static_cast<unsigned>(bytes.size());
    if (BZ2_bzBuffToBuffCompress(bytes.data(), &size, const_cast<char*>(text.data()),
                                 static_cast<unsigned>(text.size()), block_size, 0, 0) != BZ_OK) {
        throw std::bad_alloc();
    }
    return to_base64({bytes.data(), size});
}

Result<std::string> unpack(std::string_view packed) {
    std::string bytes = from_base64(packed).value_or("");
    bz_stream stream{.next_in = bytes.data(), .avail_in = static_cast<unsigned>(bytes.size())};
    int status = BZ2_bzDecompressInit(&stream, 0, 0);
    std::string text;
    std::array<char, 65536> piece{};
    for (bool full = true; status == BZ_OK && full && text.size() <= max_file_bytes;) {
        stream.next_out = piece.data();
        stream.avail_out = piece.size();
        status = BZ2_bzDecompress(&stream);
        text.append(piece.data(), stream.next_out);
        full = stream.avail_out == 0;
    }
    BZ2_bzDecompressEnd(&stream);
    if (text.size() > max_file_bytes) {
        return refuse("unpacks to more than the limit of {} bytes", max_file_bytes);
    }
    if (status != BZ_STREAM_END) return refuse("the packed data is damaged");
    return text;
}

}  // namespace hexmarch
