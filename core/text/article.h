#pragma once

#include <string>
#include <string_view>

namespace hexmarch {

/// "a Scout", "an Archer". It goes by the first letter.
inline std::string with_article(const std::string& noun) {
    constexpr std::string_view vowels = "AEIOUaeiou";
    return (noun.find_first_of(vowels) == 0 ? "an " : "a ") + noun;
}

}  // namespace hexmarch
