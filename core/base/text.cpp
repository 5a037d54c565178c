#include "core/base/text.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/encoding.h"

namespace hexmarch {
namespace {

constexpr std::size_t longest_quoted = 60;
constexpr std::size_t most_names_listed = 8;

char lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replaced = diagonal + (lower(letter) == lower(b[j - 1]) ? 0 : 1);
            diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
        }
    }
    return row.back();
}

/// The start of `word`, cut between UTF-8 characters.
std::string shortened(std::string_view word) {
    if (word.size() <= longest_quoted) return std::string(word);
    return std::string(fitting_start(word, longest_quoted)) + "...";
}

/// Whether one could be a slip for the other: it is a part of it, or half their letters agree.
bool is_near(std::string_view a, std::string_view b) {
    constexpr std::size_t shortest_part = 3;
    if (a.size() > b.size()) std::swap(a, b);
    if (a.size() >= shortest_part && b.find(a) != std::string_view::npos) return true;
    a = a.substr(0, longest_quoted);
    b = b.substr(0, longest_quoted);
    return edit_distance(a, b) <= std::max<std::size_t>(1, b.size() / 2);
}

}  // namespace

std::string capitalized(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') {
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    }
    return text;
}

std::string spaced(std::string_view key) {
    std::string text(key);
    std::ranges::replace(text, '_', ' ');
    return text;
}

std::string humanize(std::string_view key) {
    return capitalized(spaced(key));
}

std::string decimal_text(std::int64_t count, int decimals) {
    std::string digits = fmt::format("{:0{}}", std::abs(count), decimals + 1);
    digits.insert(digits.size() - static_cast<std::size_t>(decimals), ".");
    digits.erase(digits.find_last_not_of('0') + 1);
    if (digits.back() == '.') digits.pop_back();
    return count < 0 ? "-" + digits : digits;
}

std::string counted(std::int64_t count, std::string_view noun, std::string_view plural) {
    if (count == 1) return fmt::format("1 {}", noun);
    return plural.empty() ? fmt::format("{} {}s", count, noun)
                          : fmt::format("{} {}", count, plural);
}

std::string_view nearest_word(std::string_view word, std::span<const std::string_view> known) {
    const auto best = std::ranges::min_element(known, {}, [word](std::string_view candidate) {
        return edit_distance(word.substr(0, longest_quoted), candidate.substr(0, longest_quoted));
    });
    return best == known.end() ? std::string_view() : *best;
}

std::string unknown_name(std::string_view noun, std::string_view word,
                         std::span<const std::string_view> known) {
    std::string complaint = fmt::format("unknown {} \"{}\"", noun, shortened(word));
    if (known.empty()) return complaint;
    if (const std::string_view nearest = nearest_word(word, known); is_near(word, nearest)) {
        return fmt::format("{}; did you mean \"{}\"?", complaint, nearest);
    }
    if (known.size() > most_names_listed) return complaint;
    return fmt::format("{}; expected \"{}\"", complaint, fmt::join(known, "\" or \""));
}

}  // namespace hexmarch
