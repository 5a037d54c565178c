#include "core/host/spectating.h"
#include "core/session/play.h"
#include "tests/games/host/random_guests.h"
#include "tests/games/match/secret_changer.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

std::string all_heard(const Visitor& visitor) {
    return fmt::format("{}", fmt::join(visitor.heard, "\n"));
}

/// All that a window and a bot in the seat are sent as they join and look around.
std::string first_look(const GameState& start, const std::string& seat) {
    Venue venue(start, {.seed = start.header.seed});
    const Visitor& window = venue.player(seat, Follows::yes);
    Visitor& bot = venue.player(seat);
    for (const char* verb : {"view", "map", "state", "legal", "events", "lobby", "undo"})
        bot.does(verb);
    return all_heard(window) + all_heard(bot);
}

class HostSecretsTest : public QObject {
    Q_OBJECT

private slots:
    void twin_games_send_a_seat_the_same_bytes() {
        std::map<std::string, int> changes;
        for (int seed = 0; seed < 4; ++seed) {
            Game game(ai_world(seed));
            PlayRecord record;
            play_rounds(game, 3 + 4 * seed, AtVictory::play_on, record);
            const PlayerId seat = player_to_move(game);
            begin_turn(game, seat);
            game.set(seat, &Player::control, Control::human);
            Dice dice(seed, "twin");
            GameState twin = SecretChanger(game, seat, dice, changes).twin();
            // A title is public, unless it has a digit.
            twin.header.name += " 7";
            QCOMPARE(first_look(twin, game[seat].key), first_look(game.state(), game[seat].key));
        }
        QVERIFY(changes["new units"] > 0 && changes["land"] > 0 && changes["strangers"] > 0);
    }

    void what_another_does_unseen_or_takes_back_changes_no_byte() {
        const auto sent_to_rome = [](bool busy) {
            Board board = three_towns();
            board.unit("warrior", PlayerId(2), 4, 3);
            board.unit("worker", PlayerId(2), 4, 2);  // The warrior sees nothing new from there.
            board.meet(PlayerId(1), PlayerId(2));
            board.reveal(PlayerId(2));
            Venue venue(board.state, {.seed = busy ? 1 : 2});
            Visitor& rome = venue.player("rome", Follows::yes);
            Visitor& egypt = venue.player("egypt");
            for (int round = 0; round < 3; ++round) {
                rome.does("end_turn");
                const auto give = [&](std::string_view order) {
                    if (busy && egypt.orders(order).code() != "ok") qFatal("an order was refused");
                    rome.does("view");
                };
                give(R"({"type": "move", "unit": 4, "to": [4, 2]})");
                if (busy && egypt.does("undo").code() != "ok") qFatal("the undo was refused");
                give(fmt::format(R"({{"type": "move", "unit": 2, "to": [{}, 3]}})", 13 + round));
                give(R"({"type": "set_queue", "city": 2, "items": ["scout"]})");
                egypt.does("end_turn");
            }
            return all_heard(rome);
        };
        QCOMPARE(sent_to_rome(true), sent_to_rome(false));
    }

    void nobody_is_sent_the_seed_or_a_name_that_holds_one() {
        GameState start = hosted_storm(2);
        start.header.seed = 918'273'645;
        start.header.name = "Continents 918273645";
        start.header.description = "Made with 918273645";
        Venue venue(start, {.spectators = 1, .seed = hosts_seed});
        QCOMPARE(venue.game().state().header.seed, hosts_seed);
        std::vector<Visitor*> all{&venue.spectator(Follows::yes), &venue.owner()};
        RandomGuests guests(venue, 2);
        for (int step = 0; step < 80; ++step) guests.step();
        QCOMPARE(all[0]->ask(R"({"do": "decisions", "player": "p12"})").code(), "ok");
        for (const auto& [seat, window] : guests.windows) {
            window->does("resign");
            all.push_back(window);
        }
        for (Visitor* visitor : all) {
            for (const char* verb : {"state", "view", "rules", "lobby", "hash"})
                visitor->does(verb);
            const std::string heard = all_heard(*visitor);
            QCOMPARE(heard.find("918273645"), std::string::npos);
            QCOMPARE(heard.find(std::to_string(hosts_seed)), std::string::npos);
        }
    }

    void a_seat_that_is_out_learns_nothing_more_until_the_end_data() {
        QTest::addColumn<bool>("resigns");
        QTest::newRow("defeated") << false;
        QTest::newRow("resigned") << true;
    }
    void a_seat_that_is_out_learns_nothing_more_until_the_end() {
        QFETCH(const bool, resigns);
        Board board = three_towns();
        board.unit("warrior", PlayerId(2), 4, 3);
        if (!resigns)
            board.state.story.events.add(
                {.when = {condition::Turn{1}}, .then = {action::Lose{PlayerId(1)}}});
        Venue venue(board.state, {.timer = 60});
        Visitor& rome = venue.player("rome", Follows::yes);
        Visitor& egypt = venue.player("egypt");
        rome.does(resigns ? "resign" : "end_turn");
        venue.wait();
        egypt.does("end_turn");
        venue.wait();
        QVERIFY(rome.picture->briefing.phase == Phase::defeated);
        rome.does("state");
        const std::string last_state = rome.heard.back();

        const std::size_t heard = rome.heard.size();
        egypt.ask(R"({"do": "hand_over", "turns": 4})");
        venue.wait();
        QCOMPARE(venue.game().state().header.turn, 5);
        QCOMPARE(rome.heard.size(), heard);

        must(venue.restart());
        Visitor& back = venue.player("rome", Follows::yes);
        QCOMPARE(difference(back.picture.value(), rome.picture.value()), "");
        back.does("state");
        QCOMPARE(back.heard.back(), last_state);
        venue.player("egypt").does("resign");
        QCOMPARE(back.pushes("turn").at(0)["turn"], "5");
        QCOMPARE(back.picture->briefing.chronicle.players.size(), 3U);
    }
};

}  // namespace

HEXMARCH_SUITE(HostSecretsTest);
#include "secrets_test.moc"
