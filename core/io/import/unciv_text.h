#pragma once

// How Unciv stores JSON: as base64 of gzip, and before 2023 without quotes.

#include "core/base/result.h"
#include "core/base/value.h"

namespace hexmarch::unciv {

/// Parses either dialect, packed or plain. In the older one, numbers and booleans come back as
/// text.
Result<Value> read_document(std::string_view bytes);

std::string packed(std::string_view json);

}  // namespace hexmarch::unciv
