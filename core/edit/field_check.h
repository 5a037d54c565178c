#pragma once

#include <optional>
#include <string>

#include "core/model/game_state.h"

namespace hexmarch {

struct FieldFault {
    std::string field;  ///< Such as "hp" or "terms.give.gold".
    std::string cause;
};

/// The first field of `thing` that is out of its range, or names something that `state` lacks.
/// Until it finds none, no id in `thing` is safe to look up.
template <Described T>
std::optional<FieldFault> check_fields(const GameState& state, const T& thing);

/// Like `check_fields`, but returns the fault as an error.
template <Described T>
Result<> sound_fields(const GameState& state, const T& thing) {
    const std::optional<FieldFault> fault = check_fields(state, thing);
    if (fault) return refuse("{}: {}", fault->field, fault->cause);
    return {};
}

}  // namespace hexmarch
