#include <sys/socket.h>

#include "core/host/limits.h"
#include "tests/cli/running_host.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;
using namespace std::string_literals;

namespace {

/// The status of the answer to a WebSocket handshake that has these further headers.
std::string handshake_status(std::uint16_t port, const std::string& headers) {
    const Descriptor socket = connect_to(port);
    const std::string request =
        "GET / HTTP/1.1\r\nHost: evil.invalid\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n" +
        headers + "\r\n";
    ::send(socket.get(), request.data(), request.size(), MSG_NOSIGNAL);
    std::string answer(12, ' ');
    ::recv(socket.get(), answer.data(), answer.size(), MSG_WAITALL);
    return answer.substr(9);
}

class CliHostGuardsTest : public QObject {
    Q_OBJECT

private slots:
    void a_page_from_elsewhere_cannot_connect() {
        const RunningHost host;
        const std::uint16_t port = host.invite(0).address.port;
        QCOMPARE(handshake_status(port, ""), "101");
        QCOMPARE(handshake_status(port, fmt::format("Origin: http://127.0.0.1:{}\r\n", port)),
                 "101");
        for (const std::string& origin : {"null"s, "https://evil.invalid"s, "http://localhost:80"s,
                                          fmt::format("http://evil.invalid:{}", port)})
            QCOMPARE(handshake_status(port, "Origin: " + origin + "\r\n"), "403");
    }

    void a_long_message_is_refused_and_a_longer_one_ends_the_connection() {
        const RunningHost host;
        const auto padded = [](std::size_t bytes) {
            return R"({"do": "view"})" + std::string(bytes, ' ');
        };
        net::Client stranger = must(net::Client::connect(host.invite(0)));
        QCOMPARE(ask(stranger, padded(5000)).at("code"), R"("bad_request")");
        stranger = must(net::Client::connect(host.invite(0)));
        QCOMPARE(ask(stranger, padded(9000)).out, "");

        net::Client rome = host.player(0);
        QCOMPARE(ask(rome, padded(1 << 20)).at("code"), R"("bad_request")");
        QCOMPARE(ask(rome, padded(1'000'000)).at("ok"), "true");
        QCOMPARE(ask(rome, padded(2 << 20)).out, "");
        rome = host.player(0);
        QCOMPARE(ask(rome, padded(0)).at("ok"), "true");
    }

    void silent_connections_keep_nobody_out() {
        const RunningHost host;
        net::Client egypt = host.player(1);
        std::vector<Descriptor> silent;
        while (silent.size() < 2 * hosting::limits::connections_not_joined)
            silent.push_back(connect_to(host.invite(0).address.port));
        net::Client rome = host.player(0);
        QCOMPARE(ask(rome, R"({"do": "end_turn"})").at("ok"), "true");
        QCOMPARE(ask(egypt, R"({"do": "end_turn"})").at("ok"), "true");
        char byte = 0;
        QCOMPARE(::recv(silent.front().get(), &byte, 1, MSG_DONTWAIT), 0);
        QCOMPARE(::recv(silent.back().get(), &byte, 1, MSG_DONTWAIT), -1);
    }

    void a_client_that_stops_reading_holds_up_nobody() {
        const RunningHost host;
        net::Client deaf = host.player(0);
        // The replies are far more than a socket holds, so the host never gets to the last request.
        for (int count = 0; count < 400; ++count) must(deaf.send(R"({"do": "rules"})"));
        must(deaf.send(R"({"do": "end_turn"})"));
        net::Client egypt = host.player(1);
        for (int count = 0; count < 800; ++count)
            QCOMPARE(ask(egypt, R"({"do": "lobby"})").at("to_move"), R"("rome")");
        net::Client rome = host.player(0);
        QCOMPARE(ask(rome, R"({"do": "end_turn"})").at("ok"), "true");
        QCOMPARE(ask(egypt, R"({"do": "end_turn"})").at("turn"), "1");
    }
};

}  // namespace

HEXMARCH_SUITE(CliHostGuardsTest);
#include "host_guards_test.moc"
