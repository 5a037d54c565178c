#pragma once

#include "core/base/cursor.h"
#include "core/io/scenario.h"

namespace hexmarch {

/// Reads as much of a scenario as it can, so that one run names all that is wrong with it. Fails
/// only if there is no map to go on with. With `warnings`, those are listed after the errors.
Result<Checked> read_scenario(const Value& document, const RulesetPtr& rules,
                              const Value& overrides, bool warnings);

/// Reads a whole scenario inside another file. Throws `ReadFailure` at the entry with the first
/// problem.
GameState read_embedded_scenario(const Cursor& at, const RulesetPtr& rules,
                                 const Value& overrides = Value::object());

}  // namespace hexmarch
