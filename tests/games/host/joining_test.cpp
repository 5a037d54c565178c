#include <set>

#include "tests/games/host/venue.h"

using namespace hexmarch;
using namespace hexmarch::test;
using namespace std::chrono_literals;

namespace {

std::string join_request(const std::string& token, std::string_view more) {
    return fmt::format(R"({{"do": "join", "token": "{}", {}}})", token, more);
}

class HostJoiningTest : public QObject {
    Q_OBJECT

private slots:
    void a_token_takes_its_own_seat_and_no_other() {
        Venue venue(three_towns().state);
        Visitor& egypt = venue.player("egypt");
        QCOMPARE(egypt.reply["player"], "egypt");
        QCOMPARE(egypt.reply["role"], "player");
        QCOMPARE(egypt.reply["your_turn"], "false");
        QCOMPARE(egypt.reply["to_move"], "rome");
        QCOMPARE(egypt.ask(R"({"do": "view", "player": "rome"})").code(), "no_such_player");
        for (const char* verb :
             {"invites", "hash", "start", "revoke", "decisions", "save", "reset"})
            QCOMPARE(egypt.does(verb).code(), "not_allowed");
        QCOMPARE(venue.owner().does("view").code(), "not_allowed");
    }

    void nothing_is_answered_before_joining() {
        Venue venue(three_towns().state);
        Visitor& stranger = venue.connect();
        QCOMPARE(stranger.does("lobby").code(), "not_joined");
        QVERIFY(!stranger.closed && stranger.heard.back().find("rome") == std::string::npos);

        std::string nearly = venue.token_of("rome");
        nearly.back() ^= 1;
        for (const std::string& token : {nearly, nearly.substr(0, 31), std::string()}) {
            const Visitor& guesser = venue.join(token);
            QCOMPARE(guesser.reply.code(), "bad_token");
            QVERIFY(guesser.closed && !venue.host().has_joined(guesser.id));
        }
        const std::string padding = fmt::format(R"("id": "{:5000}")", "");
        QCOMPARE(venue.connect().ask(join_request(venue.token_of("rome"), padding)).code(),
                 "bad_request");
    }

    void tokens_differ_last_and_are_never_logged() {
        Venue venue(three_towns().state, {.spectators = 1});
        Venue twin(three_towns().state, {.spectators = 1});
        const hosting::IssuedInvites issued = venue.host().invites();
        const std::set tokens{issued.seats[0].token, issued.seats[1].token,
                              issued.spectators[0].token, venue.host().owner_invite().token,
                              twin.token_of("rome")};
        QCOMPARE(tokens.size(), 5U);
        QVERIFY(venue.game().state().header.seed != twin.game().state().header.seed);
        must(venue.restart());
        QVERIFY(venue.host().invites() == issued);
        for (const std::string& token : tokens) venue.join(token);
        const std::string log = fmt::format("{}", fmt::join(venue.log(), "\n"));
        QVERIFY(log.find("the player of egypt has joined") != std::string::npos);
        for (const std::string& token : tokens) QCOMPARE(log.find(token), std::string::npos);
    }

    void builds_that_cannot_play_together_are_named() {
        Venue venue(three_towns().state);
        const auto join = [&](std::string_view more) {
            return venue.connect().ask(join_request(venue.token_of("rome"), more));
        };
        const Message window = join(R"("follow": true, "build": "Hexmarch 9")");
        QCOMPARE(window.code(), "wrong_build");
        QVERIFY(window["error"].find(hosting::this_build()) != std::string::npos);
        QVERIFY(window["error"].find("Hexmarch 9") != std::string::npos);
        QCOMPARE(join(R"("protocol": 2)").code(), "wrong_build");
        QCOMPARE(join(R"("protocol": 1, "build": "Hexmarch 9")").code(), "ok");
    }

    void a_fifth_connection_replaces_the_oldest() {
        Venue venue(three_towns().state);
        const Visitor& oldest = venue.player("rome");
        const Visitor& second = venue.player("rome");
        venue.player("rome");
        venue.player("rome");
        QVERIFY(!oldest.closed);
        venue.player("rome");
        QVERIFY(oldest.closed && !second.closed);
        QCOMPARE(oldest.pushes("farewell").at(0)["why"], "replaced");
    }

    void a_revoked_invite_is_dead_and_a_new_one_gets_the_seat_back() {
        Venue venue(three_towns().state, {.spectators = 1});
        const std::string old = venue.token_of("rome");
        const Visitor& rome = venue.join(old);
        const Visitor& spectator = venue.spectator();
        Visitor& owner = venue.owner();
        const std::string fresh =
            owner.ask(R"({"do": "revoke", "player": "rome"})")["seats.0.token"];
        QVERIFY(rome.closed && !spectator.closed);
        QCOMPARE(rome.pushes("farewell").at(0)["why"], "revoked");
        owner.ask(
            fmt::format(R"({{"do": "revoke", "token": "{}"}})", owner.reply["spectators.0.token"]));
        QVERIFY(spectator.closed);
        venue.wait();
        QCOMPARE(venue.mover(), "egypt");

        must(venue.restart());
        QCOMPARE(venue.join(old).reply.code(), "bad_token");
        QCOMPARE(venue.join(fresh).reply["player"], "rome");
        venue.player("egypt").does("end_turn");
        venue.wait();
        QCOMPARE(venue.mover(), "rome");
    }
};

}  // namespace

HEXMARCH_SUITE(HostJoiningTest);
#include "joining_test.moc"
