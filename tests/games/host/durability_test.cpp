#include <csignal>
#include <sys/resource.h>

#include "core/base/platform/files.h"
#include "core/sandbox/replay_file.h"
#include "tests/games/host/random_guests.h"

using namespace hexmarch;
using namespace hexmarch::test;
using namespace std::chrono_literals;

namespace {

/// While it lives, no file grows beyond so many bytes.
class FullDisk {
public:
    explicit FullDisk(std::uintmax_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        ::getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{bytes, before_.rlim_max};
        ::setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk() {
        ::setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    void (*handler_)(int);
    rlimit before_{};
};

std::string focus_on(std::string_view focus) {
    return fmt::format(R"({{"type": "set_focus", "city": 1, "focus": "{}"}})", focus);
}

/// The first thing in which a restarted game is unlike the one that ran on.
std::string unlike(const hosting::HostedGame& live, const hosting::HostedGame& again) {
    if (state_hash(live.state()) != state_hash(again.state())) return "the hash";
    if (live.mover() != again.mover() || live.chat() != again.chat())
        return "the mover or the chat";
    for (const PlayerId id : live.match().seats()) {
        const hosting::HostedSeat& own = live.seat(id);
        const hosting::HostedSeat& twin = again.seat(id);
        if (live.match().news(id).ids().saved() != again.match().news(id).ids().saved())
            return "a seat's ids";
        if (own.record != twin.record) return "a seat's record";
        if (own.picture->briefing.news != twin.picture->briefing.news) return "a seat's news";
        // A seat that waits is shown the game as the present turn began, which may be newer.
        if (id != live.mover() && !own.is_out()) continue;
        if (std::string part = difference(*own.picture, *twin.picture); !part.empty()) return part;
    }
    return "";
}

class HostDurabilityTest : public QObject {
    Q_OBJECT

private slots:
    void a_restart_after_any_request_gives_the_same_game_data() {
        QTest::addColumn<bool>("can_save");
        QTest::newRow("saved as each turn passes") << true;
        QTest::newRow("from the log alone") << false;
    }
    void a_restart_after_any_request_gives_the_same_game() {
        QFETCH(const bool, can_save);
        Venue venue(hosted_storm(can_save ? 1 : 4));
        RandomGuests guests(venue, 1);
        const std::filesystem::path game = hosting::StateFolder::game_in(venue.folder());
        const std::string opening = must(read_file(game));
        for (int step = 0; step < (can_save ? 100 : 50); ++step) {
            {
                const FullDisk disk(can_save ? INT32_MAX : opening.size());
                guests.step();
            }
            const Venue again(venue.folder());
            QCOMPARE(unlike(venue.game(), again.game()), "");
        }
        QVERIFY(venue.game().state().header.turn >= 2);
        QCOMPARE(must(read_file(game)) != opening, can_save);
    }

    void a_restart_numbers_no_unit_that_a_waiting_seat_has_not_been_shown() {
        Board board = three_towns();
        board.state.players[PlayerId(3)].control = Control::human;
        board.state.players[PlayerId(1)].gold = 1000;
        board.meet(PlayerId(1), PlayerId(3));
        board.unit("scout", PlayerId(3), 4, 3);
        Venue venue(board.state);
        Visitor& rome = venue.player("rome");
        const Visitor& tyre = venue.player("tyre", Follows::yes);
        QCOMPARE(rome.orders(R"({"type": "buy", "city": 1, "item": "worker"})").code(), "ok");
        rome.does("end_turn");
        QVERIFY(Knowledge(venue.game().match().game(), PlayerId(3)).civilian(board.at(2, 3)));
        QCOMPARE(tyre.pushes("state").size(), 1U);
        Venue again(venue.folder());
        QCOMPARE(unlike(venue.game(), again.game()), "");
        QCOMPARE(again.player("tyre", Follows::yes).picture->state.board.units.size(),
                 tyre.picture->state.board.units.size());
    }

    void a_torn_last_line_is_dropped_and_other_damage_is_named() {
        Venue venue(three_towns().state);
        const std::filesystem::path file = venue.folder() / "commands.log";
        Visitor& rome = venue.player("rome");
        rome.orders(focus_on("gold"));
        const std::string hash = venue.hash();
        const std::string one = must(read_file(file));
        rome.orders(focus_on("faith"));
        const std::string two = must(read_file(file));

        for (const std::string& torn :
             {two.substr(0, one.size() + 1), two.substr(0, two.size() - 1),
              one + std::string(40, '\0') + two.substr(one.size() + 40)}) {
            must(write_file(file, torn));
            must(venue.restart());
            QCOMPARE(venue.hash(), hash);
            venue.player("rome").orders(focus_on("faith"));
            QCOMPARE(must(read_file(file)), two);
        }
        must(write_file(file, std::string(two).replace(two.find("gold"), 4, "food")));
        VERIFY_REFUSED(venue.restart(), "commands.log: line 1: the line is damaged");
        must(write_file(file, two.substr(one.size())));
        VERIFY_REFUSED(venue.restart(), "does not follow");
    }

    void a_file_that_gives_two_cities_one_id_is_refused() {
        Venue venue(three_towns().state);
        const std::filesystem::path file = hosting::StateFolder::game_in(venue.folder());
        Value json = must(read_json_file(file));
        json["match"]["hosting"]["seats"]["rome"]["ids"]["cities"] = Value::List{1, 1, 2, 1};
        must(write_file(file, json_line(json)));
        VERIFY_REFUSED(venue.restart(), "two pieces have one id");
    }

    void a_log_that_was_not_cleared_after_a_save_is_not_played_again() {
        Venue venue(three_towns().state);
        Visitor& rome = venue.player("rome");
        rome.orders(R"({"type": "move", "unit": 1, "to": [3, 3]})");
        const std::string log = must(read_file(venue.folder() / "commands.log"));
        rome.does("end_turn");
        must(write_file(venue.folder() / "commands.log", log));
        must(venue.restart());
        QCOMPARE(
            venue.player("egypt").orders(R"({"type": "move", "unit": 2, "to": [13, 3]})").code(),
            "ok");
        const Venue again(venue.folder());
        QCOMPARE(again.hash(), venue.hash());
    }

    void a_full_disk_refuses_and_then_the_game_goes_on() {
        Venue venue(three_towns().state, {.timer = 60});
        Visitor& rome = venue.player("rome");
        rome.orders(focus_on("gold"));
        const std::string hash = venue.hash();
        std::vector<std::string> codes;
        {
            const FullDisk disk(file_size(venue.folder() / "commands.log") + 10);
            codes = {rome.orders(focus_on("faith")).code(), rome.does("end_turn").code(),
                     rome.does("view").code(), venue.player("egypt").reply.code()};
            venue.wait(60s);
        }
        QCOMPARE(fmt::format("{}", fmt::join(codes, " ")), "cannot_save cannot_save ok ok");
        QCOMPARE(venue.hash(), hash);
        QCOMPARE(Venue(venue.folder()).hash(), hash);
        venue.wait(1s);
        QCOMPARE(venue.mover(), "egypt");
        QCOMPARE(Venue(venue.folder()).hash(), venue.hash());
    }

    void a_turn_of_the_replay_is_sent_only_after_the_end_and_without_the_seed() {
        Venue venue(three_towns().state);
        Visitor& rome = venue.player("rome");
        Visitor& egypt = venue.player("egypt");
        rome.does("end_turn");
        egypt.does("end_turn");
        rome.does("resign");
        QCOMPARE(rome.ask(R"({"do": "replay", "turn": 0})").code(), "not_allowed");
        egypt.does("resign");
        QCOMPARE(rome.ask(R"({"do": "replay", "turn": 9})").code(), "bad_request");
        const Message reply = rome.ask(R"({"do": "replay", "turn": 1})");
        const GameState board = hosting::read_board(Cursor(reply.json), nullptr);
        QCOMPARE(board.header.turn, 1);
        QCOMPARE(board.cities.size(), 3U);
        QCOMPARE(board.header.seed, 0);
    }

    void the_finished_record_replays_to_the_last_hash() {
        Venue venue(hosted_storm(3));
        RandomGuests guests(venue, 3);
        for (int step = 1; step <= 200; ++step) {
            guests.step();
            if (step % 45 != 0) continue;
            must(venue.restart());
            guests.join();
        }
        for (const auto& [seat, window] : guests.windows) window->does("resign");
        const VerifiedHistory history = must(verify_history(
            hosting::StateFolder::game_in(venue.folder()), standard_rules(), Value::object(), {}));
        QCOMPARE(history.mismatch ? history.mismatch->text() : "", "");
        QVERIFY(history.rounds_verified >= 5);
        QCOMPARE(state_hash(history.end), venue.owner().does("hash")["hash"]);
    }

    void a_folder_of_version_2_opens_whole() {
        Venue venue(std::filesystem::path("tests/compat/v2_host"));
        Visitor& rome = venue.join(std::string(32, '1'));
        const Message hello = rome.reply;
        QCOMPARE(hello["your_turn"], "true");
        QCOMPARE(hello["turn"], "1");
        QCOMPARE(hello["seconds_left"], "3600");
        QCOMPARE(hello["lobby.sides.0.guest"], "Ægir 北方");
        QCOMPARE(hello["lobby.sides.2.resigned"], "true");
        QCOMPARE(hello["chat.0.text"] + hello["chat.1.text"], "SavedLogged");
        QCOMPARE(rome.ask(R"({"do": "end_turn", "id": 1})")["repeated"], "true");
        QCOMPARE(rome.does("view")["units.0.at"], "[3, 3]");
        QCOMPARE(rome.does("undo").code(), "ok");
        const hosting::SeatRecord& egypt = venue.game().seat(venue.id_of("egypt")).record;
        QCOMPARE(egypt.prepared.size(), 2U);
        QVERIFY(egypt.stand_in.value().plan == (Autoplay{3, {Alarm::war}}));
        QCOMPARE(venue.player("tyre").does("view")["cities.0.at"], "[22, 3]");
        QCOMPARE(venue.join(std::string(32, '4')).reply["role"], "spectator");
    }
};

}  // namespace

HEXMARCH_SUITE(HostDurabilityTest);
#include "durability_test.moc"
