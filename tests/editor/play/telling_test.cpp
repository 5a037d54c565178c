#include "editor/map/map_view.h"
#include "editor/play/current_match.h"
#include "tests/editor/play/sitter.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

/// What Play tells a person, and what it keeps from them.
class TellingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Sitter> me;

    /// Rome and Tyre, far apart and alike.
    static Board neighbours() {
        Board board = Board::meadow(24, 5);
        const PlayerId rome = addPerson(board, "rome");
        const PlayerId tyre = board.player("tyre");
        board.teach(tyre, {"agriculture"});
        board.city(rome, 2, 2, 6);
        board.city(tyre, 12, 2, 6);
        board.meet(rome, tyre);
        return board;
    }

private slots:
    void initTestCase() { me = std::make_unique<Sitter>(); }
    void cleanupTestCase() { me.reset(); }

    void the_front_door_gives_no_scenario_away() {
        const Board board = neighbours();
        me->workspace().document().reset(board.state);
        me->command("play");
        QVERIFY(me->window->map().content().state->grid() != board.state.grid());
        me->press("side_tyre");
        me->press("begin_scenario");
        me->waitForTurn();
        QCOMPARE(me->view().me().key, "tyre");
    }

    void the_guided_sample_starts_its_game_and_the_title_follows_the_game() {
        me->command("design");
        me->window->files().open(":/scenarios/first_steps.hexmarch");
        me->waitForTurn();
        QCOMPARE(me->workspace().mode(), Mode::play);
        me->press("close_briefing");
        QVERIFY(me->shows("message"));
        QCOMPARE(me->window->windowTitle(), "First Steps[*] – Hexmarch");

        me->key(Qt::Key_F5);
        me->command("design");
        me->sitAt(neighbours());
        QCOMPARE(me->window->windowTitle(), "A game as Rome[*] – Hexmarch");
        me->key(Qt::Key_F9);
        QCOMPARE(me->window->windowTitle(), "First Steps[*] – Hexmarch");
        me->command("design");
        QCOMPARE(me->window->windowTitle(), "Untitled[*] – Hexmarch");
    }

    void a_war_is_previewed_with_its_unhappiness_and_the_risk_of_strangers() {
        Board board = neighbours();
        board.set("people.enabled=true");
        board.state.cities[CityId(1)].size = 20;
        board.meet(PlayerId(1), PlayerId(2)).treaties = {Treaty::open_borders};
        board.city(board.player("atlantis"), 21, 2);
        me->sitAt(board);
        me->press("show_diplomacy");
        me->press("war");
        me->picture("war_costs");
        QVERIFY(me->read("strangers").contains("Tyre may have allies that you have not met"));
        QVERIFY(me->shows("acts_shift"));
        const QString foretold = me->read("happiness_shift");
        const int before = me->view().happiness();
        me->press("confirm");
        QVERIFY(me->view().happiness() < before);
        QVERIFY(foretold.contains(QString("%1 → %2").arg(before).arg(me->view().happiness())));
    }

    void a_designers_words_and_the_way_to_fail_are_shown() {
        const QString text = "iron lies at (4, 2); send Warrior 2";
        Board board = neighbours();
        board.state.story.events.add({.then = {action::Message{{}, text.toStdString()}}});
        board.state.story.objectives.add({.player = PlayerId(1),
                                          .text = text.toStdString(),
                                          .when = {condition::Turn{9}},
                                          .fails_when = {condition::CityTaken{CityId(1)}}});
        me->sitAt(board);
        me->picture("objective");
        for (const char* card : {"notice_message", "notice_objective_set", "objective"}) {
            QVERIFY2(me->read(card).contains(text), card);
        }
        QVERIFY(me->read("objective").contains("You lose if Rome 1 is conquered"));
    }

    void their_last_answer_is_the_last() {
        Board board = neighbours();
        const PlayerId tyre(2);
        board.state.players[PlayerId(1)].gold = 500;
        board.state.players[tyre].control = Control::ai;
        me->sitAt(board);
        const auto answer = [&](const Terms& terms) {
            me->give(order::Propose{tyre, terms});
            me->endTurn();
            me->press("show_diplomacy");
            const QString said = me->read("answer");
            me->key(Qt::Key_Escape);
            return said;
        };
        QVERIFY(answer({.give = {.gold = 100}}).contains("agreed"));
        // An even swap leaves the AI with no reasons to give.
        const QString last = answer({.give = {.gold = 1}, .take = {.gold = 1}});
        QVERIFY2(!last.contains("100 gold"), qPrintable(last));
    }

    void an_offer_is_answered_at_once_and_can_be_amended() {
        Board board = neighbours();
        board.state.players[PlayerId(1)].gold = 500;
        board.state.players[PlayerId(2)].control = Control::ai;
        me->sitAt(board);
        me->press("show_diplomacy");
        const auto enter = [&](const char* amount, int number) {
            me->fill(amount, QString::number(number));
        };
        enter("take_gold", 400);
        QVERIFY(me->read("propose").contains("Make the demand"));
        me->press("propose");
        me->picture("demand_refused");
        QVERIFY(me->read("answer").contains("Tyre turned down your demand"));
        QCOMPARE(me->label("take_gold"), "400");

        enter("take_gold", 0);
        enter("give_gold", 100);
        me->press("propose");
        QVERIFY(me->read("answer").contains("agreed"));
        QCOMPARE(me->label("give_gold"), "0");
        QCOMPARE(me->view().me().gold, 400);
        me->key(Qt::Key_Escape);
    }

    void a_demand_is_worded_as_one() {
        Board board = neighbours();
        board.state.players[PlayerId(1)].gold = 500;
        board.state.proposals.add({{}, PlayerId(2), PlayerId(1), {.take = {.gold = 50}}});
        me->sitAt(board);
        me->press("show_diplomacy");
        QVERIFY(me->read("preview").contains("They demand", Qt::CaseInsensitive));
        QVERIFY(me->read("accept").contains("Give in"));
        me->press("decline");
        me->key(Qt::Key_Escape);
        QVERIFY(me->read("notice_proposal").contains("You turned down the demand of Tyre"));
    }

    void a_captured_worker_awaits_orders() {
        Board board = neighbours();
        board.meet(PlayerId(1), PlayerId(2)).war = true;
        const UnitId captor = board.unit("warrior", PlayerId(1), 5, 2);
        const UnitId worker = board.unit("worker", PlayerId(2), 6, 2);
        board.state.units[worker].role = Role::worker;
        me->sitAt(board);
        me->select(captor);
        me->rightClick(board.at(6, 2));
        me->endTurn();
        QCOMPARE(me->game()[worker].at, board.at(6, 2));
        QCOMPARE(std::ranges::count(me->view().chores(), Chore{ChoreKind::unit, worker}), 1);
    }

    void a_right_click_on_a_foreign_flag_means_its_unit() {
        Board board = neighbours();
        const UnitId own = board.unit("warrior", PlayerId(1), 5, 2);
        board.unit("brute", barbarians, 6, 2);
        me->sitAt(board);
        me->select(own);
        const auto& units = me->view().board().units;
        const UnitId flag = std::ranges::find(units, barbarians, &Unit::owner)->id;
        emit me->window->findChild<MapView*>()->rightClicked(
            {.tile = board.at(6, 1), .flag = flag});
        QTRY_VERIFY(me->view().unit(own)->attacked);
    }

    void the_key_of_a_greyed_command_says_why() {
        Board board = neighbours();
        const UnitId settler = board.unit("settler", PlayerId(1), 3, 2);
        me->sitAt(board);
        me->select(settler);
        me->key(Qt::Key_B);
        const QString why = me->label("refusal");
        QVERIFY(!why.isEmpty());
        QVERIFY2(me->read("do_found_city").contains(why), qPrintable(why));
    }

    void a_tie_is_shared_and_can_be_played_on() {
        Board board = neighbours();
        board.set("victory.turn_limit=1");
        me->sitAt(board);
        me->endTurn();
        me->picture("tie");
        QCOMPARE(me->label("verdict/banner_title"), "Shared victory");
        const QString ranking = me->read("ranking");
        QVERIFY2(ranking.contains("Rome and Tyre shared a victory by score on turn 1") &&
                     ranking.contains("1. Rome") && ranking.contains("1. Tyre"),
                 qPrintable(ranking));

        me->key(Qt::Key_F5);
        me->key(Qt::Key_F9);
        me->press("play_on");
        me->waitForTurn();
        me->endTurn();
        me->key(Qt::Key_F5);
        me->key(Qt::Key_F9);
        me->endTurn();
        QVERIFY(me->read("turn").contains("Turn 3") && !me->shows("verdict"));
    }
};

}  // namespace

HEXMARCH_SUITE(TellingTest);

}  // namespace hexmarch::test

#include "telling_test.moc"
