#pragma once

// Unciv states an effect as a sentence, a "unique": "[+15]% Strength <when attacking>".

#include <string>
#include <string_view>
#include <vector>

namespace hexmarch::mods {

struct Phrase {
    std::string text;
    std::string pattern;  ///< With its parameters left out: "[]% Strength".
    std::vector<std::string> parameters;
};

struct Unique {
    Phrase main;
    std::vector<Phrase> conditions;
};

Phrase parse_phrase(std::string_view text);
Unique parse_unique(std::string_view text);

/// One part of a filter such as "{Military} {non-[Air]}". All its parts must hold.
struct FilterPart {
    std::string word;
    bool negated = false;
};

std::vector<FilterPart> parts_of_filter(std::string_view filter);

}  // namespace hexmarch::mods
