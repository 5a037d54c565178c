#pragma once

#include <string>
#include <vector>

#include "core/model/game_state.h"

namespace hexmarch {

HEXMARCH_ENUM(Severity, error, warning)

HEXMARCH_ENUM(MendKind, make_viable, content_people, supply_resource, pay_debt, recolor)

/// What would put a problem right, and for whom.
struct Mend {
    MendKind kind{};
    PlayerId player;
    CityId city;
    ResourceId resource;
};

struct Problem {
    Severity severity = Severity::error;
    std::string message;
    Tile at;           ///< None if it has no place on the map.
    std::string path;  ///< Where it stands in a saved file, such as "units[2]"; may be empty.
    std::optional<Mend> mend;
};

/// The invariants that are broken: two owners' units on one tile, a city at sea, a war with a
/// treaty. No file loads with one, and no edit or order leaves one.
std::vector<Problem> broken_invariants(const GameState& state);

/// The broken invariants as errors, then warnings about what the designer probably did not intend.
std::vector<Problem> find_problems(const GameState& state);

}  // namespace hexmarch
