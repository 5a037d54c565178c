#include "core/view/plain_words.h"

namespace hexmarch {
namespace {

std::size_t end_of_digits(const std::string& text, std::size_t from) {
    return std::min(text.find_first_not_of("0123456789", from), text.size());
}

void drop_numbers_after(std::string& text, const std::string& name) {
    for (std::size_t at = text.find(name + ' '); at != text.npos; at = text.find(name + ' ', at)) {
        at += name.size();
        if (const std::size_t end = end_of_digits(text, at + 1); end > at + 1) {
            text.erase(at, end - at);
        }
    }
}

/// "at (4, 2)" goes, and any other "(4, 2)" becomes "that tile".
void drop_places(std::string& text) {
    for (std::size_t at = text.find('('); at != text.npos; at = text.find('(', at + 1)) {
        const std::size_t comma = end_of_digits(text, at + 1);
        if (comma == at + 1 || text.compare(comma, 2, ", ") != 0) continue;
        const std::size_t close = end_of_digits(text, comma + 2);
        if (text.compare(close, 1, ")") != 0) continue;
        constexpr std::string_view lead = " at ";
        const bool aside = std::string_view(text).substr(0, at).ends_with(lead);
        at -= aside ? lead.size() : 0;
        text.replace(at, close + 1 - at, aside ? "" : "that tile");
    }
}

}  // namespace

std::string plain_words(const Ruleset& rules, std::string text) {
    for (const UnitType& type : rules.units) drop_numbers_after(text, type.name);
    drop_places(text);
    return text;
}

}  // namespace hexmarch
