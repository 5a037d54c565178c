#include "core/io/scenario.h"

#include "core/base/platform/files.h"
#include "core/model/compare.h"
#include "core/rules/identity.h"
#include "core/rules/load.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

const char* const by_hand = "tests/compat/v1_by_hand.hexmarch";

/// A small map and two players on the first three lines, and then `rest`.
std::string file_with(std::string_view rest) {
    return fmt::format(R"({{"format": "hexmarch", "version": 1,
        "map": {{"terrain": ["gggg-", "gggg-", "gggg-"]}},
        "players": [{{"id": "rome", "team": "red"}}, {{"id": "tyre"}}],
        {}}})",
                       rest);
}

Result<Opened> read(std::string_view text) {
    return read_game(text, "f", standard_rules());
}
Result<Opened> read_with(std::string_view rest) {
    return read(file_with(rest));
}
Result<Opened> read_map(std::string_view map, std::string_view rest = {}) {
    return read(fmt::format(R"({{"format": "hexmarch", "version": 1, "map": {}{}}})", map, rest));
}

class ScenarioTest : public QObject {
    Q_OBJECT

private slots:
    void a_hand_written_file_means_what_it_says() {
        const Opened opened = must(open_game(by_hand, standard_rules()));
        const GameState& state = opened.state;
        const PlayerId rome = state.players.find("rome");
        QVERIFY(!opened.report);
        QCOMPARE(state.header.seed, 7);
        QVERIFY(!state.rules->barbarians.spawn_camps);
        QVERIFY(state.map.relief[state.grid().at(2, 1)] == Relief::mountain);
        QCOMPARE((*state.rules)[state.map.improvement[state.grid().at(5, 1)]].key, "farm");
        QCOMPARE(state.players[rome].gold, 120);
        QCOMPARE(std::ranges::count(state.map.owner, rome), 7);
        QCOMPARE(state.teams[state.relations.at(0).vassal].key, "blue");
        QCOMPARE(state.camps.begin()->bounty, state.rules->barbarians.bounty);
        QVERIFY(find_problems(state).empty());
    }

    void a_save_has_one_row_or_entity_a_line_and_no_defaults() {
        const Opened opened = must(read_with(R"("tiles": [{"at": [1, 0], "feature": "forest"}],
            "units": [{"type": "scout", "owner": "rome", "at": [0, 0], "hp": 100}])"));
        QCOMPARE(scenario_text(opened.state), R"({
  "format": "hexmarch",
  "version": 2,
  "ruleset": "standard-1",
  "map": {
    "terrain": [
      "gggg-",
      "gggg-",
      "gggg-"
    ],
    "feature": {
      "legend": {
        "f": "forest"
      },
      "rows": [
        ".f...",
        ".....",
        "....."
      ]
    }
  },
  "players": [
    {"id": "rome", "team": "red"},
    {"id": "tyre"}
  ],
  "units": [
    {"id": 1, "type": "scout", "owner": "rome", "at": [0, 0]}
  ]
}
)");
    }

