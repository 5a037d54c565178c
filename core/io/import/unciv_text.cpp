#include "core/io/import/unciv_text.h"

#define ZLIB_CONST
#include <zlib.h>

#include "core/base/encoding.h"
#include "core/base/json.h"
#include "core/base/packing.h"
#include "core/base/platform/files.h"
#include "core/base/platform/memory.h"
#include "core/io/import/unciv.h"

namespace hexmarch::unciv {
namespace {

constexpr std::string_view blanks = " \t\r\n";
/// The first bytes of any gzip, in base64.
constexpr std::string_view packed_start = "H4sI";
constexpr int gzip_window = 16 + MAX_WBITS;

std::string_view trimmed(std::string_view text) {
    text = text.substr(0, text.find_last_not_of(blanks) + 1);
    return text.substr(std::min(text.find_first_not_of(blanks), text.size()));
}

/// Hands the contents to `take` piece by piece, and gives their size.
template <class Take>
Result<std::size_t> gunzip(std::string_view gzip, Take take) {
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(gzip.data()),
                    .avail_in = static_cast<uInt>(gzip.size())};
    int status = inflateInit2(&stream, gzip_window);
    std::array<char, 65536> piece{};
    while (status == Z_OK && stream.total_out <= max_file_bytes) {
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = piece.size();
        status = inflate(&stream, Z_NO_FLUSH);
        take(std::string_view(piece.data(), piece.size() - stream.avail_out));
    }
    const std::string fault = stream.msg ? stream.msg : "it ends too soon";
    const std::size_t size = stream.total_out;
    inflateEnd(&stream);
    if (size > max_file_bytes) {
        return refuse("unpacks to {} bytes or more; the limit is {} (256 MiB)", size,
                      max_file_bytes);
    }
    if (status != Z_STREAM_END) return refuse("the packed map is damaged: {}", fault);
    return size;
}

Result<std::string> unpacked(const std::string& gzip) {
    // The size stated in a gzip may be false, so measure the real size before allocating.
    const Result<std::size_t> size = gunzip(gzip, [](std::string_view) {});
    if (!size) return failure(size);
    std::string text;
    text.reserve(*size);
    const auto filled = gunzip(gzip, [&](std::string_view piece) { text += piece; });
    if (!filled) return failure(filled);
    return text;
}

bool is_bare(std::string_view json) {
    json = trimmed(json);
    if (!json.starts_with('{')) return false;
    json = trimmed(json.substr(1));
    return !json.empty() && json[0] != '"' && json[0] != '/' && json[0] != '}';
}

/// A bare key ends at a colon, and a bare value at a comma or a closing bracket.
Result<std::string> with_quotes(std::string_view bare) {
    std::string json;
    std::string open;
    char last = ' ';
    for (std::size_t at = 0, end = 1; at < bare.size(); at = end++) {
        const char next = bare[at];
        if (next == '"') {
            while (end < bare.size() && bare[end] != '"') end += bare[end] == '\\' ? 2 : 1;
            json += bare.substr(at, ++end - at);
        } else if (std::string_view("{}[],: \t\r\n").find(next) != bare.npos) {
            if (next == '{' || next == '[') open += next;
            if ((next == '}' || next == ']') && !open.empty()) open.pop_back();
            if (blanks.find(next) == blanks.npos) last = next;
            json += next;
        } else {
            const bool key = open.ends_with('{') && last != ':';
            end = std::min(bare.find_first_of(key ? ":" : ",}]", at), bare.size());
            const std::string_view word = trimmed(bare.substr(at, end - at));
            json += word == "null" && !key ? "null" : json_line(word);
        }
        if (json.size() > max_file_bytes) {
            return refuse("with its quotes it is past the limit of {} bytes", max_file_bytes);
        }
    }
    return json;
}

}  // namespace

bool recognises(std::string_view bytes) {
    const std::string start = utf8_text(bytes.substr(0, 4096));
    if (trimmed(start).starts_with(packed_start)) return true;
    if (!looks_like_json(bytes)) return false;
    const std::string recoded = is_utf16(bytes) ? utf8_text(bytes) : std::string();
    if (!recoded.empty()) bytes = recoded;
    const std::string_view key = is_bare(start) ? "tileList" : "\"tileList\"";
    const std::size_t at = bytes.find(key);
    return at != bytes.npos && trimmed(bytes.substr(at + key.size())).starts_with(':');
}

Result<Value> read_document(std::string_view bytes) {
    return read_within_memory({}, [&]() -> Result<Value> {
        Result<std::string> json = utf8_text(bytes);
        if (trimmed(*json).starts_with(packed_start)) {
            const auto damaged = [](const Error& error) {
                return Error{"the packed map is damaged", {}, error.place};
            };
            json = from_base64(*json).map_error(damaged).and_then(unpacked);
        }
        if (json && is_bare(*json)) json = with_quotes(*json);
        if (!json) return failure(json);
        return parse_json(*json, {});
    });
}

std::string packed(std::string_view json) {
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(json.data()),
                    .avail_in = static_cast<uInt>(json.size())};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzip_window, MAX_MEM_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc();
    }
    std::string gzip(deflateBound(&stream, json.size()), '\0');
    stream.next_out = reinterpret_cast<Bytef*>(gzip.data());
    stream.avail_out = static_cast<uInt>(gzip.size());
    deflate(&stream, Z_FINISH);
    gzip.resize(stream.total_out);
    deflateEnd(&stream);
    return to_base64(gzip);
}

}  // namespace hexmarch::unciv
