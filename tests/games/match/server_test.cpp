#include "core/match/protocol/server.h"

#include "core/base/json.h"
#include "core/base/platform/files.h"
#include "core/model/compare.h"
#include "core/model/state_names.h"
#include "tests/games/match/secret_changer.h"
#include "tests/support/play.h"
#include "tests/support/random_play.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

std::string reply_to(Server& server, std::string_view request) {
    return json_line(server.answer(request));
}

std::string request_for(std::string_view verb, const Order& order, const GameState& state) {
    return json_line(Value::object({{"do", verb}, {"order", encode(order, StateNames{state})}}));
}

/// Requests that name all that exists in `state`, known or not, and some that are malformed.
std::vector<std::string> probes_of(const GameState& state, const Game& game, PlayerId seat) {
    std::vector<std::string> requests{"{", R"({"do": "veiw"})", R"({"do": "legal", "unit": "x"})"};
    const auto check = [&](const Order& order) {
        requests.push_back(request_for("check", order, state));
    };
    const StateNames names{state};
    const auto explain = [&](std::string_view topic, std::string_view key, const Value& about) {
        Value request = Value::object({{"do", "explain"}, {"topic", topic}});
        request[key] = about;
        requests.push_back(json_line(request));
    };
    for (const Tech& tech : state.rules->techs) explain("diffusion", "tech", tech.key);
    const auto misspelt = [&](std::string_view start, const std::string& key) {
        for (const std::string& name : {key, key + "x", key.substr(1)}) {
            requests.push_back(
                fmt::format(R"({{"do": "check", "order": {{{}: "{}"}}}})", start, name));
        }
    };
    for (const Team& team : state.teams) misspelt(R"("type": "declare_war", "team")", team.key);
    for (const PlayerId id : state.players.ids()) {
        misspelt(R"("type": "propose", "to")", state.players[id].key);
        check(order::Propose{id, {.take = {.gold = 2000}}});
        check(order::Propose{id, {.take = {.gold_per_turn = 500}}});
        check(order::Propose{id, {.take = {.submission = true}}});
        explain("order", "order", encode(Order(order::DeclareWar{state.team_of(id)}), names));
    }
    for (const Unit& unit : state.units) {
        check(order::Disband{unit.id});
        explain("unit", "unit", unit.id.value);
        requests.push_back(fmt::format(R"({{"do": "legal", "unit": {}}})", unit.id.value));
    }
    for (const City& city : state.cities) {
        check(order::Raze{city.id});
        explain("city", "city", city.id.value);
        requests.push_back(fmt::format(R"({{"do": "legal", "city": {}}})", city.id.value));
    }
    for (const Proposal& proposal : state.proposals) check(order::Answer{proposal.id, true});
    const Holdings& held = game.holdings(seat);
    for (const Tile tile : state.grid().tiles()) {
        explain("tile", "at", encode(tile, names));
        if (held.capital) check(order::BuyTile{held.capital, tile});
        if (held.units.empty()) continue;
        check(order::Move{held.units.back(), tile});
        check(order::Attack{held.units.back(), tile});
    }
    return requests;
}

/// The seat's cities in its view, as their names and ids, with a star for a memory.
std::string cities_in_view(Server& server) {
    std::string list;
    const Value view = server.answer(R"({"do": "view"})");
    for (const Value& city : *view.find("cities")->as<Value::List>()) {
        list += fmt::format("{} {}{} ", *city.find("name")->as<std::string>(),
                            json_line(*city.find("id")), city.find("remembered") ? "*" : "");
    }
    return list;
}

void must_order(Server& server, std::string_view order) {
    const std::string reply =
        reply_to(server, fmt::format(R"({{"do": "order", "order": {}}})", order));
    if (!reply.starts_with(R"({"ok": true)")) qFatal("%s", reply.c_str());
}

/// Rome and Tyre are served, and have met. Rome has city 1 and unit 1, and cannot see unit 2.
Server two_seats() {
    Board board = Board::meadow(20, 5);
    const PlayerId rome = board.player("rome");
    const PlayerId tyre = board.player("tyre");
    board.city(rome, 2, 2);
    board.city(tyre, 17, 2);
    board.city(board.player("atlantis"), 10, 2);
    board.unit("warrior", rome, 1, 1);
    board.unit("warrior", tyre, 18, 1);
    board.meet(rome, tyre);
    board.state.players[rome].gold = 100;
    return {board.state, {rome, tyre}, AtVictory::stop};
}

