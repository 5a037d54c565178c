#include "tests/games/host/random_guests.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

class HostFeedTest : public QObject {
    Q_OBJECT

private slots:
    void a_window_has_the_hosts_picture_after_every_request_data() {
        QTest::addColumn<int>("seed");
        for (const int seed : {0, 5}) QTest::addRow("%d", seed) << seed;
    }
    void a_window_has_the_hosts_picture_after_every_request() {
        QFETCH(const int, seed);
        Venue venue(hosted_storm(seed));
        RandomGuests guests(venue, seed);
        for (int step = 0; step < 350 && venue.game().mover(); ++step) {
            guests.step();
            for (const auto& [seat, window] : guests.windows) {
                QCOMPARE(difference(window->picture.value(), *venue.game().seat(seat).picture), "");
            }
        }
        int blows_watched = 0;
        for (const auto& [seat, window] : guests.windows) {
            for (const hosting::Happenings& happenings : window->happenings) {
                for (const WatchedMove& move : happenings.moves)
                    blows_watched += has_event(move.events, EventKind::attacked);
            }
            window->does("resign");
        }
        QVERIFY(blows_watched > 0 && guests.accepted["undo"] > 0 && guests.accepted["prepare"] > 0);
        for (const auto& [seat, window] : guests.windows) {
            QCOMPARE(difference(window->picture.value(), *venue.game().seat(seat).picture), "");
            QCOMPARE(window->picture->briefing.chronicle.players.size(), 4U);
        }
    }

    void a_seats_boards_share_the_layers_that_are_equal() {
        Venue venue(three_towns().state);
        const hosting::HostedSeat& rome = venue.game().seat(PlayerId(1));
        const GameState before = rome.picture->state.board;
        venue.player("rome").orders(R"({"type": "move", "unit": 1, "to": [3, 3]})");
        const GameState& after = rome.picture->state.board;
        QVERIFY(after != before && after.map.terrain.shares_with(before.map.terrain));
        QVERIFY(after.teams[TeamId(2)].explored.shares_with(after.teams[TeamId(1)].explored));
    }

    void a_bad_feed_leaves_the_picture_as_it_was() {
        Venue venue(three_towns().state);
        Visitor& rome = venue.player("rome", Follows::yes);
        const std::optional<hosting::SeatPicture> before = rome.picture;
        rome.orders(R"({"type": "move", "unit": 1, "to": [3, 3]})");
        const Value good = rome.pushes("state").back().json;

        std::optional<hosting::SeatPicture> picture;
        VERIFY_REFUSED(hosting::apply_feed(picture, good), "must hold the board");
        picture = before;
        for (const char* change :
             {R"({"fog": [180, 9, 1]})", R"({"briefing": {"fresh": 99}})",
              R"({"viewpoint": {"cities": [7]}})", R"({"patch": {"players": [{}]}})",
              R"({"patch": {"map": {"terrain": [3]}}})", R"({"patch": {"map": {"pillaged": [3]}}})",
              R"({"patch": {"teams": [{}, {"explored": [0]}]}})", R"({"patch": {"rules": {}}})"}) {
            Value bad = good;
            bad.merge(must(parse_json(change, {})));
            QVERIFY2(!hosting::apply_feed(picture, bad), change);
            QCOMPARE(difference(picture.value(), before.value()), "");
        }
    }
};

}  // namespace

HEXMARCH_SUITE(HostFeedTest);
#include "feed_test.moc"
