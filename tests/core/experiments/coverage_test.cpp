// A 95% interval must hold the true value in at least 93% of made-up experiments, however rare the
// event, and must never reach past what is possible.

#include "core/base/random.h"
#include "core/experiments/statistics/estimates.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::experiments;

namespace {

constexpr Interval yes_or_no{0, 1};
constexpr Interval any_count{0, no_bound};

/// The lowest coverage among several kinds of experiment.
class Coverage {
public:
    explicit Coverage(Interval possible) : possible_(possible) {}

    /// `experiment` gives an estimate of `truth` from so many seeds.
    void simulate(const std::string& kind, double truth,
                  const std::function<Estimate(Dice&, int seeds)>& experiment) {
        constexpr int experiments = 1500;
        for (const int seeds : {8, 20, 50, 150}) {
            int covered = 0;
            for (int round = 0; round < experiments; ++round) {
                Dice dice(static_cast<std::uint64_t>(round), "coverage", seeds, kinds_);
                const auto [low, high] = experiment(dice, seeds).interval.value();
                if (low < possible_.low || high > possible_.high || !(low < high))
                    throw std::logic_error(fmt::format("{}: {} to {}", kind, low, high));
                covered += low <= truth && truth <= high;
            }
            note(fmt::format("{}, {} seeds", kind, seeds), 100.0 * covered / experiments);
        }
        ++kinds_;
    }

    void note(const std::string& kind, double percent) {
        lowest_ = std::min(lowest_, {percent, kind});
    }

    void verify() const {
        qInfo("lowest coverage: %.1f%%, for %s", lowest_.first, lowest_.second.c_str());
        QVERIFY(lowest_.first >= 93);
    }

private:
    Interval possible_;
    int kinds_ = 0;
    std::pair<double, std::string> lowest_{100, ""};
};

/// 1 or more, and `mean` on average.
int burst(Dice& dice, int mean) {
    int size = 1;
    while (dice.below(mean) > 0) ++size;
    return size;
}

class CoverageTest : public QObject {
    Q_OBJECT

private slots:
    /// Every outcome is weighed by its chance, so nothing here is left to luck.
    void a_share_of_single_games_at_any_rate() {
        Coverage coverage(yes_or_no);
        for (const int seeds : {2, 3, 5, 10, 20, 30, 50, 75, 100, 200, 400}) {
            std::vector<Interval> intervals;
            for (int hits = 0; hits <= seeds; ++hits) {
                Share share;
                for (int seed = 0; seed < seeds; ++seed) share.add(seed < hits, 1);
                intervals.push_back(share.estimate().interval.value());
            }
            for (int thousandths = 1; thousandths <= 500; ++thousandths) {
                const double rate = thousandths / 1000.0;
                double covered = 0;
                double chance = std::pow(1 - rate, seeds);
                for (int hits = 0; const auto& [low, high] : intervals) {
                    if (low <= rate && rate <= high) covered += chance;
                    chance *= rate / (1 - rate) * (seeds - hits) / (hits + 1);
                    ++hits;
                }
                coverage.note(fmt::format("{}, {} seeds", rate, seeds), 100 * covered);
            }
        }
        coverage.verify();
    }

    void a_share_whose_rotations_go_together() {
        Coverage coverage(yes_or_no);
        for (const int percent : {1, 3, 10, 25, 97}) {
            for (const int alike : {0, 50}) {
                coverage.simulate(fmt::format("{}%, {}% of worlds decisive", percent, alike),
                                  percent / 100.0, [&](Dice& dice, int seeds) {
                                      Share share;
                                      for (int seed = 0; seed < seeds; ++seed) {
                                          const int each = dice.chance(alike) ? 4 : 1;
                                          int hits = 0;
                                          for (int game = 0; game < 4; game += each)
                                              hits += dice.chance(percent) ? each : 0;
                                          share.add(hits, 4);
                                      }
                                      return share.estimate();
                                  });
            }
        }
        coverage.verify();
    }

    void the_mean_of_a_rare_event() {
        Coverage coverage(any_count);
        for (const int percent : {1, 2, 5, 15, 40}) {
            for (const int size : {1, 2}) {
                coverage.simulate(fmt::format("{} in {}% of games", size, percent),
                                  percent * size / 100.0, [&](Dice& dice, int seeds) {
                                      Mean mean;
                                      for (int seed = 0; seed < seeds; ++seed)
                                          mean.add(dice.chance(percent) ? burst(dice, size) : 0);
                                      return mean.estimate(any_count);
                                  });
            }
        }
        coverage.verify();
    }

    void the_mean_length_of_games_that_seldom_end_early() {
        constexpr Interval turns{0, 200};
        Coverage coverage(turns);
        for (const int percent : {2, 10, 30}) {
            coverage.simulate(fmt::format("{}% end early", percent), 200 - percent,
                              [&](Dice& dice, int seeds) {
                                  Mean mean;
                                  for (int seed = 0; seed < seeds; ++seed)
                                      mean.add(dice.chance(percent) ? dice.between(1, 199) : 200);
                                  return mean.estimate(turns);
                              });
        }
        coverage.verify();
    }

    void a_difference_of_shares() {
        Coverage coverage({-1, 1});
        for (const auto& [gained, lost] : std::vector<std::pair<int, int>>{
                 {0, 0}, {2, 0}, {1, 1}, {0, 5}, {10, 2}, {25, 0}, {30, 20}, {60, 10}, {0, 95}}) {
            const int up = gained;
            const int down = lost;
            coverage.simulate(fmt::format("{}% gained, {}% lost", up, down), (up - down) / 100.0,
                              [&](Dice& dice, int seeds) {
                                  Difference difference;
                                  for (int seed = 0; seed < seeds; ++seed) {
                                      const int draw = dice.below(100);
                                      difference.add(draw < up, draw >= 100 - down);
                                  }
                                  return difference.estimate(yes_or_no);
                              });
        }
        coverage.verify();
    }

    void a_difference_that_few_seeds_show() {
        Coverage coverage({-no_bound, no_bound});
        for (const int percent : {1, 2, 5, 15, 40}) {
            for (const int size : {1, 10}) {
                coverage.simulate(fmt::format("{} in {}% of pairs", size, percent),
                                  percent * size / 100.0, [&](Dice& dice, int seeds) {
                                      Difference difference;
                                      for (int seed = 0; seed < seeds; ++seed) {
                                          const int baseline = dice.below(2 * size);
                                          const int gain =
                                              dice.chance(percent) ? burst(dice, size) : 0;
                                          difference.add(baseline + gain, baseline);
                                      }
                                      return difference.estimate(any_count);
                                  });
            }
        }
        coverage.verify();
    }
};

}  // namespace

HEXMARCH_SUITE(CoverageTest);
#include "coverage_test.moc"
