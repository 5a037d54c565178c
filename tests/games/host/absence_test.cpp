#include "tests/games/host/venue.h"

using namespace hexmarch;
using namespace hexmarch::test;
using namespace std::chrono_literals;

namespace {

std::string notes_to(const Visitor& window) {
    std::string notes;
    for (const hosting::Happenings& happenings : window.happenings) notes += happenings.note;
    return notes;
}

class HostAbsenceTest : public QObject {
    Q_OBJECT

private slots:
    void the_timer_ends_a_turn_that_somebody_waits_for() {
        Venue venue(three_towns().state, {.timer = 60});
        Visitor& egypt = venue.player("egypt");
        venue.wait(59s);
        QCOMPARE(egypt.does("lobby")["seconds_left"], "1");
        QCOMPARE(venue.mover(), "rome");
        venue.wait(1s);
        QCOMPARE(egypt.pushes("turn").at(0)["your_turn"], "true");
        QCOMPARE(egypt.pushes("turn").at(0)["seconds_left"], "60");
    }

    void it_ends_none_while_no_player_is_there() {
        Venue venue(three_towns().state, {.timer = 60, .spectators = 1});
        venue.spectator();
        venue.owner();
        venue.wait(24h * 30);
        QCOMPARE(venue.player("rome").reply["seconds_left"], "60");
        venue.wait(50s);
        must(venue.restart());
        QCOMPARE(venue.player("rome").reply["seconds_left"], "60");
        QCOMPARE(venue.game().commands(), 1);
    }

    void a_player_cannot_wind_the_timer_back() {
        Venue venue(three_towns().state, {.timer = 60});
        Visitor& rome = venue.player("rome");
        venue.player("egypt");
        venue.wait(50s);
        QCOMPARE(rome.does("take_back")["seconds_left"], "10");
        rome.does("hand_over");
        QCOMPARE(rome.does("take_back")["seconds_left"], "10");
        QCOMPARE(venue.player("rome").reply["seconds_left"], "10");
    }

    void the_ai_plays_a_seat_until_it_is_taken_back() {
        Venue venue(three_towns().state);
        Visitor& rome = venue.player("rome");
        Visitor& egypt = venue.player("egypt");
        rome.does("hand_over");
        QCOMPARE(egypt.does("lobby")["lobby.sides.0.ai"], "true");
        QCOMPARE(rome.does("end_turn").code(), "not_your_turn");
        venue.wait();
        QVERIFY(!venue.game().state().cities[CityId(1)].queue.empty());
        rome.does("take_back");
        egypt.does("end_turn");
        venue.wait();
        QCOMPARE(rome.pushes("turn").back()["your_turn"], "true");
    }

    void a_seat_that_the_owner_handed_over_returns_as_its_player_joins() {
        Venue venue(three_towns().state);
        venue.owner().ask(R"({"do": "hand_over", "player": "egypt"})");
        venue.player("rome").does("end_turn");
        must(venue.restart());
        venue.wait();
        QCOMPARE(venue.mover(), "rome");
        QCOMPARE(venue.player("egypt").reply["lobby.sides.1.ai"], "null");
    }

    void a_game_with_every_seat_handed_over_waits() {
        Venue venue(three_towns().state, {.timer = 60});
        Visitor& rome = venue.player("rome");
        venue.player("egypt").does("hand_over");
        rome.does("hand_over");
        QVERIFY(!venue.host().next_wake());
        venue.wait(1h);
        venue.owner().ask(R"({"do": "take_back", "player": "rome"})");
        QCOMPARE(rome.pushes("turn").at(0)["your_turn"], "true");
        QCOMPARE(rome.pushes("turn").at(0)["seconds_left"], "60");
    }

    void autoplay_ends_after_its_turns_or_at_an_alarm() {
        Board board = three_towns();
        board.meet(PlayerId(1), PlayerId(2));
        Venue venue(board.state);
        Visitor& rome = venue.player("rome", Follows::yes);
        Visitor& egypt = venue.player("egypt", Follows::yes);
        egypt.ask(R"({"do": "hand_over", "turns": 50, "alarms": ["war"]})");
        rome.ask(R"({"do": "hand_over", "turns": 2})");
        venue.wait();
        QCOMPARE(venue.game().state().header.turn, 2);
        QCOMPARE(notes_to(rome), "Autoplay has ended");
        QCOMPARE(rome.orders(R"({"type": "declare_war", "team": "egypt"})").code(), "ok");
        rome.does("end_turn");
        QVERIFY(egypt.picture->briefing.phase == Phase::moving);
        QVERIFY(notes_to(egypt).find("went to war") != std::string::npos);
    }

    void resigning_is_for_good_and_the_last_ends_the_game() {
        Venue venue(three_towns().state);
        Visitor& rome = venue.player("rome");
        Visitor& egypt = venue.player("egypt");
        QCOMPARE(rome.does("resign")["over"], "true");
        QCOMPARE(rome.does("take_back").code(), "game_over");
        QCOMPARE(venue.owner().ask(R"({"do": "take_back", "player": "rome"})").code(),
                 "not_allowed");
        venue.wait();
        QCOMPARE(egypt.does("lobby")["lobby.sides.0.resigned"], "true");
        QCOMPARE(egypt.reply["your_turn"], "true");
        egypt.does("resign");
        must(venue.restart());
        QCOMPARE(venue.mover(), "");
        QVERIFY(!venue.host().next_wake());
        QVERIFY(venue.player("rome", Follows::yes).picture->briefing.phase == Phase::over);
    }
};

}  // namespace

HEXMARCH_SUITE(HostAbsenceTest);
#include "absence_test.moc"
