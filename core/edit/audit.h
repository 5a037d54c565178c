#pragma once

// What the checks of problems.h share.

#include "core/edit/problems.h"

namespace hexmarch {

namespace edit {
class Forces;
}

/// Where a problem stands: on the map, and in a saved file.
struct Place {
    std::string_view section;
    std::optional<std::size_t> index;
    Tile at;

    std::string path() const {
        return index ? fmt::format("{}[{}]", section, *index) : std::string(section);
    }
};

/// The barbarians come first in a state, and have no place among the players of a file.
inline Place place_of(PlayerId player) {
    return player == barbarians ? Place{"barbarians"} : Place{"players", player.index() - 1};
}

/// Calls `visit(entry, place)` for each entry of one of the state's lists.
template <class List, class Visit>
void for_each_placed(std::string_view section, const List& list, Visit visit) {
    std::size_t index = 0;
    for (const auto& entry : list) {
        Place place{section, index++};
        if constexpr (requires { entry.at; }) place.at = entry.at;
        visit(entry, place);
    }
}

/// Gathers the problems of one state.
struct Audit {
    const GameState& state;
    Severity severity = Severity::error;
    std::vector<Problem> found;

    template <class... Args>
    void add(const Place& place, fmt::format_string<Args...> message, Args&&... args) {
        found.push_back({severity, fmt::format(message, std::forward<Args>(args)...),
                         state.grid().has(place.at) ? place.at : Tile(), place.path()});
    }
};

/// These assume that every field is in range.
void audit_players(Audit& audit);
void audit_diplomacy(Audit& audit);
void audit_pieces(Audit& audit);
void audit_story(Audit& audit);
void audit_city_states(Audit& audit);
void audit_society(Audit& audit);
void warn_of_creeds(Audit& audit);
void warn_of_natural_wonders(Audit& audit);
void warn_of_reach(Audit& audit);
void warn_of_story(Audit& audit);
void warn_of_directives(Audit& audit);
void warn_of_colors(Audit& audit);

/// These assume that no invariant is broken.
void warn_of_city_states(Audit& audit);
void warn_of_economy(Audit& audit);
void warn_of_prospects(Audit& audit, const edit::Forces& forces);
void warn_of_obedience(Audit& audit, const edit::Forces& forces);

/// `broken_invariants` without the tile checks, so its cost does not depend on the size of the map.
std::vector<Problem> broken_beside_tiles(const GameState& state);

/// Why `ground` cannot be: "Forest cannot be on ocean". Nothing if it is well formed.
std::optional<std::string> ground_fault(const GameState& state, const Ground& ground);

/// The names of the things that `before` has and `after` lacks: "Hill", "Forest", "Road".
std::vector<std::string> missing_parts(const GameState& state, const Ground& before,
                                       const Ground& after);

/// What decides what a tile can hold, in words: "ocean", "a mountain", "ice" or "void".
std::string footing(const GameState& state, const Ground& ground);

}  // namespace hexmarch
