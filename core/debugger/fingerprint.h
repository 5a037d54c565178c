#pragma once

#include <string>
#include <vector>

#include "core/base/tables.h"
#include "core/model/game_state.h"

namespace hexmarch {

/// A state's hash, taken apart far enough to name a field that differs in another state of which
/// only this is known. There is a digest for each field, such as "units.hp"; where the field is in
/// a list, one letter for each entry follows.
struct Fingerprint {
    struct Field {
        std::string path;
        std::string digest;
    };

    std::string hash;  ///< With the scenario's changes to the rules left out.
    std::vector<Field> fields;
};

Fingerprint fingerprint_of(const GameState& state);

/// "units[3].hp" and the like, in the order of the state, of the fields that `recorded` has.
std::vector<std::string> differing_fields(const SmallMap<std::string, std::string>& recorded,
                                          const Fingerprint& actual);

}  // namespace hexmarch
