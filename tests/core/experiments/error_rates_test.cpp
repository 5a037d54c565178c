// The error rates of verdicts and of stop rules, from made-up duels whose truth is known.

#include "core/base/random.h"
#include "core/experiments/statistics/sequential.h"
#include "core/experiments/statistics/verdict.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::experiments;

namespace {

/// One seed of a duel: the treated side plays each seat once, with that chance in a thousand.
void addDuel(Difference& wins, Dice& dice, int chance) {
    wins.add(((dice.below(1000) < chance) + (dice.below(1000) < chance)) / 2.0, 0.5);
}

/// The percentage of runs for which `happens` holds.
double percentOfRuns(const char* what, int runs, const std::function<bool(Dice&)>& happens) {
    int count = 0;
    for (int run = 0; run < runs; ++run) {
        Dice dice(mix(run, what), "error rates");
        count += happens(dice);
    }
    const double percent = 100.0 * count / runs;
    qInfo("%s: %.1f%% of %d runs", what, percent, runs);
    return percent;
}

/// Whether a table of so many treatments shows any verdict, when it is read after every seed.
bool everShowsVerdict(Dice& dice, int treatments, int seeds, int chance, bool open_ended) {
    for (int treatment = 0; treatment < treatments; ++treatment) {
        Difference wins;
        for (int seed = 1; seed <= seeds; ++seed) {
            addDuel(wins, dice, chance);
            Scrutiny scrutiny{treatments, static_cast<double>(seed) / seeds};
            if (open_ended) scrutiny.progress.reset();
            if (judged(wins.estimate({0, 1}), 0, scrutiny).verdict != Judgement::none) return true;
        }
    }
    return false;
}

SequentialTest testToItsEnd(Dice& dice, const StopRule& rule, int chance) {
    Difference wins;
    SequentialTest test;
    while (test.outcome == TestOutcome::open) {
        addDuel(wins, dice, chance);
        test.update(rule, 1, wins.estimate({0, 1}));
    }
    return test;
}

class ErrorRatesTest : public QObject {
    Q_OBJECT

private slots:
    void a_watched_table_seldom_shows_a_false_verdict() {
        const double bare = percentOfRuns("a bare interval, watched", 300, [](Dice& dice) {
            Difference wins;
            for (int seed = 0; seed < 100; ++seed) {
                addDuel(wins, dice, 500);
                if (wins.estimate({0, 1}).differs_from(0)) return true;
            }
            return false;
        });
        QVERIFY(bare > 10);
        QVERIFY(percentOfRuns("one comparison, watched", 2000, [](Dice& dice) {
                    return everShowsVerdict(dice, 1, 100, 500, false);
                }) <= 5);
        QVERIFY(percentOfRuns("ten comparisons, watched", 500, [](Dice& dice) {
                    return everShowsVerdict(dice, 10, 100, 500, false);
                }) <= 5);
        QVERIFY(percentOfRuns("with no planned end, watched", 500, [](Dice& dice) {
                    return everShowsVerdict(dice, 1, 600, 500, true);
                }) <= 5);
    }

    void even_sides_are_seldom_called_unfair_and_a_runaway_side_is_soon() {
        constexpr int sides = 6;
        const double unfair = percentOfRuns("six even sides, watched", 500, [](Dice& dice) {
            std::array<Share, sides> shares;
            for (int seed = 1; seed <= 60; ++seed) {
                const int winner = dice.below(sides);
                for (int side = 0; Share & share : shares) {
                    share.add(side++ == winner, 1);
                    const Estimate found =
                        judged_share(share.estimate(), 1.0 / sides, {sides, seed / 60.0});
                    if (found.verdict != Judgement::none) return true;
                }
            }
            return false;
        });
        QVERIFY(unfair <= 5);
        Share runaway;
        for (int seed = 0; seed < 12; ++seed) runaway.add(seed < 9, 1);
        QVERIFY(judged_share(runaway.estimate(), 1.0 / sides, {30}).verdict == Judgement::higher);
    }

    void the_estimated_seeds_are_enough_four_times_in_five() {
        Dice pilot_dice(1, "pilot");
        Difference pilot;
        for (int seed = 0; seed < 20'000; ++seed) addDuel(pilot, pilot_dice, 600);
        const auto seeds =
            static_cast<int>(seeds_for_verdict(pilot.estimate({0, 1}), {}).value_or(0));
        const double found =
            percentOfRuns("a gain of 10 points, in the estimated seeds", 500,
                          [&](Dice& dice) { return everShowsVerdict(dice, 1, seeds, 600, false); });
        QVERIFY(found > 72 && found < 90);
    }

    void a_test_between_bounds_keeps_its_error_rates() {
        const StopRule rule{.bounds = {0, 0.1}};
        QVERIFY(percentOfRuns("no gain passes", 2000, [&](Dice& dice) {
                    return testToItsEnd(dice, rule, 500).outcome == TestOutcome::passed;
                }) <= 5);
        QVERIFY(percentOfRuns("the upper bound fails", 2000, [&](Dice& dice) {
                    return testToItsEnd(dice, rule, 600).outcome == TestOutcome::failed;
                }) <= 5);
        Dice dice(1, "clear cases");
        QVERIFY(testToItsEnd(dice, rule, 900).seeds_needed < 30);
        QVERIFY(testToItsEnd(dice, {.bounds = {0, 0.0001}}, 100).seeds_needed < 100);
    }

    void an_interval_that_was_waited_for_still_holds_the_truth() {
        const StopRule rule{.width = 0.12};
        QVERIFY(percentOfRuns("a narrow interval misses", 1000, [&](Dice& dice) {
                    const Estimate found = testToItsEnd(dice, rule, 600).estimate;
                    const Interval interval = found.interval.value();
                    return found.differs_from(0.1) || interval.high - interval.low > rule.width;
                }) <= 7);
    }
};

}  // namespace

HEXMARCH_SUITE(ErrorRatesTest);
#include "error_rates_test.moc"
