#include "core/match/protocol/server.h"

#include "core/base/json.h"
#include "core/model/land.h"
#include "core/view/legal_orders.h"
#include "core/view/seat_view.h"
#include "tests/support/play.h"
#include "tests/support/random_play.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

/// Makes a twin of a game, which differs from it in every kind of fact that one player cannot know.
class SecretChanger {
public:
    /// `changes` counts them by their kind.
    SecretChanger(const Game& game, PlayerId seat, Dice& dice, std::map<std::string, int>& changes)
        : game_(game), seat_(seat), known_(game, seat), dice_(dice), changes_(changes) {}

    GameState twin() {
        for (const Tile tile : game_.grid().tiles()) {
            change_resource(tile);
            if (!known_.has_explored(tile)) change_land(tile);
            if (!known_.sees(tile)) change_pieces(tile);
        }
        for (const PlayerId id : game_.state().civilized_players()) {
            if (is_rival(id)) change_rival(id);
        }
        for (City& city : twin_.cities) {
            if (is_rival(city.owner)) change_city(city);
        }
        twin_.header.seed += 1 + dice_.below(1000);
        twin_.header.description = "What the designer alone reads";
        twin_.story.events.add({.when = {condition::Turn{900}}, .then = {action::Lose{seat_}}});
        twin_.story.objectives.add({.player = seat_, .text = "Later", .after = ObjectiveId(1)});
        return twin_;
    }

private:
    bool is_rival(PlayerId id) const { return game_.team_of(id) != game_.team_of(seat_); }
    bool is_stranger(PlayerId id) const {
        return is_rival(id) && !game_.have_met(game_.team_of(seat_), game_.team_of(id));
    }

    void change_resource(Tile tile) {
        const auto is_hidden = [&](ResourceId id) {
            return !id || !knows(game_[seat_], rules_[id].revealed_by);
        };
        Ground ground = twin_.map.ground(tile);
        const ResourceId other(dice_.below(static_cast<int>(rules_.resources.size())));
        if (!is_hidden(ground.resource) || !is_hidden(other) || !ground.terrain) return;
        ground.resource = ground.resource == other ? ResourceId() : other;
        ground.amount = static_cast<std::uint8_t>(dice_.below(7));
        twin_.map.set_ground(tile, well_formed(rules_, ground));
        changes_["resources"] += known_.has_explored(tile) ? 1 : 0;
    }

    /// The skyline stays, since a change to it could come into sight.
    void change_land(Tile tile) {
        const Ground old = twin_.map.ground(tile);
        if (old.owner || old.feature || old.relief != Relief::flat ||
            twin_.map.beside_river(tile) || game_.at(tile) != Occupants()) {
            return;
        }
        const TerrainId any(dice_.below(static_cast<int>(rules_.terrains.size())));
        const TerrainId terrain = old.terrain && dice_.chance(40) ? TerrainId() : any;
        twin_.map.set_ground(tile, {.terrain = terrain});
        ++changes_[terrain && old.terrain ? "land" : "void"];
    }

    void change_pieces(Tile tile) {
        const Occupants& here = game_.at(tile);
        if (here.military) twin_.units[here.military].hp = dice_.between(1, unit_health);
        if (here.civilian && game_.holdings(here.owner).units.front() != here.civilian) {
            twin_.units.erase(here.civilian);
            ++changes_["lost units"];
        }
        const Ground ground = twin_.map.ground(tile);
        if (here != Occupants() || ground.owner || !is_habitable(rules_, ground)) return;
        const PlayerId rival = dice_.pick(game_.living_players());
        if (!known_.has_explored(tile) && is_rival(rival) && dice_.chance(15)) {
            twin_.map.owner.set(tile, rival);
            twin_.cities.add({.name = "Secret", .owner = rival, .at = tile});
            ++changes_["new cities"];
        } else if (dice_.chance(30)) {
            twin_.units.add({.type = rules_.units.find("brute"), .owner = barbarians, .at = tile});
            if (!known_.has_explored(tile)) twin_.camps.add({.at = tile});
            ++changes_["new units"];
        }
    }

