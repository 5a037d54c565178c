#pragma once

// Bulk work as a line of a script of edits.

#include "core/edit/edit.h"

namespace hexmarch {

/// Whether the `type` of `json` is one of those that `apply_bulk_edit` takes.
bool is_bulk_edit(const Value& json);

/// The state after the bulk work that `json` states, or the reason against it.
Result<Edited> apply_bulk_edit(const GameState& state, const Value& json);

}  // namespace hexmarch