    void what_is_unambiguous_is_accepted() {
        const GameState state = must(read_with(R"(
            // A comment.
            "relations": [{"teams": ["tyre", "rome"], "embassies": ["rome"]}],
            "tiles": [{"at": [0, 0], "road": true, "owner": "tyre", "rivers": ["e"]},
                      {"at": [1, 0], "improvement": "road", "pillaged": true},
                      {"at": [0, 0], "resource": "wheat"}],
            "units": [{"type": "scout", "owner": "rome", "at": [0, 1]},
                      {"id": 5, "type": "scout", "owner": "rome", "at": [1, 1]},
                      {"id": 2, "type": "scout", "owner": "rome", "at": [2.0, 1]}])"))
                                    .state;
        QVERIFY(state.relations.at(0).embassies == Set{state.teams.find("red")});
        QVERIFY(state.map.road[Tile(0)] == Road::intact && state.map.resource[Tile(0)]);
        QVERIFY(state.map.road[Tile(1)] == Road::pillaged);
        QCOMPARE(state.map.river_edges().size(), 1U);
        QVERIFY(state.units[UnitId(6)].at == state.grid().at(0, 1));
    }

    void a_team_knows_what_any_member_lists() {
        const Opened opened = must(read_map(R"({"terrain": ["g"]})", R"(, "players": [
            {"id": "a", "techs": ["pottery"]}, {"id": "b", "team": "a", "techs": ["mining"]}])"));
        QCOMPARE(opened.state.players[PlayerId(1)].techs.size(), 2);
        QCOMPARE(opened.state.players[PlayerId(2)].techs.size(), 2);
    }

    void overrides_go_on_top_of_the_files_rules() {
        const std::string text = file_with(R"("rules": {"diffusion": {"max": 9, "model": "off"}})");
        const Value setting = must(parse_setting("diffusion.max=30"));
        const Opened opened = must(read_game(text, "f", standard_rules(), setting));
        QCOMPARE(opened.state.rules->diffusion.max, 30);
        QVERIFY(opened.state.rules->diffusion.model == DiffusionModel::off);
    }

    void the_order_of_keys_does_not_change_the_hash() {
        const auto hash = [](std::string_view diffusion) {
            const std::string rules = fmt::format(R"("rules": {{"diffusion": {}}})", diffusion);
            return ruleset_hash(*must(read_with(rules)).state.rules);
        };
        QCOMPARE(hash(R"({"max": 9, "model": "off"})"), hash(R"({"model": "off", "max": 9})"));
        QVERIFY(hash(R"({"max": 9, "model": "off"})") != hash(R"({"max": 8, "model": "off"})"));
    }

    void a_refusal_names_the_place_and_the_cause_data() {
        QTest::addColumn<QString>("rest");
        QTest::addColumn<QString>("complaint");
        const auto row = [](const char* rest, const char* complaint) {
            QTest::newRow(rest) << rest << complaint;
        };
        row(R"("unts": [])", R"(f: line 4, unts: unknown key "unts"; did you mean "units"?)");
        row(R"("units": [{"tpye": "scout"}])", R"(units[0].tpye: unknown key "tpye"; did you)");
        row(R"("units": [{"type": "scuot"}])", R"(unknown unit "scuot"; did you mean "scout"?)");
        row(R"("units": {})", "units: expected a list, found an object");
        row(R"("tiles": [{"att": [0, 0]}])", R"(did you mean "at"?)");
        row(R"("tiles": [{"at": [5, 0]}])", "tiles[0].at: (5, 0) is off the 5x3 map");
        row(R"("tiles": [{"at": [4, 0], "improvement": "farm"}])",
            "line 4, tiles[0]: Farm cannot be on coast at (4, 0)");
        row(R"("tiles": [{"at": [4, 0], "rivers": ["w"]}])", "tiles[0]: the river on the e side");
        row(R"("tiles": [{"at": [0, 0], "rivers": ["w"]}])", "along the map's rim");
        row(R"("camps": [{"id": 1, "at": [0, 0]}, {"id": 1, "at": [1, 0]}])",
            "camps[1]: the id 1 is used twice");
        row(R"("cities": [{"owner": "rome", "at": [4, 0]}])", "cities[0]: City 1 cannot stand on");
        row(R"("relations": [{"teams": ["red", "red"]}])", "relations[0]: a relation is between");
        row(R"("relations": [{"teams": ["red", "tyre"]}, {"teams": ["tyre", "red"]}])",
            "relations[1]: Rome and Tyre: their relation is repeated");
        row(R"("relations": [{"teams": ["red", "tyre"], "war": true, "embassies": ["red"]}])",
            "war excludes");
        row(R"("teams": [{"id": "green"}])", R"(team "green" has no member)");
        row(R"("rules": {"diffusion": {"maks": 1}})", "f: line 4, rules.diffusion.maks");
        row(R"("next_ids": {"unit": 4})", R"(did you mean "units"?)");
        row(R"("barbarians": {"glod": 4})", R"(line 4, barbarians.glod: unknown key)");
        row(R"("turn": -1)", "turn: -1 is outside the range 0 to 1000000");
    }
    void a_refusal_names_the_place_and_the_cause() {
        QFETCH(QString, rest);
        QFETCH(QString, complaint);
        VERIFY_REFUSED(read_with(rest.toStdString()), complaint.toStdString());
    }

    void a_wrong_map_or_file_is_refused() {
        VERIFY_REFUSED(read_map(R"({"terrain": ["gg", "g"]})"),
                       "map.terrain[1]: has 1 letter, but");
        VERIFY_REFUSED(read_map(R"({"terrain": ["gq"]})"), R"("q" at (1, 0) is none of)");
        VERIFY_REFUSED(read_map(R"({"terrain": ["g"], "relief": []})"), "has 0 rows");
        VERIFY_REFUSED(read_map(R"({"terrain": ["-"], "relief": ["h"]})"), "map.relief[0]: Hill");
        VERIFY_REFUSED(read_map(R"({"terrain": ["ggg"], "wrap": true, "layout": "odd-q"})"),
                       "even width");
        VERIFY_REFUSED(read(R"({"format": "hexmarch", "version": 3})"), "needs a newer Hexmarch");
        VERIFY_REFUSED(read(""), "f: the file is empty");
        VERIFY_REFUSED(read("Dear diary"), "neither a Hexmarch scenario");
        VERIFY_REFUSED(open_game("no/such.hexmarch", standard_rules()), "No such file");
    }

    void limits_are_stated_with_the_value() {
        const auto terrain = [](int width, int height) {
            const std::vector rows(height, '"' + std::string(width, 'g') + '"');
            return fmt::format(R"({{"terrain": [{}]}})", fmt::join(rows, ","));
        };
        VERIFY_REFUSED(read_map(terrain(1025, 1)), "1025x1; the limit is 1024");
        VERIFY_REFUSED(read_map(terrain(1024, 257)), "263168 tiles; the limit is 262144");
        const std::vector<std::string> players(65, R"({"id": "a"})");
        VERIFY_REFUSED(
            read_map(terrain(1, 1), fmt::format(R"(, "players": [{}])", fmt::join(players, ","))),
            "65 players; the limit is 64");
    }

    void a_check_lists_everything_at_its_line() {
        const std::string text = file_with(R"("units": [
            {"id": 9, "type": "scout", "owner": "rome", "at": [0, 0]},
            {"id": 1, "type": "scout", "owner": "tyre", "at": [0, 0]},
            {"type": "scout", "owner": "ur", "at": [1, 0]}],
            "camps": [{"at": [4, 0]}])");
        std::vector<std::string> places;
        for (const Problem& problem : must(check_game(text, "f", standard_rules())).problems) {
            places.push_back(problem.path);
        }
        QCOMPARE(fmt::to_string(fmt::join(places, "; ")),
                 "line 7, units[2].owner; line 8, camps[0]; line 5, units[0]");
        VERIFY_REFUSED(read(text), "(and 2 more problems)");
    }

    void a_file_cut_anywhere_is_refused() {
        const std::string text = must(read_file(by_hand));
        for (std::size_t size = 0; size <= text.rfind('}'); ++size) {
            VERIFY_REFUSED(read(text.substr(0, size)), "f: ");
        }
    }
};

}  // namespace

HEXMARCH_SUITE(ScenarioTest);
#include "scenario_test.moc"