std::string part_of(Server& server, std::string_view request, std::string_view key) {
    return json_line(server.answer(request)[key]);
}

class ServerTest : public QObject {
    Q_OBJECT

private slots:
    void a_bot_sees_a_choice_and_answers_it() {
        Board board = Board::meadow(9, 3);
        const PlayerId rome = board.player("rome");
        board.city(rome, 1, 1);
        board.state.story.events.add(
            {.then = {action::Choice{.player = rome,
                                     .title = "Tribute",
                                     .text = "Pay?",
                                     .options = {{"Pay", 1, {condition::HasGold{rome, 9}}},
                                                 {"Beg", 1, {}, {action::Give{rome, 77}}}}}}});
        Server server(board.state, {rome}, AtVictory::stop);
        const auto says = [&](std::string_view request, std::string_view words) {
            return reply_to(server, request).find(words) != std::string::npos;
        };
        QCOMPARE(
            json_line(server.answer(R"({"do": "view"})")["choices"]),
            R"([{"title": "Tribute", "text": "Pay?", "options": ["Pay", "Beg"], "closed": [0]}])");
        QVERIFY(says(R"({"do": "legal"})", R"({"type": "choose", "option": 1})"));
        QVERIFY(
            says(R"({"do": "order", "order": {"type": "choose", "option": 0}})", "option_closed"));
        QVERIFY(says(R"({"do": "order", "order": {"type": "choose", "option": 1}})", "answered"));
        QVERIFY(says(R"({"do": "view"})", R"("gold": 77)") &&
                says(R"({"do": "view"})", R"("choices": [])"));
    }

    void hidden_facts_change_no_byte_of_any_reply() {
        std::map<std::string, int> changes;
        for (int seed = 0; seed < qMax(12, qEnvironmentVariableIntValue("HEXMARCH_GAMES"));
             ++seed) {
            Game game(random_world(seed));
            while (game.turn() < 1 + seed % 6 * 3) play_random_turn(game);
            Dice dice(static_cast<std::uint64_t>(seed), "secrets");
            const PlayerId seat = dice.pick(game.living_players());
            game.change_story([&](Story& story) {
                story.objectives.add({.player = seat,
                                      .when = {condition::HasUnits{barbarians, 900}},
                                      .fails_when = {condition::Turn{900}}});
            });
            begin_turn(game, seat);
            const GameState twin = SecretChanger(game, seat, dice, changes).twin();

            std::vector<std::string> requests = probes_of(game.state(), game, seat);
            std::ranges::move(probes_of(twin, game, seat), std::back_inserter(requests));
            for (int i = 0; i < 200; ++i) {
                const Order order = random_order(game, seat, dice);
                requests.push_back(request_for(check_order(game, seat, order) ? "check" : "order",
                                               order, game.state()));
            }
            for (const char* verb : {"view", "map", "legal", "state", "rules", "events"}) {
                requests.push_back(fmt::format(R"({{"do": "{}"}})", verb));
            }
            Server ours(game.state(), {seat}, AtVictory::play_on);
            Server theirs(twin, {seat}, AtVictory::play_on);
            for (const std::string& request : requests) {
                const std::string one = reply_to(ours, request);
                const std::string other = reply_to(theirs, request);
                QVERIFY2(one == other,
                         fmt::format("seed {}: {}\n{}\n{}", seed, request, one, other).c_str());
            }
        }
        for (const char* kind :
             {"resources", "land", "void", "lost units", "new units", "new cities", "strangers",
              "pacts with strangers", "remembered cities", "unseen cities", "policies",
              "deals of others"}) {
            QVERIFY2(changes[kind] > 0, kind);
        }
    }

