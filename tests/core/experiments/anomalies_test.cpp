// Each kind of anomaly, played through real steps, beside a near miss that is not one.

#include "core/experiments/play/anomalies.h"

#include "tests/support/play.h"

using namespace hexmarch;
using namespace hexmarch::experiments;
using namespace hexmarch::test;

namespace {

/// Red has a capital at (2, 2) and Blue one at (17, 2), each of them with nobody in it.
struct WatchedBoard : Board {
    WatchedBoard() : Board(meadow(20, 8)) {
        state.players[red].control = Control::ai;
        state.players[red].gold = 5000;
        city(red, 2, 2);
        city(blue, 17, 2);
        reveal(red);
    }
    PlayerId red = player("red");
    PlayerId blue = player("blue");
};

/// A game that is played under a watch, with Red's orders from a script.
struct WatchedGame {
    /// The orders of one turn, which is counted from 0 in each call of `play`.
    using Script = std::function<std::vector<Decided>(int turn)>;

    explicit WatchedGame(const GameState& state) : start(state), game(state), watch(game) {}

    void take(const TimelineStep& step) {
        Events events;
        PlayRecord record;
        must(take_step(game, step, &events, &record));
        if (record.last_refused) qFatal("refused: %s", record.last_refused->cause.c_str());
        watch.after(game, step, events);
        steps.push_back(step);
    }
    void play(int turns, const Script& script = {}) {
        const PlayerId red = start.players.find("red");
        for (const int first = game.turn(); game.turn() < first + turns;) {
            const PlayerId player = player_to_move(game);
            take(TurnBegun{player});
            if (script && player == red) {
                for (Decided decided : script(game.turn() - first)) {
                    decided.player = red;
                    take(decided);
                }
            }
            take(TurnEnded{});
        }
    }
    /// The kinds that were found, as "pacing role_loop".
    std::string kinds() const {
        std::string text;
        for (const Anomaly& anomaly : watch.found())
            text += (text.empty() ? "" : " ") + std::string(key_of(anomaly.kind));
        return text;
    }
    Anomaly first() const { return watch.found().at(0); }
    /// The decision that the first anomaly points to.
    const Decided& shown() const { return std::get<Decided>(steps.at(first().step)); }

    GameState start;
    Game game;
    AnomalyWatch watch;
    std::vector<TimelineStep> steps;
};

WatchedGame::Script holding(UnitId unit, const std::string& goal = "hold") {
    return [=](int) {
        return std::vector{Decided{.unit = unit, .goal = goal, .orders = {order::Hold{unit}}}};
    };
}

WatchedGame::Script walking(UnitId unit, const std::vector<Tile>& round) {
    return [=](int turn) {
        return std::vector{
            Decided{.unit = unit, .orders = {order::Move{unit, round[turn % round.size()]}}}};
    };
}

UnitId enlist(WatchedBoard& board, Role role, int x, int y, Tile target = {}) {
    const UnitId unit = board.unit("warrior", board.red, x, y);
    board.state.units[unit].role = role;
    board.state.units[unit].target = target;
    return unit;
}

class AnomaliesTest : public QObject {
    Q_OBJECT

private slots:
    void aSoldierThatStandsInTheWildIsIdle() {
        WatchedBoard board;
        const UnitId unit = enlist(board, Role::guard, 9, 5);
        WatchedGame played(board.state);
        played.play(14, holding(unit));
        QCOMPARE(played.kinds(), "");
        played.play(6, holding(unit));
        const Anomaly expected{.kind = AnomalyKind::idle_unit,
                               .player = "red",
                               .turn = 14,
                               .step = 14 * 7 + 1,  // A round is three turns and one decision.

                               .unit = unit.value,
                               .subject = "Warrior 1",
                               .x = 9,
                               .y = 5,
                               .turns = 20};
        QVERIFY(played.watch.found() == std::vector{expected});
        QCOMPARE(played.shown().unit, unit);
        QCOMPARE(describe(expected),
                 "Warrior 1 stood idle for 20 turns, as seen on turn 14 at (9, 5).");
    }

