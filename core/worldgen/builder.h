#pragma once

// The world builder: from any map to a first turn.

#include <optional>

#include "core/worldgen/start_scores.h"

namespace hexmarch::worldgen {

struct BuildOptions {
    int players = 8;               ///< In all, counting those that the map has.
    std::string era;               ///< Its id; empty for the first.
    bool replace_players = false;  ///< First removes the map's players and all that they own.
    /// Adds the kinds that are scarce and evens out the starts. Also adds ruins and natural wonders
    /// to a map that has none.
    bool resources = true;
    bool camps = true;
    /// In all. With no number the map keeps its own, or else gets one for every two players.
    std::optional<int> city_states;
    int teams = 0;      ///< The players are dealt to so many teams; 0 leaves the teams as they are.
    std::string speed;  ///< One of the rules' speeds; empty for the one that they have.
};

struct Built {
    GameState state;
    std::vector<StartScore> starts;
    int players_placed = 0;
    int players_removed = 0;
    int resources_added = 0;
    int camps_added = 0;
    int city_states_placed = 0;
    int ruins_added = 0;
    int natural_wonders_added = 0;
};

/// The era with this id, or the first for an empty one.
Result<EraId> era_named(const Ruleset& rules, const std::string& id);

/// Changes the rules to play at this speed, unless it is empty.
Result<> set_speed(GameState& state, const std::string& speed);

/// As many as the map has, or the usual number if it has none.
int usual_players(const GameState& map);

/// Makes a map playable. Players with a city or a unit stay as they are. The others begin on their
/// start tile if it is suitable and on a chosen one otherwise, and are added or removed to reach
/// the wanted number. The header's seed decides every choice.
Result<Built> make_playable(const GameState& map, const BuildOptions& options);

}  // namespace hexmarch::worldgen
