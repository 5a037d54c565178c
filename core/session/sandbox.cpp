#include "core/session/sandbox.h"

#include "core/sim/orders.h"
#include "core/sim/turn.h"

namespace hexmarch {
namespace {

constexpr std::size_t longest_history = 2000;

/// Ends and begins turns until one has a decision to make, for at most a round.
std::optional<Decision> seek_decision(Game& game, Explain explain) {
    const Header& header = game.state().header;
    for (std::size_t turns = 0; turns <= game.state().players.size(); ++turns) {
        if (!header.in_turn) begin_turn(game, player_to_move(game));
        if (std::optional<Decision> decision = next_decision(game, explain)) return decision;
        end_turn(game);
    }
    return {};
}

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
                       [&](const order::Pillage&) { upcoming.strike = upcoming.path.back(); },
                       [](const auto&) {},
                   },
                   order);
    }
    upcoming.decision = std::move(decision);
    return upcoming;
}

}  // namespace

Sandbox::Sandbox(GameState state) : game_(std::move(state)) {
    look_ahead();
}

template <class Change>
void Sandbox::step(Change change) {
    if (history_.size() == longest_history) history_.pop_front();
    history_.push_back({state(), events_.size()});
    PlayRecord record;
    game_->record_events(&events_);
    change(record);
    game_->record_events(nullptr);
    look_ahead();
}

void Sandbox::look_ahead() {
    Game trial = *game_;
    std::optional<Decision> decision = seek_decision(trial, Explain::yes);
    upcoming_ = decision ? std::optional(trace(trial, *std::move(decision))) : std::nullopt;
}

void Sandbox::step_decision() {
    step([this](PlayRecord& record) {
        if (std::optional<Decision> decision = seek_decision(*game_, Explain::no)) {
            act_on(*game_, *std::move(decision), record);
        }
    });
}

void Sandbox::step_turn() {
    step([this](PlayRecord& record) {
        if (upcoming_) seek_decision(*game_, Explain::no);
        play_turn(*game_, player_to_move(*game_), record);
    });
}

void Sandbox::step_round(const std::stop_token& stop) {
    step([&](PlayRecord& record) {
        for (bool more = true; more;) {
            const PlayerId player = player_to_move(*game_);
            play_turn(*game_, player, record);
            more = player != barbarians && !stop.stop_requested();
        }
    });
}

void Sandbox::hand_turn_to(PlayerId player) {
    step([this, player](PlayRecord&) { begin_turn(*game_, player); });
}

Result<> Sandbox::edit(const Edit& edit) {
    Result<Edited> edited = apply_edit(state(), edit);
    if (!edited) return failure(edited);
    if (edited->state != state())
        step([&](PlayRecord&) { game_.emplace(std::move(edited->state)); });
    return {};
}

void Sandbox::step_back() {
    if (history_.empty()) return;
    game_.emplace(std::move(history_.back().state));
    events_.resize(history_.back().events);
    history_.pop_back();
    look_ahead();
}

}  // namespace hexmarch