    void a_resource_a_name_and_void_are_told_once_they_are_known() {
        Board board({"ggxgggggggggggx"});
        const PlayerId rome = board.player("rome");
        const PlayerId atlantis = board.player("atlantis");
        board.unit("warrior", rome, 0, 0);
        board.city(atlantis, 11, 0);
        const auto iron = board.id<ResourceId>("iron");
        board.state.map.resource.set(board.at(1, 0), iron);
        const auto says = [&](std::string_view request, std::string_view words) {
            Server server(board.state, {rome}, AtVictory::stop);
            return reply_to(server, request).find(words) != std::string::npos;
        };
        const char* const war =
            R"({"do": "check", "order": {"type": "declare_war", "team": "atlantic"}})";
        QVERIFY(!says(R"({"do": "map"})", "iron") && !says(war, "atlantis"));
        QVERIFY(says(request_for("check", order::Move{UnitId(1), board.at(2, 0)}, board.state),
                     "off_the_map"));
        QVERIFY(says(request_for("check", order::Move{UnitId(1), board.at(14, 0)}, board.state),
                     "knows no way"));
        board.state.players[rome].techs.insert(board.rules()[iron].revealed_by);
        board.meet(rome, atlantis);
        QVERIFY(says(R"({"do": "map"})", "iron") && says(war, "atlantis"));
    }

    void new_ids_do_not_count_what_others_have_made() {
        Board board = Board::meadow(24, 5);
        const PlayerId rome = board.player("rome");
        const PlayerId tyre = board.player("tyre");
        board.state.players[rome].gold = 1000;
        board.unit("settler", rome, 1, 2);
        board.city(tyre, 22, 2);
        board.meet(rome, tyre);
        const auto transcript = [&](const GameState& state) {
            Server server(state, {rome}, AtVictory::stop);
            must_order(server, R"({"type": "found_city", "unit": 1, "name": "Ostia"})");
            must_order(server, R"({"type": "buy", "city": 1, "item": "worker"})");
            std::string said;
            for (const char* request :
                 {R"({"do": "check", "order": {"type": "pillage", "unit": 2}})",
                  R"({"do": "view"})", R"({"do": "legal"})"}) {
                said += reply_to(server, request);
            }
            return said;
        };
        const std::string said = transcript(board.state);
        QVERIFY2(said.find("Worker 2 cannot pillage") != said.npos, said.c_str());
        board.city(tyre, 16, 2);
        for (int y = 0; y < 5; ++y) board.unit("warrior", tyre, 19, y);
        QCOMPARE(transcript(board.state), said);
    }

    void a_city_keeps_its_id_and_a_memory_says_that_it_is_one() {
        Board board = Board::meadow(20, 3);
        const PlayerId rome = board.player("rome");
        const PlayerId tyre = board.player("tyre");
        board.unit("horseman", rome, 6, 1);
        const CityId far = board.city(tyre, 18, 1, 20);
        const CityId near = board.city(tyre, 10, 1, 12);
        board.reveal(rome);
        const auto visit = [&](const GameState& state) {
            Server server(state, {rome}, AtVictory::stop);
            std::string said = cities_in_view(server);
            for (const int x : {8, 6}) {
                must_order(server,
                           fmt::format(R"({{"type": "move", "unit": 1, "to": [{}, 1]}})", x));
                said += "| " + cities_in_view(server);
            }
            return said;
        };
        const std::string expected =
            "Tyre 2 1* Tyre 1 2* | Tyre 2 1 Tyre 1 2* | Tyre 2 1* Tyre 1 2* ";
        QCOMPARE(visit(board.state), expected);

        // Out of sight one is razed and the other changes, and the game is saved.
        Game game(board.state);
        game.remove_city(far);
        game.set(near, &City::capital_of, tyre);
        GameState later = reloaded(game.state());
        QCOMPARE(visit(later), expected);

        // Memories in files of version 1 hold no id.
        for (Memory& memory : later.teams[later.team_of(rome)].memories) memory.city = {};
        QCOMPARE(visit(later), expected);
    }

    void a_tie_ends_the_game_with_every_winner_named() {
        Board board = Board::meadow(20, 5);
        board.set("victory.turn_limit=1");
        const PlayerId rome = board.player("rome");
        board.city(rome, 2, 2);
        board.city(board.player("tyre"), 16, 2);
        Server server(board.state, {rome}, AtVictory::stop);
        const std::string reply = reply_to(server, R"({"do": "end_turn"})");
        QVERIFY2(reply.starts_with(R"({"ok": true, "turn": 1, "over": true, "winner": null, )"
                                   R"("winners": ["rome", "tyre"], "victory": "score", )"
                                   R"("player": "rome", "your_turn": false, "to_move": null)"),
                 reply.c_str());
    }

