#include "core/sandbox/timeline.h"

#include <set>

#include "core/base/change_ids.h"
#include "core/model/player_follower.h"

namespace hexmarch {
namespace {

/// After this many events from a file, move events, which are the majority, are no longer kept.
constexpr std::size_t most_recorded_events = 400'000;

/// Roughly what a copy of the state holds that it does not share with the one before.
std::size_t footprint(const GameState& state) {
    constexpr std::size_t changing_layers = 10;
    return state.grid().size() * (changing_layers + state.teams.size()) +
           2 * (state.units.size() * sizeof(Unit) + state.cities.size() * sizeof(City) +
                state.players.size() * sizeof(Player));
}

template <class Kind>
bool holds(const Round::Entry& entry) {
    return entry.kind == boost::mp11::mp_find<TimelineStep, Kind>::value;
}

/// Records the research progress so far; `settle` later turns it into the amount gained.
ResearchPaid research_so_far(const GameState& state) {
    if (!state.header.in_turn) return {};
    const Player& player = state.players[state.header.active];
    const TechId tech = player.researching;
    return {state.header.active, tech, tech ? value_at(player.progress, tech) : Hundredths()};
}

void settle(ResearchPaid& paid, const Game& game) {
    if (!paid.tech) return;
    paid.finished = game[paid.player].techs.contains(paid.tech);
    const Hundredths now = paid.finished ? Hundredths::whole(game.rules()[paid.tech].cost)
                                         : value_at(game[paid.player].progress, paid.tech);
    paid.amount.count = now.count - paid.amount.count;
}

/// Adds the lines of steps from a file, for which only the states before and after all of them are
/// known. A unit goes by its earlier name until it is upgraded.
void add_lines(Round& round, const StepLog& log, const GameState& before, const GameState& after) {
    std::set<PieceId> upgraded;
    for (std::size_t step = 0; step < log.steps.size(); ++step) {
        const auto* decided = std::get_if<Decided>(&log.steps[step]);
        if (!decided) continue;
        const PieceIds pieces = pieces_concerned(*decided);
        const bool renamed = !pieces.empty() && upgraded.contains(pieces.front());
        const std::array states{renamed ? &after : &before, renamed ? &before : &after};
        round.lines.push_back(
            decision_line(*decided, round.entries.size() + step, {states, log.events}));
        for (const Order& order : decided->orders) {
            if (const auto* upgrade = std::get_if<order::Upgrade>(&order))
                upgraded.insert(upgrade->unit);
        }
    }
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
    names_[{}] = keyframes_.at(0);
}

Moment Timeline::start_of_turn(int turn) const {
    std::size_t index = 0;
    while (index + 1 < rounds() && round(index).turn < turn) ++index;
    return {index};
}

const TimelineStep& Timeline::step_at(Moment at) const {
    const Round& within = round(at.round);
    if (at.step >= within.recorded_steps()) return within.steps[at.step - within.recorded_steps()];
    const auto& recorded = *std::ranges::find_if(
        within.recorded, [&](const auto& entry) { return at.step < entry->steps_end; });
    if (unpacked_ != recorded) {
        unpacked_steps_ = std::make_shared<std::vector<TimelineStep>>(
            UnpackedEntry(recorded->entry).log(names_at(at)).steps);
        unpacked_ = recorded;
    }
    return (*unpacked_steps_)[unpacked_steps_->size() - (recorded->steps_end - at.step)];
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
    while (at < end() && !holds<Decided>(round(at.round).entries[at.step])) at = after(at);
    return at;
}

Moment Timeline::decision_before(Moment at) const {
    while (at > Moment()) {
        at = before(at);
        if (holds<Decided>(round(at.round).entries[at.step])) break;
    }
    return at;
}

Game Timeline::game_at(Moment at) const {
    const auto& [index, keyframe] = *std::prev(keyframes_.upper_bound(at.round));
    // Steps from a file always come before steps played here.
    GameState state = *keyframe;
    Moment now{index};
    for (;; now = {now.round + 1}) {
        const Round& past = round(now.round);
        for (const auto& recorded : past.recorded) {
            if (Moment{now.round, recorded->steps_end} > at) break;
            UnpackedEntry(recorded->entry).apply_to(state, recorded_under_);
            now.step = recorded->steps_end;
        }
        if (now.round == at.round || now.step < past.entries.size()) break;
    }
    Game game(std::move(state));
    for (; now < at; now = after(now)) std::ignore = take_step(game, step_at(now));
    return game;
}

void Timeline::follow(Game& game, Moment at) const {
    const auto sets_right = [&](const auto& recorded) {
        return recorded->steps_end == at.step + 1 &&
               (!recorded->verified || recorded->entry.partial);
    };
    if (std::ranges::any_of(round(at.round).recorded, sets_right)) {
        game = game_at(after(at));
    } else {
        std::ignore = take_step(game, step_at(at));
    }
}

Events Timeline::events_between(Moment from, Moment to) const {
    const GameState& now = names_at(to);
    Events events;
    for (; from < to; from = after(from)) {
        const GameState& then = names_at(from);
        for (const Event& event : round(from.round).events_of(from.step)) {
            events.push_back(event);
            if (&then == &now) continue;
            change_ids(events.back(),
                       Overloaded{[&](PlayerId id) { return same_in(now, then, id); },
                                  [&](TeamId id) { return same_in(now, then, id); }});
        }
    }
    return events;
}

std::optional<ResearchPaid> Timeline::research_before(Moment at, PlayerId player) const {
    const GameState& now = names_at(at);
    std::optional<ResearchPaid> last;
    for (std::size_t index = at.round == 0 ? 0 : at.round - 1; index <= at.round; ++index) {
        const Round& past = round(index);
        const std::size_t steps = index == at.round ? at.step : past.entries.size();
        for (std::size_t step = 0, ended = 0; step < steps; ++step) {
            if (!holds<TurnEnded>(past.entries[step])) continue;
            const ResearchPaid& paid = past.research[ended++];
            const GameState& then = names_at({index, step});
            if (same_in(now, then, paid.player) != player) continue;
            last = {player, same_in(now, then, paid.tech), paid.amount, paid.finished};
        }
    }
    return last;
}

Result<> Timeline::extend(Game& game, TimelineStep step) {
    const bool last = ends_round(game, step);
    ResearchPaid paid = research_so_far(game.state());
    Round& round = open_round();
    std::optional<DecisionLine> line;
    if (const auto* decided = std::get_if<Decided>(&step))
        line = decision_line(*decided, round.entries.size(), {std::array{&game.state()}});
    if (Result<> taken = take_step(game, step, &round.events); !taken) return taken;
    if (line) round.lines.push_back(*std::move(line));
    round.entries.push_back({step.index(), round.events.size()});
    round.steps.push_back(std::move(step));
    if (holds<Changed>(round.entries.back())) note_names(end(), game.state());
    if (holds<TurnEnded>(round.entries.back())) {
        settle(paid, game);
        round.research.push_back(paid);
    }
    if (last) {
        round.steps.shrink_to_fit();
        round.events.shrink_to_fit();
        round.lines.shrink_to_fit();
        begin_round(game);
    }
    return {};
}

void Timeline::append(HistoryEntry entry, Playback& playback) {
    if (!entry.gap.empty()) throw ReadFailure{{"only a saved game can have a gap"}};
    Round& round = open_round();
    const GameState before = playback.state();

    std::vector<ResearchPaid> research;
    ResearchPaid paid = research_so_far(before);
    const StepLog log = playback.follow(entry, [&](const Game& game, const TimelineStep& step) {
        if (std::holds_alternative<TurnEnded>(step)) settle(research.emplace_back(paid), game);
        paid = research_so_far(game.state());
    });
    const bool verified = !playback.mismatch();
    if (verified) std::ranges::copy(research, std::back_inserter(round.research));

    add_lines(round, log, before, playback.state());
    const bool with_moves = recorded_events_ < most_recorded_events;
    for (std::size_t step = 0, event = 0; step < log.steps.size(); ++step) {
        for (; event < log.event_ends[step]; ++event) {
            if (!with_moves && log.events[event].kind == EventKind::moved) continue;
            round.events.push_back(log.events[event]);
        }
        round.entries.push_back({log.steps[step].index(), round.events.size()});
    }
    recorded_events_ += log.events.size();
    round.research.resize(turns_ended(round, round.entries.size()));
    const bool last = !entry.partial && !log.steps.empty();
    round.recorded.push_back(std::make_shared<Round::Recorded>(
        Round::Recorded{std::move(entry), round.entries.size(), verified}));
    recorded_under_ = playback.rules();
    if (last) {
        round.events.shrink_to_fit();
        round.lines.shrink_to_fit();
        begin_round(Game(playback.state()));
    }
    note_names(end(), playback.state());
}

void Timeline::cut(Moment at) {
    // If the cut falls inside a recorded entry, its earlier steps are kept as ordinary steps.
    std::vector<std::shared_ptr<const Round::Recorded>> recorded = round(at.round).recorded;
    std::erase_if(recorded, [&](const auto& entry) { return entry->steps_end > at.step; });
    std::vector<TimelineStep> steps;
    for (std::size_t step = recorded.empty() ? 0 : recorded.back()->steps_end; step < at.step;
         ++step) {
        steps.push_back(step_at({at.round, step}));
    }

    rounds_.resize(at.round + 1);
    keyframes_.erase(keyframes_.upper_bound(at.round), keyframes_.end());
    names_.erase(names_.upper_bound(at), names_.end());
    Round& round = open_round();
    round.research.resize(turns_ended(round, at.step));
    round.entries.resize(at.step);
    std::erase_if(round.lines, [&](const DecisionLine& line) { return line.step >= at.step; });
    round.recorded = std::move(recorded);
    round.steps = std::move(steps);
    round.events.resize(at.step == 0 ? 0 : round.entries.back().events_end);
}

Round& Timeline::open_round() {
    if (rounds_.back().use_count() > 1) rounds_.back() = std::make_shared<Round>(*rounds_.back());
    return *rounds_.back();
}

void Timeline::note_names(Moment at, const GameState& state) {
    const GameState& old = names_at(at);
    const auto of_player = [](const Player& player) {
        return std::tie(player.key, player.name, player.team, player.kind);
    };
    const auto of_team = [](const Team& team) { return std::tie(team.key, team.name); };
    const bool same = old.rules == state.rules && old.grid() == state.grid() &&
                      std::ranges::equal(old.players, state.players, {}, of_player, of_player) &&
                      std::ranges::equal(old.teams, state.teams, {}, of_team, of_team);
    if (!same) names_[at] = std::make_shared<const GameState>(state);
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
    round.standings = standings_of(game);
    round.camps = static_cast<int>(state.camps.size());
    round.raiders = count_raiders(game);
}

}  // namespace hexmarch
