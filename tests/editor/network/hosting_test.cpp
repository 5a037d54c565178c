#include <QClipboard>

#include "editor/kit/text.h"
#include "editor/play/current_match.h"
#include "editor/play/network/running_host.h"
#include "tests/editor/network/guest.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

/// One window hosts, and another joins. Each test goes on from the one before.
class HostingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Guest> ada;
    std::unique_ptr<Guest> bo;

    static Board threePeopleAndTheAi() {
        Board board = Board::meadow(30, 8);
        int x = 2;
        for (const char* key : {"rome", "tyre", "gaul"}) {
            const PlayerId id = addPerson(board, key);
            board.city(id, x, 2, 3);
            board.unit("warrior", id, x, 4);
            board.reveal(id);
            x += 8;
        }
        const PlayerId nubia = board.player("nubia");
        board.state.players[nubia].control = Control::ai;
        board.city(nubia, x, 2, 3);
        board.unit("scout", nubia, x, 4);
        return board;
    }
    static const Unit& warriorOf(const Guest& guest) { return guest.seen().units().front(); }
    static void openPlayers(const Guest& guest) { guest.key(Qt::Key_F10); }
    static void closePlayers(const Guest& guest) { guest.press("close_players"); }
    static void endTurn(const Guest& guest) {
        activate(*guest.window);
        guest.key(Qt::Key_Return, Qt::ShiftModifier);
    }
    void continueOwnGame() const {
        ada->press("door_saves");
        ada->picture("network_continue");
        ada->press("hosted_game");
    }

