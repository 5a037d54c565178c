#include "core/view/consequences.h"

#include "core/sim/diplomacy/diplomacy.h"
#include "core/sim/diplomacy/war.h"
#include "core/sim/economy/diffusion.h"
#include "core/sim/economy/ledger.h"
#include "core/sim/orders.h"
#include "core/sim/society/census.h"
#include "core/sim/society/court.h"

namespace hexmarch {
namespace {

int points(const Game& game, PlayerId researcher, TeamId giver) {
    const Relation* relation = game.state().relation(game.team_of(researcher), giver);
    return relation ? treaty_points(game, researcher, giver, *relation) : 0;
}

Allowed<> try_out(Game& trial, PlayerId player, const Order& order) {
    if (const auto* war = std::get_if<order::DeclareWar>(&order)) {
        carry_out(trial, player, *war, {});
    } else if (const auto* cancel = std::get_if<order::Cancel>(&order)) {
        carry_out(trial, player, *cancel, {});
    } else if (const auto* offer = std::get_if<order::Propose>(&order)) {
        conclude(trial, player, offer->to, offer->terms);
    } else if (const auto* answer = std::get_if<order::Answer>(&order)) {
        const Proposal proposal = trial.state().proposals[answer->proposal];
        if (answer->accept) conclude(trial, proposal.from, player, proposal.terms);
    } else {
        return refuse(RefusalCode::no_preview);
    }
    return {};
}

std::vector<EmpireShift> empire_shifts(const Game& game, const Game& trial, PlayerId player) {
    using enum EmpireShift::What;
    const Ledger before = draw_up_ledger(game, player);
    const Ledger after = draw_up_ledger(trial, player);
    std::vector<EmpireShift> shifts{
        {happiness, before.happiness, after.happiness},
        {treasury, game[player].gold, trial[player].gold},
        {income, hexmarch::income(game, before, Yield::gold),
         hexmarch::income(trial, after, Yield::gold)},
    };
    if (has_people(game)) {
        shifts.push_back({great_acts, acts_left(game, player), acts_left(trial, player)});
    }
    std::erase_if(shifts, [](const EmpireShift& shift) { return shift.before == shift.after; });
    return shifts;
}

}  // namespace

Allowed<Consequences> consequences_of(const Game& game, PlayerId player, const Order& order) {
    if (auto plan = plan_order(game, player, order); !plan) return failure(plan);
    const TeamId team = game.team_of(player);
    const Set<TeamId> met = game.caches().met[team.index()] | Set{team};
    GameState among_met = game.state();
    std::erase_if(among_met.relations,
                  [&](const Relation& relation) { return !met.contains_all(relation.teams); });

    Consequences result;
    Game trial(std::move(among_met), game.viewpoint());
    trial.record_events(&result.events);
    if (auto tried = try_out(trial, player, order); !tried) return failure(tried);
    result.empire = empire_shifts(game, trial, player);
    result.strangers_may_join =
        std::holds_alternative<order::DeclareWar>(order) && !met.contains_all(game.living_teams());
    if (const auto& bonds = trial[player].agreements; bonds.size() > game[player].agreements.size())
        result.bound_until = bonds.back().until;

    const auto is_known = [&](PlayerId other) {
        return !other || met.contains(game.team_of(other));
    };
    std::erase_if(result.events, [&](const Event& event) {
        const bool foreign_unit = event.unit && game.team_of(event.player) != team;
        // A gift of a tech may bring units, which do not exist yet.
        if (event.unit && !game.state().units.find(event.unit)) return true;
        return event.kind == EventKind::met || !is_known(event.player) || !is_known(event.other) ||
               (foreign_unit && !game.sees(team, game[event.unit].at));
    });
    // Where a unit would end up depends on tiles that the player may not know.
    for (Event& event : result.events) {
        if (!event.unit) continue;
        const Unit& unit = game[event.unit];
        event = {.kind = EventKind::moved,
                 .detail = EventDetail::withdrew,
                 .player = unit.owner,
                 .unit = unit.id,
                 .from = unit.at,
                 .turn = event.turn,
                 .unit_type = unit.type};
    }

    const auto compare = [&](PlayerId researcher, TeamId giver) {
        const ResearchShift shift{researcher, giver, points(game, researcher, giver),
                                  points(trial, researcher, giver)};
        if (shift.before != shift.after) result.research.push_back(shift);
    };
    for (const TeamId other : game.state().civilized_teams()) {
        if (!game.have_met(team, other)) continue;
        compare(player, other);
        for (const PlayerId member : game.state().members(other)) compare(member, team);
    }
    return result;
}

}  // namespace hexmarch
