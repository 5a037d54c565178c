#include <netinet/in.h>

#include <QCryptographicHash>
#include <QRegularExpression>

#include "tests/cli/running_host.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

/// What `join --do lobby` makes of a host that welcomes it and then sends this, in under 126 bytes.
Outcome joining_a_host_that_says(const QByteArray& reply) {
    const Descriptor listener(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    sockaddr_in place{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof place;
    auto* address = reinterpret_cast<sockaddr*>(&place);
    if (::bind(listener.get(), address, size) != 0 || ::listen(listener.get(), 1) != 0 ||
        ::getsockname(listener.get(), address, &size) != 0)
        qFatal("cannot listen");
    Conversation client(
        {"join", QString("ws://127.0.0.1:%1/#").arg(ntohs(place.sin_port)) + QString(32, '0'),
         "--do", "lobby"});
    const Descriptor socket(::accept(listener.get(), nullptr, nullptr));
    QByteArray request;
    for (char byte = 0; !request.endsWith("\r\n\r\n") && ::recv(socket.get(), &byte, 1, 0) == 1;)
        request += byte;
    const QByteArray key = QRegularExpression(R"(Key: (\S+))").match(request).captured(1).toUtf8();
    QByteArray answer =
        "HTTP/1.1 101 \r\nUpgrade: websocket\r\nConnection: upgrade\r\nSec-WebSocket-Accept: " +
        QCryptographicHash::hash(key + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11",
                                 QCryptographicHash::Sha1)
            .toBase64() +
        "\r\n\r\n";
    for (const QByteArray& text : {QByteArray(R"({"ok": true})"), reply})
        answer.append('\x81').append(static_cast<char>(text.size())).append(text);
    ::send(socket.get(), answer.data(), static_cast<std::size_t>(answer.size()), MSG_NOSIGNAL);
    const bool ended = client.waitForFinished() && client.exitStatus() == QProcess::NormalExit;
    return {ended ? client.exitCode() : -1, client.readAllStandardOutput(),
            client.readAllStandardError()};
}

class CliJoinTest : public QObject {
    Q_OBJECT

private slots:
    void it_passes_requests_on_and_prints_pushes() {
        const RunningHost host;
        Conversation egypt(
            {"join", host.scratch.write("invite", host.invite_text(1).toUtf8()), "--name", "Åse"});
        const Outcome early = egypt.ask(R"({"do": "end_turn", "id": "mine"})");
        QCOMPARE(early.at("code") + early.at("id"), R"("not_your_turn""mine")");
        QCOMPARE(egypt.ask("{").at("code"), R"("bad_request")");
        QCOMPARE(egypt.ask(R"({"do": "lobby"})").at("lobby.sides.1.guest"), R"("Åse")");
        QCOMPARE(cli({"join", host.invite_text(0), "--do", "end_turn"}).code, 0);
        const Outcome push = egypt.next();
        QCOMPARE(push.at("push") + push.at("your_turn"), R"("turn"true)");

        cli({"join", host.folder(), "--do", "revoke", "--player", "egypt"});
        QVERIFY(egypt.waitForFinished() && egypt.exitCode() == 1);
        QVERIFY(egypt.readAllStandardError().contains("the invite was revoked"));
    }

    void bots_that_wait_play_as_under_serve_through_a_killed_host() {
        RunningHost host;
        Conversation rome({"join", host.invite_text(0), "--wait"});
        QCOMPARE(rome.ask(R"({"do": "view"})").at("your_turn"), "true");
        Conversation egypt({"join", host.invite_text(1), "--wait"});
        QCOMPARE(egypt.ask(R"({"do": "lobby"})").at("your_turn"), "false");
        constexpr int rounds = 6;
        for (Conversation* bot : {&rome, &egypt}) {
            bot->write(QByteArray(R"({"do": "end_turn"})"
                                  "\n")
                           .repeated(rounds));
            bot->waitForBytesWritten();
        }
        for (int round = 1; round <= rounds; ++round) {
            if (round % 2 == 0) {
                host.process->crash();
                host.start();
            }
            const Outcome reply = rome.next();
            QCOMPARE(reply.at("ok") + reply.at("your_turn"), "truetrue");
            QCOMPARE(reply.at("turn"), std::to_string(round));
        }
        QCOMPARE(rome.ask(R"({"do": "view"})").at("turn"), std::to_string(rounds));
    }

    void a_bot_that_waits_can_take_its_seat_back() {
        const RunningHost host;
        Conversation egypt({"join", host.invite_text(1), "--wait"});
        QCOMPARE(egypt.ask(R"({"do": "hand_over"})").at("ok"), "true");
        QCOMPARE(egypt.ask(R"({"do": "take_back"})").at("ok"), "true");
    }

    void the_folder_makes_its_user_the_owner() {
        const RunningHost host({"--lobby"});
        const auto owner = [&](const QStringList& request) {
            return cli(QStringList{"join", host.folder(), "--do"} + request);
        };
        QVERIFY(owner({"invites"}).out.contains(host.invite_text(1)));
        QVERIFY(owner({"hand_over", "--player", "rome"}).err.contains("has not started"));
        QCOMPARE(owner({"start"}).code, 0);
        QCOMPARE(owner({"hand_over", "--player", "rome"}).code, 0);
        QCOMPARE(owner({"lobby", "--json"}).at("lobby.sides.0.ai"), "true");
        QVERIFY(owner({"lobby"}).out.contains("egypt"));
        QVERIFY(owner({"invite_spectator"}).out.contains("(spectator)  ws://"));

        const std::string hash = owner({"hash", "--json"}).at("hash");
        host.process->terminate();
        host.process->waitForFinished();
        QCOMPARE(Outcome{.out = host.process->readAll()}.at("hash"), hash);
        QVERIFY(owner({"hash"}).err.contains("cannot reach"));
    }

    void a_strange_host_neither_crashes_it_nor_reaches_the_terminal() {
        const Outcome ragged =
            joining_a_host_that_says(R"({"lobby": {"started": true, "sides": [{}, 1]}})");
        QVERIFY2(ragged.code == 1 && ragged.err.contains("sides[1]"), qPrintable(ragged.err));
        const Outcome odd = joining_a_host_that_says(R"({"\u001bcReset": [{}, 1]})");
        QVERIFY2(odd.code == 0 && odd.out.contains("cReset") && !odd.out.contains('\x1b'),
                 qPrintable(odd.out));
    }
};

}  // namespace

HEXMARCH_SUITE(CliJoinTest);
#include "join_test.moc"