    void change_rival(PlayerId id) {
        Player& rival = twin_.players[id];
        rival.gold = rival.gold > 0 ? 0 : 5000;
        rival.culture += 77;
        rival.faith += 77;
        rival.researching = {};
        twin_.story.objectives.add({.player = id, .text = "Theirs"});
        if (is_stranger(id)) {
            rival.key = fmt::format("hidden_{}", id.value);
            rival.name = "Mu";
            twin_.teams[rival.team].key = fmt::format("hidden_team_{}", rival.team.value);
            ++changes_["strangers"];
        }
        for (const PlayerId other : game_.state().civilized_players()) {
            if (!is_rival(other) || game_.team_of(other) == rival.team) continue;
            twin_.proposals.add({{}, id, other, {.give = {.gold = 1}}});
            if (!is_stranger(other)) continue;
            Relation& tie = twin_.meet(rival.team, game_.team_of(other));
            if (!tie.war) tie.treaties.insert(Treaty::defensive_pact);
            changes_["pacts with strangers"] += is_stranger(id) ? 0 : 1;
        }
    }

    void change_city(City& city) {
        city.queue = {{rules_.units.find("scout")}};
        city.food += 3;
        city.production += 5;
        city.focus = Focus::faith;
        if (known_.sees(city.at)) return;
        city.hp = dice_.between(1, city_health);
        city.size += 2;
        city.people.clear();
        ++changes_[known_.has_explored(city.at) ? "remembered cities" : "unseen cities"];
    }

    const Game& game_;
    const Ruleset& rules_ = game_.rules();
    PlayerId seat_;
    Knowledge known_;
    Dice& dice_;
    std::map<std::string, int>& changes_;
    GameState twin_ = game_.state();
};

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
    }
    for (const Unit& unit : state.units) {
        check(order::Disband{unit.id});
        requests.push_back(fmt::format(R"({{"do": "legal", "unit": {}}})", unit.id.value));
    }
    for (const City& city : state.cities) {
        check(order::Raze{city.id});
        requests.push_back(fmt::format(R"({{"do": "legal", "city": {}}})", city.id.value));
    }
    for (const Proposal& proposal : state.proposals) check(order::Answer{proposal.id, true});
    const Holdings& held = game.holdings(seat);
    for (const Tile tile : state.grid().tiles()) {
        if (held.capital) check(order::BuyTile{held.capital, tile});
        if (held.units.empty()) continue;
        check(order::Move{held.units.back(), tile});
        check(order::Attack{held.units.back(), tile});
    }
    return requests;
}

