#include "core/base/random.h"
#include "core/experiments/statistics/estimates.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::experiments;

namespace {

bool near(double a, double b) {
    return std::abs(a - b) < 1e-3;
}

/// How often, in percent, two samples of one kind are called different.
double falseAlarms(int seeds, const std::function<double(Dice&)>& draw) {
    constexpr int experiments = 4000;
    int alarms = 0;
    for (int experiment = 0; experiment < experiments; ++experiment) {
        Dice dice(1, "false alarms", experiment);
        Difference difference;
        for (int seed = 0; seed < seeds; ++seed) {
            const double first = draw(dice);
            difference.add(draw(dice), first);
        }
        alarms += difference.estimate().differs_from(0);
    }
    return 100.0 * alarms / experiments;
}

class StatisticsTest : public QObject {
    Q_OBJECT

private slots:
    void a_mean_has_students_interval() {
        // The paired differences of Student's own data on sleep.
        Mean mean;
        for (const double gain : {1.2, 2.4, 1.3, 1.3, 0.0, 1.0, 1.8, 0.8, 4.6, 1.4}) mean.add(gain);
        const Estimate estimate = mean.estimate();
        QVERIFY(near(estimate.value, 1.58));
        QVERIFY(near(estimate.interval->low, 0.7001) && near(estimate.interval->high, 2.4599));
    }

    void too_few_seeds_give_no_interval() {
        Mean mean;
        Share share;
        QVERIFY(!mean.estimate().interval && !share.estimate().interval);
        share.add(1, 4);
        QVERIFY(!share.estimate().interval);
        for (int seed = 1; seed <= 6; ++seed) {
            mean.add(1);
            QCOMPARE(mean.estimate().differs_from(0), seed == 6);
        }
    }

    void a_variant_against_itself_is_called_different_one_time_in_twenty() {
        const auto gap = [](Dice& dice) { return dice.below(5) + dice.below(5); };
        const auto skewed = [](Dice& dice) {
            return dice.below(6) * dice.below(6) * dice.below(6);
        };
        const auto win = [](Dice& dice) { return dice.chance(30); };
        for (const double rate : {falseAlarms(10, gap), falseAlarms(100, gap),
                                  falseAlarms(50, skewed), falseAlarms(100, win)}) {
            QVERIFY2(rate > 4 && rate < 6, qPrintable(QString::number(rate)));
        }
    }

    void a_rare_event_is_called_different_no_more_often() {
        const auto rare = [](Dice& dice) { return dice.chance(2); };
        const auto bursts = [](Dice& dice) { return dice.chance(10) ? dice.between(1, 9) : 0; };
        for (const int seeds : {10, 50, 200})
            QVERIFY(falseAlarms(seeds, rare) < 5 && falseAlarms(seeds, bursts) < 5);
    }

    void equal_seeds_leave_room_for_those_not_met() {
        Difference difference;
        for (int seed = 0; seed < 50; ++seed) difference.add(seed % 2, seed % 2);
        // Of seeds that differ, up to 7.1% could have stayed out of 50.
        const Interval interval = *difference.estimate({0, 1}).interval;
        QVERIFY(near(interval.low, -0.0711) && near(interval.high, 0.0711));
    }

    void a_small_steady_gain_is_found_among_worlds_that_differ_widely() {
        for (const int every : {1, 3}) {
            Difference difference;
            for (int seed = 0; seed < 50; ++seed)
                difference.add(100 * seed + (seed % every == 0 ? 5 : 0), 100 * seed);
            QVERIFY(difference.estimate({0, no_bound}).differs_from(0));
        }
    }

    void a_fair_seat_is_called_unfair_as_seldom_though_its_rotations_go_together() {
        constexpr int experiments = 4000;
        int alarms = 0;
        for (int experiment = 0; experiment < experiments; ++experiment) {
            Dice dice(1, "fair seats", experiment);
            Share share;
            for (int seed = 0; seed < 100; ++seed) {
                // Each world favours one of four seats, which wins most of its rotations.
                const int favoured = dice.below(4);
                int wins = 0;
                for (int game = 0; game < 4; ++game)
                    wins += (dice.chance(70) ? favoured : dice.below(4)) == 0;
                share.add(wins, 4);
            }
            alarms += share.estimate().differs_from(0.25);
        }
        QVERIFY2(alarms > 0.04 * experiments && alarms < 0.06 * experiments,
                 qPrintable(QString::number(alarms)));
    }

    void a_share_of_nothing_still_has_width() {
        Share share;
        for (int seed = 0; seed < 50; ++seed) share.add(0, 1);
        const Interval interval = *share.estimate().interval;
        QVERIFY(near(interval.low, 0) && interval.high > 0.05 && interval.high < 0.1);
    }
};

}  // namespace

HEXMARCH_SUITE(StatisticsTest);
#include "statistics_test.moc"
