#include "editor/play/network/remote_seat.h"

#include "core/host/prepared.h"
#include "core/model/state_names.h"
#include "editor/kit/text.h"

namespace hexmarch::play {
namespace {

constexpr std::ptrdiff_t most_watched_moves = 80;

}  // namespace

void RemoteSeat::follow(const Cursor& feed) {
    hosting::Happenings happenings = or_fail(hosting::apply_feed(picture_, feed.value()));
    rebuildView();
    std::ranges::move(happenings.moves, std::back_inserter(watched_moves_));
    if (std::ssize(watched_moves_) > most_watched_moves)
        watched_moves_.erase(watched_moves_.begin(), watched_moves_.end() - most_watched_moves);
    if (!happenings.note.empty()) note_ = qs(happenings.note);
    publish(happenings.events);
}

void RemoteSeat::rebuildView() {
    view_.emplace(picture_.value().state);
    if (plans_under_way_.empty()) return;
    SeatState state = view().state();
    for (const auto& [ticket, plan] : plans_under_way_) {
        if (view().check(plan)) hosting::show_prepared(state.board, view().player(), plan);
    }
    view_.emplace(std::move(state));
}

void RemoteSeat::publish(const Events& seen) {
    const Phase before = briefing_.phase;
    briefing_ = picture_.value().briefing;
    if (ending_ && briefing_.phase == Phase::moving) briefing_.phase = Phase::waiting;
    const Phase now = briefing_.phase;
    // A timer may end one turn and begin the next with no wait between them.
    const bool next_turn = std::exchange(published_turn_, view().turn()) != view().turn();
    emit changed(seen);
    if (now == Phase::waiting || now == Phase::autoplaying) return;
    if (now != before || (now == Phase::moving && next_turn))
        emit turnBegan(std::exchange(note_, {}));
}

void RemoteSeat::askForStandings() {
    if (!link_.isJoined()) return;
    link_.ask(Value::object({{"do", "standings"}}), [this](const Cursor& reply) {
        if (!refusalIn(reply).isEmpty()) return;
        emit standingsHeard(decode_entry<std::vector<PublicStanding>>(
            reply["standings"], StateNames{view().state().board}, {}));
    });
}

void RemoteSeat::soundOut(const order::Propose& offer) {
    if (!link_.isJoined()) return;
    const Value order = encode(Order(offer), StateNames{view().state().board});
    link_.ask(Value::object({{"do", "sound_out"}, {"order", order}}),
              [this, offer](const Cursor& reply) {
                  if (!refusalIn(reply).isEmpty()) return;
                  emit sounded(offer, decode_entry<Sounding>(reply["sounding"],
                                                             StateNames{view().state().board}, {}));
              });
}

Value RemoteSeat::inThisTurn(std::string_view action) const {
    return Value::object({{"do", action}, {"turn", view().turn()}});
}

Ticket RemoteSeat::request(Value json, std::optional<Order> plan) {
    const Ticket ticket = last_ticket_ = Ticket(last_ticket_.value + 1);
    // Whoever asked may still hold parts of the view, so nothing changes before it is done.
    const auto later = [this](auto work) {
        QMetaObject::invokeMethod(this, work, Qt::QueuedConnection);
    };
    if (!link_.isJoined()) {
        later([this, ticket] {
            emit acknowledged(
                {.ticket = ticket, .host_refusal = tr("There is no connection to the host")});
        });
        return ticket;
    }
    const auto show = [this] {
        rebuildView();
        publish({});
    };
    if (plan) {
        plans_under_way_.emplace(ticket, *std::move(plan));
        later(show);
    }
    link_.ask(std::move(json), [this, ticket, show](const Cursor& reply) {
        const QString why = refusalIn(reply);
        if (plans_under_way_.erase(ticket) > 0 && !why.isEmpty()) show();
        emit acknowledged({.ticket = ticket, .host_refusal = why});
    });
    return ticket;
}

Ticket RemoteSeat::give(const Order& order) {
    const bool is_plan = hosting::can_be_prepared(order);
    Value json = is_plan && briefing_.phase != Phase::moving ? Value::object({{"do", "prepare"}})
                                                             : inThisTurn("order");
    json["order"] = encode(order, StateNames{view().state().board});
    return request(std::move(json), is_plan ? std::optional(order) : std::nullopt);
}

Ticket RemoteSeat::undo() {
    return request(inThisTurn("undo"));
}

void RemoteSeat::endTurn() {
    if (briefing_.phase != Phase::moving) return;
    ending_ = true;
    publish({});
    link_.ask(inThisTurn("end_turn"), [this](const Cursor& reply) {
        ending_ = false;
        if (const QString why = refusalIn(reply); !why.isEmpty()) note_ = why;
        publish({});
    });
}

void RemoteSeat::autoplay(const Autoplay& plan) {
    Value json = encode(plan, StateNames{view().board()});
    json["do"] = "hand_over";
    link_.ask(std::move(json));
}

void RemoteSeat::stopAutoplay() {
    link_.ask(Value::object({{"do", "take_back"}}));
}

}  // namespace hexmarch::play
