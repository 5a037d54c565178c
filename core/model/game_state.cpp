#include "core/model/game_state.h"

#include "core/model/compare.h"

namespace hexmarch {
namespace {

std::pair<TeamId, TeamId> pair_of(const Relation& relation) {
    return {relation.first(), relation.other(relation.first())};
}

/// Where the relation of `a` and `b` stands or belongs.
auto place_of(auto& relations, TeamId a, TeamId b) {
    return std::ranges::lower_bound(relations, std::pair(std::min(a, b), std::max(a, b)), {},
                                    pair_of);
}

}  // namespace

const Creed* creed_of(const Header& header, PlayerId founder) {
    const auto found = std::ranges::find(header.creeds, founder, &Creed::founder);
    return !founder || found == header.creeds.end() ? nullptr : &*found;
}

const Creed* creed_named(const Header& header, std::string_view religion) {
    const auto found = std::ranges::find(header.creeds, religion, &Creed::religion);
    return religion.empty() || found == header.creeds.end() ? nullptr : &*found;
}

GameState GameState::empty(RulesetPtr rules, Map map) {
    GameState state{.rules = std::move(rules), .map = std::move(map)};
    state.players.add({.key = "barbarians", .team = state.add_team("barbarians")});
    return state;
}

Set<PlayerId> GameState::members(TeamId team) const {
    Set<PlayerId> found;
    for (const PlayerId id : players.ids()) found.set(id, players[id].team == team);
    return found;
}

Set<BeliefId> beliefs_serving(const GameState& state, PlayerId player) {
    Set<BeliefId> serving;
    const std::string& religion = state.players[player].religion;
    for (const Creed& creed : state.header.creeds) {
        const bool follows = !religion.empty() && creed.religion == religion;
        for (const BeliefId id : creed.beliefs) {
            const bool shared = (*state.rules)[id].kind == BeliefKind::follower;
            serving.set(id, shared ? follows : creed.founder == player);
        }
    }
    return serving;
}

Set<PlayerId> GameState::major_players() const {
    Set<PlayerId> found;
    for (const PlayerId id : civilized_players()) found.set(id, !is_minor(id));
    return found;
}

Set<TeamId> GameState::major_teams() const {
    Set<TeamId> found;
    for (const PlayerId id : major_players()) found.insert(team_of(id));
    return found;
}

Set<PlayerId> GameState::minor_players() const {
    Set<PlayerId> found;
    for (const PlayerId id : civilized_players()) found.set(id, is_minor(id));
    return found;
}

TeamId GameState::add_team(std::string key) {
    return teams.add({.key = std::move(key), .explored = Layer<bool>(map.grid.size())});
}

const Relation* GameState::relation(TeamId a, TeamId b) const {
    const auto place = place_of(relations, a, b);
    return place != relations.end() && place->teams == Set{a, b} ? &*place : nullptr;
}

Relation& GameState::meet(TeamId a, TeamId b) {
    const auto place = place_of(relations, a, b);
    return relation(a, b) ? *place : *relations.insert(place, {.teams = {a, b}});
}

bool GameState::at_war(TeamId a, TeamId b) const {
    if (a == b) return false;
    if (a == barbarian_team || b == barbarian_team) return true;
    const Relation* between = relation(a, b);
    return between && between->war;
}

bool GameState::operator==(const GameState& other) const {
    return first_difference(*this, other).empty();
}

}  // namespace hexmarch
