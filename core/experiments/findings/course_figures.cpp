#include "core/experiments/findings/course_figures.h"

namespace hexmarch::experiments {
namespace {

std::vector<std::string_view> ending_keys() {
    std::vector<std::string_view> keys(enum_names<Victory>.begin(), enum_names<Victory>.end());
    keys.push_back(no_victory);
    return keys;
}

int percentile_in(const std::map<int, std::int64_t>& tally, std::int64_t count, int percent) {
    std::int64_t passed = 0;
    for (const auto& [value, times] : tally) {
        passed += times;
        if (100 * passed >= percent * count) return value;
    }
    return 0;
}

}  // namespace

void CourseSums::add(std::span<const GameResult> games) {
    for (const std::string_view key : ending_keys()) {
        const auto ended = std::ranges::count(games, key == no_victory ? std::string_view() : key,
                                              &GameResult::victory);
        endings_[key].games += ended;
        endings_[key].share.add(static_cast<double>(ended), std::ssize(games));
    }

    std::vector<int> gaps;
    std::vector<int> waits;
    std::vector<SeatCourse> seats;
    for (const GameResult& game : games) {
        if (game.course.seats.empty()) continue;
        gaps.push_back(game.course.midgame_gap);
        std::ranges::copy(game.course.turns_without_research, std::back_inserter(waits));
        std::ranges::copy(game.course.seats, std::back_inserter(seats));
    }
    add_figure("midgame_gap", gaps);
    add_figure("turns_without_research", waits);
    for_each_field<SeatCourse>([&](const FieldInfo& info, auto member) {
        std::vector<int> values;
        std::ranges::transform(seats, std::back_inserter(values), member);
        add_figure(info.key, values);
    });
}

void CourseSums::add_figure(std::string_view key, const std::vector<int>& values) {
    auto sums = std::ranges::find(figures_, key, &FigureSums::key);
    if (sums == figures_.end()) sums = figures_.insert(sums, FigureSums{key});
    double total = 0;
    for (const int value : values) {
        ++sums->tally[value];
        total += value;
    }
    if (!values.empty()) sums->mean.add(total / static_cast<double>(values.size()));
}

std::vector<Ending> CourseSums::endings() const {
    std::vector<Ending> all;
    for (const std::string_view key : ending_keys()) {
        if (const auto sums = endings_.find(key); sums != endings_.end())
            all.push_back({std::string(key), sums->second.games, sums->second.share.estimate()});
    }
    return all;
}

std::vector<CourseFigure> CourseSums::figures() const {
    std::vector<CourseFigure> all;
    for (const auto& [key, tally, mean] : figures_) {
        std::int64_t count = 0;
        for (const auto& [value, times] : tally) count += times;
        if (count == 0) continue;
        all.push_back({std::string(key), count, mean.estimate({0, no_bound}),
                       percentile_in(tally, count, 10), percentile_in(tally, count, 50),
                       percentile_in(tally, count, 90)});
    }
    return all;
}

}  // namespace hexmarch::experiments
