#include "core/playtest/report.h"

#include <set>

#include "core/model/story_walk.h"

namespace hexmarch::playtest {
namespace {

std::vector<AnswerCounts> answers_in(const Story& story) {
    std::vector<AnswerCounts> rows;
    std::set<Answer> listed;
    const auto list = [&](const action::Choice& choice) {
        for (int place = 0; choice.player && place < std::ssize(choice.options); ++place) {
            const Answer answer{choice.player, choice.title, place, choice.options[place].text};
            if (listed.insert(answer).second) rows.push_back({answer});
        }
    };
    for (const OpenChoice& open : story.choices) for_each_part(open.choice, list);
    for_each_part(story, list);
    return rows;
}

template <class Key>
void add_counts(std::map<Key, Count>& sum, const std::map<Key, Count>& more) {
    for (const auto& [key, count] : more) sum[key].add(count);
}

template <class Row, class... Member>
void add_counts(std::vector<Row>& sum, const std::vector<Row>& more, Member... members) {
    for (std::size_t i = 0; i < sum.size(); ++i) ((sum[i].*members).add(more[i].*members), ...);
}

}  // namespace

void Count::note(const Scene& scene) {
    if (times++ > 0) return;
    games = 1;
    first_turns = {{scene.turn, 1}};
    example = scene;
}

void Count::add(const Count& other) {
    games += other.games;
    times += other.times;
    for (const auto& [turn, count] : other.first_turns) first_turns[turn] += count;
    if (other.example && (!example || other.example->seed < example->seed)) example = other.example;
}

int Count::median() const {
    int passed = 0;
    for (const auto& [turn, count] : first_turns) {
        passed += count;
        if (2 * passed >= games) return turn;
    }
    return 0;
}

Report Report::blank(const GameState& scenario) {
    Report report{.answers = answers_in(scenario.story)};
    for (const PlayerId id : scenario.major_players()) report.sides.push_back({id});
    for (const Objective& each : scenario.story.objectives) report.objectives.push_back({each.id});
    for (const StoryEvent& each : scenario.story.events) report.events.push_back({each.id});
    return report;
}

void Report::add(const Report& other) {
    ended.add(other.ended);
    undecided.add(other.undecided);
    add_counts(sides, other.sides, &SideCounts::won, &SideCounts::lost);
    add_counts(objectives, other.objectives, &ObjectiveCounts::achieved, &ObjectiveCounts::failed,
               &ObjectiveCounts::left_open);
    add_counts(events, other.events, &EventCounts::fired);
    add_counts(answers, other.answers, &AnswerCounts::taken);
    add_counts(loops, other.loops);
    add_counts(fights, other.fights);
    add_counts(failures, other.failures);
}

int Report::failed() const {
    int count = 0;
    for (const auto& [cause, failure] : failures) count += failure.games;
    return count;
}

experiments::Estimate Report::share_of(const Count& count) const {
    experiments::Share share;
    for (int game = 0; game < games(); ++game) share.add(game < count.games ? 1 : 0, 1);
    return share.estimate();
}

std::vector<Tile> Report::battlefields() const {
    std::vector<Tile> tiles;
    std::ranges::copy(fights | std::views::keys, std::back_inserter(tiles));
    std::ranges::stable_sort(tiles, std::greater(),
                             [&](Tile tile) { return fights.at(tile).times; });
    return tiles;
}

}  // namespace hexmarch::playtest
