#pragma once

#include <array>
#include <string_view>

#include "core/base/names.h"
#include "core/model/state_names.h"
#include "core/rules/built_in.h"

namespace hexmarch {

using Keys = std::initializer_list<std::string_view>;

inline constexpr std::string_view format_name = "hexmarch";
/// The key under which a game saved in Play stores its history.
inline constexpr std::string_view match_key = "match";
inline constexpr int format_version = 2;

/// The ruleset of a file that names none.
constexpr BuiltInRuleset ruleset_of_version(std::int64_t version) {
    return version == 1 ? BuiltInRuleset::standard_1 : BuiltInRuleset::standard_2;
}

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

/// Reads a key that may hold a boolean or something else. Returns nothing if it is not a boolean.
inline std::optional<bool> truth_of(const Cursor& at) {
    const auto* word = at.value().as<std::string>();
    const bool quoted = word && (same_name(*word, "true") || same_name(*word, "false"));
    return quoted || at.value().as<bool>() ? std::optional(at.boolean()) : std::nullopt;
}

/// The names of a state, and the other spellings that a hand-written file may use.
struct FileNames : StateNames {
    using StateNames::read;

    void read(const Cursor& at, Road& road) const {
        if (const std::optional<bool> flag = truth_of(at)) {
            road = *flag ? Road::intact : Road::none;
        } else {
            decode<Road, StateNames>(at, road, *this);
        }
    }

    /// Also accepts a player's name, meaning that player's team.
    void read(const Cursor& at, TeamId& team) const {
        const PlayerId player = find_named(state.players, at.text());
        const bool by_member = player && !find_named(state.teams, at.text());
        team = by_member ? state.team_of(player) : decode_id<TeamId>(at, *this);
    }

    void read(const Cursor& at, std::string& text) const {
        text = at.value().is_null() ? "" : at.text();
    }
};

}  // namespace hexmarch
