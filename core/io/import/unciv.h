#pragma once

#include "core/io/import/source.h"

namespace hexmarch::unciv {

/// The keys of a tile's rivers, by its first three sides.
inline constexpr std::array<std::string_view, 3> river_keys{"hasBottomRightRiver", "hasBottomRiver",
                                                            "hasBottomLeftRiver"};
inline constexpr std::string_view camp_name = "Barbarian encampment";
/// The nation of a start that is open to anyone.
inline constexpr std::string_view any_nation = "Spectator";
/// Our own key, for the terrain under a mountain, which Unciv does not record.
inline constexpr std::string_view ground_key = "groundBeneath";

/// Whether the bytes look like an Unciv map or saved game, packed or plain.
bool recognises(std::string_view bytes);

/// Throws `ReadFailure` if the file cannot be read.
foreign::Source parse(std::string_view bytes);

}  // namespace hexmarch::unciv
