#include "core/match/seat_news.h"

#include "core/match/shared_layers.h"
#include "core/sim/map/units.h"
#include "core/sim/turn.h"
#include "core/view/known_state.h"

namespace hexmarch {
namespace {

constexpr std::size_t most_watched_moves = 80;
constexpr int turns_of_news = 20;

/// Walks and the blows of others are shown on the map, and are no news.
bool is_news(const Event& event, PlayerId seat) {
    if (event.kind == EventKind::attacked) return event.player == seat || event.other == seat;
    if (event.kind != EventKind::moved) return true;
    return event.detail == EventDetail::led_away ||
           (event.detail != EventDetail::none && event.player == seat);
}

bool answers(const Event& event, const Proposal& offer) {
    return (event.kind == EventKind::proposal || event.kind == EventKind::agreement) &&
           Set{event.player, event.other} == Set{offer.from, offer.to};
}

/// Adds to the news of a refusal what was refused, which both sides know.
void recall_terms(Event& event, const std::vector<Proposal>& offers) {
    if (event.detail != EventDetail::declined) return;
    for (const Proposal& offer : offers) {
        if (offer.to == event.player && offer.from == event.other) event.terms = Boxed(offer.terms);
    }
}

/// A unit that rests asks for no orders, so its owner is told when it is fit again.
bool is_resting(const Unit& unit) {
    return unit.hp < unit_health && unit.stance != Stance::ready && unit.role == Role::none;
}

/// Whether only the sight of an enemy would wake it as its turn begins.
bool is_watchful(const Unit& unit) {
    return unit.stance == Stance::alert ||
           (unit.stance == Stance::healing && unit.hp < unit_health);
}

}  // namespace

SeatNews::SeatNews(const Game& game, PlayerId seat, Clients clients, std::vector<NewsItem> saved,
                   std::optional<std::size_t> unread)
    : clients_(clients), ids_(game, seat), items_(std::move(saved)) {
    ids_.hear_of(game, players_in(items_));
    const auto recent = [&](const NewsItem& item) { return item.event.turn >= game.turn() - 1; };
    read_ = unread
                ? items_.size() - std::min(*unread, items_.size())
                : static_cast<std::size_t>(std::ranges::find_if(items_, recent) - items_.begin());
}

SeatNews::BeforeStep SeatNews::before(const Game& game, const TimelineStep& step) const {
    const PlayerId seat = ids_.seat();
    const auto* decided = std::get_if<Decided>(&step);
    const PlayerId mover = decided ? decided->player : player_to_move(game);
    BeforeStep before{Witness(game, seat)};
    for (const Proposal& offer : game.state().proposals) {
        if (offer.from == seat && offer.to == mover) before.offers.push_back(offer);
        if (offer.to == seat && mover == seat) before.received.push_back(offer);
    }
    if (mover != seat || decided) return before;
    const bool ending = std::holds_alternative<TurnEnded>(step);
    for (const UnitId id : game.holdings(seat).units) {
        const Unit& unit = game[id];
        if (ending && is_resting(unit)) before.resting.push_back(id);
        if (ending) continue;
        if (is_watchful(unit)) before.watchful.push_back(id);
        if (const Tile goal = unit.road_to ? unit.road_to : unit.destination)
            before.journeys.emplace_back(id, goal);
    }
    return before;
}

void SeatNews::after(const Game& game, const BeforeStep& before, const Events& events,
                     const std::vector<std::string>& reasons) {
    std::vector<Proposal> closed = before.offers;
    std::erase_if(closed,
                  [&](const Proposal& offer) { return game.state().proposals.find(offer.id); });
    Events perceived;
    for (const Event& event : events) {
        const std::optional<Event> known = before.witness.perceive(event);
        if (!known) continue;
        NewsItem item{perceived.emplace_back(*known)};
        recall_terms(item.event, before.offers);
        recall_terms(item.event, before.received);
        if (std::erase_if(closed, [&](const Proposal& offer) { return answers(event, offer); }) >
            0) {
            item.reasons = reasons;
        }
        add(game, std::move(item));
    }
    for (const Proposal& offer : closed) {
        const Event lapse{.kind = EventKind::proposal,
                          .detail = EventDetail::unanswered,
                          .player = offer.to,
                          .other = offer.from,
                          .turn = game.turn()};
        add(game, {lapse, std::vector<std::string>()});
    }
    note_units(game, before);
    if (watching_) watch(game, perceived);
}

void SeatNews::note_units(const Game& game, const BeforeStep& before) {
    for (const auto& [unit, goal] : before.journeys) note_halt(game, unit, goal);
    for (const UnitId id : before.watchful) {
        const Unit* unit = game.state().units.find(id);
        if (unit && unit->stance == Stance::ready) note_alarmed(game, *unit, 0);
    }
    for (const UnitId id : before.resting) {
        const Unit* unit = game.state().units.find(id);
        if (unit && unit->hp == unit_health) {
            note_unit(game, *unit, EventKind::unit_report, EventDetail::healed);
        }
    }
}

void SeatNews::note_out_of_work(const Game& game, const Unit& unit) {
    note_unit(game, unit, EventKind::unit_report, EventDetail::out_of_work);
}

void SeatNews::note_alarmed(const Game& game, const Unit& unit, int damage) {
    note_unit(game, unit, EventKind::unit_report, EventDetail::alarmed, damage);
}

void SeatNews::note_halt(const Game& game, UnitId id, Tile goal) {
    const Unit* unit = game.state().units.find(id);
    if (!unit || unit->destination || unit->road_to || unit->at == goal || unit->role != Role::none)
        return;
    const Knowledge known(game, unit->owner);
    const bool alarmed =
        std::ranges::any_of(game.grid().within(unit->at, sight_range(game, *unit)), [&](Tile tile) {
            return known.military(tile) && game.at_war(unit->owner, game.occupier(tile));
        });
    note_unit(game, *unit, EventKind::moved,
              alarmed ? EventDetail::halted_by_enemy : EventDetail::halted_by_obstacle);
}

void SeatNews::forget_old(int turn) {
    const std::size_t unread = fresh();
    std::erase_if(items_,
                  [&](const NewsItem& old) { return old.event.turn < turn - turns_of_news; });
    read_ = items_.size() - std::min(unread, items_.size());
}

void SeatNews::return_to(Mark mark) {
    ids_ = std::move(mark.ids);
    items_.resize(mark.items);
    watched_moves_.resize(std::min(mark.watched_moves, watched_moves_.size()));
    undelivered_.resize(std::min(mark.undelivered, undelivered_.size()));
}

void SeatNews::add(const Game& game, NewsItem item) {
    const Event& event = undelivered_.emplace_back(item).event;
    ids_.hear_of(game, players_in(event));
    if (clients_ == Clients::programs || !is_news(event, ids_.seat())) return;
    // A captured unit's walk gets a single item, for its last visible step.
    if (event.detail == EventDetail::led_away && fresh() > 0) {
        const Event& last = items_.back().event;
        if (last.detail == event.detail && last.turn == event.turn && last.unit == event.unit) {
            items_.pop_back();
        }
    }
    items_.push_back(std::move(item));
}

void SeatNews::note_unit(const Game& game, const Unit& unit, EventKind kind, EventDetail detail,
                         int amount) {
    add(game, {{.kind = kind,
                .detail = detail,
                .player = unit.owner,
                .unit = unit.id,
                .at = unit.at,
                .amount = amount,
                .turn = game.turn(),
                .unit_type = unit.type,
                .unit_name = unit.name}});
}

void SeatNews::watch(const Game& game, const Events& perceived) {
    const PlayerId seat = ids_.seat();
    const Header& header = game.state().header;
    if ((header.in_turn && header.active == seat) || watched_moves_.size() == most_watched_moves) {
        return;
    }
    WatchedMove move;
    for (const Event& event : perceived) {
        const bool blow = event.kind == EventKind::attacked;
        if (event.player == seat || (!blow && event.kind != EventKind::moved)) continue;
        move.hostile |= blow || (event.player && game.at_war(seat, event.player));
        move.place = event.at ? event.at : event.from;
        move.events.push_back(event);
    }
    if (move.events.empty()) return;
    move.board = seat_board(game, ids_);
    share_layers(move.board, watched_moves_.empty() ? nullptr : &watched_moves_.back().board);
    move.fog = fog_of({game, seat});
    move.events = ids_.to_seat(std::move(move.events));
    watched_moves_.push_back(std::move(move));
}

}  // namespace hexmarch
