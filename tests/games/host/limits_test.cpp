#include "tests/games/host/venue.h"

using namespace hexmarch;
using namespace hexmarch::test;
using namespace std::chrono_literals;

namespace {

/// How many times in a row the request is accepted.
int times_accepted(Visitor& visitor, std::string_view request) {
    int count = 0;
    while (count < 30'000 && visitor.ask(request).code() == "ok") ++count;
    return count;
}

class HostLimitsTest : public QObject {
    Q_OBJECT

private slots:
    void a_flood_is_refused_and_then_cut_off_and_the_others_notice_nothing() {
        Venue venue(three_towns().state);
        Visitor& rome = venue.player("rome");
        Visitor& egypt = venue.player("egypt");
        QCOMPARE(times_accepted(egypt, R"({"do": "events"})"), 1999);
        QCOMPARE(egypt.reply.code(), "too_fast");
        QCOMPARE(venue.player("egypt").reply.code(), "too_fast");
        venue.wait(1s);
        QCOMPARE(times_accepted(egypt, R"({"do": "events"})"), 100);
        for (int refusals = 1; refusals < 1000; ++refusals) egypt.does("events");
        QVERIFY(!egypt.closed);
        egypt.does("events");
        QVERIFY(egypt.closed);
        QCOMPARE(rome.heard.size(), 1U);
        QCOMPARE(rome.does("end_turn").code(), "ok");
    }

    void long_requests_use_up_the_allowance_of_the_seat_to_move() {
        Venue venue(three_towns().state);
        Visitor& rome = venue.player("rome");
        const std::string request = R"({"do": "events"})";
        QCOMPARE(times_accepted(rome, request + std::string(1'000'000, ' ')), 21);
        QCOMPARE(rome.reply.code(), "too_fast");
        venue.wait(1s);
        QCOMPARE(rome.ask(request + std::string(1 << 20, ' ')).code(), "bad_request");
    }

    void chat_is_limited_by_the_second_and_by_the_turn() {
        Venue venue(three_towns().state);
        Visitor& rome = venue.player("rome");
        constexpr std::string_view line = R"({"do": "chat", "text": "Ave"})";
        QCOMPARE(times_accepted(rome, line), 20);
        QCOMPARE(rome.reply.code(), "too_fast");
        for (int bursts = 1; bursts <= 50; ++bursts) {
            venue.wait(20s);
            QCOMPARE(times_accepted(rome, line), bursts < 50 ? 20 : 0);
        }
        QCOMPARE(rome.reply.code(), "too_many");
        QCOMPARE(venue.game().chat().size(), 200U);
        rome.does("end_turn");
        QCOMPARE(rome.ask(line).code(), "ok");
    }

    void there_are_only_so_many_spectators() {
        Venue venue(three_towns().state);
        Visitor& owner = venue.owner();
        QCOMPARE(times_accepted(owner, R"({"do": "invite_spectator"})"), 16);
        QCOMPARE(owner.reply.code(), "too_many");
    }
};

}  // namespace

HEXMARCH_SUITE(HostLimitsTest);
#include "limits_test.moc"
