#pragma once

#include <string>

#include "core/model/naming.h"

namespace hexmarch {

/// Converts an id, a piece or a tile to the text that users see. Other values pass through.
template <class T>
decltype(auto) spoken(const GameState& state, const T& value) {
    if constexpr (std::same_as<T, Tile>) {
        return state.grid().label(value);
    } else if constexpr (requires { name_of(state, value); }) {
        return name_of(state, value);
    } else {
        return (value);
    }
}

template <class... Args>
using Sentence = fmt::format_string<decltype(spoken(std::declval<const GameState&>(),
                                                    std::declval<const Args&>()))...>;

/// Formats with names in place of ids: `words(state, "{} took {}", player, city)`.
template <class... Args>
std::string words(const GameState& state, Sentence<Args...> sentence, const Args&... args) {
    return fmt::format(sentence, spoken(state, args)...);
}

}  // namespace hexmarch
