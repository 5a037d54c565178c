#include "core/view/plain_words.h"

#include <charconv>

#include "core/model/naming.h"

namespace hexmarch {
namespace {

/// A stretch of a text.
struct Phrase {
    std::size_t begin = 0;
    std::size_t end = 0;
};

std::size_t end_of_digits(std::string_view text, std::size_t from) {
    return std::min(text.find_first_not_of("0123456789", from), text.size());
}

/// "Warrior 12", if the space in it is at `space`.
std::optional<Phrase> unit_phrase(const Ruleset& rules, std::string_view text, std::size_t space) {
    const std::size_t end = end_of_digits(text, space + 1);
    if (text[space] != ' ' || end == space + 1) return {};
    for (const UnitType& type : rules.units) {
        if (text.substr(0, space).ends_with(type.name))
            return Phrase{space - type.name.size(), end};
    }
    return {};
}

/// "(4, 2)", if it begins at `at`.
std::optional<Phrase> place_phrase(std::string_view text, std::size_t at) {
    const std::size_t comma = end_of_digits(text, at + 1);
    if (text[at] != '(' || comma == at + 1 || !text.substr(comma).starts_with(", ")) return {};
    const std::size_t close = end_of_digits(text, comma + 2);
    if (close == comma + 2 || !text.substr(close).starts_with(')')) return {};
    return Phrase{at, close + 1};
}

/// Whether the phrase lies within words that a designer, a modder or a player chose.
bool is_users_text(const GameState& state, std::string_view text, Phrase phrase) {
    const auto covers = [&](std::string_view words) {
        const std::size_t earliest = phrase.end - std::min(phrase.end, words.size());
        return text.find(words, earliest) <= phrase.begin;
    };
    const auto any = [](const auto& all, auto test) { return std::ranges::any_of(all, test); };
    return any(state.cities,
               [&](const City& city) { return covers(city.name) || covers(city.religion); }) ||
           any(state.players.ids(),
               [&](PlayerId id) {
                   const Player& player = state.players[id];
                   return covers(name_of(state, id)) || covers(player.religion) ||
                          covers(player.ruler.name);
               }) ||
           any(state.teams.ids(), [&](TeamId id) { return covers(name_of(state, id)); }) ||
           any(state.story.objectives, [&](const Objective& aim) { return covers(aim.text); }) ||
           any(state.rules->units, [&](const UnitType& type) { return covers(type.name); });
}

}  // namespace

std::string plain_words(const GameState& state, std::string_view text) {
    constexpr std::string_view aside = " at ";
    std::string plain;
    for (std::size_t at = 0; at < text.size();) {
        const std::optional<Phrase> unit = unit_phrase(*state.rules, text, at);
        const std::optional<Phrase> phrase = unit ? unit : place_phrase(text, at);
        if (!phrase || is_users_text(state, text, *phrase)) {
            plain += text[at++];
            continue;
        }
        at = phrase->end;
        if (unit) continue;
        // Remove "at (4, 2)", and replace any other "(4, 2)" with "that tile".
        if (plain.ends_with(aside)) {
            plain.resize(plain.size() - aside.size());
        } else {
            plain += "that tile";
        }
    }
    return plain;
}

std::string with_unit_numbers(const Ruleset& rules, std::string_view text,
                              const std::function<int(UnitId)>& number_of) {
    std::string numbered;
    for (std::size_t at = 0; at < text.size();) {
        const std::optional<Phrase> unit = unit_phrase(rules, text, at);
        numbered += text[at++];
        UnitId id;
        if (!unit || std::from_chars(text.data() + at, text.data() + unit->end, id.value).ec !=
                         std::errc()) {
            continue;
        }
        numbered += std::to_string(number_of(id));
        at = unit->end;
    }
    return numbered;
}

}  // namespace hexmarch