std::string previews_for(const Game& game, PlayerId seat) {
    const SeatView view(game, seat);
    std::vector<Order> orders = conceivable_orders(view);
    for (const PlayerId rival : view.rivals()) {
        orders.emplace_back(order::Propose{rival, {.take = {.gold = 2000, .gold_per_turn = 500}}});
    }
    std::string said;
    for (const Order& order : orders) {
        const Result<Consequences> preview = view.consequences(order);
        said += refusal_of(preview) + '\n';
        if (!preview) continue;
        for (const Event& event : preview->events) said += event.text + '\n';
        for (const EmpireShift& shift : preview->empire) said += fmt::format("{}\n", shift.after);
        said += preview->strangers_may_join ? "strangers\n" : "";
    }
    for (const ObjectiveLine& line : view.objectives())
        said += line.text + line.progress + line.danger;
    return said;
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

class ServerTest : public QObject {
    Q_OBJECT

private slots:
    void hidden_facts_change_no_byte_of_any_reply() {
        std::map<std::string, int> changes;
        for (int seed = 0; seed < qMax(12, qEnvironmentVariableIntValue("HEXMARCH_GAMES"));
             ++seed) {
            Game game(random_world(seed));
            while (game.turn() < 1 + seed % 6 * 3) play_random_turn(game);
            Dice dice(static_cast<std::uint64_t>(seed), "secrets");
            const PlayerId seat = dice.pick(game.living_players());
            game.edit_story().objectives.add({.player = seat,
                                              .when = {condition::HasUnits{barbarians, 900}},
                                              .fails_when = {condition::Turn{900}}});
            begin_turn(game, seat);
            const GameState twin = SecretChanger(game, seat, dice, changes).twin();
            QCOMPARE(previews_for(Game(twin), seat), previews_for(game, seat));

            std::vector<std::string> requests = probes_of(game.state(), game, seat);
            std::ranges::move(probes_of(twin, game, seat), std::back_inserter(requests));
            for (int i = 0; i < 200; ++i) {
                const Order order = random_order(game, seat, dice);
                requests.push_back(request_for(check_order(game, seat, order) ? "check" : "order",
                                               order, game.state()));
            }
            for (const char* verb : {"view", "map", "legal"}) {
                requests.push_back(fmt::format(R"({{"do": "{}"}})", verb));
            }
            Server ours(game.state(), seat, AtVictory::play_on);
            Server theirs(twin, seat, AtVictory::play_on);
            for (const std::string& request : requests) {
                const std::string one = reply_to(ours, request);
                const std::string other = reply_to(theirs, request);
                QVERIFY2(one == other,
                         fmt::format("seed {}: {}\n{}\n{}", seed, request, one, other).c_str());
            }
        }
        for (const char* kind :
             {"resources", "land", "void", "lost units", "new units", "new cities", "strangers",
              "pacts with strangers", "remembered cities", "unseen cities"}) {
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
            Server server(board.state, rome, AtVictory::stop);
            return reply_to(server, request).find(words) != std::string::npos;
        };
        const char* const war =
            R"({"do": "check", "order": {"type": "declare_war", "team": "atlantic"}})";
        QVERIFY(!says(R"({"do": "map"})", "iron") && !says(war, "atlantis"));
        QVERIFY(says(request_for("check", order::Move{UnitId(1), board.at(2, 0)}, board.state),
                     "out of range"));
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
            Server server(state, rome, AtVictory::stop);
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
            Server server(state, rome, AtVictory::stop);
            std::string said = cities_in_view(server);
            for (const int x : {8, 6}) {
                must_order(server,
                           fmt::format(R"({{"type": "move", "unit": 1, "to": [{}, 1]}})", x));
                said += "| " + cities_in_view(server);
            }
            return said;
        };
        const std::string expected =
            "Tyre 1 1* Tyre 2 2* | Tyre 1 1* Tyre 2 2 | Tyre 1 1* Tyre 2 2* ";
        QCOMPARE(visit(board.state), expected);

        // Out of sight one is razed and the other changes, and the game is saved.
        Game game(board.state);
        game.remove_city(far);
        game.replace_city(game[near]);
        GameState later = reloaded(game.state());
        QCOMPARE(visit(later), expected);

        // Memories in files of version 1 hold no id.
        for (Memory& memory : later.teams[later.team_of(rome)].memories) memory.city = {};
        QCOMPARE(visit(later), "Tyre 2 1* Tyre 1 2* | Tyre 2 1 Tyre 1 2* | Tyre 2 1* Tyre 1 2* ");
    }

    void a_tie_ends_the_game_with_every_winner_named() {
        Board board = Board::meadow(20, 5);
        board.set("victory.turn_limit=1");
        const PlayerId rome = board.player("rome");
        board.city(rome, 2, 2);
        board.city(board.player("tyre"), 16, 2);
        Server server(board.state, rome, AtVictory::stop);
        QCOMPARE(reply_to(server, R"({"do": "end_turn"})"),
                 R"({"ok": true, "turn": 1, "over": true, "winner": null, )"
                 R"("winners": ["rome", "tyre"], "victory": "score"})");
    }
};

}  // namespace

HEXMARCH_SUITE(ServerTest);

#include "server_test.moc"
