// How a hosted game is played. Its file is in hosted_game_file.cpp.

#include "core/host/hosted_game.h"

#include "core/base/json.h"
#include "core/host/limits.h"
#include "core/host/prepared.h"
#include "core/match/protocol/replies.h"
#include "core/match/shared_layers.h"
#include "core/sim/orders.h"
#include "core/view/known_state.h"

namespace hexmarch::hosting {
namespace {

template <class T>
void keep_last(std::vector<T>& list, std::size_t count) {
    if (list.size() > count)
        list.erase(list.begin(), list.end() - static_cast<std::ptrdiff_t>(count));
}

}  // namespace

Value::List HostedSeat::answer() const {
    Value::List events;
    for (const std::string& line : record.answer)
        events.push_back(parse_json(line, {}).value_or(Value()));
    return events;
}

Result<HostedGame> HostedGame::begin(GameState start) {
    const std::vector<PlayerId> living = Game(start).living_players();
    const auto is_human = [&](PlayerId id) { return start.players[id].control == Control::human; };
    if (std::ranges::none_of(living, is_human))
        return refuse("no player with a city or a unit is human, so there is no seat to host");
    return Match::begin(std::move(start)).map([](Match match) {
        return HostedGame(std::move(match));
    });
}

HostedGame::HostedGame(Match match) : match_(std::move(match)) {
    for (const PlayerId id : match_.seats()) seats_.try_emplace(id);
}

bool HostedGame::is_playing(PlayerId id) const {
    return match_.game().is_alive(id) && !seat(id).record.resigned;
}

bool HostedGame::is_anybody_playing() const {
    return std::ranges::any_of(match_.seats(), [&](PlayerId id) { return is_playing(id); });
}

bool HostedGame::is_stand_in_due() const {
    if (!mover() || !seat(mover()).record.stand_in) return false;
    const auto will_return = [&](PlayerId id) {
        const std::optional<StandIn>& stand_in = seat(id).record.stand_in;
        return is_playing(id) && (!stand_in || stand_in->plan.turns > 0);
    };
    return seat(mover()).record.resigned || std::ranges::any_of(match_.seats(), will_return);
}

Outcome HostedGame::apply(const Command& command) {
    commands_ = command.number;
    Outcome outcome;
    carry_out(command, outcome);
    if (!command.seat) return outcome;

    HostedSeat& giver = seats_.at(command.seat);
    if (!outcome.turn_passed)
        ++(command.act == Act::chat ? giver.chat_lines_in_turn : giver.commands_in_turn);
    if (Set{Act::give, Act::undo, Act::end_turn, Act::take_events}.contains(command.act)) {
        giver.record.answer = std::exchange(giver.record.unsent_events, {});
    } else if (!command.receipt.empty()) {
        giver.record.answer.clear();
    }
    if (!command.receipt.empty()) giver.record.receipts.push_back(command.receipt);
    keep_last(giver.record.receipts, limits::receipts_kept);
    return outcome;
}

void HostedGame::carry_out(const Command& command, Outcome& outcome) {
    const PlayerId id = command.seat;
    switch (command.act) {
        case Act::start: started_ = true; return pass_turn(outcome);
        case Act::give: give(id, command.order.value()); return after_order(id, outcome);
        case Act::undo: std::ignore = match_.undo(); return after_order(id, outcome);
        case Act::prepare: return prepare(id, command.order.value(), outcome);
        case Act::time_out: notes_[id] = "Your last turn ran out of time"; [[fallthrough]];
        case Act::end_turn: match_.end_turn(); return pass_turn(outcome);
        case Act::stand_in_plays: play_for(id); return pass_turn(outcome);
        case Act::hand_over: return set_stand_in(id, command.stand_in, outcome);
        case Act::take_back: return set_stand_in(id, std::nullopt, outcome);
        case Act::resign:
            seats_.at(id).record.resigned = true;
            set_stand_in(id, StandIn(), outcome);
            if (!is_anybody_playing()) pass_turn(outcome);
            return;
        case Act::take_events: return;
        case Act::chat: break;
    }
    chat_.push_back(command.line);
    keep_last(chat_, limits::chat_lines_kept);
}

void HostedGame::give(PlayerId id, const Order& order) {
    const Game& game = match_.game();
    // That land is empty is worth knowing too, against a person who might have been there.
    const bool knows_a_rival = std::ranges::any_of(match_.seats(), [&](PlayerId other) {
        return game.team_of(other) != game.team_of(id) && game.has_met(id, other);
    });
    const auto before = knows_a_rival ? fog_of({game, id}) : std::vector<std::uint8_t>();
    std::ignore = match_.give(match_.news(id).ids().to_seat(order));
    match_.limit_undo(limits::undo_depth);
    if (knows_a_rival && !std::ranges::equal(fog_of({game, id}), before, std::less_equal()))
        match_.bar_undo(RefusalCode::discovery_made);
}

void HostedGame::after_order(PlayerId id, Outcome& outcome) {
    refresh(id, Cause::own_order, outcome);
    // A seat that has lost its last piece has no turn left to end.
    if (match_.is_over() || !match_.game().is_alive(id)) pass_turn(outcome);
}

void HostedGame::prepare(PlayerId id, const Order& order, Outcome& outcome) {
    HostedSeat& waiting = seats_.at(id);
    add_prepared(waiting.record.prepared, order);
    auto picture = std::make_shared<SeatPicture>(*waiting.picture);
    show_prepared(picture->state.board, picture->state.viewpoint.player,
                  match_.news(id).ids().to_seat(order));
    waiting.picture = picture;
    outcome.refreshes.push_back({id, std::move(picture)});
}

void HostedGame::play_for(PlayerId id) {
    SeatRecord& record = seats_.at(id).record;
    record.played_by_ai = true;
    match_.autoplay_turn();
    if (!record.stand_in || record.stand_in->plan.turns == 0) return;
    if (--record.stand_in->plan.turns > 0) return;
    record.stand_in.reset();
    notes_[id] = "Autoplay has ended";
}

void HostedGame::set_stand_in(PlayerId id, std::optional<StandIn> stand_in, Outcome& outcome) {
    HostedSeat& changed = seats_.at(id);
    changed.record.stand_in = stand_in;
    match_.news(id).set_watching(!stand_in);
    if (id == mover()) {
        if (stand_in && !stand_in->until_joined) match_.mark_news_read(id);
        open_turn();
        return refresh(id, Cause::turn_passed, outcome);
    }
    // Another's turn is under way, of which this seat may learn nothing yet.
    auto picture = std::make_shared<SeatPicture>(*changed.picture);
    picture->briefing.phase = phase_of(id);
    if (changed.record.resigned) changed.record.last_picture = json_line(feed_json({}, *picture));
    changed.picture = picture;
    outcome.refreshes.push_back({id, std::move(picture)});
}

void HostedGame::pass_turn(Outcome& outcome) {
    const PlayerId last = match_.seat();
    if (is_anybody_playing()) match_.advance();
    if (!match_.is_over() && !is_anybody_playing()) match_.retire();
    outcome.turn_passed = true;

    for (auto& [id, each] : seats_) {
        const bool concerned = !each.picture || !mover() || id == mover() || id == last ||
                               !match_.game().is_alive(id) || match_.news(id).has_undelivered();
        if (concerned) refresh(id, Cause::turn_passed, outcome);
        each.commands_in_turn = each.chat_lines_in_turn = 0;
    }
    if (!mover()) return;
    const std::size_t steps = match_.history().open.steps.size();
    open_turn();
    if (match_.history().open.steps.size() != steps) refresh(mover(), Cause::own_order, outcome);
}

void HostedGame::open_turn() {
    SeatRecord& record = seats_.at(mover()).record;
    if (!record.stand_in && std::exchange(record.played_by_ai, false)) match_.release_roles();
    for (const Order& order : std::exchange(record.prepared, {}))
        std::ignore = match_.give(match_.news(mover()).ids().to_seat(order));
    match_.limit_undo(0);
}

Phase HostedGame::phase_of(PlayerId id) const {
    if (match_.is_over()) return Phase::over;
    if (!is_playing(id)) return Phase::defeated;
    if (seat(id).record.stand_in) return Phase::autoplaying;
    return match_.may_act(id) ? Phase::moving : Phase::waiting;
}

SeatPicture HostedGame::picture_of(PlayerId id, SeatUpdate update) {
    SeatPicture picture{std::move(update.state), std::move(update.briefing)};
    share_layers(picture.state.board, seat(id).picture ? &seat(id).picture->state.board : nullptr);
    picture.briefing.phase = phase_of(id);
    picture.briefing.hosted = true;
    picture.briefing.shared = picture.briefing.can_play_on = false;
    for (const Order& order : seat(id).record.prepared) {
        if (!plan_order(match_.game(), id, order)) continue;
        show_prepared(picture.state.board, picture.state.viewpoint.player,
                      match_.news(id).ids().to_seat(order));
    }
    return picture;
}

void HostedGame::refresh(PlayerId id, Cause cause, Outcome& outcome) {
    HostedSeat& told = seats_.at(id);
    SeatRecord& record = told.record;
    if (told.is_out() && !match_.is_over()) return match_.news(id).drop_undelivered();
    SeatUpdate update = match_.update(id);
    std::ranges::transform(protocol::events_of(update), std::back_inserter(record.unsent_events),
                           json_line);
    keep_last(record.unsent_events,
              record.stand_in ? limits::events_kept_under_the_ai : limits::events_kept);

    if (record.stand_in) {
        if (const std::string why = alarm_in(update, record.stand_in->plan.alarms); !why.empty()) {
            record.stand_in.reset();
            notes_[id] = "Autoplay stopped: " + why;
        }
    }
    match_.news(id).set_watching(!record.stand_in);
    Happenings happenings{.moves = match_.take_watched_moves(id)};
    if (cause == Cause::own_order) happenings.events = update.events;
    if (phase_of(id) == Phase::moving) happenings.note = std::exchange(notes_[id], {});

    told.picture = std::make_shared<SeatPicture>(picture_of(id, std::move(update)));
    record.last_picture =
        phase_of(id) == Phase::defeated ? json_line(feed_json({}, *told.picture)) : "";
    outcome.refreshes.push_back({id, told.picture, std::move(happenings)});
}

}  // namespace hexmarch::hosting
