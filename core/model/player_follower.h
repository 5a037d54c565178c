#pragma once

// A player's id is its position, which shifts when an earlier player is deleted. Its key does not.

#include <string>
#include <vector>

#include "core/model/game_state.h"

namespace hexmarch {

/// The id in `to` of what `id` names in `from`; none if either state lacks it.
template <AnyId I>
I same_in(const GameState& to, const GameState& from, I id) {
    return from.roster(id).has(id) ? to.roster(id).find(from.roster(id)[id].key) : I();
}

/// Keeps ids on their players through a series of states.
class PlayerFollower {
public:
    /// The first state that it follows leaves all ids as they are.
    PlayerFollower() = default;
    explicit PlayerFollower(const GameState& state) {
        for (const Player& player : state.players) keys_.push_back(player.key);
    }

    /// Turns ids of the last state into those of `state`. A player that `state` lacks gets an id
    /// past the end of its players, and is found again in a later state that has it.
    void follow(const GameState& state, const std::vector<PlayerId*>& ids) {
        const std::vector<std::string> old = std::exchange(keys_, PlayerFollower(state).keys_);
        for (PlayerId* id : ids) {
            if (!*id || old.empty()) continue;
            const std::string key = id->index() < old.size() ? old[id->index()] : std::string();
            *id = PlayerId(std::ranges::find(keys_, key) - keys_.begin());
            if (id->index() == keys_.size()) keys_.push_back(key);
        }
    }

private:
    std::vector<std::string> keys_;  ///< By id.
};

}  // namespace hexmarch
