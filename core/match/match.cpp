#include "core/match/match.h"

#include <boost/algorithm/string/replace.hpp>

#include "core/ai/advice.h"
#include "core/match/news.h"
#include "core/sim/orders.h"
#include "core/sim/turn.h"
#include "core/view/known_state.h"
#include "core/view/seat_view.h"

namespace hexmarch {
namespace {

constexpr std::size_t most_watched_moves = 80;
constexpr int turns_of_news = 20;
constexpr const char* discovery = "that revealed something new";

/// What a player has found out so far, in a form that can be compared.
struct Findings {
    std::ptrdiff_t explored = 0;
    std::size_t outdated = 0;  ///< Tiles that have changed since it saw them.
    std::vector<UnitId> strangers;

    Findings(const Game& game, PlayerId player)
        : outdated(game.state().teams[game.team_of(player)].memories.size()) {
        const Knowledge known(game, player);
        explored = std::ranges::count_if(game.grid().tiles(),
                                         [&](Tile tile) { return known.has_explored(tile); });
        for (const Unit& unit : game.state().units) {
            if (game.team_of(unit.owner) != game.team_of(player) && known.sees(unit.at)) {
                strangers.push_back(unit.id);
            }
        }
    }
    bool exceeds(const Findings& before) const {
        return explored > before.explored || outdated < before.outdated ||
               !std::ranges::includes(before.strangers, strangers);
    }
};

/// Why these events cannot be taken back; empty if they can.
std::string barrier_in(const Events& events) {
    for (const Event& event : events) {
        switch (event.kind) {
            case EventKind::attacked: return "the dice have been rolled";
            case EventKind::met:
            case EventKind::war:
            case EventKind::tech_learned:
            case EventKind::story_event: return discovery;
            default: break;
        }
    }
    return {};
}

/// The unit that an order takes direct control of. None for a promotion, which leaves it at its
/// job.
UnitId unit_in_hand(const Order& order) {
    return std::visit(
        []<class T>(const T& given) {
            if constexpr (requires { UnitId(given.unit); } && !std::same_as<T, order::Promote> &&
                          !std::same_as<T, order::Assign>) {
                return given.unit;
            } else {
                return UnitId();
            }
        },
        order);
}

/// Wraps a human player's orders as a step, without changing the AI's position in its list of
/// questions.
Decided by_hand(const Game& game, std::vector<Order> orders) {
    const PlayerId player = game.state().header.active;
    return {.player = player, .orders = std::move(orders), .progress = game[player].decisions};
}

/// The human player's proposal that a decision answers, if any.
const Proposal* answered_proposal(const Game& game, const Decision& decision) {
    for (const Order& order : decision.choice().orders) {
        const auto* answer = std::get_if<order::Answer>(&order);
        const Proposal* found = answer ? game.state().proposals.find(answer->proposal) : nullptr;
        if (found && game[found->from].control == Control::human) return found;
    }
    return nullptr;
}

/// What the AI tells a person of how it weighed an offer, one reason a line.
std::string reasons_given(const Decision& answer) {
    const auto accept = std::ranges::find(answer.options, "accept", &Option::goal);
    if (accept == answer.options.end()) return {};
    return boost::replace_all_copy(accept->told, "; ", "\n");
}

bool is_kept_by_people(Role role) {
    return role == Role::none || role == Role::worker || role == Role::explorer;
}

}  // namespace

Result<Match> Match::begin(GameState start, MatchOptions options) {
    const std::vector<PlayerId> living = Game(start).living_players();
    if (living.empty()) return refuse("nobody in this scenario has a city or a unit to play with");
    const auto is_human = [&](PlayerId id) { return start.players[id].control == Control::human; };
    if (std::ranges::none_of(living, is_human)) start.players[living[0]].control = Control::human;
    if (is_human(barbarians)) start.players[barbarians].control = Control::ai;
    for (Unit& unit : start.units) {
        if (is_human(unit.owner) && !is_kept_by_people(unit.role)) {
            unit.role = Role::none;
            unit.target = {};
        }
    }

    MatchHistory history{options, Record::beginning_with(start)};
    return Match(std::move(start), std::move(history));
}

Match::Match(GameState state, MatchHistory history)
    : game_(std::move(state)), history_(std::move(history)) {
    const Set<PlayerId> humans = human_seats();
    for (const PlayerId id : humans) {
        const Events& news = history_.news[id];
        const auto recent = [&](const Event& event) { return event.turn >= game_.turn() - 1; };
        read_[id] = static_cast<std::size_t>(std::ranges::find_if(news, recent) - news.begin());
    }
    const PlayerId next = player_to_move(game_);
    const auto living =
        std::ranges::find_if(humans, [&](PlayerId id) { return game_.is_alive(id); });
    seat_ = humans.contains(next) ? next : living != humans.end() ? *living : *humans.begin();
}

Set<PlayerId> Match::human_seats() const {
    Set<PlayerId> humans;
    for (const PlayerId id : game_.state().civilized_players()) {
        humans.set(id, game_[id].control == Control::human);
    }
    return humans;
}

bool Match::waits_for_seat() const {
    const Header& header = game_.state().header;
    return header.in_turn && header.active == seat_ && !is_over();
}

bool Match::is_won() const {
    return is_decided(game_.state().header) && !is_decided(record().start.header);
}

bool Match::is_given_up_or_lost() const {
    return history_.retired ||
           std::ranges::none_of(human_seats(), [&](PlayerId id) { return game_.is_alive(id); });
}

bool Match::is_over() const {
    return (is_won() && !history_.options.played_on_from) || is_given_up_or_lost();
}

bool Match::can_play_on() const {
    return is_over() && !is_given_up_or_lost();
}

void Match::play_on() {
    if (!can_play_on()) return;
    history_.options.played_on_from = game_.turn();
    marks_.clear();
    barrier_ = "the game has been won";
}

std::vector<WatchedMove> Match::take_watched_moves() {
    return std::exchange(watched_moves_[seat_], {});
}

Chronicle Match::chronicle() const {
    Chronicle chronicle{.first_turn = record().first_turn(), .over = is_over()};
    if (chronicle.over) {
        chronicle.winners = winners_of(game_.state().header);
        chronicle.victory = game_.state().header.victory;
        if (is_won()) chronicle.won_on = history_.options.played_on_from.value_or(game_.turn());
    }
    for (const PlayerId id : game_.state().civilized_players()) {
        if (!chronicle.over && game_.team_of(id) != game_.team_of(seat_)) continue;
        PlayerSeries& series = chronicle.players.emplace_back(PlayerSeries{id});
        for (const std::vector<Standing>& round : record().standings) {
            series.turns.push_back(round[id.index() - 1]);
        }
        series.turns.back() = standing_of(game_, id);
    }
    return chronicle;
}

Events Match::take(TimelineStep step) {
    std::map<PlayerId, std::vector<std::uint16_t>> saw;
    for (const PlayerId id : human_seats()) {
        saw[id] = game_.caches().sight[game_.team_of(id).index()];
    }
    std::vector<Proposal> awaited;
    std::ranges::copy_if(game_.state().proposals, std::back_inserter(awaited),
                         [&](const Proposal& offer) { return offer.to == player_to_move(game_); });
    Events events;
    sure(take_step(game_, step, &events));
    history_.record.open.add(std::move(step), events);
    for (const auto& [id, sight] : saw) {
        const std::size_t told = history_.news[id].size();
        tell(id, events, sight);
        for (const Proposal& offer : awaited) {
            if (offer.from == id && !game_.state().proposals.find(offer.id))
                note_answer(history_.news[id], told, game_, offer);
        }
    }
    return events;
}

void Match::tell(PlayerId human, const Events& events, const std::vector<std::uint16_t>& saw) {
    const Witness witness(game_, human, saw);
    Events& news = history_.news[human];
    WatchedMove watched_move;
    for (const Event& event : events) {
        if (std::optional<Event> notice = witness.notice(event)) {
            // A captured unit's walk gets a single notice, for its last visible step.
            const bool goes_on = notice->kind == EventKind::moved && !news.empty() &&
                                 news.back().kind == EventKind::moved &&
                                 news.back().turn == event.turn && news.back().at == event.from;
            if (goes_on) news.pop_back();
            news.push_back(*std::move(notice));
        }
        if (std::optional<Event> seen = witness.sighting(event); seen && event.player != human) {
            watched_move.hostile |=
                event.kind == EventKind::attacked || game_.at_war(human, event.player);
            watched_move.events.push_back(*std::move(seen));
        }
    }
    std::vector<WatchedMove>& watched_moves = watched_moves_[human];
    const bool own_turn = game_.state().header.active == human && game_.state().header.in_turn;
    if (watched_move.events.empty() || own_turn || watched_moves.size() == most_watched_moves)
        return;
    watched_move.board = board_of(game_, human);
    watched_move.fog = fog_of(PlayerView(game_, human));
    watched_moves.push_back(std::move(watched_move));
}

Result<Events> Match::give(const Order& order) {
    if (!waits_for_seat()) return refuse("it is not your turn");
    if (const Result<Plan> plan = check_order(game_, seat_, order); !plan) return failure(plan);

    Mark mark{game_.state(), record().open.steps.size()};
    for (const PlayerId id : human_seats()) {
        mark.news[id] = history_.news[id].size();
        mark.watched_moves[id] = watched_moves_[id].size();
    }
    const Findings before(game_, seat_);
    const std::vector<std::uint16_t> saw = game_.caches().sight[game_.team_of(seat_).index()];

    std::vector<Order> step{order};
    const UnitId taken = unit_in_hand(order);
    if (taken && game_[taken].role != Role::none) step.insert(step.begin(), order::Assign{taken});
    const auto* assign = std::get_if<order::Assign>(&order);
    if (assign && assign->role != Role::none) step.insert(step.begin(), order::Hold{assign->unit});
    Events events = take(by_hand(game_, std::move(step)));
    if (assign) std::ranges::move(run_automated(), std::back_inserter(events));

    note_spoils(mark.state.players[seat_], mark.news[seat_]);
    if (const auto* move = std::get_if<order::Move>(&order))
        note_halt(history_.news[seat_], game_, move->unit, move->to);

    std::string barrier = barrier_in(events);
    if (barrier.empty() && Findings(game_, seat_).exceeds(before)) barrier = discovery;
    if (barrier.empty() || history_.options.free_undo) {
        marks_.push_back(std::move(mark));
    } else {
        marks_.clear();
        barrier_ = std::move(barrier);
    }

    Events seen;
    for (const Event& event : events) {
        if (auto sighting = Witness(game_, seat_, saw).sighting(event)) seen.push_back(*sighting);
    }
    return seen;
}

void Match::note_spoils(const Player& before, std::size_t told) {
    const int culture = game_[seat_].culture - before.culture;
    for (Event& notice : std::span(history_.news[seat_]).subspan(told)) {
        if (notice.kind == EventKind::unit_lost && notice.other == seat_ && culture > 0) {
            notice.text += fmt::format(", and you gain {} culture", culture);
        }
    }
}

Result<> Match::can_undo() const {
    if (!waits_for_seat()) return refuse("it is not your turn");
    if (!marks_.empty()) return {};
    if (barrier_.empty()) return refuse("there is nothing to undo this turn");
    return refuse("undo stops here: {}", barrier_);
}

void Match::undo() {
    if (!can_undo()) return;
    Mark& mark = marks_.back();
    game_ = Game(std::move(mark.state));
    history_.record.open.keep(mark.steps);
    for (const auto& [id, count] : mark.news) history_.news[id].resize(count);
    for (const auto& [id, count] : mark.watched_moves) {
        watched_moves_[id].resize(std::min(count, watched_moves_[id].size()));
    }
    marks_.pop_back();
}

Events Match::act(const Decision& decision) {
    const Proposal* proposal = answered_proposal(game_, decision);
    const PlayerId proposer = proposal ? proposal->from : PlayerId();
    const std::string reasons = proposer ? reasons_given(decision) : "";
    const std::size_t told = proposer ? history_.news[proposer].size() : 0;

    Events events = take(Decided::from(decision));
    if (!proposer) return events;
    for (Event& notice : std::span(history_.news[proposer]).subspan(told)) {
        if (notice.reasons) notice.reasons = reasons;
    }
    return events;
}

Events Match::run_automated() {
    Events events;
    while (auto decision = decide_automated(PlayerView(game_, seat_), Explain::no)) {
        std::ranges::move(act(*decision), std::back_inserter(events));
    }
    return events;
}

void Match::run_ai() {
    const PlayerId player = game_.state().header.active;
    const auto owes_reasons = [&] {
        return std::ranges::any_of(game_.state().proposals, [&](const Proposal& proposal) {
            return proposal.to == player && game_[proposal.from].control == Control::human;
        });
    };
    while (auto decision = next_decision(game_, Explain(owes_reasons()))) act(*decision);
}

void Match::file_news() {
    Events& news = history_.news[seat_];
    std::erase_if(news, [&](const Event& old) { return old.turn < game_.turn() - turns_of_news; });
    read_[seat_] = news.size();
}

void Match::open_turn() {
    const PlayerId player = player_to_move(game_);
    if (!human_seats().contains(player)) {
        take(TurnBegun{player});
        return;
    }

    std::vector<Unit> travellers;
    for (const UnitId id : game_.holdings(player).units) {
        if (game_[id].destination) travellers.push_back(game_[id]);
    }
    take(TurnBegun{player});
    for (const Unit& before : travellers)
        note_halt(history_.news[player], game_, before.id, before.destination);
}

void Match::close_turn() {
    const PlayerId player = game_.state().header.active;
    take(TurnEnded{});
    marks_.clear();
    barrier_.clear();
    if (player == barbarians) history_.record.end_round(game_);
}

void Match::end_turn() {
    if (!waits_for_seat()) return;
    file_news();
    run_automated();
    // A unit that rests asks for no orders, so its owner is told when it is fit again.
    std::vector<UnitId> resting = game_.holdings(seat_).units;
    std::erase_if(resting, [&](UnitId id) {
        const Unit& unit = game_[id];
        return unit.hp == unit_health || unit.stance == Stance::ready || unit.role != Role::none;
    });
    close_turn();
    for (const UnitId id : resting) note_healing(history_.news[seat_], game_, id);
}

void Match::autoplay_turn() {
    if (!waits_for_seat()) return;
    file_news();
    run_ai();
    close_turn();
}

void Match::release_roles() {
    if (!waits_for_seat()) return;
    std::vector<Order> step;
    for (const UnitId id : game_.holdings(seat_).units) {
        if (!is_kept_by_people(game_[id].role)) step.emplace_back(order::Assign{id});
    }
    if (!step.empty()) take(by_hand(game_, std::move(step)));
}

void Match::advance(const std::stop_token& stop) {
    while (!is_over() && !stop.stop_requested()) {
        if (!game_.state().header.in_turn) open_turn();
        const PlayerId player = game_.state().header.active;
        if (human_seats().contains(player) && game_.is_alive(player)) {
            seat_ = player;
            return;
        }
        run_ai();
        close_turn();
    }
}

}  // namespace hexmarch
