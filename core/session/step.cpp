#include "core/session/step.h"

#include "core/sim/turn.h"

namespace hexmarch {
namespace {

Result<> carry(Game& game, const TurnBegun& step, PlayRecord&) {
    begin_turn(game, step.player);
    return {};
}

Result<> carry(Game& game, const Decided& step, PlayRecord& record) {
    const GameState& state = game.state();
    if (!state.header.in_turn || state.header.active != step.player) {
        return game.refuse("it is not the turn of {}", step.player);
    }
    if (step.unit && !state.units.find(step.unit))
        return refuse("there is no unit {}", step.unit.value);
    if (step.city && !state.cities.find(step.city))
        return refuse("there is no city {}", step.city.value);
    act_on(game, step.as_decision(), record);
    return {};
}

Result<> carry(Game& game, const TurnEnded&, PlayRecord&) {
    if (!game.state().header.in_turn) return refuse("no turn is open");
    end_turn(game);
    return {};
}

Result<> carry(Game& game, const Changed& step, PlayRecord&) {
    GameState state = game.state();
    for (const Edit& edit : step.edits) {
        Result<Edited> edited = apply_edit(state, edit);
        if (!edited) return failure(edited);
        state = std::move(edited->state);
    }
    game = Game(std::move(state));
    return {};
}

}  // namespace

Decided Decided::from(const Decision& decision) {
    const Option& choice = decision.choice();
    return {decision.player, decision.unit, decision.city,     choice.goal,
            choice.target,   choice.orders, decision.progress, decision.again};
}

Decision Decided::as_decision() const {
    return {.player = player,
            .unit = unit,
            .city = city,
            .options = {{.goal = goal, .target = target, .orders = orders}},
            .progress = progress,
            .again = again};
}

TimelineStep next_step(const Game& game) {
    if (!game.state().header.in_turn) return TurnBegun{player_to_move(game)};
    const std::optional<Decision> decision = next_decision(game, Explain::no);
    return decision ? TimelineStep(Decided::from(*decision)) : TurnEnded{};
}

bool ends_round(const Game& game, const TimelineStep& step) {
    return std::holds_alternative<TurnEnded>(step) && game.state().header.active == barbarians;
}

Result<> take_step(Game& game, const TimelineStep& step, Events* events, PlayRecord* played) {
    PlayRecord unwanted;
    game.record_events(events);
    Result<> taken = std::visit(
        [&](const auto& kind) { return carry(game, kind, played ? *played : unwanted); }, step);
    game.record_events(nullptr);
    return taken;
}

void sure(const Result<>& taken) {
    if (!taken) throw std::logic_error("a step did not fit its game: " + taken.error().text());
}

}  // namespace hexmarch
