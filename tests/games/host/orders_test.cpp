#include "tests/games/host/venue.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

constexpr std::string_view step_east = R"({"type": "move", "unit": 1, "to": [3, 3]})";

class HostOrdersTest : public QObject {
    Q_OBJECT

private slots:
    void turns_go_in_order() {
        Venue venue(three_towns().state);
        Visitor& rome = venue.player("rome");
        Visitor& egypt = venue.player("egypt");
        QCOMPARE(egypt.orders(R"({"type": "disband", "unit": 2})").code(), "not_your_turn");
        QCOMPARE(egypt.does("end_turn").code(), "not_your_turn");
        QCOMPARE(egypt.does("view")["units.0.at"], "[12, 3]");
        QCOMPARE(rome.orders(R"({"type": "disband", "unit": 2})").code(), "no_such_unit");
        QCOMPARE(rome.orders(step_east)["events.0.kind"], "moved");
        QCOMPARE(rome.does("end_turn")["to_move"], "egypt");
        QCOMPARE(egypt.pushes("turn").at(0)["your_turn"], "true");
        QCOMPARE(egypt.does("end_turn")["turn"], "1");
        QCOMPARE(rome.pushes("turn").size(), 1U);
    }

    void an_order_is_taken_back_also_after_a_restart() {
        Venue venue(three_towns().state);
        const std::string before = venue.hash();
        QCOMPARE(venue.player("rome").does("undo").code(), "nothing_to_undo");
        venue.player("rome").orders(step_east);
        must(venue.restart());
        QVERIFY(venue.hash() != before);
        QCOMPARE(venue.player("egypt").does("undo").code(), "not_your_turn");
        QCOMPARE(venue.player("rome").does("undo").code(), "ok");
        QCOMPARE(venue.hash(), before);
    }

    void a_look_at_remembered_land_is_not_taken_back_once_a_rival_is_known() {
        for (const bool met : {false, true}) {
            Board board = three_towns();
            const PlayerId rome = board.state.players.find("rome");
            board.reveal(rome);
            if (met) board.meet(rome, board.state.players.find("egypt"));
            Venue venue(board.state);
            Visitor& player = venue.player("rome");
            QCOMPARE(player.orders(R"({"type": "move", "unit": 1, "to": [4, 3]})").code(), "ok");
            QCOMPARE(player.does("undo").code(), met ? "discovery_made" : "ok");
        }
    }

    void a_name_that_others_will_see_is_short_and_one_line() {
        Board board = three_towns();
        board.unit("settler", board.state.players.find("rome"), 7, 3);
        Venue venue(board.state);
        const UnitId settler = std::prev(board.state.units.end())->id;
        const auto found = [&](const std::string& name) {
            return venue.player("rome")
                .orders(fmt::format(R"({{"type": "found_city", "unit": {}, "name": "{}"}})",
                                    settler.value, name))
                .code();
        };
        QCOMPARE(found(std::string(61, 'W')), "bad_request");
        QCOMPARE(found(R"(a\nb)"), "bad_request");
        QCOMPARE(found(std::string(60, 'W')), "ok");
    }

    void a_window_is_told_that_the_timer_ended_its_turn() {
        Venue venue(three_towns().state, {.timer = 60, .seed = hosts_seed});
        Visitor& rome = venue.player("rome", Follows::yes);
        venue.wait(std::chrono::seconds(61));
        venue.player("egypt").does("end_turn");
        QCOMPARE(rome.happenings.back().note, "Your last turn ran out of time");
    }

    void a_request_for_a_turn_that_has_passed_is_refused() {
        Venue venue(three_towns().state);
        Visitor& rome = venue.player("rome");
        QCOMPARE(rome.ask(R"({"do": "end_turn", "turn": 0})").code(), "ok");
        venue.player("egypt").does("end_turn");
        QCOMPARE(rome.ask(R"({"do": "end_turn", "turn": 0})").code(), "not_your_turn");
        QCOMPARE(rome.ask(R"({"do": "end_turn", "turn": 1})").code(), "ok");
    }

    void a_request_sent_twice_counts_once() {
        Venue venue(three_towns().state);
        const std::string move =
            fmt::format(R"({{"do": "order", "id": "a", "order": {}}})", step_east);
        const std::string events = venue.player("rome").ask(move)["events"];
        must(venue.restart());
        Visitor& rome = venue.player("rome");
        rome.ask(fmt::format(R"({{"order": {}, "id": "a", "do": "order"}})", step_east));
        QCOMPARE(rome.reply["repeated"], "true");
        QCOMPARE(rome.reply["events"], events);

        constexpr std::string_view end = R"({"do": "end_turn", "id": "b"})";
        rome.ask(end);
        venue.player("egypt").does("end_turn");
        must(venue.restart());
        const std::string hash = venue.hash();
        QCOMPARE(venue.player("rome").ask(end)["repeated"], "true");
        QCOMPARE(venue.player("rome").ask(move)["events"], "[]");
        QCOMPARE(venue.hash(), hash);
        QCOMPARE(venue.player("egypt").ask(end).code(), "not_your_turn");
    }

    void events_are_told_once_even_if_the_reply_or_the_host_is_lost() {
        Board board = three_towns();
        board.unit("warrior", PlayerId(1), 10, 3);
        board.meet(PlayerId(1), PlayerId(2));
        Venue venue(board.state);
        Visitor& rome = venue.player("rome");
        rome.orders(R"({"type": "move", "unit": 4, "to": [10, 2]})");
        rome.orders(R"({"type": "declare_war", "team": "egypt"})");
        rome.does("end_turn");
        constexpr std::string_view first = R"({"do": "events", "id": 1})";
        const std::string events = venue.player("egypt").ask(first)["events"];
        QVERIFY(events.find("went to war") != std::string::npos);
        must(venue.restart());
        QCOMPARE(venue.player("egypt").ask(first)["events"], events);
        QCOMPARE(venue.player("egypt").does("events")["events"], "[]");
    }

    void a_prepared_order_shows_at_once_and_is_given_as_the_turn_begins() {
        Venue venue(three_towns().state);
        const std::string before = venue.hash();
        Visitor& egypt = venue.player("egypt", Follows::yes);
        const auto prepare = [&](std::string_view order) {
            return egypt.ask(fmt::format(R"({{"do": "prepare", "order": {}}})", order)).code();
        };
        QCOMPARE(prepare(R"({"type": "disband", "unit": 2})"), "not_allowed");
        QCOMPARE(prepare(R"({"type": "set_focus", "city": 1, "focus": "faith"})"), "no_such_city");
        QCOMPARE(prepare(R"({"type": "set_focus", "city": 2, "focus": "gold"})"), "ok");
        QCOMPARE(prepare(R"({"type": "set_focus", "city": 2, "focus": "faith"})"), "ok");
        QVERIFY(egypt.picture->state.board.cities[CityId(2)].focus == Focus::faith);
        QCOMPARE(venue.hash(), before);

        must(venue.restart());
        venue.player("rome").does("end_turn");
        QVERIFY(venue.game().state().cities[CityId(2)].focus == Focus::faith);
        QCOMPARE(venue.player("egypt").does("undo").code(), "nothing_to_undo");
    }
};

}  // namespace

HEXMARCH_SUITE(HostOrdersTest);
#include "orders_test.moc"
