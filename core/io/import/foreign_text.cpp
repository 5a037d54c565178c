#include "core/io/import/foreign_text.h"

#include <optional>

#include <boost/locale/utf.hpp>

namespace hexmarch {
namespace {

namespace utf = boost::locale::utf;
using Utf8 = utf::utf_traits<char>;

/// Takes one character off the front, or nothing if the bytes there are not UTF-8.
std::optional<utf::code_point> take(std::string_view& bytes) {
    const char* at = bytes.data();
    const utf::code_point point = Utf8::decode(at, bytes.data() + bytes.size());
    if (point == utf::illegal || point == utf::incomplete) return {};
    bytes.remove_prefix(static_cast<std::size_t>(at - bytes.data()));
    return point;
}

bool is_utf8(std::string_view bytes) {
    while (!bytes.empty()) {
        if (!take(bytes)) return false;
    }
    return true;
}

}  // namespace

std::string repaired_text(std::string_view bytes) {
    constexpr std::string_view space = " \t\r\n";
    bytes = bytes.substr(0, bytes.find_last_not_of(space) + 1);
    if (!bytes.empty()) bytes.remove_prefix(bytes.find_first_not_of(space));

    std::string text;
    std::string as_latin1;
    bool fits_latin1 = true;
    while (!bytes.empty()) {
        std::optional<utf::code_point> point = take(bytes);
        if (!point) {
            point = static_cast<unsigned char>(bytes.front());
            bytes.remove_prefix(1);
        }
        Utf8::encode(*point, std::back_inserter(text));
        as_latin1 += static_cast<char>(*point);
        fits_latin1 = fits_latin1 && *point <= 0xFF;
    }
    return fits_latin1 && is_utf8(as_latin1) ? as_latin1 : text;
}

std::string title_case(std::string_view constant) {
    std::string text;
    for (const char c : constant) {
        const bool inside_word = !text.empty() && text.back() != ' ';
        const bool lower = inside_word && c >= 'A' && c <= 'Z';
        text += c == '_' ? ' ' : lower ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return text;
}

bool is_text_key(std::string_view text) {
    return text.starts_with("TXT_KEY_") && text.find(' ') == text.npos;
}

std::string without_text_key(std::string_view name) {
    if (!name.starts_with("TXT_KEY_")) return std::string(name);
    for (const std::string_view lead : {"CITY_NAME_", "CITYSTATE_", "TXT_KEY_MAP_", "TXT_KEY_CIV_",
                                        "TXT_KEY_LEADER_", "TXT_KEY_"}) {
        if (const std::size_t at = name.find(lead); at != name.npos) {
            name.remove_prefix(at + lead.size());
            break;
        }
    }
    for (const std::string_view tail : {"_SHORT_DESC", "_DESC", "_TITLE", "_NAME"}) {
        if (name.ends_with(tail)) name.remove_suffix(tail.size());
    }
    return title_case(name);
}

}  // namespace hexmarch
