#include "core/session/play.h"
#include "tests/support/play.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

class CivilizationsTest : public QObject {
    Q_OBJECT

private slots:
    void a_settler_and_a_warrior_become_an_empire() {
        Board board(std::vector<std::string>(12, "ggpghggfpgghgpggfghg"));
        const PlayerId rome = board.player("rome");
        board.state.players[rome].control = Control::ai;
        board.unit("settler", rome, 9, 6);
        board.unit("warrior", rome, 9, 6);
        Game game(board.state);
        PlayRecord record;
        play_rounds(game, 100, AtVictory::stop, record);
        QCOMPARE(record.refused_orders, 0);
        QVERIFY(game.holdings(rome).cities.size() >= 2);
        QVERIFY(game[rome].techs.size() >= 10 && game[rome].policies.size() >= 2);
        QVERIFY(std::ranges::count(game.map().improvement, board.id<ImprovementId>("farm")) >= 2);
        QCOMPARE(fault_in(game), "");
    }

    void a_treaty_is_judged_by_its_points_times_the_techs_behind() {
        const auto verdict = [](bool behind, Treaty treaty) {
            Board board = Board::meadow(12, 3);
            const PlayerId ours = board.player("ours");
            const PlayerId theirs = board.player("theirs");
            board.state.players[ours].control = Control::ai;
            board.city(ours, 1, 1);
            board.city(theirs, 9, 1);
            if (treaty == Treaty::defensive_pact)
                board.meet(ours, theirs).treaties = {Treaty::open_borders};
            board.meet(ours, theirs);
            board.teach(behind ? theirs : ours, {"agriculture", "pottery", "mining"});
            board.state.proposals.add(
                {.from = theirs, .to = ours, .terms = {.treaties = {treaty}}});
            Game game(board.state);
            const Decision answer = ai_turn(game, ours).front();
            return answer.choice().goal + ": " + answer.options[1].why;
        };
        QCOMPARE(verdict(true, Treaty::open_borders),
                 "accept: Open borders +100; diffusion, 55 points × 3 techs behind +165");
        QCOMPARE(verdict(false, Treaty::open_borders),
                 "decline: Open borders +100; diffusion, 55 points × -3 techs behind -165");
        QCOMPARE(verdict(true, Treaty::defensive_pact),
                 "accept: diffusion, 15 points × 3 techs behind +45");
        QCOMPARE(verdict(false, Treaty::defensive_pact), "decline: ");
    }

    void an_army_at_war_gathers_and_takes_a_city() {
        Board board = Board::meadow(14, 5);
        const PlayerId rome = board.player("rome");
        const PlayerId tyre = board.player("tyre");
        board.state.players[rome].control = Control::ai;
        board.meet(rome, tyre).war = true;
        board.reveal(rome);
        const CityId prize = board.city(tyre, 12, 2);
        for (int y = 0; y < 4; ++y) board.unit("swordsman", rome, y, y);
        Game game(board.state);
        for (int turn = 0; turn < 12; ++turn) ai_turn(game, rome);
        QCOMPARE(game[prize].owner, rome);
    }
};

}  // namespace

HEXMARCH_SUITE(CivilizationsTest);
#include "civilizations_test.moc"
