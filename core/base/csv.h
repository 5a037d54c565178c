#pragma once

#include <span>
#include <string>

#include "core/base/value.h"

namespace hexmarch {

/// One row of a CSV file, with its line break. Text stays text in a spreadsheet: whatever could be
/// taken for a formula gets an apostrophe in front.
std::string csv_row(std::span<const Value> cells);

}  // namespace hexmarch