private slots:
    void initTestCase() {
        ada = std::make_unique<Guest>();
        bo = std::make_unique<Guest>();
    }
    void cleanupTestCase() {
        bo.reset();
        ada.reset();
    }

    void a_game_is_hosted_and_joined_by_a_copied_invite() {
        activate(*ada->window);
        ada->workspace().document().reset(threePeopleAndTheAi().state);
        ada->workspace().setMode(Mode::play);
        ada->command("host_game");
        ada->choose("world", ada->workspace().document().title());
        ada->fill("own_name", "Ada");
        ada->choose("turn_timer", "72 hours");
        ada->picture("network_hosting");
        ada->press("start_game");
        QVERIFY(ada->comesToRead("side_tyre", "Copy invite"));
        QVERIFY(ada->read("side_rome").contains("Ada (Rome): you"));
        QVERIFY(!ada->read("players").contains("Nubia"));
        ada->press("side_tyre/copy");

        activate(*bo->window);
        bo->join(" " + QGuiApplication::clipboard()->text() + "\n", "<b>Bo</b>");
        QVERIFY(bo->comesToRead("side_tyre", "<b>Bo</b> (Tyre): you"));
        QVERIFY(!bo->shows("copy") && !bo->shows("start"));
        QVERIFY(ada->comesToRead("side_tyre", "Here"));
    }

    void a_guest_picks_an_open_side_and_chats() {
        QVERIFY(!bo->read("side_rome").contains("Take this side"));
        bo->press("side_gaul/take");
        QVERIFY(ada->comesToRead("side_gaul", "<b>Bo</b> (Gaul)"));
        QVERIFY(ada->read("side_tyre").contains("Open"));
        bo->fill("say", "<img src=x> & hello");
        bo->key(Qt::Key_Return);
        QVERIFY(eventually(
            [&] { return ada->label("chat") == "<b>Bo</b> (Gaul): <img src=x> & hello"; }));
        QCOMPARE(bo->label("say"), "");
        bo->press("ready");
        QVERIFY(ada->comesToRead("side_gaul", "Ready"));
        ada->picture("network_lobby");
    }

    void an_order_is_given_and_taken_back() {
        activate(*ada->window);
        ada->press("start");
        QVERIFY(ada->comesToRead("whose_turn", "Your turn · 7"));
        QVERIFY(bo->comesToRead("whose_turn", "Waiting for Ada (Rome)"));
        QVERIFY(ada->read("whose_turn").contains("<img src=x> & hello"));
        const Tile from = warriorOf(*ada).at;
        const Tile to = ada->seen().grid().at(2, 3);
        ada->rightClick(to);
        QVERIFY(eventually([&] { return warriorOf(*ada).at == to; }));
        ada->picture("network_turn");
        ada->press("undo_order");
        QVERIFY(eventually([&] { return warriorOf(*ada).at == from; }));
    }

    void a_queue_is_prepared_while_another_moves() {
        activate(*bo->window);
        const auto queue = [&] { return bo->seen().cities().front().queue; };
        bo->leftClick(bo->seen().cities().front().at);
        bo->press("build_monument");
        QVERIFY(eventually([&] { return queue().size() == 1; }));
        bo->picture("network_waiting");

        endTurn(*ada);
        QVERIFY(bo->comesToRead("whose_turn", "Waiting for Tyre, who is away"));
        openPlayers(*ada);
        QVERIFY(ada->shows("players"));
        ada->key(Qt::Key_B);
        QCOMPARE(ada->label("say"), "b");
        ada->press("side_tyre/hand_over");
        QVERIFY(bo->comesToRead("whose_turn", "Your turn"));
        QCOMPARE(queue().size(), 1);
        QVERIFY(ada->comesToRead("side_tyre", "The AI plays"));
        ada->press("invite_spectator");
        QVERIFY(ada->comesToRead("spectator", "Copy invite"));
        ada->key(Qt::Key_Escape);
        QVERIFY(!ada->shows("players"));
        endTurn(*bo);
        QVERIFY(eventually([&] { return ada->isIn(Phase::moving) && ada->seen().turn() == 1; }));
    }

    void the_host_leaves_and_continues_and_the_guest_comes_back() {
        activate(*ada->window);
        onDialog([](QWidget& question) { press(question, "Yes"); });
        ada->command("leave_game");
        QVERIFY(bo->comesToRead("whose_turn", "Connecting again"));
        activate(*bo->window);
        bo->leftClick(bo->seen().cities().front().at);
        bo->press("build_scout");
        QVERIFY(bo->comesToRead("refusal", "no connection to the host"));
        activate(*ada->window);
        continueOwnGame();
        QVERIFY(ada->comesToRead("whose_turn", "Your turn"));
        QVERIFY(bo->comesToRead("whose_turn", "Waiting for"));
        QCOMPARE(ada->seen().turn(), 1);
    }

    void autoplay_gives_the_seat_back_and_a_resigned_player_sees_no_more() {
        activate(*bo->window);
        bo->command("resign");
        bo->press("agree");
        QVERIFY(bo->comesToRead("defeat", "You have resigned"));
        const int last_seen = bo->seen().turn();
        ada->network().seat().autoplay({.turns = 3});
        QVERIFY(eventually([&] { return ada->isIn(Phase::moving) && ada->seen().turn() == 4; }));
        QVERIFY(ada->comesToRead("remark", "Autoplay has ended"));
        QCOMPARE(bo->seen().turn(), last_seen);
    }

    void a_spectator_steps_through_a_turn_of_the_ai_until_its_invite_is_revoked() {
        openPlayers(*ada);
        ada->press("spectator/copy");
        const QString invite = QGuiApplication::clipboard()->text();
        activate(*bo->window);
        bo->join(invite);
        QVERIFY(bo->comesToRead("spectating", "Turn 4, as it stands"));
        QCOMPARE(bo->window->map().content().state->cities.size(), 4);
        bo->choose("show_turn", "Nubia");
        QVERIFY(bo->comesToRead("spectating", "Turn 3 of Nubia"));
        QVERIFY(bo->shows("decision") && bo->shows("weighed"));
        bo->picture("network_spectator");

        activate(*ada->window);
        ada->press("spectator/revoke");
        ada->press("agree");
        QVERIFY(bo->comesToRead("whose_turn", "revoked your invite"));
        closePlayers(*ada);
    }

    void a_game_that_another_host_has_taken_over_is_joined_there() {
        ada->command("leave_game");
        const std::vector<play::KnownGame> known = play::knownGames();
        const auto own =
            std::ranges::find_if_not(known, &QString::isEmpty, &play::KnownGame::folder);
        const auto other = must(play::RunningHost::start(toPath(own->folder), {}, {}));
        QVERIFY(ada->shows("front_door"));
        continueOwnGame();
        QVERIFY(ada->comesToRead("whose_turn", "Your turn"));
        QVERIFY(!ada->network().isHosting());
    }
};

}  // namespace

HEXMARCH_SUITE(HostingTest);

}  // namespace hexmarch::test

#include "hosting_test.moc"
