#pragma once

#include <string>

#include "core/model/naming.h"

namespace hexmarch {

/// Whom words are for. A tester or a program is given the numbers of units and the coordinates of
/// tiles. A person who plays is shown those on the map, and is addressed as "you".
struct Audience {
    PlayerId person;  ///< The seat of the person; none for a tester or a program.
};

/// Converts an id, a piece or a tile to the text that is read. Other values pass through.
template <class T>
decltype(auto) spoken(const GameState& state, Audience audience, const T& value) {
    if constexpr (std::same_as<T, Tile>) {
        return audience.person || !value ? std::string("that tile") : state.grid().label(value);
    } else if constexpr (std::same_as<T, Unit>) {
        return audience.person && value.name.empty() ? name_of(state, value.type)
                                                     : name_of(state, value);
    } else if constexpr (AnyId<T>) {
        constexpr bool people = std::same_as<T, PlayerId> || std::same_as<T, TeamId>;
        return value ? name_of(state, value) : people ? "another people" : "something";
    } else if constexpr (requires { name_of(state, value); }) {
        return name_of(state, value);
    } else {
        return (value);
    }
}

template <class... Args>
using Sentence = fmt::format_string<decltype(spoken(std::declval<const GameState&>(), Audience(),
                                                    std::declval<const Args&>()))...>;

template <class... Args>
std::string words_for(const GameState& state, [[maybe_unused]] Audience audience,
                      Sentence<Args...> sentence, const Args&... args) {
    return fmt::format(sentence, spoken(state, audience, args)...);
}

/// Formats for a tester, with names in place of ids: `words(state, "{} took {}", player, city)`.
template <class... Args>
std::string words(const GameState& state, Sentence<Args...> sentence, const Args&... args) {
    return words_for(state, {}, sentence, args...);
}

}  // namespace hexmarch