    void a_reply_has_the_requests_id_and_a_refusal_its_code() {
        Board board = Board::meadow(5, 5);
        const PlayerId rome = board.player("rome");
        board.unit("worker", rome, 1, 1);
        Server server(board.state, {rome}, AtVictory::stop);
        const auto id_and_code = [&](std::string_view request) {
            Value reply = server.answer(request);
            const std::string id = json_line(reply["id"]);
            return id + ' ' + json_line(reply["code"]);
        };
        QCOMPARE(id_and_code(R"({"do": "view", "id": [1, "a"]})"), R"([1, "a"] null)");
        QCOMPARE(id_and_code(R"({"do": "veiw", "id": 2})"), R"(2 "bad_request")");
        QCOMPARE(id_and_code(R"({"do": "save", "id": 3})"), R"(3 "cannot_save")");
        QCOMPARE(id_and_code(R"({"do": "legal", "unit": 9})"), R"(null "no_such_unit")");
        QCOMPARE(id_and_code(R"({"do": "order", "order": {"type": "pillage", "unit": 1}})"),
                 R"(null "cannot_pillage")");
    }

    void two_seats_take_turns_and_each_is_told_its_own_events() {
        Board board = Board::meadow(20, 5);
        const PlayerId rome = board.player("rome");
        const PlayerId tyre = board.player("tyre");
        board.city(rome, 2, 2);
        board.city(tyre, 17, 2);
        board.meet(rome, tyre);
        board.state.players[rome].gold = 100;
        Server server(board.state, {rome, tyre}, AtVictory::stop);
        const auto has = [&](std::string_view request, std::string_view part) {
            return reply_to(server, request).find(part) != std::string::npos;
        };
        QVERIFY(has(R"({"do": "end_turn", "player": "tyre"})", R"("code": "not_your_turn")"));
        QVERIFY(has(R"({"do": "view", "player": "tyre"})", R"("me": {"id": "tyre")"));
        must_order(server,
                   R"({"type": "propose", "to": "tyre", "terms": {"give": {"gold": 100}}})");
        // Rome spends the gold that it has offered.
        must_order(server, R"({"type": "buy_tile", "city": 1, "tile": [4, 2]})");
        QVERIFY(has(R"({"do": "end_turn"})",
                    R"("player": "rome", "your_turn": false, "to_move": "tyre")"));
        QVERIFY(has(R"({"do": "events"})", "Rome proposed to you: Rome gives 100 gold"));
        QVERIFY(has(R"({"do": "events"})", R"("events": [])"));
        QVERIFY(
            has(R"({"do": "order", "order": {"type": "answer", "proposal": 1, "accept": true}})",
                R"("detail": "offer_not_kept")"));
        QVERIFY(has(R"({"do": "events", "player": "rome"})",
                    "You could no longer keep the offer to Tyre"));
    }

    void out_of_turn_nothing_is_legal_but_an_order_can_be_explained() {
        Server server = two_seats();
        const auto request = [](std::string_view verb) {
            return fmt::format(R"({{"do": "{}", "player": "tyre", "topic": "order", )"
                               R"("order": {{"type": "declare_war", "team": "rome"}}}})",
                               verb);
        };
        QCOMPARE(part_of(server, request("check"), "code"), R"("not_your_turn")");
        QCOMPARE(part_of(server, request("order"), "code"), R"("not_your_turn")");
        QCOMPARE(part_of(server, request("legal"), "orders"), "[]");
        QCOMPARE(part_of(server, request("explain"), "ok"), "true");
        server.answer(R"({"do": "end_turn"})");
        QCOMPARE(part_of(server, request("check"), "ok"), "true");
        QVERIFY(part_of(server, request("legal"), "orders").find("declare_war") !=
                std::string::npos);
    }

