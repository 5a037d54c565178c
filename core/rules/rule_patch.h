#pragma once

// What a merge patch over a ruleset may hold.

#include "core/base/cursor.h"

namespace hexmarch {

/// Fails, as a cursor does, at what is no object or is an object with too many keys.
void check_patch_size(const Cursor& patch);

/// A null removes an entry, a list or a reference. A number, a switch, a word or a section cannot
/// be absent, so there a null reverts to the ruleset's value: this drops those from the patch.
Value without_reverts(Value patch);

}  // namespace hexmarch
