// How a match is begun and played. What it tells a seat is in match_updates.cpp, and how it leads
// to the next in match_sequel.cpp.

#include "core/match/match.h"

#include "core/ai/advice.h"
#include "core/ai/decide.h"
#include "core/io/stored_game.h"
#include "core/match/automation.h"
#include "core/match/by_hand.h"
#include "core/match/sequel_file.h"
#include "core/match/sides.h"
#include "core/match/undo.h"
#include "core/sim/orders.h"
#include "core/sim/turn.h"

namespace hexmarch {
namespace {

Set<PlayerId> humans_of(const GameState& state) {
    Set<PlayerId> humans;
    for (const PlayerId id : state.civilized_players()) {
        humans.set(id, state.players[id].control == Control::human);
    }
    return humans;
}

/// The reasons that the AI gives to the one whose offer it answers.
std::vector<std::string> reasons_told(const std::vector<Decision>& decisions) {
    for (const Decision& decision : decisions) {
        for (const Option& option : decision.options) {
            if (!option.told.empty()) return option.told;
        }
    }
    return {};
}

}  // namespace

Result<Match> Match::begin(GameState start, MatchOptions options) {
    const std::vector<PlayerId> living = Game(start).living_players();
    if (living.empty()) return refuse("nobody in this scenario has a city or a unit to play with");
    const auto is_human = [&](PlayerId id) { return start.players[id].control == Control::human; };
    for (const PlayerId id : start.minor_players()) {
        if (is_human(id)) start.players[id].control = Control::ai;
    }
    if (std::ranges::none_of(living, is_human)) start.players[living[0]].control = Control::human;
    if (is_human(barbarians)) start.players[barbarians].control = Control::ai;
    for (Unit& unit : start.units) {
        if (is_human(unit.owner) && !is_kept_by_people(unit.role)) {
            unit.role = Role::none;
            unit.target = {};
        }
    }
    return Match(start, humans_of(start), Clients::people,
                 {History(start), std::move(options), {standings_of(Game(start))}});
}

Match Match::for_programs(GameState start, const Set<PlayerId>& seats, AtVictory at_victory) {
    MatchRecord record{History(start)};
    if (at_victory == AtVictory::play_on) record.options.played_on_from = start.header.turn;
    return {std::move(start), seats, Clients::programs, std::move(record)};
}

Result<Match> Match::open(const std::filesystem::path& path, const RulesetPtr& rules) {
    Result<StoredGame> stored = open_stored_game(path, rules);
    if (!stored) return failure(stored);
    const GameState& state = stored->opened.state;
    if (!stored->history) {
        Result<Match> begun = begin(seated_by_front(state));
        if (!begun) return tl::unexpected(Error{begun.error().cause, path.string()});
        begun->note_folder(folder_of(path));
        return begun;
    }
    Result<Match> resumed = read_saved_match(*stored->history, state, rules).map(&Match::resume);
    if (resumed) resumed->loaded_from_ = folder_of(path);
    return resumed;
}

Match Match::resume(SavedMatch saved) {
    const Set<PlayerId> seats = humans_of(saved.state);
    return {std::move(saved.state), seats, Clients::people, std::move(saved.record),
            std::move(saved.news)};
}

Result<> Match::save(const std::filesystem::path& path, const Value& hosting) const {
    SavedNews saved;
    for (const auto& [seat, news] : news_) {
        saved.items[seat] = news.items();
        saved.unread[seat] = static_cast<int>(news.fresh());
    }
    return save_match(game_.state(), record_, saved, hosting, path);
}

Match::Match(GameState state, const Set<PlayerId>& seats, Clients clients, MatchRecord record,
             SavedNews news)
    : game_(std::move(state)), seats_(seats), clients_(clients), record_(std::move(record)) {
    for (const PlayerId id : seats_) {
        std::optional<std::size_t> unread;
        if (news.unread.contains(id)) unread = static_cast<std::size_t>(news.unread[id]);
        news_.try_emplace(id, game_, id, clients, std::move(news.items[id]), unread);
    }
    const PlayerId next = player_to_move(game_);
    const auto living =
        std::ranges::find_if(seats_, [&](PlayerId id) { return game_.is_alive(id); });
    seat_ = seats_.contains(next) ? next : living != seats_.end() ? *living : *seats_.begin();
}

bool Match::is_won() const {
    return is_decided(game_.state().header) &&
           (clients_ == Clients::programs || !is_decided(history().start.header));
}

bool Match::is_given_up_or_lost() const {
    return record_.retired || game_.turn() == max_turn ||
           std::ranges::none_of(seats_, [&](PlayerId id) { return game_.is_alive(id); });
}

bool Match::is_over() const {
    return (is_won() && !record_.options.played_on_from) || is_given_up_or_lost();
}

Allowed<> Match::may_act(PlayerId seat) const {
    if (is_over()) return refuse(RefusalCode::game_over);
    const Header& header = game_.state().header;
    if (!header.in_turn || header.active != seat || seat != seat_) {
        return refuse(RefusalCode::not_your_turn);
    }
    return {};
}

void Match::play_on() {
    if (!can_play_on()) return;
    record_.options.played_on_from = game_.turn();
    bar_undo(RefusalCode::game_won);
}

Events Match::take(const TimelineStep& step, const std::vector<std::string>& reasons) {
    std::map<PlayerId, SeatNews::BeforeStep> before;
    for (const auto& [seat, news] : news_) {
        if (game_.is_alive(seat)) before.emplace(seat, news.before(game_, step));
    }
    Events events;
    if (clients_ == Clients::programs) {
        sure(take_step(game_, step, &events));
    } else {
        const bool last = ends_round(game_, step);
        sure(record_.history.take(game_, step, events));
        if (last) record_.standings.push_back(standings_of(game_));
    }
    for (const auto& [seat, noted] : before) news_.at(seat).after(game_, noted, events, reasons);
    if (std::holds_alternative<TurnEnded>(step)) bar_undo(RefusalCode::nothing_to_undo);
    return events;
}

Allowed<> Match::give(const Order& order) {
    if (Allowed<> turn = may_act(seat_); !turn) return turn;
    SeatNews& news = news_.at(seat_);
    const Order meant = news.ids().to_game(order);
    if (const Allowed<Plan> plan = plan_order(game_, seat_, meant); !plan) {
        return tl::unexpected(news.ids().to_seat(plan.error()));
    }
    if (clients_ == Clients::people) {
        give_by_hand(meant);
    } else {
        take(step_of(game_, {meant}));
        take_answers();
    }
    if (const auto* move = std::get_if<order::Move>(&meant))
        news.note_halt(game_, move->unit, move->to);
    return {};
}

void Match::give_by_hand(const Order& order) {
    UndoPoint point{game_.state(), history().open.steps.size()};
    for (const auto& [seat, news] : news_) point.news.emplace(seat, news.mark());
    const Findings before(game_, seat_);

    Events events = take(step_of(game_, orders_by_hand(game_, order)));
    if (std::holds_alternative<order::Assign>(order)) {
        std::ranges::move(run_automated(), std::back_inserter(events));
    }

    const std::optional<RefusalCode> barrier =
        take_answers() ? RefusalCode::discovery_made : undo_barrier(events, before, {game_, seat_});
    if (!barrier || record_.options.free_undo) {
        undo_points_.push_back(std::move(point));
    } else {
        bar_undo(*barrier);
    }
}

bool Match::take_answers() {
    bool answered = false;
    while (const std::optional<Decision> answer = due_answer(game_, Explain::yes, seats_)) {
        take(Decided::from(*answer), reasons_told({*answer}));
        answered = true;
    }
    return answered;
}

Allowed<> Match::can_undo() const {
    if (Allowed<> turn = may_act(seat_); !turn) return turn;
    if (undo_points_.empty()) return refuse(undo_barrier_);
    return {};
}

Allowed<> Match::undo() {
    if (Allowed<> able = can_undo(); !able) return able;
    UndoPoint& point = undo_points_.back();
    game_ = Game(std::move(point.state));
    record_.history.open.keep(point.steps);
    for (auto& [seat, mark] : point.news) news_.at(seat).return_to(std::move(mark));
    undo_points_.pop_back();
    return {};
}

void Match::bar_undo(RefusalCode why) {
    undo_points_.clear();
    undo_barrier_ = why;
}

void Match::limit_undo(std::size_t orders) {
    if (undo_points_.size() <= orders) return;
    undo_points_.erase(undo_points_.begin(),
                       undo_points_.end() - static_cast<std::ptrdiff_t>(orders));
    undo_barrier_ = RefusalCode::nothing_to_undo;
}

Events Match::run_automated() {
    Events events;
    while (const auto decision = decide_automated(PlayerView(game_, seat_), Explain::no)) {
        Decided step = Decided::from(*decision);
        const bool for_person = clients_ == Clients::people;
        if (for_person && finds_no_work(step)) step.orders = orders_to_release(step.unit);
        std::ranges::move(take(step), std::back_inserter(events));
        const Unit* unit = game_.state().units.find(step.unit);
        if (for_person && unit && unit->role == Role::none)
            news_.at(seat_).note_out_of_work(game_, *unit);
    }
    return events;
}

void Match::release_attacked() {
    SeatNews& news = news_.at(seat_);
    if (!news.is_watching() || autoplayed_.contains(seat_) || !may_act(seat_)) return;
    for (const auto& [unit, damage] : attacked_while_automated(game_, news)) {
        take(step_of(game_, orders_to_release(unit)));
        if (const Unit* released = game_.state().units.find(unit))
            news.note_alarmed(game_, *released, damage);
    }
}

void Match::play_out_turn() {
    const auto awaits_reasons = [&](const Proposal& offer) {
        const PlayerId active = game_.state().header.active;
        return seats_.contains(offer.from) && (offer.from == active || offer.to == active);
    };
    if (keeps_ai_turns_) ai_turns_.insert_or_assign(game_.state().header.active, game_.state());
    while (game_.state().header.in_turn) {
        const bool explain = std::ranges::any_of(game_.state().proposals, awaits_reasons);
        std::vector<Decision> explained;
        const TimelineStep step = next_step(game_, explain ? &explained : nullptr, seats_);
        take(step, reasons_told(explained));
    }
}

void Match::end_turn() {
    if (!may_act(seat_)) return;
    autoplayed_.erase(seat_);
    mark_news_read(seat_);
    news_.at(seat_).forget_old(game_.turn());
    while (const auto answer = decide_choice(PlayerView(game_, seat_), Explain::no))
        take(Decided::from(*answer));
    // Ruins that an explorer finds now are left for the seat to choose from in its next turn.
    run_automated();
    take(TurnEnded{});
}

void Match::autoplay_turn() {
    if (!may_act(seat_)) return;
    autoplayed_.insert(seat_);
    news_.at(seat_).forget_old(game_.turn());
    play_out_turn();
}

void Match::release_roles() {
    if (!may_act(seat_)) return;
    std::vector<Order> orders;
    for (const UnitId id : game_.holdings(seat_).units) {
        if (!is_kept_by_people(game_[id].role)) orders.emplace_back(order::Assign{id});
    }
    // The AI locks every tile that it wants worked, which would leave the focus without effect.
    for (const CityId id : game_.holdings(seat_).cities) {
        for (const Tile tile : game_[id].locked)
            orders.emplace_back(order::LockTile{id, tile, true});
    }
    if (!orders.empty()) take(step_of(game_, std::move(orders)));
}

void Match::advance(const std::stop_token& stop) {
    while (!is_over() && !stop.stop_requested()) {
        const bool begins = !game_.state().header.in_turn;
        if (begins) take(next_step(game_));
        const PlayerId player = game_.state().header.active;
        if (seats_.contains(player) && game_.is_alive(player)) {
            seat_ = player;
            if (begins) release_attacked();
            return;
        }
        play_out_turn();
    }
}

}  // namespace hexmarch