    void a_seat_sees_its_last_offer_and_every_event_has_its_turn() {
        Server server = two_seats();
        must_order(server, R"({"type": "propose", "to": "tyre", "terms": {"give": {"gold": 5}}})");
        must_order(server, R"({"type": "propose", "to": "tyre", "terms": {"give": {"gold": 7}}})");
        Value view = server.answer(R"({"do": "view"})");
        QCOMPARE(json_line(view["proposals"]), "[]");
        Value::List& sent = *view["sent_proposals"].as<Value::List>();
        QCOMPARE(sent.size(), 1U);
        QCOMPARE(json_line(sent[0]["terms"]), R"({"give": {"gold": 7}})");
        QCOMPARE(part_of(server, R"({"do": "view", "player": "tyre"})", "sent_proposals"), "[]");

        Value reply = server.answer(R"({"do": "events", "player": "tyre"})");
        Value::List& events = *reply["events"].as<Value::List>();
        QCOMPARE(events.size(), 2U);
        for (Value& event : events) QCOMPARE(json_line(event["turn"]), "0");
    }

    void a_wrong_name_has_a_code_of_its_own() {
        Server server = two_seats();
        for (const auto& [order, code] : std::vector<std::pair<std::string, std::string>>{
                 {R"("type": "disband", "unit": 2)", "no_such_unit"},
                 {R"("type": "disband", "unit": 99)", "no_such_unit"},
                 {R"("type": "raze", "city": 2)", "no_such_city"},
                 {R"("type": "raze", "city": 99)", "no_such_city"},
                 {R"("type": "move", "unit": 1, "to": [20, 0])", "off_the_map"},
                 {R"("type": "buy_tile", "city": 1, "tile": [0, -1])", "off_the_map"},
                 {R"("type": "propose", "to": "atlantis")", "no_such_player"},
                 {R"("type": "propose", "to": "mu")", "no_such_player"},
                 {R"("type": "declare_war", "team": "mu")", "unknown_team"},
                 {R"("type": "disband")", "bad_field"},
                 {R"("type": "move", "unit": 1, "to": [1, "x"])", "bad_request"},
                 {R"("type": "propose", "to": 3)", "bad_request"}}) {
            for (const char* verb : {"check", "order", "explain"}) {
                const std::string request = fmt::format(
                    R"({{"do": "{}", "topic": "order", "order": {{{}}}}})", verb, order);
                QVERIFY2(part_of(server, request, "code") == '"' + code + '"', request.c_str());
            }
        }
        QCOMPARE(part_of(server, R"({"do": "view", "player": "mu"})", "code"),
                 R"("no_such_player")");
        QCOMPARE(part_of(server, R"({"do": "explain", "topic": "tile", "at": [0, 5]})", "code"),
                 R"("off_the_map")");
    }

    void the_manual_lists_every_order_with_its_fields() {
        const std::string manual = must(read_file("docs/bots.md"));
        const std::size_t head = manual.find("| `type` | fields |");
        const std::string table = manual.substr(head, manual.find("\n\n", head) - head);
        QCOMPARE(std::ranges::count(table, '\n'), std::ptrdiff_t{std::variant_size_v<Order>} + 1);
        boost::mp11::mp_for_each<Order>([&]<class Kind>(const Kind&) {
            const std::string row =
                fmt::format("| `{}` | `{}` |", Kind::kind, fmt::join(field_keys<Kind>(), "` `"));
            QVERIFY2(table.find(row) != table.npos, row.c_str());
        });
    }

    void a_seat_that_gives_no_orders_plays_as_an_idle_one_and_a_reset_starts_again() {
        GameState start = ai_world(3);
        const PlayerId seat(2);
        start.players[seat].control = Control::idle;
        Game game(start);
        PlayRecord record;
        play_rounds(game, 12, AtVictory::stop, record);
        play_turn(game, PlayerId(1), record);
        begin_turn(game, seat);

        Server server(start, {seat}, AtVictory::stop);
        const auto play = [&] {
            std::string said;
            for (int turn = 0; turn < 12; ++turn) said += reply_to(server, R"({"do": "end_turn"})");
            return said + reply_to(server, R"({"do": "view"})");
        };
        const std::string first = play();
        QCOMPARE(first_difference(server.game().state(), game.state()), "");
        server.answer(R"({"do": "reset", "seed": 77})");
        QVERIFY(server.game().turn() == 0 && server.game().state().header.seed == 77);
        server.answer(R"({"do": "reset"})");
        QCOMPARE(play(), first);
    }
};

}  // namespace

HEXMARCH_SUITE(ServerTest);

#include "server_test.moc"
