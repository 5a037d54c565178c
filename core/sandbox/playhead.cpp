#include "core/sandbox/playhead.h"

#include "core/base/text.h"
#include "core/session/play.h"
#include "core/sim/orders.h"

namespace hexmarch {
namespace {

Upcoming trace(const Game& game, Decision decision) {
    Upcoming upcoming;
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
    std::optional<Decision> fresh = next_decision(game, Explain::yes);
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
