#include "core/model/player_follower.h"
#include "core/sandbox/series.h"
#include "tests/games/sandbox/raid.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

/// Rome, Greece and Gaul have cities of size 1, 2 and 3, and each studies another tech. After two
/// rounds Greece is deleted, which makes Gaul the second player.
Sandbox without_greece() {
    Board board = Board::meadow(24, 5);
    int size = 0;
    for (const auto& [key, tech] :
         {std::pair("rome", "pottery"), {"greece", "mining"}, {"gaul", "archery"}}) {
        const PlayerId player = board.player(key);
        ++size;
        board.city(player, 7 * size - 4, 2, size);
        board.teach(player, {"agriculture"});
        board.state.players[player].researching = board.id<TechId>(tech);
    }
    board.state.story.events.add({.then = {action::Message{PlayerId(3), "For Gaul"}}});
    board.state.story.events.add(
        {.when = {condition::Turn{3}}, .then = {action::Message{PlayerId(3), "Again"}}});
    Sandbox sandbox(board.state);
    sandbox.step_round();
    sandbox.step_round();
    must(sandbox.change({"Delete Greece", {edit::RemovePlayer{PlayerId(2)}}}));
    return sandbox;
}

class DeletedPlayerTest : public QObject {
    Q_OBJECT

private slots:
    void each_line_of_a_plot_is_of_one_player() {
        Sandbox sandbox = without_greece();
        sandbox.step_round();
        const std::vector<SeriesLine> lines = series_of(sandbox.timeline(), "citizens");
        QCOMPARE(lines.size(), 3U);
        QCOMPARE(lines[1].player, "greece");
        QCOMPARE(lines[1].values, (std::vector{2, 2, 2, 0}));
        QCOMPARE(lines[2].player, "gaul");
        QCOMPARE(lines[2].values, (std::vector{3, 3, 3, 3}));
    }

    void research_and_events_stay_with_their_player() {
        const Sandbox sandbox = without_greece();
        const PlayerId gaul = sandbox.state().players.find("gaul");
        QCOMPARE(sandbox.timeline().research_before(sandbox.moment(), gaul).value().tech,
                 sandbox.state().players[gaul].researching);
        const Events events = sandbox.events();
        const auto message = std::ranges::find(events, "For Gaul", &Event::quote);
        QVERIFY(message != events.end());
        QCOMPARE(message->player, gaul);
    }

    void a_stop_keeps_its_player_through_a_deletion_that_is_played_again() {
        const auto halts_for = [](PlayerId player) {
            Sandbox sandbox = without_greece();
            sandbox.go_to({2});
            sandbox.step_round({{{{.event = EventKind::message, .player = player}}}});
            return sandbox.halt().has_value();
        };
        QVERIFY(halts_for(PlayerId(3)));
        QVERIFY(!halts_for(PlayerId(2)));
    }

    void a_follower_finds_a_player_that_comes_back() {
        const Sandbox sandbox = without_greece();
        PlayerId greece(2);
        PlayerId gaul(3);
        PlayerFollower follower(sandbox.timeline().start());
        follower.follow(sandbox.state(), {&greece, &gaul});
        QVERIFY(greece && !sandbox.state().players.has(greece));
        QCOMPARE(gaul, PlayerId(2));
        follower.follow(sandbox.timeline().start(), {&greece, &gaul});
        QCOMPARE(greece, PlayerId(2));
        QCOMPARE(gaul, PlayerId(3));
    }
};

}  // namespace

HEXMARCH_SUITE(DeletedPlayerTest);

#include "deleted_player_test.moc"
