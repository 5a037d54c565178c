#include "core/rules/load.h"
#include "tests/games/host/venue.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

class HostLobbyTest : public QObject {
    Q_OBJECT

private slots:
    void it_lists_the_human_seats_and_who_is_there() {
        Venue venue(three_towns().state, {.lobby = true});
        Visitor& rome = venue.player("rome");
        QCOMPARE(rome.reply["lobby.sides.1.open"], "true");
        QCOMPARE(rome.reply["lobby.sides.2"], "null");
        QCOMPARE(rome.does("view").code(), "not_started");
        QCOMPARE(rome.does("end_turn").code(), "not_started");

        Visitor& egypt = venue.connect();
        egypt.ask(fmt::format(R"({{"do": "join", "token": "{}", "name": "Åse"}})",
                              venue.token_of("egypt")));
        QCOMPARE(rome.pushes("lobby").back()["lobby.sides.1.guest"], "Åse");
        QCOMPARE(rome.pushes("lobby").back()["lobby.sides.1.present"], "true");
        venue.leave(egypt);
        QCOMPARE(rome.pushes("lobby").back()["lobby.sides.1.present"], "null");
    }

    void a_side_is_listed_with_its_emblem() {
        GameState state = three_towns().state;
        state.rules = must(patch_rules(
            state.rules, must(parse_setting(R"(civilizations.rome.emblem="emblem-laurel")"))));
        state.players[state.players.find("rome")].civilization =
            state.rules->civilizations.find("rome");
        Venue venue(state, {.lobby = true});
        QCOMPARE(venue.player("rome").reply["lobby.sides.0.emblem"], "emblem-laurel");
    }

    void only_an_open_side_can_be_picked_and_the_token_goes_with_it() {
        Venue venue(three_towns().state, {.lobby = true});
        const std::string token = venue.token_of("rome");
        Visitor& first = venue.join(token);
        Visitor& second = venue.player("egypt");
        QCOMPARE(first.ask(R"({"do": "pick", "player": "egypt"})").code(), "side_taken");
        QCOMPARE(first.ask(R"({"do": "pick", "player": "tyre"})").code(), "no_such_player");
        second.does("pick");
        QCOMPARE(first.ask(R"({"do": "pick", "player": "egypt"})")["player"], "egypt");
        QCOMPARE(second.pushes("lobby").back()["player"], "rome");
        must(venue.restart());
        QCOMPARE(venue.join(token).reply["player"], "egypt");
        QVERIFY(!venue.game().has_started());
    }

    void the_game_starts_when_all_are_ready() {
        Venue venue(three_towns().state, {.lobby = true});
        Visitor& rome = venue.player("rome", Follows::yes);
        Visitor& egypt = venue.player("egypt");
        rome.does("ready");
        rome.ask(R"({"do": "ready", "ready": false})");
        egypt.does("ready");
        QVERIFY(!venue.game().has_started() && !rome.picture);
        QCOMPARE(rome.does("ready")["your_turn"], "true");
        QVERIFY(rome.picture->briefing.phase == Phase::moving);
        QCOMPARE(egypt.pushes("turn").at(0)["to_move"], "rome");
        QCOMPARE(egypt.does("pick").code(), "already_started");
    }

    void the_owner_starts_it_without_the_absent() {
        Venue venue(three_towns().state, {.lobby = true});
        QCOMPARE(venue.owner().does("start").code(), "ok");
        must(venue.restart());
        QCOMPARE(venue.player("rome").reply["your_turn"], "true");
        QCOMPARE(venue.owner().does("start").code(), "already_started");
    }

    void chat_reaches_everybody_once_and_is_kept() {
        Venue venue(three_towns().state, {.lobby = true, .spectators = 1});
        Visitor& rome = venue.player("rome");
        Visitor& spectator = venue.spectator();
        constexpr std::string_view line = R"({"do": "chat", "text": "<b>Ave</b> 北方", "id": 1})";
        rome.ask(line);
        QCOMPARE(rome.ask(line)["repeated"], "true");
        for (const char* text : {"", R"(a\nb)", R"(\u001b[2J)", R"(\u009b2J)"})
            QCOMPARE(rome.ask(fmt::format(R"({{"do": "chat", "text": "{}"}})", text)).code(),
                     "bad_request");
        QCOMPARE(rome.ask(fmt::format(R"({{"do": "chat", "text": "{:1001}"}})", "")).code(),
                 "bad_request");
        QCOMPARE(spectator.ask(line).code(), "not_allowed");
        QCOMPARE(spectator.pushes("chat").size(), 1U);
        must(venue.restart());
        QCOMPARE(venue.player("egypt").reply["chat"],
                 R"([{"player": "rome", "text": "<b>Ave</b> 北方"}])");
    }
};

}  // namespace

HEXMARCH_SUITE(HostLobbyTest);
#include "lobby_test.moc"
