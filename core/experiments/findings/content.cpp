#include "core/experiments/findings/content.h"

#include <set>

namespace hexmarch::experiments {
namespace {

std::optional<double> ratio_of(std::int64_t part, std::int64_t whole) {
    if (whole == 0) return {};
    return static_cast<double>(part) / static_cast<double>(whole);
}

}  // namespace

std::optional<double> EntrySummary::share() const {
    return ratio_of(had, seats);
}

std::optional<double> EntrySummary::first_turn() const {
    return ratio_of(first_turns, had);
}

std::optional<double> EntrySummary::per_cost(std::int64_t figure) const {
    if (entry.kind != EntryKind::units || made == 0 || entry.cost == 0) return {};
    return 100 * static_cast<double>(figure) / static_cast<double>(made) / entry.cost;
}

ContentSums::ContentSums(const Outline& outline, std::size_t variant) : outline_(outline) {
    for (const Listing& entry : outline.catalogue(variant)) entries_.push_back({entry});
}

void ContentSums::add(std::span<const GameResult> games) {
    for (const GameResult& game : games) {
        seats_ += std::ranges::count(game.seats, false, &SeatResult::idle);
        for (const EntryUse& use : game.content) {
            EntrySummary& sums = entries_[use.entry];
            sums.had += use.seats;
            sums.first_turns += use.first_turns;
            sums.made += use.made;
            sums.damage += use.damage;
            sums.kills += use.kills;
            sums.losses += use.losses;
        }
        add_anomalies(game);
    }
    add_objectives(games);
}

void ContentSums::add_objectives(std::span<const GameResult> games) {
    std::map<int, std::vector<const ObjectiveResult*>> by_id;
    for (const GameResult& game : games) {
        for (const ObjectiveResult& result : game.objectives) by_id[result.id].push_back(&result);
    }
    for (const auto& [id, results] : by_id) {
        auto& [summary, achieved, turn] = objectives_[id];
        const int seat = results.front()->seat;
        summary.id = id;
        summary.title = results.front()->title;
        summary.side = seat > 0 && seat <= std::ssize(outline_.sides) ? outline_.sides[seat - 1]
                                                                      : "Barbarians";
        double successes = 0;
        double turns = 0;
        for (const ObjectiveResult* result : results) {
            summary.failed += result->status == ObjectiveStatus::failed ? 1 : 0;
            if (result->status != ObjectiveStatus::achieved) continue;
            ++successes;
            turns += result->turn;
        }
        achieved.add(successes, std::ssize(results));
        if (successes > 0) turn.add(turns / successes);
    }
}

void ContentSums::add_anomalies(const GameResult& game) {
    std::set<AnomalyKind> seen;
    for (const Anomaly& anomaly : game.anomalies) {
        AnomalySummary& summary = anomalies_[anomaly.kind];
        if (summary.games == 0 || anomaly.turns > summary.worst.turns) {
            summary.worst_game = game.key_in(outline_);
            summary.worst = anomaly;
        }
        summary.games += seen.insert(anomaly.kind).second ? 1 : 0;
        summary.cases += anomaly.cases;
    }
}

std::vector<EntrySummary> ContentSums::entries() const {
    std::vector<EntrySummary> all = entries_;
    std::erase_if(all,
                  [](const EntrySummary& sums) { return !sums.entry.offered && sums.had == 0; });
    for (EntrySummary& sums : all) sums.seats = seats_;
    std::ranges::stable_sort(all, {}, [](const EntrySummary& sums) { return sums.entry.kind; });
    return all;
}

std::vector<ObjectiveSummary> ContentSums::objectives() const {
    std::vector<ObjectiveSummary> all;
    for (const auto& [id, sums] : objectives_) {
        ObjectiveSummary& summary = all.emplace_back(sums.summary);
        summary.games = sums.achieved.trials();
        summary.achieved = sums.achieved.estimate();
        summary.turn = sums.turn.estimate({0, no_bound});
    }
    return all;
}

}  // namespace hexmarch::experiments
