#include "core/playtest/game_watch.h"

namespace hexmarch::playtest {
namespace {

/// Whether `text` can be `written` with numbers in place of some of its `{variables}`.
bool reads_as(std::string_view written, std::string_view text) {
    while (written != text) {
        if (written.empty() || text.empty()) return false;
        const std::size_t close = written.front() == '{' ? written.find('}') : written.npos;
        if (written.front() == text.front()) {
            written.remove_prefix(1);
            text.remove_prefix(1);
            continue;
        }
        const std::size_t digits = std::min(text.find_first_not_of("0123456789", 1), text.size());
        if (close == written.npos || text.find_first_of("-0123456789") != 0) return false;
        for (std::size_t length = 1; length <= digits; ++length) {
            if (reads_as(written.substr(close + 1), text.substr(length))) return true;
        }
        return false;
    }
    return true;
}

}  // namespace

GameWatch::GameWatch(const GameState& scenario, Game& game)
    : scenario_(scenario), game_(game), report_(Report::blank(scenario)) {
    for (const Objective& objective : scenario.story.objectives)
        statuses_.push_back(objective.status);
}

void GameWatch::take(const TimelineStep& step) {
    events_.clear();
    sure(take_step(game_, step, &events_));
    ++steps_;
    for (const Event& event : events_) note(event);
    if (!events_.empty()) note_objectives();
}

Report GameWatch::finished() && {
    const Header& header = game_.state().header;
    report_.ended.note(now());
    if (!is_decided(header)) report_.undecided.note(now());
    for (SideCounts& side : report_.sides) {
        if (winners_of(header).contains(game_.team_of(side.player))) {
            side.won.note(now());
            side.lost = {};
        } else if (game_.is_alive(side.player) && !is_decided(header)) {
            side.lost = {};  // The story has brought it back.
        } else if (side.lost.games == 0 && is_decided(header)) {
            side.lost.note(now());
        }
    }
    for (ObjectiveCounts& row : report_.objectives) {
        if (row.achieved.games + row.failed.games == 0 &&
            game_.state().story.objectives[row.objective].status == ObjectiveStatus::open) {
            row.left_open.note(now());
        }
    }
    return std::move(report_);
}

Report GameWatch::failed(const std::string& cause) && {
    report_ = Report::blank(scenario_);
    report_.failures[cause].note(now());
    return std::move(report_);
}

Scene GameWatch::now(Tile at) const {
    return {game_.state().header.seed, steps_, game_.turn(), at};
}

void GameWatch::note(const Event& event) {
    switch (event.kind) {
        case EventKind::attacked: {
            // Just before the blow, where Sandbox shows the decision to strike it.
            Scene scene = now(event.at);
            --scene.steps;
            return report_.fights[event.at].note(scene);
        }
        case EventKind::story_event:
            return std::ranges::lower_bound(report_.events, event.story_event, {},
                                            &EventCounts::event)
                ->fired.note(now());
        case EventKind::story_looped: return report_.loops[event.quote].note(now());
        case EventKind::choice: return note_answer(event);
        case EventKind::defeat:
            for (SideCounts& side : report_.sides) {
                if (side.lost.games == 0 && !game_.is_alive(side.player) &&
                    game_.team_of(side.player) == game_.team_of(event.player)) {
                    side.lost.note(now());
                }
            }
            return;
        default: return;
    }
}

void GameWatch::note_objectives() {
    std::size_t place = 0;
    for (const Objective& objective : game_.state().story.objectives) {
        ObjectiveCounts& row = report_.objectives[place];
        if (std::exchange(statuses_[place++], objective.status) == objective.status) continue;
        if (objective.status == ObjectiveStatus::achieved) row.achieved.note(now());
        if (objective.status == ObjectiveStatus::failed) row.failed.note(now());
    }
}

void GameWatch::note_answer(const Event& event) {
    if (event.detail != EventDetail::answered) return;
    for (auto& [answer, taken] : report_.answers) {
        if (answer.player == event.player && answer.option == event.amount &&
            reads_as(answer.title, event.title) && reads_as(answer.text, event.quote)) {
            return taken.note(now());
        }
    }
}

}  // namespace hexmarch::playtest
