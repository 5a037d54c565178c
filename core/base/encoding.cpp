#include "core/base/encoding.h"

#include <unicode/schriter.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

namespace hexmarch {
namespace {

std::string in_utf8(const icu::UnicodeString& text) {
    std::string bytes;
    return text.toUTF8String(bytes);
}

}  // namespace

bool is_utf16(std::string_view bytes) {
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

std::string utf8_text(std::string_view bytes) {
    if (!is_utf16(bytes))
        return std::string(bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0));
    const auto whole_units = static_cast<std::int32_t>(bytes.size() / 2 * 2);
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the length is passed too.
    return in_utf8(icu::UnicodeString(bytes.data(), whole_units, "UTF-16"));
}

std::size_t text_width(std::string_view text) {
    std::size_t columns = 0;
    for (icu::StringCharacterIterator at(icu::UnicodeString::fromUTF8(text)); at.hasNext();) {
        const UChar32 letter = at.next32PostInc();
        if ((U_GET_GC_MASK(letter) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) != 0) continue;
        const int width = u_getIntPropertyValue(letter, UCHAR_EAST_ASIAN_WIDTH);
        columns += width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
    }
    return columns;
}

std::string_view fitting_start(std::string_view text, std::size_t bytes) {
    if (text.size() <= bytes) return text;
    auto end = static_cast<std::int32_t>(bytes);
    U8_SET_CP_START(reinterpret_cast<const std::uint8_t*>(text.data()), 0, end);
    return text.substr(0, end);
}

std::string elided(std::string_view text, int head, int tail) {
    icu::UnicodeString letters = icu::UnicodeString::fromUTF8(text);
    if (letters.countChar32() <= head + tail + 1) return std::string(text);
    return in_utf8(letters.replaceBetween(letters.moveIndex32(0, head),
                                          letters.moveIndex32(letters.length(), -tail), u"…"));
}

bool looks_like_json(std::string_view bytes) {
    const std::string start = utf8_text(bytes.substr(0, 1 << 16));
    const std::size_t first = start.find_first_not_of(" \t\r\n");
    return first != start.npos && (start[first] == '{' || start[first] == '/');
}

}  // namespace hexmarch
