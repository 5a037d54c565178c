// The AI answers an offer at once, in the turn of whoever made it.

#include <QTemporaryDir>

#include "core/base/json.h"
#include "core/match/protocol/server.h"
#include "core/sandbox/replay_file.h"
#include "core/text/event_words.h"
#include "tests/games/match/sitting.h"

namespace hexmarch::test {
namespace {

/// Rome, a person with gold, has met Tyre, which the AI plays.
struct Parley : Board {
    Parley() : Board(Board::meadow(20, 5)) {
        city(rome, 2, 2);
        city(tyre, 17, 2);
        meet(rome, tyre);
        state.players[rome].gold = 200;
        state.players[tyre].control = Control::ai;
    }

    PlayerId rome = person(*this, "rome");
    PlayerId tyre = player("tyre");
    order::Propose gift{tyre, {.give = {.gold = 100}}};
    order::Propose demand{tyre, {.take = {.gold = 900}}};
};

class AnswersTest : public QObject {
    Q_OBJECT

private slots:
    void the_answer_is_the_next_step_and_disturbs_no_turn() {
        Parley board;
        board.state.players[board.tyre].decisions = 7;
        Game game = turn_of(board, board.rome);
        give(game, board.gift);
        const TimelineStep step = next_step(game);
        const auto& answer = std::get<Decided>(step);
        QVERIFY(answer.player == board.tyre && answer.topic() == EmpireTopic::proposal);
        must(take_step(game, step));
        QVERIFY(game.state().proposals.empty() && game.state().header.active == board.rome);
        QCOMPARE(game[board.tyre].gold, 100);
        QCOMPARE(game[board.tyre].decisions, 7);
        QCOMPARE(game[board.rome].decisions, 0);
        QVERIFY(std::get<Decided>(next_step(game)).player == board.rome);
    }

    void nothing_else_is_done_out_of_turn() {
        const Parley board;
        Game game = turn_of(board, board.rome);
        const order::DeclareWar war{board.state.team_of(board.rome)};
        VERIFY_REFUSED(give_order(game, board.tyre, war), "not this player's turn");
        VERIFY_REFUSED(
            take_step(game, Decided{.player = board.tyre, .orders = {order::Answer(), war}}),
            "not the turn of Tyre");
    }

    void a_seat_and_an_idle_player_do_not_answer_at_once() {
        Parley board;
        Game game = turn_of(board, board.rome);
        give(game, board.gift);
        QVERIFY(!due_answer(game, Explain::no, {board.tyre}));

        board.state.players[board.tyre].control = Control::idle;
        Game idle = turn_of(board, board.rome);
        give(idle, board.gift);
        QVERIFY(!due_answer(idle, Explain::no));

        board.state.players[board.tyre].control = Control::human;
        Match match = opened(board.state);
        must(match.give(board.gift));
        must(match.undo());
        must(match.give(board.gift));
        match.autoplay_turn();
        QVERIFY(std::ranges::count(match.game().state().proposals, board.tyre, &Proposal::to) == 1);
    }

    void a_person_reads_the_reasons_and_cannot_undo() {
        const Parley board;
        Match match = opened(board.state);
        must(match.give(board.demand));
        QCOMPARE(told(match),
                 "You made a demand of Tyre: Tyre gives 900 gold\nTyre turned down your demand");
        QVERIFY(!briefing_of(match).news.back().reasons.value().empty());
        VERIFY_REFUSED(match.undo(), "discovery_made");
        QVERIFY(match.may_act(board.rome));
    }

    void a_bot_gets_the_answer_with_its_order() {
        const Parley board;
        Server server(board.state, {board.rome}, AtVictory::stop);
        Value reply = server.answer(
            R"({"do": "order", "order": {"type": "propose", "to": "tyre", "terms": {"take": {"gold": 900}}}})");
        Value& answer = reply["events"].as<Value::List>()->back();
        QCOMPARE(json_line(answer["detail"]), R"("declined")");
        QCOMPARE(json_line(answer["terms"]), R"({"take": {"gold": 900}})");
        QVERIFY(!answer["reasons"].as<Value::List>()->empty());
        QCOMPARE(json_line(reply["your_turn"]), "true");
    }

    void a_history_knows_who_answered_and_sandbox_explains_it() {
        const Parley board;
        Match match = opened(board.state);
        must(match.give(board.gift));
        pass(match, 2);
        const QTemporaryDir folder;
        const std::string file = folder.filePath("saved.hexmarch").toStdString();
        must(match.save(file));
        QVERIFY(!must(verify_history(file, standard_rules(), Value::object(), {})).mismatch);

        Sandbox sandbox(
            Branch{"Saved", must(open_history(file, standard_rules(), Value::object()))});
        sandbox.step_decision();
        const Upcoming& next = sandbox.upcoming().value();
        QVERIFY(next.decision.player == board.tyre && next.mover == board.rome);
        QCOMPARE(next.offer, "Rome offers Tyre: Rome gives 100 gold");
        QVERIFY(next.decision.options.size() > 1);
        sandbox.step_decision();
        QVERIFY(sandbox.state().proposals.empty());
    }

    void only_what_gives_nothing_is_a_demand() {
        QVERIFY(is_demand({.take = {.gold = 1}}));
        QVERIFY(is_demand({.puppet = true, .take = {.submission = true}}));
        QVERIFY(!is_demand({.peace = true, .take = {.gold = 1}}));
        QVERIFY(!is_demand({.give = {.gold = 1}, .take = {.gold = 9}}));
        QVERIFY(!is_demand({.take = {.embassy = true}}) && !is_demand({}));
    }
};

}  // namespace

HEXMARCH_SUITE(AnswersTest);

}  // namespace hexmarch::test

#include "answers_test.moc"
