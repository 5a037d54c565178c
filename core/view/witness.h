#pragma once

#include <optional>

#include "core/sim/game.h"

namespace hexmarch {

/// Decides what one player learns from one step of a game.
class Witness {
public:
    /// Make it before the step. `game` must outlive it.
    Witness(const Game& game, PlayerId player)
        : game_(game),
          player_(player),
          fog_before_(game.caches().fog[game.team_of(player).index()]) {}

    /// After the step: the event without anything that the player could not know; nothing if it
    /// learns nothing of it.
    std::optional<Event> perceive(Event event) const;

private:
    bool saw(Tile tile) const;
    bool is_ours(PlayerId other) const;
    bool has_met(PlayerId other) const;
    bool learns_of(const Event& event) const;
    bool is_led_away(const Event& event) const;

    const Game& game_;
    PlayerId player_;
    std::vector<Fog> fog_before_;
};

}  // namespace hexmarch
