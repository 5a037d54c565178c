#pragma once

// What a merge patch over a ruleset may hold.

#include "core/base/cursor.h"

namespace hexmarch {

/// Throws `ReadFailure` if the patch is not an object or has too many keys.
void check_patch_size(const Cursor& patch);

/// A patch may name one item of a list, as "effects[0]". Gives the plain merge patch over `rules`
/// that does the same, and so holds the whole list. Throws `ReadFailure` if there is no such item.
Value with_whole_lists(const Cursor& patch, const Value& rules);

/// In a patch, null removes an entry, a list or a reference. Numbers, switches, words and sections
/// cannot be removed, so there null means "revert to the ruleset's value". Drops those nulls.
Value without_reverts(Value patch);

}  // namespace hexmarch
