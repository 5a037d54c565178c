#include <map>
#include <set>

#include "core/edit/audit.h"
#include "core/model/naming.h"

namespace hexmarch {
namespace {

template <class I, class T>
void check_key(Audit& audit, const Roster<I, T>& roster, I id, const Place& place) {
    const std::string& key = roster[id].key;
    if (key.empty()) {
        audit.add(place, "a {} needs an id", I::tag::noun);
    } else if (roster.find(key) != id) {
        audit.add(place, "two {}s cannot have the id \"{}\"", I::tag::noun, key);
    }
}

void check_memory(Audit& audit, PlayerId id) {
    const GameState& state = audit.state;
    const AgentMemory& memory = state.players[id].memory;
    const auto city =
        std::ranges::adjacent_find(memory.cities, std::greater_equal(), &CitySighting::at);
    if (city != memory.cities.end()) {
        audit.add(place_of(id), "the city at {} is repeated or misplaced in the memory of {}",
                  state.grid().label(city->at), name_of(state, id));
    }
    std::set<OperationId> seen;
    for (const Operation& operation : memory.operations) {
        if (seen.insert(operation.id).second) continue;
        audit.add(place_of(id), "two operations of {} cannot have the id {}", name_of(state, id),
                  operation.id.value);
    }
}

void check_player(Audit& audit, PlayerId id) {
    const GameState& state = audit.state;
    const Player& player = state.players[id];
    const Place place = place_of(id);
    check_key(audit, state.players, id, place);
    if (id == barbarians && (player.key != "barbarians" || player.team != barbarian_team)) {
        audit.add(place, "the barbarians keep their id and their team");
    } else if (id != barbarians && player.team == barbarian_team) {
        audit.add(place, "{} cannot join the barbarians' team", name_of(state, id));
    } else if (!player.team) {
        audit.add(place, "no team is given for {}", name_of(state, id));
    } else if (const PlayerId first = *state.members(player.team).begin();
               state.players[first].techs != player.techs) {
        audit.add(place, "{} and {} are one team, but know different techs", name_of(state, first),
                  name_of(state, id));
    }

    std::map<std::string_view, CivicId> by_category;
    for (const CivicId civic : player.civics) {
        const std::string& category = (*state.rules)[civic].category;
        if (const CivicId other = std::exchange(by_category[category], civic)) {
            audit.add(place, "{} cannot hold both {} and {}: only one {} civic", name_of(state, id),
                      name_of(state, other), name_of(state, civic), category);
        }
    }
}

/// What is wrong within one relation of two teams; empty if nothing.
std::string_view contradiction(const Relation& relation) {
    if (relation.war && (!relation.treaties.empty() || !relation.embassies.empty())) {
        return "war excludes treaties and embassies";
    }
    if (relation.war && relation.vassal) return "war excludes vassalage";
    if (!relation.teams.contains_all(relation.embassies)) return "an embassy must be one of theirs";
    if (relation.vassal && !relation.teams.contains(relation.vassal)) {
        return "the vassal must be one of the two";
    }
    return relation.puppet && !relation.vassal ? "a puppet state must be a vassal" : "";
}

void check_relations(Audit& audit) {
    const GameState& state = audit.state;
    std::pair<TeamId, TeamId> last{barbarian_team, barbarian_team};
    Set<TeamId> vassals;
    Set<TeamId> masters;
    for_each_placed("relations", state.relations, [&](const Relation& relation, const Place& at) {
        if (relation.teams.size() != 2 || relation.teams.contains(barbarian_team)) {
            audit.add(at, "a relation is between two teams, of which neither is the barbarians");
            return;
        }
        const std::pair teams{relation.first(), relation.other(relation.first())};
        const auto object = [&](std::string_view why) {
            audit.add(at, "{} and {}: {}", name_of(state, teams.first),
                      name_of(state, teams.second), why);
        };
        if (std::exchange(last, teams) >= teams) object("their relation is repeated or misplaced");
        if (const std::string_view why = contradiction(relation); !why.empty()) {
            object(why);
        } else if (const TeamId vassal = relation.vassal) {
            const TeamId master = relation.other(vassal);
            if (vassals.contains(vassal)) object("a vassal has only one master");
            if (masters.contains(vassal) || vassals.contains(master)) {
                object("a vassal cannot have a vassal of its own");
            }
            vassals.insert(vassal);
            masters.insert(master);
        }
    });
}

}  // namespace

void audit_players(Audit& audit) {
    const GameState& state = audit.state;
    if (state.players.size() > max_players + 1) {
        audit.add({"players"}, "there are {} players; the limit is {}", state.players.size() - 1,
                  max_players);
    }
    for (const PlayerId id : state.players.ids()) {
        check_player(audit, id);
        check_memory(audit, id);
    }
    for (const TeamId id : state.teams.ids()) {
        const Team& team = state.teams[id];
        check_key(audit, state.teams, id, {"teams"});
        if (state.members(id).empty()) audit.add({"teams"}, "team \"{}\" has no member", team.key);
        if (std::ranges::adjacent_find(team.memories, std::greater_equal(), &Memory::at) !=
            team.memories.end()) {
            audit.add({"teams"}, "team \"{}\" has a memory repeated or misplaced", team.key);
        }
    }
    if (state.header.in_turn && !state.header.active) {
        audit.add({"in_turn"}, "a turn has begun, but no player is active");
    }
}

void audit_diplomacy(Audit& audit) {
    check_relations(audit);
    const auto check_parties = [&](const auto& entry, const Place& place) {
        if (entry.from == entry.to || entry.from == barbarians || entry.to == barbarians) {
            audit.add(place, "an agreement is between two players, and never with barbarians");
        }
    };
    for_each_placed("deals", audit.state.deals, check_parties);
    for_each_placed("proposals", audit.state.proposals, check_parties);
}

}  // namespace hexmarch
