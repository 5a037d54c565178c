#pragma once

// How Unciv stores JSON: as base64 of gzip, and before 2023 without quotes.

#include "core/base/result.h"
#include "core/base/value.h"

namespace hexmarch::unciv {

/// Of either dialect, packed or plain. The older one's numbers and truth values come as text.
Result<Value> read_document(std::string_view bytes);

std::string packed(std::string_view json);

}  // namespace hexmarch::unciv
