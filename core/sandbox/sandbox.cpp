#include "core/sandbox/sandbox.h"

#include "core/model/player_follower.h"
#include "core/rules/tuning.h"
#include "core/sandbox/lookout.h"

namespace hexmarch {
namespace {

constexpr std::size_t most_marks = 2000;
/// How long two branches that agree are played on in search of a difference.
constexpr std::size_t rounds_sought = 30;

std::vector<Lookout> post_lookouts(Breakpoints breakpoints, const Game& game) {
    std::vector<Lookout> lookouts;
    for (const auto& [watch, enabled] : breakpoints) {
        if (enabled) lookouts.emplace_back(watch).disregard_present(game);
    }
    return lookouts;
}

template <class Look>
std::optional<Sighting> first_sighting(std::vector<Lookout>& lookouts, Look look) {
    for (Lookout& lookout : lookouts) {
        if (std::optional<Sighting> seen = look(lookout)) return seen;
    }
    return {};
}

/// The same stops after a change that may have added or deleted players.
std::vector<Breakpoint> carried_over(Breakpoints breakpoints, const GameState& from,
                                     const GameState& to) {
    std::vector<Breakpoint> carried(breakpoints.begin(), breakpoints.end());
    for (Breakpoint& stop : carried) PlayerFollower(from).follow(to, {&stop.watch.player});
    return carried;
}

}  // namespace

Sandbox::Sandbox(GameState state, std::string name)
    : Sandbox(Branch{std::move(name), Timeline(Game(std::move(state)))}) {}

Sandbox::Sandbox(Branch branch) : Sandbox(std::vector{std::move(branch)}, 0) {}

Sandbox::Sandbox(std::vector<Branch> branches, std::size_t current)
    : branches_(std::move(branches)),
      current_(current),
      head_(timeline(), branch().left_at),
      upcoming_(head_.look_ahead(timeline())) {}

GameState Sandbox::opening(const RulesetPtr& rules) const {
    Moment at;
    while (at < timeline().end() && std::holds_alternative<Changed>(timeline().step_at(at))) {
        at = timeline().after(at);
    }
    GameState board = timeline().game_at(at).state();
    if (board.rules == rules) return board;
    const edit::PatchRules tuning{rule_changes(*board.rules, *rules)};
    return apply_edit(board, tuning).value_or(Edited{board}).state;
}

void Sandbox::step_decision() {
    play(Reach::decision, {}, {});
}

void Sandbox::step_turn(Breakpoints breakpoints) {
    play(Reach::turn, breakpoints, {});
}

void Sandbox::step_round(Breakpoints breakpoints, const std::stop_token& stop) {
    play(Reach::round, breakpoints, stop);
}

void Sandbox::play(Reach reach, Breakpoints breakpoints, const std::stop_token& stop) {
    mark(false);
    Timeline& line = branches_[current_].timeline;
    std::vector<Lookout> lookouts = post_lookouts(breakpoints, game());
    const auto foresee = [&](const Decided& decided) {
        return first_sighting(
            lookouts, [&](const Lookout& lookout) { return lookout.before(state(), decided); });
    };
    // With nothing to decide, even the shortest step ends a turn.
    bool under_way = !upcoming_;
    halt_.reset();
    std::vector<Breakpoint> carried;
    for (bool done = false; !done && !halt_;) {
        const TimelineStep step = head_.next(line);
        const auto* decided = std::get_if<Decided>(&step);
        if (decided && under_way) halt_ = foresee(*decided);
        if (halt_) break;
        under_way |= decided != nullptr;
        const bool ended = std::holds_alternative<TurnEnded>(step);
        done = reach == Reach::round
                   ? ends_round(game(), step) || (ended && stop.stop_requested())
                   : under_way && (ended || (decided && reach == Reach::decision));

        const Moment at = moment();
        sure(head_.take(line, step));
        halt_ = first_sighting(lookouts, [&](Lookout& lookout) {
            return lookout.after(game(), step, line.round(at.round).events_of(at.step));
        });
        if (std::holds_alternative<Changed>(step)) {
            carried = carried_over(breakpoints, line.names_at(at), state());
            breakpoints = carried;
            lookouts = post_lookouts(breakpoints, game());
        }
    }
    upcoming_ = head_.look_ahead(line);
    // Check the upcoming decision now, because the next step will not stop at it.
    if (!halt_ && upcoming_ && under_way) halt_ = foresee(Decided::from(upcoming_->decision));
}

void Sandbox::hand_turn_to(PlayerId player) {
    const bool past = moment() < timeline().end();
    intervene(TurnBegun{player},
              past ? std::optional(words(state(), "Turn handed to {}", player)) : std::nullopt);
}

Result<> Sandbox::change(Changed change) {
    Game trial = game();
    if (Result<> fits = take_step(trial, change); !fits) return fits;
    if (trial.state() == state()) return {};
    // Consecutive changes share one branch, and a branch that has just been forked is reused.
    const bool fresh =
        moment() == branch().fork || moment() == Moment() ||
        std::holds_alternative<Changed>(timeline().step_at(timeline().before(moment())));
    std::optional<std::string> name;
    if (!fresh || moment() < timeline().end()) name = change.label;
    intervene(std::move(change), std::move(name));
    return {};
}

void Sandbox::intervene(TimelineStep step, std::optional<std::string> new_branch) {
    mark(true);
    if (new_branch) split(*std::move(new_branch));
    sure(head_.take(branches_[current_].timeline, std::move(step)));
    upcoming_ = head_.look_ahead(timeline());
    halt_.reset();
}

void Sandbox::step_back() {
    if (marks_.empty()) return stand_at(timeline().decision_before(moment()));
    const Mark last = marks_.back();
    marks_.pop_back();
    if (last.branch != current_) {
        branches_.pop_back();
        current_ = last.branch;
    } else if (last.change) {
        branches_[current_].timeline.cut(last.at);
        std::erase_if(branches_[current_].bookmarks,
                      [&](const Bookmark& bookmark) { return bookmark.at > last.at; });
    }
    stand_at(last.at);
}

void Sandbox::go_to(Moment moment) {
    marks_.clear();
    moment.round = std::min(moment.round, timeline().end().round);
    const bool beyond = moment.step >= timeline().round(moment.round).entries.size();
    stand_at(beyond ? std::min(Moment{moment.round + 1}, timeline().end()) : moment);
}

void Sandbox::fork(std::string name) {
    marks_.clear();
    split(std::move(name));
    stand_at(moment());
}

void Sandbox::switch_to(std::size_t index) {
    branches_[current_].left_at = moment();
    current_ = index;
    go_to(branch().left_at);
}

void Sandbox::remove(std::size_t index) {
    if (index == current_) return;
    marks_.clear();
    branches_.erase(branches_.begin() + static_cast<std::ptrdiff_t>(index));
    if (index < current_) --current_;
}

BranchComparison Sandbox::compare_with(std::size_t other, const std::stop_token& stop) {
    BranchComparison result = compare_timelines(branches_[other].timeline,
                                                branches_[current_].timeline, rounds_sought, stop);
    if (result.first) branches_[other].left_at = result.first->front().at;
    go_to(result.first ? result.first->back().at : moment());
    return result;
}

void Sandbox::bookmark(std::string name) {
    std::vector<Bookmark>& bookmarks = branches_[current_].bookmarks;
    std::erase_if(bookmarks, [&](const Bookmark& old) { return old.at == moment(); });
    if (name.empty()) return;
    bookmarks.insert(std::ranges::upper_bound(bookmarks, moment(), {}, &Bookmark::at),
                     {moment(), std::move(name)});
}

void Sandbox::mark(bool change) {
    if (marks_.size() == most_marks) marks_.pop_front();
    marks_.push_back({current_, moment(), change});
}

void Sandbox::split(std::string name) {
    branches_[current_].left_at = moment();
    const auto taken = [&](const std::string& wanted) {
        return std::ranges::count(branches_, wanted, &Branch::name) > 0;
    };
    Branch fresh{name, timeline(), branch().bookmarks, moment(), moment()};
    for (int copy = 2; taken(fresh.name); ++copy) fresh.name = fmt::format("{} ({})", name, copy);
    fresh.timeline.cut(moment());
    std::erase_if(fresh.bookmarks,
                  [&](const Bookmark& bookmark) { return bookmark.at > moment(); });
    current_ = branches_.size();
    branches_.push_back(std::move(fresh));
}

void Sandbox::stand_at(Moment moment) {
    head_ = Playhead(timeline(), moment);
    upcoming_ = head_.look_ahead(timeline());
    halt_.reset();
}

}  // namespace hexmarch
