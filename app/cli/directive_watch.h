#pragma once

#include <map>
#include <string>

#include "core/base/value.h"
#include "core/model/game_state.h"

namespace hexmarch::cli {

/// Gathers the directives that the AI could not obey while a command played.
class DirectiveWatch {
public:
    /// Notes what holds up the player's directives, after it has moved in `turn`.
    void note(const GameState& state, PlayerId player, int turn);

    /// An entry for each directive and reason.
    Value::List json(const GameState& state) const;
    /// The same as sentences, a line each.
    std::string text(const GameState& state) const;

private:
    struct Turns {
        int first = 0;
        int last = 0;
    };

    std::map<std::pair<DirectiveId, Setback>, Turns> found_;
};

}  // namespace hexmarch::cli