    void theLongestCaseIsKeptAndAllAreCounted() {
        WatchedBoard board;
        const UnitId unit = enlist(board, Role::guard, 9, 5);
        WatchedGame played(board.state);
        for (const auto& [turns, x] : {std::pair(16, 10), {25, 11}, {18, 12}}) {
            played.play(turns, holding(unit));
            played.play(1, walking(unit, {board.at(x, 5)}));
        }
        QCOMPARE(played.kinds(), "idle_unit");
        QCOMPARE(played.first().cases, 3);
        QCOMPARE(played.first().turns, 25);
        QCOMPARE(played.first().turn, 17 + 14);
        QCOMPARE(played.first().x, 10);
    }

    void thoseWhoseJobIsToStandAreNotIdle() {
        WatchedBoard board;
        board.set("healing.field=0");
        enlist(board, Role::garrison, 2, 2, board.at(2, 2));
        enlist(board, Role::guard, 4, 2);
        board.unit("warrior", board.red, 9, 0, 50);
        board.unit("warrior", board.blue, 13, 0);
        board.camp(10, 7);
        board.unit("brute", barbarians, 10, 7);
        board.unit("settler", barbarians, 11, 7);
        board.unit("great_general", board.red, 2, 2);
        const UnitId worker = board.unit("worker", board.red, 3, 3);
        enlist(board, Role::escort, 4, 3);
        WatchedGame played(board.state);
        played.play(40, holding(worker));
        QCOMPARE(played.kinds(), "");

        // A worker that has chosen its work and never gets to it is another matter.
        played.play(15, holding(worker, "improve"));
        QCOMPARE(played.kinds(), "idle_unit");
        QCOMPARE(played.first().unit, worker.value);
    }

    void walkingToAndFroIsPacing() {
        WatchedBoard board;
        const UnitId unit = enlist(board, Role::guard, 9, 5);
        WatchedGame played(board.state);
        played.play(9, walking(unit, {board.at(10, 5), board.at(9, 5)}));
        QCOMPARE(played.kinds(), "");
        played.play(3, walking(unit, {board.at(9, 5), board.at(10, 5)}));
        QCOMPARE(played.kinds(), "pacing");
        QCOMPARE(played.first().turn, 9);
        QCOMPARE(played.first().turns, 10);
        QCOMPARE(played.shown().unit, unit);
    }

    void aWideRoundIsNotPacing() {
        WatchedBoard board;
        const UnitId unit = enlist(board, Role::guard, 9, 4);
        const auto& ring = board.state.grid().neighbours(board.at(9, 4));
        WatchedGame played(board.state);
        played.play(40, walking(unit, {ring.begin(), ring.end()}));
        QCOMPARE(played.kinds(), "");
    }

    void rolesGivenInTurnAreALoop() {
        WatchedBoard board;
        const UnitId unit = enlist(board, Role::guard, 2, 2);
        const auto every = [&](int turns) {
            return [=](int turn) {
                const Role role = turn / turns % 2 == 0 ? Role::explorer : Role::guard;
                return std::vector(turn % turns == 0 ? 1 : 0,
                                   Decided{.orders = {order::Assign{unit, role}}});
            };
        };
        WatchedGame seldom(board.state);
        seldom.play(90, every(9));
        QCOMPARE(seldom.kinds(), "");

        WatchedGame often(board.state);
        often.play(13, every(2));
        QCOMPARE(often.kinds(), "role_loop");
        QCOMPARE(often.first().turn, 12);
        QCOMPARE(often.first().unit, unit.value);
        QCOMPARE(std::get<order::Assign>(often.shown().orders.at(0)).unit, unit);
    }

    void anExplorersWaypointsAreNoLoop() {
        WatchedBoard board;
        const UnitId unit = enlist(board, Role::explorer, 2, 2);
        WatchedGame played(board.state);
        played.play(20, [&](int turn) {
            const order::Assign order{unit, Role::explorer, board.at(9 + turn % 2, 5)};
            return std::vector{Decided{.orders = {order}}};
        });
        QCOMPARE(played.kinds(), "");
    }

    void aMaroonedRaiderIsNotIdle() {
        for (const auto& [row, kinds] :
             {std::pair("ggggggg~ggggggg", ""), {"ggggggggggggggg", "idle_unit"}}) {
            Board board(std::vector<std::string>{row, std::string(15, '~')});
            board.unit("brute", barbarians, 2, 0);
            WatchedGame played(board.state);
            played.play(15);
            QCOMPARE(played.kinds(), kinds);
        }
    }

