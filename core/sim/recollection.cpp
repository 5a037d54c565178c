#include "core/sim/recollection.h"

#include "core/sim/knowledge.h"
#include "core/sim/war/combat.h"

namespace hexmarch {
namespace {

constexpr int sighting_turns = 30;
/// Barbarians roam, and form no army that would be worth keeping count of.
constexpr int barbarian_sighting_turns = 8;

/// Removes the nearest sighting that could be of this unit. It may have been upgraded since.
void account_for(const Game& game, const Unit& unit, std::vector<UnitSighting>& sightings) {
    auto nearest = sightings.end();
    int least = std::numeric_limits<int>::max();
    for (auto seen = sightings.begin(); seen != sightings.end(); ++seen) {
        const bool alike = seen->type == unit.type || game.rules()[seen->type].upgrade == unit.type;
        if (seen->owner != unit.owner || !alike) continue;
        if (const int steps = game.grid().distance(seen->at, unit.at); steps < least)
            std::tie(nearest, least) = std::pair(seen, steps);
    }
    if (nearest != sightings.end()) sightings.erase(nearest);
}

CitySighting& sighting_at(AgentMemory& memory, Tile tile) {
    const auto place = std::ranges::lower_bound(memory.cities, tile, {}, &CitySighting::at);
    const bool known = place != memory.cities.end() && place->at == tile;
    return known ? *place : *memory.cities.insert(place, {.at = tile});
}

bool is_empty_handed(const Goods& goods) {
    return goods.gold == 0 && goods.gold_per_turn == 0 && goods.resources.empty() &&
           goods.techs.empty() && !goods.submission;
}

}  // namespace

void note_sightings(Game& game, PlayerId player) {
    const TeamId team = game.team_of(player);
    const Knowledge known(game, player);
    const auto is_shown = [&](const auto& piece) {
        return known.sees(piece.at) && game.team_of(piece.owner) != team;
    };
    game.change_memory(player, [&](AgentMemory& memory) {
        boost::container::small_vector<UnitSighting, 32> fresh;
        for (const Unit& unit : game.state().units) {
            if (!is_shown(unit) || game.type_of(unit).civilian()) continue;
            fresh.push_back({unit.owner, unit.type, unit.at, unit.hp, game.turn()});
        }
        // In tile order, since the order of ids would tell which unit is older.
        std::ranges::sort(fresh, {}, &UnitSighting::at);
        for (const UnitSighting& seen : fresh)
            account_for(game, *known.military(seen.at), memory.sightings);
        std::erase_if(memory.sightings, [&](const UnitSighting& seen) {
            return game.turn() - seen.turn >=
                   (game.kind_of(seen.owner).outlaw ? barbarian_sighting_turns : sighting_turns);
        });
        memory.sightings.insert(memory.sightings.end(), fresh.begin(), fresh.end());

        for (const City& city : game.state().cities) {
            if (!is_shown(city)) continue;
            sighting_at(memory, city.at) = {city.at, city.capital_of, city.size,
                                            std::min(city_strength(game, city), max_store),
                                            game.turn()};
        }
    });
}

void note_capital(Game& game, TeamId visitor, const City& capital) {
    if (capital.capital_of != capital.owner) return;
    for (const PlayerId member : game.state().members(visitor)) {
        game.change_memory(member, [&](AgentMemory& memory) {
            sighting_at(memory, capital.at).capital_of = capital.owner;
        });
    }
}

void note_kill(Game& game, PlayerId player, const Unit& victim) {
    game.change_memory(player,
                       [&](AgentMemory& memory) { account_for(game, victim, memory.sightings); });
}

void note_deed(Game& game, TeamId done_to, PlayerId by, Deed deed, int amount) {
    if (game.kind_of(by).outlaw || done_to == barbarian_team) return;
    for (const PlayerId member : game.state().members(done_to)) {
        game.change_memory(member, [&](AgentMemory& memory) {
            std::vector<Incident>& incidents = memory.incidents;
            const auto old = std::ranges::find_if(incidents, [&](const Incident& incident) {
                return incident.by == by && incident.deed == deed;
            });
            Incident& incident = old == incidents.end() ? incidents.emplace_back(by, deed) : *old;
            // What lies far back is not added to, or a trifle would revive it.
            if (incident.turn + sighting_turns < game.turn()) incident.amount = 0;
            incident.turn = game.turn();
            incident.amount = std::min(incident.amount + amount, max_store);
        });
    }
}

void note_answer(Game& game, const Proposal& offer, bool accepted) {
    const Terms& terms = offer.terms;
    const TeamId proposer = game.team_of(offer.from);
    const TeamId addressee = game.team_of(offer.to);
    const bool bare = !terms.peace && !terms.permanent && terms.treaties.empty() &&
                      !terms.give.embassy && !terms.take.embassy;
    if (bare && is_empty_handed(terms.give)) {
        note_deed(game, addressee, offer.from, Deed::made_demand);
        note_deed(game, proposer, offer.to, accepted ? Deed::paid_tribute : Deed::refused_demand,
                  accepted ? terms.take.gold : 1);
    } else if (!accepted) {
        note_deed(game, proposer, offer.to, Deed::declined_offer);
    } else if (bare && is_empty_handed(terms.take)) {
        note_deed(game, addressee, offer.from, Deed::gave_gift, terms.give.gold);
    } else if (terms.peace || !(is_empty_handed(terms.give) || is_empty_handed(terms.take))) {
        const Deed deed = terms.peace ? Deed::made_peace : Deed::traded;
        note_deed(game, addressee, offer.from, deed);
        note_deed(game, proposer, offer.to, deed);
    }
}

}  // namespace hexmarch
