#pragma once

// Which events a player may know of, and in what words.

#include <optional>

#include "core/match/briefing.h"

namespace hexmarch {

/// One player's eyes on a game, across one step of it.
class Witness {
public:
    /// `saw` says, for each tile, whether the player saw it before the step.
    Witness(const Game& game, PlayerId player, const std::vector<std::uint16_t>& saw)
        : game_(game), player_(player), saw_(saw) {}

    /// The event as a notice, with nothing in it that the player could not know; else nothing.
    std::optional<Event> notice(Event event) const;
    /// A move or a blow that the player saw, without words; else nothing.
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

/// Tells of a unit that was bound for `goal`, if it has given that up.
void note_halt(Events& news, const Game& game, UnitId id, Tile goal);
/// Marks the notice that answers `offer`, among those after the first `told`, or adds one that says
/// that it lapsed.
void note_answer(Events& news, std::size_t told, const Game& game, const Proposal& offer);
/// Tells of a unit that was wounded, if it is fit again.
void note_healing(Events& news, const Game& game, UnitId id);

/// The alarm that one of a player's notices raises, if any.
std::optional<Alarm> alarm_of(const Event& notice, PlayerId player);

}  // namespace hexmarch
