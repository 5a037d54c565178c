#include "core/sandbox/playhead.h"

#include "core/base/text.h"
#include "core/session/play.h"
#include "core/sim/orders.h"
#include "core/text/event_words.h"
#include "core/text/operation_words.h"

namespace hexmarch {
namespace {

std::vector<std::string> intents_of(const GameState& state, PlayerId player, const Option& option) {
    std::vector<std::string> lines;
    for (const Order& order : option.orders) {
        if (const auto* offer = std::get_if<order::Propose>(&order)) {
            lines.push_back(offer_words(state, {{}, player, offer->to, offer->terms}));
        }
    }
    if (!option.update) return lines;
    const MemoryUpdate& update = *option.update;
    for (const Operation& operation : update.operations) {
        lines.push_back(title_of(state, operation) + ". " + stage_words(operation));
    }
    for (int number = 0; const Manoeuvre& manoeuvre : update.line.value_or(TacticalLine())) {
        lines.push_back(fmt::format("{}. {}", ++number, manoeuvre_words(state, manoeuvre)));
    }
    return lines;
}

Upcoming trace(const Game& game, Decision decision) {
    const GameState& state = game.state();
    Upcoming upcoming{.mover = state.header.active};
    for (const Option& option : decision.options) {
        upcoming.intents.push_back(intents_of(state, decision.player, option));
    }
    if (decision.unit) upcoming.path = {game[decision.unit].at};
    if (decision.city) upcoming.path = {game[decision.city].at};
    for (const Order& order : decision.choice().orders) {
        if (const Result<Plan> plan = check_order(game, decision.player, order)) {
            upcoming.path.insert(upcoming.path.end(), plan->path.begin(), plan->path.end());
        }
        std::visit(Overloaded{
                       [&](const order::Attack& attack) { upcoming.strike = attack.target; },
                       [&](const order::Bombard& shot) { upcoming.strike = shot.target; },
                       [&](const order::Pillage&) {
                           if (!upcoming.path.empty()) upcoming.strike = upcoming.path.back();
                       },
                       [&](const order::Answer& answer) {
                           if (const Proposal* offer = state.proposals.find(answer.proposal))
                               upcoming.offer = offer_words(state, *offer);
                       },
                       [](const auto&) {},
                   },
                   order);
    }
    upcoming.decision = std::move(decision);
    return upcoming;
}

/// Adds reasons to a recorded decision if the current AI makes the same one. The AI that recorded a
/// replay may have chosen differently.
Decision explained(const Game& game, const Decided& decided) {
    // In a record, an offer may wait for the turn of its addressee, as that of a person does.
    std::optional<Decision> fresh = decided.player == game.state().header.active
                                        ? own_decision(game, Explain::yes)
                                        : next_decision(game, Explain::yes);
    if (fresh && Decided::from(*fresh) == decided) return *std::move(fresh);
    Decision recorded = decided.as_decision();
    recorded.subject = decided.unit      ? name_of(game.state(), game[decided.unit])
                       : decided.city    ? name_of(game.state(), game[decided.city])
                       : decided.topic() ? humanize(key_of(*decided.topic()))
                                         : "Empire";
    recorded.options.front().why =
        fresh ? fmt::format("as recorded; the AI would now choose \"{}\" for {}",
                            humanize(fresh->choice().goal), fresh->subject)
              : "as recorded; the AI would now end the turn";
    return recorded;
}

}  // namespace

TimelineStep Playhead::next(const Timeline& timeline) const {
    if (at_ == timeline.end()) return next_step(game_);
    TimelineStep step = timeline.step_at(at_);
    // Under other rules, the piece of a recorded decision may be gone by now.
    if (auto* decided = std::get_if<Decided>(&step)) {
        if (!game_.state().units.find(decided->unit)) decided->unit = {};
        if (!game_.state().cities.find(decided->city)) decided->city = {};
    }
    return step;
}

Result<> Playhead::take(Timeline& timeline, TimelineStep step) {
    if (at_ < timeline.end()) {
        timeline.follow(game_, at_);
    } else if (Result<> taken = timeline.extend(game_, std::move(step)); !taken) {
        return taken;
    }
    at_ = timeline.after(at_);
    return {};
}

std::optional<Upcoming> Playhead::look_ahead(const Timeline& timeline) const {
    Playhead trial = *this;
    for (std::size_t turns = 0; turns <= game_.state().players.size();) {
        const TimelineStep step = trial.next(timeline);
        if (const auto* decided = std::get_if<Decided>(&step)) {
            return trace(trial.game_, explained(trial.game_, *decided));
        }
        if (std::holds_alternative<TurnEnded>(step)) ++turns;
        if (trial.at_ < timeline.end()) {
            timeline.follow(trial.game_, trial.at_);
            trial.at_ = timeline.after(trial.at_);
        } else {
            sure(take_step(trial.game_, step));
        }
    }
    return {};
}

}  // namespace hexmarch
