#include "core/rules/load.h"
#include "tests/bench/rivals/duel.h"
#include "tests/support/play.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

class RivalsTest : public QObject {
    Q_OBJECT

private slots:
    void a_bot_answers_its_choices_and_takes_beliefs_among_city_states() {
        GameState world = must(rivals::duel_world(standard_rules(), 2));
        QVERIFY(!world.minor_players().empty());
        const PlayerId bot(1);
        world.players[bot].faith = 50;  // It builds no shrine.
        bool believed = false;
        std::ptrdiff_t most_open = 0;
        const rivals::Duel duel =
            rivals::play_duel(rivals::Style::greedy, world, [&](const Game& game) {
                const Creed* creed = creed_of(game.state().header, bot);
                believed = believed || (creed && !creed->beliefs.empty());
                most_open = std::max(most_open, std::ranges::count(game.state().story.choices, bot,
                                                                   [](const OpenChoice& open) {
                                                                       return open.choice.player;
                                                                   }));
            });
        QVERIFY(believed && duel.bot.cities + duel.ai.cities > 2);
        QVERIFY(most_open <= 2);
    }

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
