#include "core/mods/unique_text.h"

#include <boost/algorithm/string/trim.hpp>

namespace hexmarch::mods {
namespace {

struct Bracketed {
    std::string outside;
    std::vector<std::string> insides;
};

/// Takes out what stands in the outermost brackets of one kind, and leaves `gap` for each.
Bracketed split_brackets(std::string_view text, char open, char close, std::string_view gap) {
    Bracketed split;
    int depth = 0;
    for (const char letter : text) {
        if (letter == open && depth++ == 0) {
            split.insides.emplace_back();
        } else if (letter == close && depth == 1) {
            depth = 0;
            split.outside += gap;
        } else {
            if (letter == close && depth > 0) --depth;
            (depth > 0 ? split.insides.back() : split.outside) += letter;
        }
    }
    boost::trim(split.outside);
    return split;
}

}  // namespace

Phrase parse_phrase(std::string_view text) {
    auto [pattern, parameters] = split_brackets(text, '[', ']', "[]");
    return {std::string(text), std::move(pattern), std::move(parameters)};
}

Unique parse_unique(std::string_view text) {
    const auto [main, conditions] = split_brackets(text, '<', '>', "");
    Unique unique{parse_phrase(main)};
    for (const std::string& condition : conditions)
        unique.conditions.push_back(parse_phrase(condition));
    return unique;
}

std::vector<FilterPart> parts_of_filter(std::string_view filter) {
    std::vector<FilterPart> parts;
    const std::vector words = filter.starts_with('{') ? split_brackets(filter, '{', '}', "").insides
                                                      : std::vector{std::string(filter)};
    for (const std::string& word : words) {
        const Phrase phrase = parse_phrase(word);
        if (phrase.pattern == "non-[]") {
            parts.push_back({phrase.parameters.front(), true});
        } else if (word.starts_with("non-")) {
            parts.push_back({word.substr(4), true});
        } else {
            parts.push_back({word});
        }
    }
    return parts;
}

}  // namespace hexmarch::mods
