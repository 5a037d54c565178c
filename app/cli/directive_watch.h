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
    /// A directive that was given in play may be gone by the end, so its words are kept.
    struct Lapse {
        PlayerId player;
        std::string title;
        int first_turn = 0;
        int last_turn = 0;
    };

    std::map<std::pair<DirectiveId, Setback>, Lapse> found_;
};

}  // namespace hexmarch::cli
