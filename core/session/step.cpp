#include "core/session/step.h"

#include "core/ai/decide.h"
#include "core/sim/aftermath.h"
#include "core/sim/orders.h"
#include "core/sim/recollection.h"
#include "core/sim/turn.h"

namespace hexmarch {
namespace {

/// Whether the unit set out from `start` and was halted on the way by what it saw.
bool was_halted(const Game& game, const Decided& decided, Tile start) {
    const Unit* unit = game.state().units.find(decided.unit);
    const auto* move =
        decided.orders.empty() ? nullptr : std::get_if<order::Move>(&decided.orders.back());
    return unit && move && unit->owner != barbarians && !unit->destination && unit->at != start &&
           unit->at != move->to;
}

Result<> carry(Game& game, const TurnBegun& step, PlayRecord&) {
    begin_turn(game, step.player);
    return {};
}

Result<> carry(Game& game, const Decided& step, PlayRecord& record) {
    const GameState& state = game.state();
    if (!state.header.in_turn || (state.header.active != step.player && !step.is_answer())) {
        return refuse("it is not the turn of {}", name_of(state, step.player));
    }
    if (step.unit && !state.units.find(step.unit))
        return refuse("there is no unit {}", step.unit.value);
    if (step.city && !state.cities.find(step.city))
        return refuse("there is no city {}", step.city.value);
    give_orders(game, step, record);
    return {};
}

Result<> carry(Game& game, const TurnEnded&, PlayRecord&) {
    if (!game.state().header.in_turn) return refuse("no turn is open");
    end_turn(game);
    return {};
}

Result<> apply_change(Game& game, const Changed& step, Events* events) {
    GameState state = game.state();
    for (const Edit& edit : step.edits) {
        Result<Edited> edited = apply_edit(state, edit);
        if (!edited) return failure(edited);
        state = std::move(edited->state);
    }
    game = Game(std::move(state));
    game.record_events(events);
    if (std::ranges::any_of(step.edits, [](const Edit& edit) {
            return std::holds_alternative<edit::FireEvent>(edit);
        })) {
        run_aftermath(game, {game.living_teams()});
    }
    return {};
}

}  // namespace

Decided Decided::from(const Decision& decision) {
    const Option& choice = decision.choice();
    return {decision.player, decision.unit,     decision.city,  choice.goal,  choice.target,
            choice.orders,   decision.progress, decision.again, choice.update};
}

Decision Decided::as_decision() const {
    return {.player = player,
            .unit = unit,
            .city = city,
            .options = {{.goal = goal, .target = target, .orders = orders, .update = update}},
            .progress = progress,
            .again = again};
}

std::optional<EmpireTopic> Decided::topic() const {
    const bool choice = !orders.empty() && is_due_at_once(orders.front());
    return unit || city || choice || goal.empty() ? std::nullopt : topic_reaching(progress);
}

bool Decided::is_answer() const {
    return !unit && !city && orders.size() == 1 &&
           std::holds_alternative<order::Answer>(orders.front());
}

void give_orders(Game& game, const Decided& decided, PlayRecord& record) {
    bool carried_out = !decided.orders.empty() || decided.update;
    if (decided.update) {
        game.change_memory(decided.player,
                           [&](AgentMemory& memory) { apply_update(memory, *decided.update); });
    }
    const Tile start = decided.unit ? game[decided.unit].at : Tile();
    if (decided.unit) game.set(decided.unit, &Unit::decided, true);
    if (decided.city) game.set(decided.city, &City::decided, true);
    for (const Order& order : decided.orders) {
        const Result<> given = give_order(game, decided.player, order);
        if (given) continue;
        record.last_refused = {order, given.error().cause};
        ++record.refused_orders;
        carried_out = false;
        break;
    }
    // Let it decide again with its remaining moves, and remember what it may now flee from.
    if (start && was_halted(game, decided, start)) {
        game.set(decided.unit, &Unit::decided, false);
        note_sightings(game, decided.player);
    }
    ++record.decision_count;
    // An answer out of turn has no place in the list of the player's own turn.
    if (decided.player != game.state().header.active) return;
    const int progress = game[decided.player].decisions;
    game.set_decisions(decided.player, decided.again && carried_out
                                           ? std::max(progress, decided.progress - most_repeats) + 1
                                           : decided.progress);
}

TimelineStep next_step(const Game& game, std::vector<Decision>* explained,
                       const Set<PlayerId>& seats) {
    if (!game.state().header.in_turn) return TurnBegun{player_to_move(game)};
    std::optional<Decision> decision =
        next_decision(game, explained ? Explain::yes : Explain::no, seats);
    if (!decision) return TurnEnded{};
    return Decided::from(explained ? explained->emplace_back(*std::move(decision)) : *decision);
}

bool ends_round(const Game& game, const TimelineStep& step) {
    return std::holds_alternative<TurnEnded>(step) && game.state().header.active == barbarians;
}

Result<> take_step(Game& game, const TimelineStep& step, Events* events, PlayRecord* played) {
    PlayRecord unwanted;
    if (events) game.record_events(events);
    Result<> taken = std::visit(
        Overloaded{
            [&](const Changed& change) { return apply_change(game, change, events); },
            [&](const auto& kind) { return carry(game, kind, played ? *played : unwanted); }},
        step);
    if (events) game.record_events(nullptr);
    return taken;
}

void sure(const Result<>& taken) {
    if (!taken) throw std::logic_error("a step did not fit its game: " + taken.error().text());
}

}  // namespace hexmarch
