#include "core/base/text.h"
#include "core/edit/field_check.h"
#include "core/edit/keys.h"
#include "core/edit/renumber.h"
#include "core/edit/steps.h"
#include "core/model/naming.h"

namespace hexmarch::edit {
namespace {

void drop_if_empty(Edited& out, TeamId team) {
    GameState& state = out.state;
    if (!team || team == barbarian_team || !state.members(team).empty()) return;
    std::erase_if(state.relations, [&](const Relation& relation) {
        if (!relation.teams.contains(team)) return false;
        const bool bound =
            !relation.treaties.empty() || !relation.embassies.empty() || relation.vassal;
        if (relation.war || bound) {
            out.removed.push_back({fmt::format("{} with {}", relation.war ? "War" : "Treaties",
                                               name_of(state, relation.other(team)))});
        }
        return true;
    });
    if (winners_of(state.header) == Set{team}) state.header.victory.reset();
    const GameState old = state;
    state.teams.erase(team);
    renumber(state, old);
}

/// Gives the player's pieces and land to the heir, or takes them off the map if there is none.
/// Barbarians inherit only units.
void bequeath(Edited& out, PlayerId player, PlayerId heir) {
    GameState& state = out.state;
    const PlayerId landlord = heir == barbarians ? PlayerId() : heir;
    const auto pass_on = [&]<class T>(Entities<T>& pieces, PlayerId to, PlayerId T::*lost_by) {
        for (T& piece : pieces) {
            if (piece.owner != player) continue;
            piece.owner = to;
            if (piece.*lost_by == to) piece.*lost_by = {};
            if (!to) out.removed.push_back({name_of(state, piece), piece.at});
        }
        pieces.erase_if([](const T& piece) { return !piece.owner; });
    };
    pass_on(state.cities, landlord, &City::taken_from);
    pass_on(state.units, heir, &Unit::captured_from);

    std::vector<Tile> land;
    for (const Tile tile : state.grid().tiles()) {
        if (state.map.owner[tile] != player) continue;
        state.map.owner.set(tile, landlord);
        land.push_back(tile);
    }
    settle(out, std::move(land));
}

/// A war that has just been declared ends what the two had. What is new stays, and is refused.
void end_agreements(Edited& out, const Relation& old, Relation& relation) {
    for (const Treaty treaty : old.treaties& relation.treaties) {
        out.removed.push_back({humanize(key_of(treaty))});
    }
    for (const TeamId team : old.embassies& relation.embassies) {
        out.removed.push_back({"Embassy of " + name_of(out.state, team)});
    }
    relation.treaties = relation.treaties - old.treaties;
    relation.embassies = relation.embassies - old.embassies;
    if (old.vassal && relation.vassal == old.vassal) {
        out.removed.push_back({"Vassalage of " + name_of(out.state, old.vassal)});
        relation.vassal = {};
    }
}

Result<> check_pair(const GameState& state, const Relation& relation) {
    if (relation.teams.size() != 2) return refuse("a relation is between two different teams");
    return sound_fields(state, relation);
}

}  // namespace

Result<> carry_out(Edited& out, const PutPlayer& edit) {
    GameState& state = out.state;
    if (edit.id && !state.players.has(edit.id)) return refuse("there is no such player");
    if (Result<> sound = sound_fields(state, edit.player); !sound) return sound;

    Player player = edit.player;
    const TeamId left = edit.id ? state.team_of(edit.id) : TeamId();
    if (!edit.id && player.key.empty()) {
        player.key = unused_key(state.players, key_from(player.name, "player"));
    }
    if (!player.team) {
        const bool alone = left && state.members(left).size() == 1;
        player.team = alone ? left : state.add_team(unused_key(state.teams, player.key));
    }
    const Set<PlayerId> mates = state.members(player.team);
    if (player.team != left && !mates.empty()) {
        player.techs = player.techs | state.players[*mates.begin()].techs;
    }
    for (const PlayerId mate : mates) state.players[mate].techs = player.techs;

    if (edit.id) {
        state.players[edit.id] = std::move(player);
    } else {
        state.players.add(std::move(player));
    }
    drop_if_empty(out, left);
    return {};
}

Result<> carry_out(Edited& out, const RemovePlayer& edit) {
    GameState& state = out.state;
    const auto& [id, heir] = edit;
    if (!state.players.has(id)) return refuse("there is no such player");
    if (id == barbarians) return refuse("the barbarians are part of every game");
    if (heir && (heir == id || !state.players.has(heir))) {
        return refuse("the heir must be another player");
    }
    write_out_of_story(out, id);
    bequeath(out, id, heir);
    const auto involved = [&](const auto& entry) {
        return entry.from == edit.id || entry.to == edit.id;
    };
    std::erase_if(state.deals, involved);
    state.proposals.erase_if(involved);
    for (Player& other : state.players) {
        std::erase_if(other.agreements, [&](const Agreement& one) { return one.with == edit.id; });
        std::erase_if(other.debts, [&](const Debt& debt) { return debt.to == edit.id; });
    }
    if (state.header.active == id) {
        const PlayerId next(id.index() + 1);
        state.header.active = state.players.has(next) ? next : PlayerId();
        state.header.in_turn = false;
    }

    const GameState old = state;
    state.players.erase(id);
    renumber(state, old);
    drop_if_empty(out, old.team_of(id));
    return {};
}

Result<> carry_out(Edited& out, const RenameTeam& edit) {
    if (!out.state.teams.has(edit.id)) return refuse("there is no such team");
    out.state.teams[edit.id].name = edit.name;
    return {};
}

Result<> carry_out(Edited& out, const PutRelation& edit) {
    Relation relation = edit.relation;
    if (Result<> sound = check_pair(out.state, relation); !sound) return sound;
    Relation& old = out.state.meet(relation.first(), relation.other(relation.first()));
    if (relation.war) end_agreements(out, old, relation);
    if (old.puppet && !relation.vassal) relation.puppet = false;
    old = relation;
    return {};
}

Result<> carry_out(Edited& out, const RemoveRelation& edit) {
    if (Result<> sound = check_pair(out.state, {.teams = edit.teams}); !sound) return sound;
    std::erase_if(out.state.relations, [&](const Relation& r) { return r.teams == edit.teams; });
    return {};
}

Result<> carry_out(Edited& out, const SetDeals& edit) {
    out.state.deals = edit.deals;
    return {};
}

}  // namespace hexmarch::edit
