#pragma once

#include "core/model/refusal.h"
#include "core/text/words.h"

namespace hexmarch {

/// A clause that may begin in lower case: "it costs 50 gold; there is 20". `state` is the one in
/// which the order was refused.
std::string refusal_words(const GameState& state, const Refusal& refusal, Audience audience = {});

/// The same result, with a refusal put into words for a tester.
template <class T>
Result<T> in_words(const GameState& state, Allowed<T> allowed) {
    return std::move(allowed).map_error(
        [&](const Refusal& refusal) { return Error{refusal_words(state, refusal)}; });
}

}  // namespace hexmarch
