#include "core/rules/load.h"
#include "tests/bench/rivals/duel.h"
#include "tests/support/play.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

class RivalsTest : public QObject {
    Q_OBJECT

private slots:
    void the_ai_does_not_lose_to_a_scripted_bot_data() {
        QTest::addColumn<int>("style");
        QTest::addColumn<int>("seed");
        for (const rivals::Style style : enum_values<rivals::Style>) {
            for (const int seed : {1, 2}) {
                QTest::newRow(fmt::format("{} {}", key_of(style), seed).c_str())
                    << static_cast<int>(style) << seed;
            }
        }
    }

    void the_ai_does_not_lose_to_a_scripted_bot() {
        QFETCH(const int, style);
        QFETCH(const int, seed);
        const RulesetPtr rules = built_in_rules(BuiltInRuleset::standard_1);
        const rivals::Duel duel = rivals::play_duel(static_cast<rivals::Style>(style),
                                                    must(rivals::duel_world(rules, seed)));
        QVERIFY2(!duel.bot_won, fmt::format("it lost on turn {}", duel.turn).c_str());
    }
};

}  // namespace

HEXMARCH_SUITE(RivalsTest);
#include "rivals_test.moc"
