#include "core/experiments/findings/audit_ranking.h"

#include <cmath>
#include <numbers>

#include "core/experiments/findings/treatment_effect.h"

namespace hexmarch::experiments {

void AuditSums::add(const SeedGames& seed) {
    const std::span<const GameResult> games = seed.played(0, 0);
    std::map<std::string_view, double> wins;
    double all_wins = 0;
    int seats = 0;
    for (const GameResult& game : games) {
        for (const SeatResult& seat : game.seats) {
            if (seat.idle) continue;
            all_wins += game.win_of(seat);
            ++seats;
            for (const std::string& id : seat.dealt) wins[id] += game.win_of(seat);
        }
    }
    if (seats > 0) any_seat_.add(all_wins / seats);
    for (const auto& [id, won] : wins) {
        // Rounded, so that equal outcomes are equal numbers.
        const double effect = won / static_cast<double>(games.size()) - all_wins / seats;
        effects_[std::string(id)].add(std::round(effect * 1e9) / 1e9);
    }
}

AuditRanking AuditSums::ranking(const Outline& outline, Scrutiny scrutiny) const {
    // An audit is run again after every change, so it must cry wolf more seldom than a table.
    constexpr double audit_error = 0.01;
    AuditRanking ranking;
    std::vector<AuditFinding>& findings = ranking.findings;
    for (const Listing& entry : outline.audited) {
        const auto sums = effects_.find(entry.id);
        findings.push_back(
            {entry, sums == effects_.end() ? Estimate() : sums->second.estimate({-1, 1}, 0)});
    }
    std::ranges::stable_sort(findings, std::greater(), [](const AuditFinding& finding) {
        return std::pair(finding.effect.seeds > 0, finding.effect.value);
    });
    const std::size_t met = std::ranges::count_if(
        findings, [](const AuditFinding& finding) { return finding.effect.seeds > 0; });
    if (met == 0) return ranking;
    ranking.typical = (findings[(met - 1) / 2].effect.value + findings[met / 2].effect.value) / 2;

    scrutiny.comparisons = std::ssize(findings);
    scrutiny.error = audit_error;
    // The median is itself uncertain, by pi / 2 of the variance of a mean.
    const double doubt = std::sqrt(1 + std::numbers::pi / 2 / static_cast<double>(met));
    for (AuditFinding& finding : findings) {
        Estimate& effect = finding.effect;
        effect = judged(effect, effect.value + (ranking.typical - effect.value) / doubt, scrutiny);
        confine_gain(effect, any_seat_.value());
    }
    return ranking;
}

}  // namespace hexmarch::experiments
