#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace hexmarch {

/// Capitalizes the first letter if it is ASCII.
std::string capitalized(std::string text);

/// Turns "right_of_passage" into "right of passage".
std::string spaced(std::string_view key);
/// Turns "right_of_passage" into "Right of passage".
std::string humanize(std::string_view key);

/// `count` over ten to the power `decimals`, without trailing zeros: (1250, 2) is "12.5".
std::string decimal_text(std::int64_t count, int decimals);

/// "1 turn", "3 turns". `plural` defaults to the noun with an s.
std::string counted(std::int64_t count, std::string_view noun, std::string_view plural = {});

/// The entry of `known` that takes the fewest keystrokes to turn `word` into; empty if none.
std::string_view nearest_word(std::string_view word, std::span<const std::string_view> known);

/// The complaint about a wrong name: `unknown unit "warior"; did you mean "warrior"?`
std::string unknown_name(std::string_view noun, std::string_view word,
                         std::span<const std::string_view> known);

}  // namespace hexmarch
