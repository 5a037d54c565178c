#pragma once

// Edits and clips as JSON, with the names that a scenario file uses.

#include <string>
#include <string_view>
#include <vector>

#include "core/base/cursor.h"
#include "core/edit/edit.h"

namespace hexmarch {

/// The edit that `json` states, for this state.
Result<Edit> read_edit(const GameState& state, const Value& json);
/// What `read_edit` reads back as the same edit. Every id in it must name something in `state`.
Value edit_json(const GameState& state, const Edit& edit);

/// A list of tiles, in which an entry may also be a shape such as {"line": [[0, 0], [5, 2]]}.
std::vector<Tile> read_tiles(const GameState& state, const Cursor& list);

/// A clip as text for the clipboard, with enough about its owners to recreate them.
std::string clip_text(const GameState& state, const Clip& clip);

struct Clipped {
    /// Edits that add the owners that the state lacks. Apply them first.
    std::vector<Edit> newcomers;
    Clip clip;
};
Result<Clipped> read_clip(const GameState& state, std::string_view text);

}  // namespace hexmarch
