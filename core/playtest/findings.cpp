#include "core/playtest/findings.h"

#include <cmath>

#include <fmt/ranges.h>

#include "core/base/text.h"
#include "core/model/naming.h"
#include "core/text/story_words.h"

namespace hexmarch::playtest {
namespace {

constexpr int listed_battlefields = 10;
constexpr int named_winners = 4;

std::string whole_percent(double share) {
    return fmt::format("{}%", std::lround(100 * share));
}

std::string turns_in_words(const Count& count) {
    if (count.games == 0) return {};
    if (count.earliest() == count.latest()) return std::to_string(count.median());
    return fmt::format("{} ({} to {})", count.median(), count.earliest(), count.latest());
}

/// A switched-off or spent event is not meant to fire.
bool should_fire(const StoryEvent& event) {
    return !event.off && event.happened < event.times;
}

class FindingsWriter {
public:
    FindingsWriter(const GameState& scenario, const Report& report)
        : scenario_(scenario), report_(report) {}

    std::vector<Finding> all() && {
        add_trouble();
        if (report_.games() == 0) return std::move(findings_);
        add_sides();
        for (const ObjectiveCounts& row : report_.objectives) add_objective(row);
        add_events();
        for (const AnswerCounts& row : report_.answers) add_answer(row);
        for (const Tile tile : report_.battlefields() | std::views::take(listed_battlefields)) {
            const Count& fights = report_.fights.at(tile);
            add(Chapter::fighting, place_words(scenario_, tile), "attacked", fights).remark =
                per_game(fights, "attacks");
        }
        return std::move(findings_);
    }

private:
    Finding& add(Chapter chapter, std::string subject, std::string outcome, const Count& count,
                 PlayerId player = {}) {
        const double share = static_cast<double>(count.games) / std::max(1, report_.games());
        return findings_.emplace_back(
            Finding{.chapter = chapter,
                    .subject = std::move(subject),
                    .outcome = std::move(outcome),
                    .games = fmt::format("{} ({})", count.games, whole_percent(share)),
                    .turns = turns_in_words(count),
                    .scene = count.example ? count.example : report_.ended.example,
                    .player = player});
    }

    static std::string per_game(const Count& count, std::string_view what) {
        if (count.times == count.games) return {};
        return fmt::format("{} {} in such a game", decimal_text(10 * count.times / count.games, 1),
                           what);
    }

    void add_trouble() {
        for (const auto& [cause, count] : report_.failures) {
            Finding& failure = add(Chapter::trouble, cause, "the program failed", count);
            failure.games = std::to_string(count.games);
            failure.worrying = true;
        }
        for (const auto& [name, count] : report_.loops)
            add(Chapter::trouble, name, "loops, and is stopped", count).worrying = true;
    }

    void add_sides() {
        for (const SideCounts& side : report_.sides) {
            const std::string name = name_of(scenario_, side.player);
            Finding& wins = add(Chapter::sides, name, "won", side.won, side.player);
            if (const auto interval = report_.share_of(side.won).interval) {
                wins.remark = fmt::format("95% interval {} to {}", whole_percent(interval->low),
                                          whole_percent(interval->high));
            }
            if (side.lost.games > 0) add(Chapter::sides, name, "lost", side.lost, side.player);
        }
        if (report_.undecided.games > 0) add(Chapter::sides, "Nobody", "won", report_.undecided);
    }

    void add_objective(const ObjectiveCounts& row) {
        const Objective& objective = scenario_.story.objectives[row.objective];
        if (objective.status != ObjectiveStatus::open && row.achieved.games + row.failed.games == 0)
            return;
        const auto add_row = [&](const char* outcome, const Count& count) -> Finding& {
            Finding& finding = add(Chapter::objectives, title_of(scenario_, objective), outcome,
                                   count, objective.player);
            finding.remark = name_of(scenario_, objective.player);
            return finding;
        };
        // One that only names ways to fail is never achieved by design.
        const bool achievable = !objective.when.empty() || objective.deadline > 0;
        if (row.achieved.games > 0) {
            add_row("achieved", row.achieved);
        } else if (achievable) {
            add_row("never achieved", row.achieved).worrying = true;
        }
        if (row.failed.games > 0) add_row("fails", row.failed);
        if (row.left_open.games > 0) add_row("open at the end", row.left_open);
    }

    /// Those that never fire come first.
    void add_events() {
        const auto first = std::ssize(findings_);
        for (const auto& [id, fired] : report_.events) {
            const StoryEvent& event = scenario_.story.events[id];
            if (fired.games == 0 && !should_fire(event)) continue;
            Finding& finding = add(Chapter::events, title_of(scenario_, event),
                                   fired.games > 0 ? "fires" : "never fires", fired);
            finding.remark = per_game(fired, "times");
            finding.worrying = fired.games == 0;
        }
        std::ranges::stable_partition(findings_ | std::views::drop(first), &Finding::worrying);
    }

    void add_answer(const AnswerCounts& row) {
        const Answer& answer = row.answer;
        Finding& finding =
            add(Chapter::choices,
                answer.title.empty() ? answer.text : answer.title + ": " + answer.text,
                row.taken.games > 0 ? "chosen" : "never chosen", row.taken, answer.player);
        const std::string often = per_game(row.taken, "times");
        finding.remark = name_of(scenario_, answer.player) + (often.empty() ? "" : ", " + often);
    }

    const GameState& scenario_;
    const Report& report_;
    std::vector<Finding> findings_;
};

}  // namespace

std::vector<Finding> findings_of(const GameState& scenario, const Report& report) {
    return FindingsWriter(scenario, report).all();
}

std::string verdict_of(const GameState& scenario, const Report& report) {
    std::vector<SideCounts> sides = report.sides;
    std::erase_if(sides, [](const SideCounts& side) { return side.won.games == 0; });
    std::ranges::stable_sort(sides, std::greater(),
                             [](const SideCounts& side) { return side.won.games; });
    std::vector<std::string> ends;
    for (const SideCounts& side : sides | std::views::take(named_winners))
        ends.push_back(fmt::format("{} won {}", name_of(scenario, side.player), side.won.games));
    if (std::ssize(sides) > named_winners) ends.emplace_back("others fewer");
    if (report.undecided.games > 0)
        ends.push_back(fmt::format("nobody won {}", report.undecided.games));

    std::string verdict = counted(report.games(), "game");
    verdict += ends.empty() ? "." : fmt::format(": {}.", fmt::join(ends, ", "));
    const auto silent = std::ranges::count_if(report.events, [&](const EventCounts& row) {
        return row.fired.games == 0 && should_fire(scenario.story.events[row.event]);
    });
    if (silent > 0 && report.games() > 0)
        verdict += fmt::format(" {}.", counted(silent, "event never fires", "events never fire"));
    if (!report.loops.empty()) verdict += " The story loops.";
    if (report.failed() > 0)
        verdict += fmt::format(" The program failed in {}.", counted(report.failed(), "game"));
    return verdict;
}

}  // namespace hexmarch::playtest
