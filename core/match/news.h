#pragma once

// Which events a player may know of, and in what words.

#include <optional>

#include "core/match/briefing.h"

namespace hexmarch {

/// Decides what one player learns from one step of a game.
class Witness {
public:
    /// `saw` says, for each tile, whether the player saw it before the step.
    Witness(const Game& game, PlayerId player, const std::vector<std::uint16_t>& saw)
        : game_(game), player_(player), saw_(saw) {}

    /// The event as a notice, without anything the player could not know; nothing if it is not
    /// told.
    std::optional<Event> notice(Event event) const;
    /// The event without its text, if it is a move or an attack that the player saw.
    std::optional<Event> sighting(Event event) const;

private:
    bool saw(Tile tile) const;
    bool is_ours(PlayerId other) const;
    bool has_met(PlayerId other) const;
    /// Empty if the player is not told.
    std::string words_for(const Event& event) const;
    std::string words_for_move(const Event& event) const;

    const Game& game_;
    PlayerId player_;
    const std::vector<std::uint16_t>& saw_;
};

/// Adds a notice if a unit that was heading for `goal` has stopped doing so.
void note_halt(Events& news, const Game& game, UnitId id, Tile goal);
/// Marks the notice that answers `offer`, searching from index `told` on, or adds a notice that the
/// offer lapsed.
void note_answer(Events& news, std::size_t told, const Game& game, const Proposal& offer);
/// Adds a notice if a wounded unit has fully healed.
void note_healing(Events& news, const Game& game, UnitId id);

/// The alarm that one of a player's notices raises, if any.
std::optional<Alarm> alarm_of(const Event& notice, PlayerId player);

}  // namespace hexmarch
