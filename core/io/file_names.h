#pragma once

#include <array>
#include <string_view>

#include "core/model/state_names.h"

namespace hexmarch {

using Keys = std::initializer_list<std::string_view>;

inline constexpr std::string_view format_name = "hexmarch";
inline constexpr int format_version = 1;

/// The letters of a map's rows that no ruleset defines.
inline constexpr char void_symbol = 'x';
inline constexpr char blank_symbol = '.';
inline constexpr std::string_view relief_symbols = ".h^";

/// Calls `visit(key, layer)` for each layer that a file holds as rows with a legend.
template <class AnyMap, class Visit>
void for_each_lettered_layer(AnyMap& map, Visit visit) {
    visit("feature", map.feature);
    visit("road", map.road);
    visit("owner", map.owner);
}

/// The names of a state, and the other spellings that a hand-written file may use.
struct FileNames : StateNames {
    using StateNames::read;

    void read(const Cursor& at, Road& road) const {
        if (const bool* flag = at.value().as<bool>()) {
            road = *flag ? Road::intact : Road::none;
        } else {
            decode<Road, StateNames>(at, road, *this);
        }
    }

    /// A player stands for its team.
    void read(const Cursor& at, TeamId& team) const {
        const PlayerId player = state.players.find(at.text());
        const bool by_member = player && !state.teams.find(at.text());
        team = by_member ? state.team_of(player) : decode_id<TeamId>(at, *this);
    }

    void read(const Cursor& at, std::string& text) const {
        text = at.value().is_null() ? "" : at.text();
    }
};

}  // namespace hexmarch
