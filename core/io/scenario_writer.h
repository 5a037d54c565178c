#pragma once

#include "core/io/document_writer.h"
#include "core/model/game_state.h"

namespace hexmarch {

/// Puts the keys of a scenario into the open object.
void put_scenario(DocumentWriter& file, const GameState& state);
/// Puts a whole scenario under a key.
void put_scenario(DocumentWriter& file, std::string_view key, const GameState& state);

}  // namespace hexmarch
