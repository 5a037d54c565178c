#include "core/sim/economy/citizens.h"
#include "core/sim/economy/yields.h"
#include "core/sim/society/happiness.h"
#include "core/view/choices.h"
#include "tests/core/sim/lands.h"
#include "tests/support/board.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

struct Ruins : Lands {
    Ruins() { improve("ruins", 9, 4); }
    UnitId scout = unit("scout", rome, 8, 4);
};

class DiscoveriesTest : public QObject {
    Q_OBJECT

private slots:
    void ruins_offer_a_choice_and_give_only_what_is_chosen() {
        Ruins s;
        s.patch(
            R"({"discoveries": {"ruin_choices": 5}, "ruin_rewards": {"buried_hoard": {"weight": 1000}}})");
        Game game = turn_of(s, s.rome);
        give(game, order::Move{s.scout, s.at(9, 4)});
        QVERIFY(!game.map().improvement[s.at(9, 4)]);
        const std::vector<OptionLine> options = choices_of(game.state(), s.rome).at(0).options;
        QCOMPARE(options.size(), 5U);
        QCOMPARE(options[0].text, "A buried hoard");
        QCOMPARE(options[0].outcome, "+70 gold at once");
        give(game, order::Choose{0});
        QCOMPARE(game[s.rome].gold, 70);
        QCOMPARE(game[s.rome].culture, 0);
        VERIFY_REFUSED(ask(game, order::Choose{0}), "no choice");
        QCOMPARE(fault_in(game), "");
    }

    void waiting_a_turn_or_reloading_offers_the_same() {
        const Ruins s;
        Game now = turn_of(s, s.rome);
        Game later(reloaded(now.state()));
        later.change_header([](Header& header) { header.turn = 3; });
        for (Game* game : {&now, &later}) give(*game, order::Move{s.scout, s.at(9, 4)});
        QVERIFY(choices_of(now.state(), s.rome) == choices_of(reloaded(later.state()), s.rome));
    }

    void barbarians_and_city_states_leave_ruins_alone() {
        Ruins s;
        const PlayerId delphi = s.city_state("delphi", "cultured", 15, 4);
        for (const PlayerId player : {barbarians, delphi}) {
            Ruins board = s;
            const UnitId soldier = board.unit("warrior", player, 10, 4);
            Game game = turn_of(board, player);
            give(game, order::Move{soldier, s.at(9, 4)});
            QCOMPARE(game.map().improvement[s.at(9, 4)], s.rules().ruins);
        }
    }

    void a_natural_wonder_gladdens_each_finder_once_and_pays_only_the_first() {
        Lands s;
        s.state.map.feature.set(s.at(14, 4), s.id<FeatureId>("uyuni"));
        const UnitId roman = s.unit("scout", s.rome, 10, 4);
        s.unit("scout", s.tyre, 16, 4);
        Game game = turn_of(s, s.rome);
        const int before = happiness(game, s.rome);
        give(game, order::Move{roman, s.at(12, 4)});
        QCOMPARE(happiness(game, s.rome), before + 1);
        QCOMPARE(game[s.rome].gold, 50);
        pass_to(game, s.tyre);
        QCOMPARE(happiness(game, s.tyre), before + 1);
        QCOMPARE(game[s.tyre].gold, 0);
        pass_to(game, s.rome);
        QCOMPARE(happiness(game, s.rome), before + 1);
        QCOMPARE(fault_in(game), "");
    }

    void a_natural_wonder_is_worked_but_never_entered_and_blesses_its_neighbours() {
        Lands s;
        const Tile site = s.at(3, 4);
        s.state.map.feature.set(site, s.id<FeatureId>("kilimanjaro"));
        const UnitId guard = s.unit("warrior", s.rome, 2, 4);
        const Game game = turn_of(s, s.rome);
        QCOMPARE(std::ranges::count(assign_citizens(game, game[s.roma]).tiles, site), 1);
        QVERIFY(tile_yields(game, game[s.roma], site) ==
                s.rules()[s.id<FeatureId>("kilimanjaro")].cover.yields);
        QVERIFY(!ask(game, order::Move{guard, site}));
        QVERIFY(game[guard].promotions.contains(s.id<PromotionId>("mountaineer")));
    }

    void there_are_eight_natural_wonders_with_models_of_their_own() {
        Set<NaturalModel> models;
        for (const Feature& feature : standard_rules()->features) {
            if (feature.wonder) models.insert(feature.model);
        }
        QVERIFY(models.size() >= 8);
    }
};

}  // namespace

HEXMARCH_SUITE(DiscoveriesTest);
#include "discoveries_test.moc"
