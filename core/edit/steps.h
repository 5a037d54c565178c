#pragma once

// One function for each kind of edit. Each changes a copy that `apply_edit` throws away if the
// step refuses, or if it leaves an invariant broken.

#include <functional>
#include <span>

#include "core/edit/edit.h"

namespace hexmarch::edit {

Result<> carry_out(Edited& out, const PaintTiles& edit);
Result<> carry_out(Edited& out, const SetGround& edit);
Result<> carry_out(Edited& out, const PaintRivers& edit);
Result<> carry_out(Edited& out, const SetLand& edit);
Result<> carry_out(Edited& out, const Explore& edit);
Result<> carry_out(Edited& out, const PutLabel& edit);
Result<> carry_out(Edited& out, const Clear& edit);
Result<> carry_out(Edited& out, const Paste& edit);
Result<> carry_out(Edited& out, const CopyTiles& edit);
Result<> carry_out(Edited& out, const Resize& edit);
Result<> carry_out(Edited& out, const SetWrap& edit);
Result<> carry_out(Edited& out, const PutUnit& edit);
Result<> carry_out(Edited& out, const PutUnits& edit);
Result<> carry_out(Edited& out, const PutCity& edit);
Result<> carry_out(Edited& out, const PutCamp& edit);
Result<> carry_out(Edited& out, const Remove& edit);
Result<> carry_out(Edited& out, const PutPlayer& edit);
Result<> carry_out(Edited& out, const RemovePlayer& edit);
Result<> carry_out(Edited& out, const RenameTeam& edit);
Result<> carry_out(Edited& out, const PutRelation& edit);
Result<> carry_out(Edited& out, const RemoveRelation& edit);
Result<> carry_out(Edited& out, const SetDeals& edit);
Result<> carry_out(Edited& out, const SetHeader& edit);
Result<> carry_out(Edited& out, const PatchRules& edit);
Result<> carry_out(Edited& out, const SetRules& edit);
Result<> carry_out(Edited& out, const PutObjective& edit);
Result<> carry_out(Edited& out, const PutEvent& edit);
Result<> carry_out(Edited& out, const PutDirective& edit);
Result<> carry_out(Edited& out, const RemoveFromStory& edit);
Result<> carry_out(Edited& out, const MovePlayer& edit);
Result<> carry_out(Edited& out, const PutArea& edit);
Result<> carry_out(Edited& out, const PutPicture& edit);
Result<> carry_out(Edited& out, const MoveEvent& edit);
Result<> carry_out(Edited& out, const FireEvent& edit);
Result<> carry_out(Edited& out, const SetVariables& edit);
Result<> carry_out(Edited& out, const PutOpinion& edit);
Result<> carry_out(Edited& out, const SetFront& edit);

/// Fails unless all the tiles are on the map.
Result<> on_the_map(const GameState& state, std::span<const Tile> tiles);

/// Sets the tile's ground, and adds whatever it lost to the list of removed things.
void replace_ground(Edited& out, Tile tile, const Ground& ground);
void remove_labels(Edited& out, const std::function<bool(Tile)>& where);

/// After a change to these tiles, or to a city or camp on them: removes whatever can no longer be
/// there, and lets the teams that have explored them know how they look now.
void repair_tiles(Edited& out, std::vector<Tile> tiles);

/// Lists each field of a unit or a city that named a tile or a player in `before` and is empty now:
/// a destination that was cut off the map, or a first capital whose founder has gone.
void list_emptied_fields(Edited& out, const GameState& before);

/// Before a player is removed: removes the objectives, events and directives that name it.
void write_out_of_story(Edited& out, PlayerId player);
/// After any edit: clears conditions' references to pieces that the edit removed, so that those do
/// not count as lost in play, and takes such units out of their directives.
void repair_story(Edited& out, const GameState& before);
/// After any edit: lets the players forget the tiles, players and parts of the story that it
/// removed. An operation goes with its directive.
void repair_memories(GameState& state, const GameState& before);

/// Removes each part of the story that names an entry which `rules` lack.
void write_out_of_story(Edited& out, const Ruleset& rules);
/// The same for quests, decrees and open dilemmas.
void write_out_of_society(Edited& out, const Ruleset& rules);
void drop_choices(Edited& out, const std::function<bool(const OpenChoice&)>& goes);

/// Removes the ties for which `ends(patron, city-state)` holds.
void end_ties(Edited& out, const std::function<bool(PlayerId, PlayerId)>& ends);
/// After players' kinds have changed, but not their ids: removes what only a city-state, or only a
/// civilization, can have.
void follow_kinds(Edited& out, const Set<PlayerId>& minors_before);
/// Before a player is removed. A religion outlives its founder.
void drop_pantheon_of(Edited& out, PlayerId founder);
/// `change_ids` does not reach a quest's tile. A quest whose tile is lost goes.
void move_quests(Edited& out, const std::function<Tile(Tile)>& move);
/// After any edit: an offer goes with a city that it names, and a quest follows its camp.
void repair_offers_and_quests(Edited& out, const GameState& before);

}  // namespace hexmarch::edit
