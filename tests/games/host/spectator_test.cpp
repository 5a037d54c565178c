#include "core/host/spectating.h"
#include "tests/games/host/random_guests.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

class HostSpectatorTest : public QObject {
    Q_OBJECT

private slots:
    void it_follows_the_whole_game_turn_by_turn_and_changes_nothing() {
        Venue venue(three_towns().state, {.spectators = 1, .seed = hosts_seed});
        Visitor& spectator = venue.spectator(Follows::yes);
        for (const char* verb : {"end_turn", "view", "resign", "invites", "hash"})
            QCOMPARE(spectator.does(verb).code(), "not_allowed");
        QCOMPARE(spectator.ask(R"({"do": "decisions", "player": "tyre"})").code(), "not_started");
        venue.player("rome").does("end_turn");
        venue.player("egypt").does("end_turn");

        std::optional<GameState> board;
        for (const Message& push : spectator.pushes("state"))
            board = hosting::read_board(Cursor(push.json), board ? &*board : nullptr);
        QCOMPARE(board.value().header.seed, 0);
        board->header.seed = hosts_seed;
        QCOMPARE(first_difference(*board, venue.game().state()), "");
    }

    void the_decisions_are_those_that_were_played() {
        Venue venue(hosted_storm(1), {.spectators = 1, .seed = hosts_seed});
        Visitor& spectator = venue.spectator();
        Visitor& first = venue.player("p3");
        for (const char* other : {"p11", "p4"}) venue.player(other).does("hand_over");
        for (int round = 0; round < 4; ++round) {
            first.ask(R"({"do": "hand_over", "turns": 1})");
            const std::size_t earlier = venue.game().match().history().open.steps.size();
            venue.wait({}, 1);
            const hosting::WatchedTurn turn = must(hosting::read_decisions(
                spectator.ask(R"({"do": "decisions", "player": "p3"})").json));

            std::vector<std::string> played;
            for (const TimelineStep& step :
                 venue.game().match().history().open.steps | std::views::drop(earlier)) {
                const auto* decided = std::get_if<Decided>(&step);
                if (decided) played.push_back(decided->goal);
                if (std::holds_alternative<TurnEnded>(step)) break;
            }
            std::vector<std::string> shown;
            shown.reserve(turn.decisions.size());
            for (const hosting::WatchedDecision& decision : turn.decisions)
                shown.push_back(decision.options.front().goal);
            QVERIFY(played.size() > 2);
            QCOMPARE(fmt::format("{}", fmt::join(shown, ", ")),
                     fmt::format("{}", fmt::join(played, ", ")));
            for (const Unit& unit : turn.boards.back().units) {
                const Unit* real = venue.game().state().units.find(unit.id);
                if (unit.owner == PlayerId(1) && real) QVERIFY(real->at == unit.at);
            }
            venue.wait();
        }
    }
};

}  // namespace

HEXMARCH_SUITE(HostSpectatorTest);
#include "spectator_test.moc"
