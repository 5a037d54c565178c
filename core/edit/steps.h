#pragma once

// One function for each kind of edit. Each changes a copy that `apply_edit` throws away if the
// step refuses, or if it leaves an invariant broken.

#include "core/edit/edit.h"

namespace hexmarch::edit {

Result<> carry_out(Edited& out, const PaintTiles& edit);
Result<> carry_out(Edited& out, const SetGround& edit);
Result<> carry_out(Edited& out, const PaintRivers& edit);
Result<> carry_out(Edited& out, const PutUnit& edit);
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

/// After a change to these tiles, or to a city or camp on them: removes whatever can no longer be
/// there, and lets the teams that have explored them know how they look now.
void settle(Edited& out, std::vector<Tile> tiles);

}  // namespace hexmarch::edit