    void greatPeopleAndSettlersMustBeSpent() {
        for (const auto& [type, turns, kind] :
             {std::tuple("great_scientist", 20, "unspent_great_person"),
              {"settler", 30, "unspent_settler"}}) {
            WatchedBoard board;
            const UnitId unit = board.unit(type, board.red, 2, 2);
            WatchedGame played(board.state);
            played.play(turns - 1, holding(unit));
            QCOMPARE(played.kinds(), "");
            played.play(1, holding(unit));
            QCOMPARE(played.kinds(), kind);
            QCOMPARE(played.shown().unit, unit);
        }
    }

    void unitsLostUnpaidAreOneBankruptcy() {
        WatchedBoard board;
        board.set("economy.free_units=0");
        board.set("units.warrior.upkeep=50");
        for (const int x : {1, 2, 3}) enlist(board, Role::guard, x, 2);
        WatchedGame rich(board.state);
        rich.play(6);
        QCOMPARE(rich.kinds(), "");

        board.state.players[board.red].gold = 0;
        WatchedGame poor(board.state);
        poor.play(6);
        QCOMPARE(poor.kinds(), "bankruptcy");
        QCOMPARE(poor.first().turns, 3);
        QCOMPARE(poor.first().cases, 1);
        QCOMPARE(poor.first().subject, "Warrior 3");
    }

    void anArmyThatNeitherAdvancesNorFightsIsStalled() {
        WatchedBoard board;
        board.meet(board.red, board.blue).war = true;
        enlist(board, Role::garrison, 2, 2, board.at(2, 2));
        const UnitId van = enlist(board, Role::attacker, 9, 2, board.at(17, 2));
        enlist(board, Role::attacker, 8, 3, board.at(17, 2));
        WatchedGame played(board.state);
        played.play(10, holding(van));
        played.play(1, walking(van, {board.at(10, 2)}));
        played.play(9, holding(van));
        QCOMPARE(played.kinds(), "");
        played.play(1, holding(van));
        QCOMPARE(played.kinds(), "stalled_army");
        QCOMPARE(played.first().turn, 20);
        QCOMPARE(played.shown().unit, van);
    }

    void aCapitalNeedsADefenderOnlyInWar() {
        WatchedBoard board;
        const UnitId unit = enlist(board, Role::guard, 4, 2);
        WatchedGame peace(board.state);
        peace.play(10);
        QCOMPARE(peace.kinds(), "");

        board.meet(board.red, board.blue).war = true;
        WatchedGame war(board.state);
        war.play(4, holding(unit));
        QCOMPARE(war.kinds(), "");
        war.play(2, holding(unit));
        war.play(1, walking(unit, {board.at(2, 2)}));
        war.play(10);
        QCOMPARE(war.kinds(), "empty_capital");
        QCOMPARE(war.first().turns, 6);
        QCOMPARE(war.first().unit, 0);
        QCOMPARE(war.first().x, 2);
    }

    void replayingTheStepsLeadsToTheDecision() {
        // The AI's settler has no room for a second city on this island.
        Board board({"~~~~~", "~ggg~", "~ggg~", "~~~~~"});
        const PlayerId red = board.player("red");
        board.state.players[red].control = Control::ai;
        board.set("ai.empire.audit_turns=1000");
        board.city(red, 2, 1);
        board.unit("warrior", red, 2, 1);
        const UnitId settler = board.unit("settler", red, 2, 2);
        WatchedGame played(board.state);
        while (played.game.turn() < 32) played.take(next_step(played.game));
        const std::vector<Anomaly> found = played.watch.found();
        const auto anomaly = std::ranges::find(found, AnomalyKind::unspent_settler, &Anomaly::kind);
        QVERIFY(anomaly != found.end());

        Game again(board.state);
        for (std::int64_t step = 0; step < anomaly->step; ++step)
            must(take_step(again, next_step(again)));
        QCOMPARE(again.turn(), anomaly->turn);
        QCOMPARE(anomaly->unit, settler.value);
        QCOMPARE(std::get<Decided>(next_step(again)).unit, settler);
    }
};

}  // namespace

HEXMARCH_SUITE(AnomaliesTest);
#include "anomalies_test.moc"
