#include "core/rules/load.h"
#include "tests/bench/rivals/duel.h"
#include "tests/support/play.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

class RivalsTest : public QObject {
    Q_OBJECT

private slots:
    void the_ai_beats_each_scripted_bot_in_most_duels_data() {
        QTest::addColumn<int>("style");
        for (const rivals::Style style : enum_values<rivals::Style>)
            QTest::newRow(std::string(key_of(style)).c_str()) << static_cast<int>(style);
    }

    /// A few duels catch only a gross weakness. The trials measure the shares.
    void the_ai_beats_each_scripted_bot_in_most_duels() {
        QFETCH(const int, style);
        constexpr int duels = 9;
        const RulesetPtr rules = built_in_rules(BuiltInRuleset::standard_1);
        int lost = 0;
        for (int seed = 1; seed <= duels; ++seed) {
            lost += rivals::play_duel(static_cast<rivals::Style>(style),
                                      must(rivals::duel_world(rules, seed)))
                            .bot_won
                        ? 1
                        : 0;
        }
        QVERIFY2(2 * lost < duels, fmt::format("it lost {} of {}", lost, duels).c_str());
    }
};

}  // namespace

HEXMARCH_SUITE(RivalsTest);
#include "rivals_test.moc"
