#include "core/base/keys.h"
#include "core/base/text.h"
#include "core/edit/field_check.h"
#include "core/edit/renumber.h"
#include "core/edit/steps.h"
#include "core/model/naming.h"

namespace hexmarch::edit {
namespace {

std::string_view gist_of(const Relation& relation) {
    if (relation.war) return "War";
    const bool bound = !relation.treaties.empty() || !relation.embassies.empty() ||
                       relation.vassal || relation.permanent || relation.peace_until > 0;
    return bound ? "Treaties" : "Contact";
}

/// Removes the team if it has no members. The caller passes `name`, since an empty team no longer
/// has one.
void drop_if_empty(Edited& out, TeamId team, const std::string& name) {
    GameState& state = out.state;
    if (team == barbarian_team || !state.members(team).empty()) return;
    std::erase_if(state.relations, [&](const Relation& relation) {
        if (!relation.teams.contains(team)) return false;
        out.removed.push_back(
            {fmt::format("{} with {}", gist_of(relation), name_of(state, relation.other(team)))});
        return true;
    });
    if (std::ranges::count(state.teams[team].explored, true) > 0) {
        out.removed.push_back({"Explored tiles of " + name});
    }
    if (winners_of(state.header).contains(team)) out.removed.push_back({"Victory of " + name});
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
        if (!landlord) out.removed.push_back({"Territory", tile});
        land.push_back(tile);
    }
    repair_tiles(out, std::move(land));
}

/// A new war ends the agreements that the two teams had. Any that the same edit adds are kept, so
/// the edit is refused.
void end_agreements(Edited& out, const Relation& old, Relation& relation) {
    for (const Treaty treaty : old.treaties) out.removed.push_back({humanize(key_of(treaty))});
    for (const TeamId team : old.embassies) {
        out.removed.push_back({"Embassy of " + name_of(out.state, team)});
    }
    relation.treaties = relation.treaties - old.treaties;
    relation.embassies = relation.embassies - old.embassies;
    if (old.vassal) out.removed.push_back({"Vassalage of " + name_of(out.state, old.vassal)});
    if (relation.vassal == old.vassal) relation.vassal = {};
}

/// Teammates share their techs, so they also lose any that the edited player loses.
void share_techs(Edited& out, const Set<PlayerId>& mates, const Set<TechId>& techs) {
    GameState& state = out.state;
    for (const PlayerId mate : mates) {
        for (const TechId tech : state.players[mate].techs - techs) {
            out.removed.push_back(
                {fmt::format("{} of {}", name_of(state, tech), name_of(state, mate))});
        }
        state.players[mate].techs = techs;
    }
}

void end_dealings_of(Edited& out, PlayerId player) {
    GameState& state = out.state;
    const auto ending = [&](std::string_view noun) {
        return [&, noun](const auto& entry) {
            if (entry.from != player && entry.to != player) return false;
            out.removed.push_back({fmt::format("{} from {} to {}", noun, name_of(state, entry.from),
                                               name_of(state, entry.to))});
            return true;
        };
    };
    end_ties(out, [&](PlayerId, PlayerId city_state) { return city_state == player; });
    std::erase_if(state.deals, ending("Deal"));
    state.proposals.erase_if(ending("Proposal"));
    for (const PlayerId id : state.players.ids()) {
        if (id == player) continue;
        Player& other = state.players[id];
        const auto list = [&](std::size_t count, std::string_view words) {
            const Casualty row{
                fmt::format(fmt::runtime(words), name_of(state, id), name_of(state, player))};
            out.removed.insert(out.removed.end(), count, row);
        };
        list(std::erase_if(other.agreements,
                           [&](const Agreement& one) { return one.with == player; }),
             "Agreement of {} with {}");
        list(std::erase_if(other.debts, [&](const Debt& debt) { return debt.to == player; }),
             "Debt of {} to {}");
    }
}

/// A player that is made a city-state leaves its team and its seat, unless the edit states others.
void suit_to_kind(const GameState& state, PlayerId id, Player& changed) {
    if (!changed.kind || !(*state.rules)[changed.kind].minor || state.is_minor(id)) return;
    const Player& old = state.players[id];
    if (changed.team == old.team) changed.team = {};
    if (old.control == Control::human && changed.control == Control::human)
        changed.control = Control::ai;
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
    if (edit.id && edit.id != barbarians) suit_to_kind(state, edit.id, player);
    const TeamId left = edit.id ? state.team_of(edit.id) : TeamId();
    const std::string left_name = left ? name_of(state, left) : "";
    if (!edit.id && player.key.empty()) {
        player.key = unused_key(state.players, key_from(player.name, "player"));
    }
    if (!player.team) {
        const bool alone = left && state.members(left).size() == 1;
        player.team = alone ? left : state.add_team(unused_key(state.teams, player.key));
        // A team of its own takes its new key too.
        if (alone && player.key != state.players[edit.id].key && !state.teams.find(player.key)) {
            state.teams[left].key = player.key;
        }
    }
    const Set<PlayerId> mates = state.members(player.team);
    if (player.team != left && !mates.empty()) {
        player.techs = player.techs | state.players[*mates.begin()].techs;
    }
    share_techs(out, edit.id ? mates - Set{edit.id} : mates, player.techs);

    if (edit.id) {
        const Set<PlayerId> minors = state.minor_players();
        state.players[edit.id] = std::move(player);
        follow_kinds(out, minors);
    } else {
        state.players.add(std::move(player));
    }
    if (left) drop_if_empty(out, left, left_name);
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
    const GameState before = state;
    write_out_of_story(out, id);
    bequeath(out, id, heir);
    end_dealings_of(out, id);
    drop_pantheon_of(out, id);
    if (state.header.active == id) {
        const PlayerId next(id.index() + 1);
        state.header.active = state.players.has(next) ? next : PlayerId();
        state.header.in_turn = false;
    }

    const GameState old = state;
    state.players.erase(id);
    renumber(state, old);
    drop_if_empty(out, old.team_of(id), name_of(old, old.team_of(id)));
    list_emptied_fields(out, before);
    return {};
}

Result<> carry_out(Edited& out, const MovePlayer& edit) {
    GameState& state = out.state;
    if (!state.players.has(edit.id) || (edit.before && !state.players.has(edit.before))) {
        return refuse("there is no such player");
    }
    if (edit.id == barbarians || edit.before == barbarians)
        return refuse("the barbarians always move last");
    const GameState old = state;
    const auto from = state.players.begin() + edit.id.value;
    const auto to = edit.before ? state.players.begin() + edit.before.value : state.players.end();
    from < to ? std::rotate(from, from + 1, to) : std::rotate(to, from, from + 1);
    renumber(state, old);
    // A player without a colour has that of its seat, and keeps it.
    for (const PlayerId id : state.civilized_players()) {
        const std::uint32_t color = color_of(old, old.players.find(state.players[id].key));
        if (color != color_of(state, id)) state.players[id].color = fmt::format("#{:06x}", color);
    }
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
    end_ties(out, [&](PlayerId patron, PlayerId city_state) {
        return Set{out.state.team_of(patron), out.state.team_of(city_state)} == edit.teams;
    });
    return {};
}

Result<> carry_out(Edited& out, const SetDeals& edit) {
    out.state.deals = edit.deals;
    return {};
}

}  // namespace hexmarch::edit
