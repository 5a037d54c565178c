#include "core/ai/conquest.h"

#include "core/ai/decide.h"
#include "tests/core/ai/front.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

const Terms yoke{.peace = true, .take = {.submission = true}};

/// Rome, with two cities and no army, is at war with Tyre. Two more teams look on.
struct LosingWar : Front {
    LosingWar() : Front(30, 7) {
        go_to_war();
        state.cities[city(rome, 2, 3, 3)].capital_of = rome;
        city(rome, 7, 3, 3);
        city(tyre, 14, 3, 3);
        city(gaul, 21, 3, 3);
        city(mali, 27, 3, 3);
        state.players[rome].gold = 1000;
        for (const PlayerId onlooker : {gaul, mali}) {
            meet(rome, onlooker);
            meet(tyre, onlooker);
        }
    }

    void lose_a_city() {
        state.players[rome].memory.incidents = {{tyre, Deed::took_city, state.header.turn, 1}};
    }
    void subject(PlayerId vassal) {
        meet(tyre, vassal).vassal = state.team_of(vassal);
        meet(rome, vassal).war = true;
    }
    bool accepts(const Terms& terms) const {
        GameState offered = state;
        offered.proposals.add({.from = tyre, .to = rome, .terms = terms});
        const Game game(offered);
        const Decision answer =
            decide_answer(PlayerView(game, rome), Explain::yes).value_or(Decision());
        return answer.choice().goal == "accept";
    }
    bool rome_is_warlord() const {
        const Game game(state);
        const PlayerView view(game, rome);
        return is_warlord(Reasoner(view, Explain::no));
    }

    PlayerId gaul = player("gaul");
    PlayerId mali = player("mali");
};

class ConquestAiTest : public QObject {
    Q_OBJECT

private slots:
    void it_capitulates_once_a_city_has_fallen_and_not_for_a_scratch() {
        LosingWar war;
        war.state.cities[CityId(2)].hp = 150;
        for (int y = 2; y < 5; ++y) war.unit("swordsman", war.tyre, 9, y);
        QVERIFY(!war.accepts(yoke));
        war.lose_a_city();
        QVERIFY(war.accepts(yoke));
        Game game(war.state);
        QVERIFY(first_choice_of(war.play(game), "capitulate"));
    }

    void with_a_strong_army_it_fights_on() {
        LosingWar war;
        war.lose_a_city();
        for (int y = 0; y < 7; ++y) war.guard("swordsman", 4, y);
        QVERIFY(!war.accepts(yoke));
    }

    void it_does_not_capitulate_if_that_ends_the_game() {
        LosingWar war;
        war.lose_a_city();
        war.subject(war.gaul);
        QVERIFY(war.accepts(yoke));
        war.subject(war.mali);
        QVERIFY(!war.accepts(yoke));
    }

    void a_submission_buys_no_gold() {
        LosingWar war;
        war.lose_a_city();
        QVERIFY(!war.accepts({.peace = true, .take = {.gold = 1000, .submission = true}}));
        QVERIFY(war.accepts({.peace = true, .give = {.submission = true}}));
        QVERIFY(
            !war.accepts({.peace = true, .give = {.submission = true}, .take = {.gold = 1000}}));
    }

    void a_submission_buys_no_permanent_peace() {
        LosingWar war;
        for (int y = 0; y < 7; ++y) war.guard("swordsman", 4, y);
        Terms offer{.peace = true, .give = {.submission = true}};
        QVERIFY(war.accepts(offer));
        offer.permanent = true;
        QVERIFY(!war.accepts(offer));
    }

    void a_vassal_makes_a_warlord_of_its_master_where_vassals_count() {
        LosingWar war;
        QVERIFY(!war.rome_is_warlord());
        war.meet(war.rome, war.gaul).vassal = war.state.team_of(war.gaul);
        QVERIFY(war.rome_is_warlord());
        war.set("victory.capitals=false");
        QVERIFY(!war.rome_is_warlord());
    }
};

}  // namespace

HEXMARCH_SUITE(ConquestAiTest);
#include "conquest_test.moc"
