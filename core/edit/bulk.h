#pragma once

// Work on many things at once. Each function gives ordinary edits, to be applied in order.

#include <span>
#include <string>
#include <vector>

#include "core/edit/edit.h"

namespace hexmarch {

/// Applies all of the edits in order, or none of them if one fails.
Result<Edited> apply_edits(const GameState& state, const std::vector<Edit>& edits);

/// A player with no civilization, called "Player 3" until it is named. It has the techs that need
/// no others.
edit::PutPlayer new_player(const GameState& state);

/// A game in progress is recorded under its players' keys, so there they must stay.
enum class PlayerKeys : std::uint8_t { follow_names, stay };

/// Replaces a player. A new name also reaches its key, its team and the cities that were numbered
/// after it. A player that is still unnamed takes the name of the civilization that it is given.
std::vector<Edit> change_player(const GameState& state, PlayerId id, Player changed,
                                PlayerKeys keys = PlayerKeys::follow_names);
std::vector<Edit> rename_player(const GameState& state, PlayerId id, const std::string& name,
                                PlayerKeys keys = PlayerKeys::follow_names);

/// The heir, if any, takes over the cities, units and land of them all.
Result<std::vector<Edit>> remove_players(const Set<PlayerId>& players, PlayerId heir);

/// Puts the players together just before another in turn order, or with none last. No edits if
/// that is where they are.
std::vector<Edit> move_players(const GameState& state, const Set<PlayerId>& players,
                               PlayerId before);

/// The techs, and all that they need.
Set<TechId> with_needed_techs(const Ruleset& rules, Set<TechId> techs);
/// The techs of the era and of those before it, and all that they need.
Set<TechId> techs_through(const Ruleset& rules, EraId era);

enum class OwnTechs : std::uint8_t { kept, replaced };

/// Gives the techs to the players and their teammates, who stop researching what they now know.
std::vector<Edit> give_techs(const GameState& state, const Set<PlayerId>& players,
                             const Set<TechId>& techs, OwnTechs own = OwnTechs::kept);

/// Moves the units on the tiles in formation, as from `from` to `to`. One whose place is taken, or
/// is no ground for it, stands nearby. Refused if there is no room for one.
Result<edit::PutUnits> move_units(const GameState& state, std::span<const Tile> tiles, Tile from,
                                  Tile to);

/// The terrain of shallow seas; none if the rules have no such terrain, or no deep water.
TerrainId shallows_of(const Ruleset& rules);
/// The same edits, with shallows wherever their paint would leave deep water beside land.
std::vector<Edit> with_shallows(const GameState& state, std::vector<Edit> edits);

}  // namespace hexmarch
