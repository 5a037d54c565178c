#include "core/experiments/findings/summary.h"

#include <cmath>

namespace hexmarch::experiments {
namespace {

using Kind = std::pair<Group, std::string>;

std::vector<Kind> kinds_of(const SeatResult& seat, std::size_t number) {
    // Padded, so that the seats sort as numbers.
    std::vector<Kind> kinds{{Group::seat, fmt::format("{:2}", number)}};
    if (!seat.civilization.empty()) kinds.emplace_back(Group::civilization, seat.civilization);
    if (!seat.personality.empty()) kinds.emplace_back(Group::personality, seat.personality);
    if (!seat.trees.empty()) kinds.emplace_back(Group::first_tree, seat.trees.front());
    for (const std::string& tree : seat.trees) kinds.emplace_back(Group::any_tree, tree);
    return kinds;
}

double total_of(std::span<const GameResult> games, const Measure& measure) {
    double total = 0;
    for (const GameResult& game : games) total += measure.of(game);
    return total;
}

/// One variant's sums.
class Sums {
public:
    /// Takes one seed's games, and the baseline's if there are any to pair them with.
    void add(std::span<const GameResult> games, std::span<const GameResult> baseline) {
        const auto count = static_cast<double>(games.size());
        for (std::size_t m = 0; m < measures.size(); ++m) {
            const double total = total_of(games, measures[m]);
            if (measures[m].yes_or_no) {
                rates_[m].add(total, std::ssize(games));
            } else {
                means_[m].add(total / count);
            }
            if (baseline.empty()) continue;
            differences_[m].add(total / count, total_of(baseline, measures[m]) / count);
        }
        gaps_.resize(games.front().gaps.size());
        for (std::size_t sample = 0; sample < gaps_.size(); ++sample) {
            double total = 0;
            for (const GameResult& game : games) total += game.gaps[sample];
            gaps_[sample].add(total / count);
        }
        add_wins(games);
    }

    VariantSummary summary(const std::string& name, const Outline& outline) const {
        VariantSummary made{.name = name, .victories = victories_};
        for (std::size_t m = 0; m < measures.size(); ++m) {
            const Interval possible = measures[m].possible(outline);
            made.means[m] =
                measures[m].yes_or_no ? rates_[m].estimate() : means_[m].estimate(possible);
            made.differences[m] = differences_[m].estimate(possible);
        }
        for (const Mean& gap : gaps_) made.gaps.push_back(gap.estimate({0, no_bound}));
        for (const auto& [kind, share] : wins_) {
            const auto& [group, key] = kind;
            made.shares.push_back({group, key.starts_with(' ') ? key.substr(1) : key,
                                   share.trials(), share.estimate(), fair_});
        }
        return made;
    }

private:
    void add_wins(std::span<const GameResult> games) {
        std::map<Kind, std::pair<double, int>> won_of_sat;
        for (const GameResult& game : games) {
            if (!game.victory.empty()) ++victories_[game.victory];
            std::set<std::string_view> teams;
            for (std::size_t seat = 0; seat < game.seats.size(); ++seat) {
                if (game.seats[seat].idle) continue;
                teams.insert(game.seats[seat].team);
                for (const Kind& kind : kinds_of(game.seats[seat], seat + 1)) {
                    won_of_sat[kind].first += game.win_of(game.seats[seat]);
                    ++won_of_sat[kind].second;
                }
            }
            if (!teams.empty()) fair_ = 1 / static_cast<double>(teams.size());
        }
        for (const auto& [kind, counts] : won_of_sat) wins_[kind].add(counts.first, counts.second);
    }

    std::array<Mean, measures.size()> means_;
    std::array<Share, measures.size()> rates_;
    std::array<Difference, measures.size()> differences_;
    std::vector<Mean> gaps_;
    std::map<Kind, Share> wins_;
    std::map<std::string, std::int64_t> victories_;
    double fair_ = 0;
};

std::string digits_of(double value, const Estimate& estimate, Notation notation) {
    // A running mean leaves rounding error where the sum is zero.
    if (std::abs(value) < 1e-9) value = 0;
    const double size = std::max(std::abs(estimate.value),
                                 estimate.interval ? estimate.interval->high - estimate.value : 0);
    const int decimals = notation.percent ? 1 : size >= 1000 ? 0 : size >= 100 ? 1 : 2;
    const std::string digits =
        fmt::format("{:.{}f}", std::abs(value) * (notation.percent ? 100 : 1), decimals);
    return (value < 0 ? "−" : value > 0 && notation.difference ? "+" : "") + digits;
}

}  // namespace

Result<Summary> summarize(const Archive& archive) {
    const Outline& outline = archive.outline;
    Summary summary{outline, archive.shard};
    std::vector<Sums> sums(outline.variants.size());
    std::vector<std::vector<GameResult>> of_seed(sums.size());
    const auto close_seed = [&] {
        for (std::vector<GameResult>& games : of_seed) {
            if (std::ssize(games) < outline.rotations) games.clear();
        }
        for (std::size_t v = 0; v < sums.size(); ++v) {
            if (of_seed[v].empty()) continue;
            sums[v].add(of_seed[v], v > 0 ? of_seed[0] : std::span<const GameResult>());
        }
        for (std::vector<GameResult>& games : of_seed) games.clear();
    };

    std::int64_t seed = 0;
    const Result<> read = GameReader(archive).each([&](const GameResult& game) {
        if (std::exchange(seed, game.seed) != game.seed) close_seed();
        if (game.failure.empty()) {
            ++summary.played;
            of_seed[outline.variant_called(game.variant)].push_back(game);
        } else if (std::cmp_less(summary.failed++, Summary::most_failures)) {
            summary.failures.push_back(game);
        }
    });
    if (!read) return failure(read);
    close_seed();
    for (std::size_t v = 0; v < sums.size(); ++v)
        summary.variants.push_back(sums[v].summary(outline.variants[v].name, outline));
    return summary;
}

std::string_view WinShare::verdict() const {
    return fair < 1 ? experiments::verdict(share, fair) : "";
}

std::string Notation::value(const Estimate& estimate) const {
    if (estimate.seeds == 0) return "–";
    return digits_of(estimate.value, estimate, *this) + (!percent     ? ""
                                                         : difference ? " points"
                                                                      : "%");
}

std::string Notation::interval(const Estimate& estimate) const {
    if (!estimate.interval) return {};
    return fmt::format("{} to {}", digits_of(estimate.interval->low, estimate, *this),
                       digits_of(estimate.interval->high, estimate, *this));
}

std::string Notation::operator()(const Estimate& estimate) const {
    return value(estimate) + (estimate.interval ? " (" + interval(estimate) + ")" : "");
}

std::string_view verdict(const Estimate& estimate, double reference) {
    return !estimate.differs_from(reference) ? "" : estimate.value > reference ? "higher" : "lower";
}

}  // namespace hexmarch::experiments
