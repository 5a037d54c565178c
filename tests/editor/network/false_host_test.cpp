#include <QWebSocket>
#include <QWebSocketServer>

#include "core/host/secrets.h"
#include "editor/kit/text.h"
#include "editor/play/network/running_host.h"
#include "tests/editor/network/guest.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

constexpr auto joined = R"({"ok": true, "role": "player", "chat": [], "to_move": null,
    "over": false, "player": "a", "lobby": {"started": true, "title": "<h1>Title</h1>"}})";

class FalseHostTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Guest> me;

private slots:
    void initTestCase() { me = std::make_unique<Guest>(); }
    void cleanupTestCase() { me.reset(); }

    void nonsense_ends_the_link_with_its_cause_data() {
        QTest::addColumn<QStringList>("messages");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QStringList& messages, const char* cause) {
            QTest::newRow(name) << messages << QString(cause);
        };
        row("no JSON", {"<html>"}, "makes no sense");
        row("a refusal", {R"({"ok": false, "code": "wrong_build", "error": "<b>the</b> build"})"},
            "<b>the</b> build.");
        row("a reply to nothing", {joined, R"({"ok": true, "id": 1})"}, "answers no request");
        row("a patch first", {joined, R"({"push": "state", "patch": {}})"}, "must hold the board");
        row("a board that is none", {joined, R"({"push": "state", "board": {"format": 3}})"},
            "makes no sense");
    }

    void nonsense_ends_the_link_with_its_cause() {
        QFETCH(const QStringList, messages);
        QFETCH(const QString, cause);
        QWebSocketServer server({}, QWebSocketServer::NonSecureMode);
        QVERIFY(server.listen(QHostAddress::LocalHost));
        connect(&server, &QWebSocketServer::newConnection, this, [&] {
            QWebSocket* client = server.nextPendingConnection();
            connect(client, &QWebSocket::textMessageReceived, client, [=] {
                for (const QString& message : messages) client->sendTextMessage(message);
            });
        });
        me->join(qs(
            hosting::Invite{{"127.0.0.1", server.serverPort()}, "", hosting::new_token()}.text()));
        QVERIFY(me->comesToRead("waiting_words", cause));
        QVERIFY(me->network().link().hasEnded());
        me->press("leave");
        QVERIFY(eventually([&] { return me->shows("front_door"); }));
    }

    void only_the_certificate_of_the_invite_is_given_the_token() {
        const QTemporaryDir folder;
        Board board = Board::meadow(8, 5);
        board.city(addPerson(board, "rome"), 2, 2);
        std::atomic<int> joins = 0;
        // A public name that is not this machine's asks for TLS, even on loopback.
        const auto host = must(play::RunningHost::start(
            toPath(folder.path()),
            {.start = [&] { return Result<GameState>(board.state); },
             .log = [&](const std::string& line) { joins += line.ends_with("joined") ? 1 : 0; }},
            {.public_address = hosting::Address{"host.invalid"}}));
        hosting::Invite invite = host->ownerInvite();
        invite.token = host->firstToken();
        const std::string right = std::exchange(invite.fingerprint, hosting::sha256("another"));
        me->join(qs(invite.text()));
        QVERIFY(me->comesToRead("waiting_words", "certificate is not the one in the invite"));
        QCOMPARE(joins, 0);

        invite.fingerprint = right;
        me->join(qs(invite.text()));
        QVERIFY(me->comesToRead("whose_turn", "Your turn"));
        QCOMPARE(joins, 1);
    }
};

}  // namespace

HEXMARCH_SUITE(FalseHostTest);

}  // namespace hexmarch::test

#include "false_host_test.moc"
