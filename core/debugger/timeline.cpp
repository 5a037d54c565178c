#include "core/debugger/timeline.h"

namespace hexmarch {
namespace {

/// Roughly what a copy of the state holds that it does not share with the one before.
std::size_t footprint(const GameState& state) {
    constexpr std::size_t changing_layers = 10;
    return state.grid().size() * (changing_layers + state.teams.size()) +
           2 * (state.units.size() * sizeof(Unit) + state.cities.size() * sizeof(City) +
                state.players.size() * sizeof(Player));
}

template <class Kind>
bool holds(const Round::Entry& entry) {
    return std::holds_alternative<Kind>(entry.step);
}

/// Holds the progress so far, until `settle` makes that the difference.
ResearchPaid research_so_far(const Game& game) {
    const PlayerId player = game.state().header.active;
    if (!game.state().header.in_turn) return {};
    const TechId tech = game[player].researching;
    return {player, tech, tech ? value_at(game[player].progress, tech) : Hundredths()};
}

void settle(ResearchPaid& paid, const Game& game) {
    if (!paid.tech) return;
    paid.finished = game[paid.player].techs.contains(paid.tech);
    const Hundredths now = paid.finished ? Hundredths::whole(game.rules()[paid.tech].cost)
                                         : value_at(game[paid.player].progress, paid.tech);
    paid.amount.count = now.count - paid.amount.count;
}

std::size_t turns_ended(const Round& round, std::size_t steps) {
    return static_cast<std::size_t>(
        std::ranges::count_if(std::span(round.entries).first(steps), holds<TurnEnded>));
}

}  // namespace

std::span<const Event> Round::events_of(std::size_t step) const {
    const std::size_t from = step == 0 ? 0 : entries[step - 1].events_end;
    return std::span(events).subspan(from, entries[step].events_end - from);
}

std::vector<std::size_t> Round::decisions() const {
    std::vector<std::size_t> places;
    for (std::size_t step = 0; step < entries.size(); ++step) {
        if (holds<Decided>(entries[step])) places.push_back(step);
    }
    return places;
}

Timeline::Timeline(const Game& start, std::size_t keyframe_bytes)
    : keyframe_bytes_(keyframe_bytes) {
    begin_round(start);
}

Moment Timeline::start_of_turn(int turn) const {
    std::size_t index = 0;
    while (index + 1 < rounds() && round(index).turn < turn) ++index;
    return {index};
}

Moment Timeline::after(Moment at) const {
    const bool last = at.step + 1 == round(at.round).entries.size() && at.round + 1 < rounds();
    return last ? Moment{at.round + 1} : Moment{at.round, at.step + 1};
}

Moment Timeline::before(Moment at) const {
    if (at.step > 0) return {at.round, at.step - 1};
    return {at.round - 1, round(at.round - 1).entries.size() - 1};
}

Moment Timeline::decision_from(Moment at) const {
    while (at < end() && !std::holds_alternative<Decided>(step_at(at))) at = after(at);
    return at;
}

Moment Timeline::decision_before(Moment at) const {
    while (at > Moment()) {
        at = before(at);
        if (std::holds_alternative<Decided>(step_at(at))) break;
    }
    return at;
}

Game Timeline::game_at(Moment at) const {
    const auto& [index, keyframe] = *std::prev(keyframes_.upper_bound(at.round));
    Game game(*keyframe);
    for (Moment now{index}; now < at; now = after(now)) sure(take_step(game, step_at(now)));
    return game;
}

Events Timeline::events_between(Moment from, Moment to) const {
    Events events;
    for (; from < to; from = after(from)) {
        std::ranges::copy(round(from.round).events_of(from.step), std::back_inserter(events));
    }
    return events;
}

std::optional<ResearchPaid> Timeline::research_before(Moment at, PlayerId player) const {
    std::optional<ResearchPaid> last;
    for (std::size_t index = at.round == 0 ? 0 : at.round - 1; index <= at.round; ++index) {
        const Round& past = round(index);
        const std::size_t steps = index == at.round ? at.step : past.entries.size();
        for (const ResearchPaid& paid : std::span(past.research).first(turns_ended(past, steps))) {
            if (paid.player == player) last = paid;
        }
    }
    return last;
}

Result<> Timeline::extend(Game& game, TimelineStep step) {
    const bool last = ends_round(game, step);
    ResearchPaid paid = research_so_far(game);
    Round& round = open_round();
    if (Result<> taken = take_step(game, step, &round.events); !taken) return taken;
    round.entries.push_back({std::move(step), round.events.size()});
    if (holds<TurnEnded>(round.entries.back())) {
        settle(paid, game);
        round.research.push_back(paid);
    }
    if (last) {
        round.entries.shrink_to_fit();
        round.events.shrink_to_fit();
        begin_round(game);
    }
    return {};
}

void Timeline::cut(Moment at) {
    rounds_.resize(at.round + 1);
    keyframes_.erase(keyframes_.upper_bound(at.round), keyframes_.end());
    Round& round = open_round();
    round.research.resize(turns_ended(round, at.step));
    round.entries.resize(at.step);
    round.events.resize(at.step == 0 ? 0 : round.entries.back().events_end);
}

Round& Timeline::open_round() {
    if (rounds_.back().use_count() > 1) rounds_.back() = std::make_shared<Round>(*rounds_.back());
    return *rounds_.back();
}

void Timeline::begin_round(const Game& game) {
    const GameState& state = game.state();
    if (rounds() % keyframe_gap_ == 0) keyframes_[rounds()] = std::make_shared<GameState>(state);
    while (keyframes_.size() > std::max<std::size_t>(1, keyframe_bytes_ / footprint(state))) {
        keyframe_gap_ *= 2;
        std::erase_if(keyframes_, [&](const auto& kept) { return kept.first % keyframe_gap_; });
    }

    Round& round = *rounds_.emplace_back(std::make_shared<Round>());
    round.turn = game.turn();
    for (const PlayerId player : state.civilized_players()) {
        round.standings.push_back(standing_of(game, player));
    }
    round.camps = static_cast<int>(state.camps.size());
    round.raiders =
        static_cast<int>(std::ranges::count_if(game.holdings(barbarians).units, [&](UnitId id) {
            return !game.type_of(game[id]).civilian();
        }));
}

}  // namespace hexmarch
