#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/model/calendar.h"
#include "core/model/creed.h"
#include "core/model/players.h"
#include "core/model/relations.h"
#include "core/model/story.h"
#include "core/rules/ruleset.h"

namespace hexmarch {

/// The fields of a game that belong to no tile, piece or player.
struct Header {
    std::string name;
    std::string description;
    std::int64_t seed = 0;
    int turn = 0;  ///< Rounds played so far.
    /// Whose turn it is or comes next; none means the first player in turn order.
    PlayerId active;
    bool in_turn = false;          ///< The active player's turn has begun and not ended.
    Set<BuildingId> lost_wonders;  ///< Wonders that were razed and cannot be built again.
    TeamId winner;  ///< The sole winner, unless the victory is shared: see `winners_of`.
    std::optional<Victory> victory;
    Set<TeamId> joint_winners;
    Calendar calendar;
    std::vector<Creed> creeds;  ///< At most one for each founder and each religion.
    bool operator==(const Header&) const = default;
};
HEXMARCH_FIELDS(Header, name, description, seed, turn, active, in_turn, lost_wonders, winner,
                victory, joint_winners, calendar, creeds)
HEXMARCH_FIELD(Header::seed, .max = INT64_MAX, .help = "Decides every roll of the dice.");
HEXMARCH_FIELD(Header::turn, .max = max_turn);
HEXMARCH_FIELD(Header::active, .label = "Next to move");
HEXMARCH_FIELD(Header::in_turn, .internal = true);
HEXMARCH_FIELD(Header::joint_winners, .help = "The teams that share the victory, if several do.",
               .since = 2);
HEXMARCH_FIELD(Header::calendar, .since = 2);
HEXMARCH_FIELD(Header::creeds, .label = "Religions", .since = 2);

/// Null if the player has chosen no pantheon and founded no religion.
const Creed* creed_of(const Header& header, PlayerId founder);
/// Null if no creed is of that religion.
const Creed* creed_named(const Header& header, std::string_view religion);

/// Nobody, the sole winner, or all the teams that share the victory.
inline Set<TeamId> winners_of(const Header& header) {
    return header.winner ? header.joint_winners | Set{header.winner} : header.joint_winners;
}
inline bool is_decided(const Header& header) {
    return !winners_of(header).empty();
}

/// A map, a scenario or a saved game: one value, cheap to copy, with nothing derived in it.
struct GameState {
    RulesetPtr rules;
    Header header;
    Map map;
    Roster<PlayerId, Player> players;  ///< The barbarians first, then the players in turn order.
    Roster<TeamId, Team> teams;        ///< The barbarians first. Every team has a member.
    std::vector<Relation> relations;   ///< In order of their two teams.
    std::vector<Deal> deals;
    Entities<Proposal> proposals;
    Entities<City> cities;
    Entities<Unit> units;
    Entities<Camp> camps;
    Story story;
    std::vector<MapLabel> labels;

    /// A game on `map` with nobody in it but the barbarians.
    static GameState empty(RulesetPtr rules, Map map);

    const Grid& grid() const { return map.grid; }

    /// The players and the teams without the barbarians. City-states are among them.
    auto civilized_players() const { return id_range<PlayerId>(1, players.size()); }
    auto civilized_teams() const { return id_range<TeamId>(1, teams.size()); }
    TeamId team_of(PlayerId player) const { return players[player].team; }
    const PlayerKind& kind_of(PlayerId player) const {
        if (player == barbarians) return (*rules)[rules->barbarian_kind];
        return (*rules)[players[player].kind ? players[player].kind : rules->usual_kind];
    }
    bool is_minor(PlayerId player) const { return kind_of(player).minor; }
    /// A city-state is alone in its team.
    bool is_minor(TeamId team) const { return is_minor(*members(team).begin()); }
    /// Those who can win: neither the barbarians nor city-states.
    Set<PlayerId> major_players() const;
    Set<TeamId> major_teams() const;
    Set<PlayerId> minor_players() const;
    Set<PlayerId> members(TeamId team) const;

    /// Adds a team that has explored nothing. Give it a member next.
    TeamId add_team(std::string key);

    /// Null if the two have not met.
    const Relation* relation(TeamId a, TeamId b) const;
    /// The relation of two teams, which meet now if they have not.
    Relation& meet(TeamId a, TeamId b);
    bool at_war(TeamId a, TeamId b) const;

    /// A camp on `tile` with the usual bounty, not yet added.
    Camp new_camp(Tile tile) const { return {.at = tile, .bounty = rules->barbarians.bounty}; }

    /// The table in which ids of a type are looked up: for the codec and for forms.
    const auto& roster(PlayerId) const { return players; }
    const auto& roster(TeamId) const { return teams; }
    template <AnyId I>
    auto roster(I id) const -> decltype(rules->roster(id)) {
        return rules->roster(id);
    }

    bool operator==(const GameState& other) const;
};
HEXMARCH_FIELDS(GameState, rules, header, map, players, teams, relations, deals, proposals, cities,
                units, camps, story, labels)

/// Those that the player chose for itself, and the follower beliefs of its state religion.
Set<BeliefId> beliefs_serving(const GameState& state, PlayerId player);

}  // namespace hexmarch
