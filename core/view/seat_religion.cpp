#include "core/view/seat_religion.h"

#include "core/sim/society/beliefs.h"
#include "core/sim/society/pressure.h"

namespace hexmarch {
namespace {

/// What the next prophet makes room for.
Set<BeliefKind> kinds_to_come(const Creed* creed) {
    if (!creed || creed->religion.empty()) return {BeliefKind::founder, BeliefKind::follower};
    if (creed->enhanced) return {};
    return {BeliefKind::follower, BeliefKind::enhancer};
}

}  // namespace

std::vector<CreedReport> known_creeds(const SeatView& view) {
    std::vector<CreedReport> known;
    for (const Creed& creed : view.board().header.creeds) {
        CreedReport& report =
            known.emplace_back(CreedReport{creed, creed.founder == view.player()});
        if (creed.religion.empty()) continue;
        report.state_religion = creed.religion == view.me().religion;
        report.own_cities =
            static_cast<int>(std::ranges::count(view.cities(), creed.religion, &City::religion));
    }
    std::ranges::stable_sort(known, {}, [](const CreedReport& report) {
        return std::pair(!report.own, report.creed.religion.empty());
    });
    return known;
}

std::vector<BeliefShelf> belief_shelves(const SeatView& view) {
    const Ruleset& rules = view.rules();
    const Set<BeliefKind> due = beliefs_due(view.game(), view.player());
    std::vector<BeliefShelf> shelves;
    for (const BeliefKind kind : due.empty() ? kinds_to_come(view.creed()) : due) {
        BeliefShelf shelf{kind, due.contains(kind)};
        for (const BeliefId id : rules.beliefs.ids()) {
            if (rules[id].kind == kind && !is_belief_taken(view.game(), id))
                shelf.beliefs.push_back(id);
        }
        if (!shelf.beliefs.empty()) shelves.push_back(std::move(shelf));
    }
    return shelves;
}

std::optional<PantheonProgress> pantheon_progress(const SeatView& view) {
    if (std::ranges::count(belief_shelves(view), BeliefKind::pantheon, &BeliefShelf::kind) == 0)
        return {};
    PantheonProgress progress{.faith = view.me().faith};
    const int lacking = pantheon_cost(view.game(), &progress.cost) - progress.faith;
    const int rate = view.income(view.accounts(), Yield::faith);
    if (lacking <= 0) {
        progress.turns = 0;
    } else if (rate > 0) {
        progress.turns = (lacking + rate - 1) / rate;
    }
    return progress;
}

std::vector<PressureReport> pressures_on(const SeatView& view, const City& own) {
    std::vector<PressureReport> all;
    for (const auto& [religion, felt] : own.pressure) {
        Breakdown figure;
        const int rest = felt - religious_pressure(view.game(), own, religion, &figure);
        if (rest != 0)
            figure.rows.push_back({rest > 0 ? "Cities out of sight" : "Not felt yet", rest});
        figure.value = felt;
        all.push_back({religion, std::move(figure)});
    }
    std::ranges::stable_sort(all, std::greater(),
                             [](const PressureReport& each) { return each.pressure.value; });
    if (!all.empty()) all.front().converts = true;
    return all;
}

}  // namespace hexmarch
