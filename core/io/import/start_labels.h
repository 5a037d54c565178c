#pragma once

// A start that no player takes is kept as a label, which an export turns into a start again.

#include "core/io/import/source.h"

namespace hexmarch::foreign {

/// "India" for a nation of Unciv, "Elves (start)" for a mod's, "Start" for one open to anyone.
std::string start_label(const StartRecord& start);

/// The starts that a label stands for, which it lists with commas. None for any other text.
std::vector<StartRecord> starts_in(const MapLabel& label);

}  // namespace hexmarch::foreign
