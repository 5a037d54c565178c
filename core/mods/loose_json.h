#pragma once

#include "core/base/result.h"
#include "core/base/value.h"

namespace hexmarch::mods {

/// Parses JSON as Unciv does. There may be comments, commas may be missing or left over, words need
/// no quotes, and of a repeated key the last counts. Each value knows its file and line.
Result<Value> parse_loose_json(std::string_view bytes, const std::string& file);

}  // namespace hexmarch::mods
