// Ruins, natural wonders and city-states in other programs' maps.

#include <set>

#include "core/edit/problems.h"
#include "core/io/export/export.h"
#include "core/rules/load.h"
#include "tests/core/io/counts.h"
#include "tests/support/board.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

constexpr std::string_view map_with_finds = R"({"tileList": [
    {"baseTerrain": "Plains", "naturalWonder": "Mount Fuji"},
    {"position": {"y": 1}, "baseTerrain": "Plains", "naturalWonder": "Old Faithful"},
    {"position": {"y": 2}, "baseTerrain": "Coast", "naturalWonder": "Sunken Bell"},
    {"position": {"y": 3}, "baseTerrain": "Plains", "improvement": "Ancient ruins"},
    {"position": {"y": 4}, "baseTerrain": "Plains"}],
    "startingLocations": [{"position": {"y": 4}, "nation": "Belgrade"}]})";

std::string finds_in(const GameState& state) {
    std::set<std::string> keys;
    for (const Tile tile : state.grid().tiles()) {
        const Ground ground = state.map.ground(tile);
        if (ground.feature) keys.insert((*state.rules)[ground.feature].key);
        if (ground.improvement) keys.insert((*state.rules)[ground.improvement].key);
    }
    return fmt::format("{}", fmt::join(keys, " "));
}

class ForeignFindsTest : public QObject {
    Q_OBJECT

private slots:
    void a_wonder_is_kept_by_name_or_else_as_the_most_similar() {
        const Opened opened = must(read_game(map_with_finds, "map", standard_rules()));
        QCOMPARE(finds_in(opened.state), "barrier_reef great_geysir mount_fuji ruins");
        QCOMPARE(counts(opened.report->changed), "2 natural_wonders, ");
        QCOMPARE(counts(opened.report->dropped), "");
    }

    void gibraltar_keeps_its_name_and_the_report_says_what_became_of_its_ground() {
        const Opened opened = must(read_game(R"({"tileList": [{"baseTerrain": "Coast"},
            {"position": {"y": 1}, "baseTerrain": "Mountain", "naturalWonder": "Rock of Gibraltar"},
            {"position": {"y": 2}, "baseTerrain": "Plains"}]})",
                                             "map", standard_rules()));
        QCOMPARE(finds_in(opened.state), "gibraltar");
        std::string report;
        for (const ImportNote& note : opened.report->changed) report += note.why + '\n';
        for (const char* said : {"hill or mountain: Rock of Gibraltar", "sea: Rock of Gibraltar"})
            QVERIFY2(report.find(said) != std::string::npos, report.c_str());
        QVERIFY(broken_invariants(opened.state).empty());
    }

    void the_start_of_a_city_state_becomes_that_city_state() {
        const GameState state = must(read_game(map_with_finds, "map", standard_rules())).state;
        const PlayerId belgrade = state.players.find("belgrade");
        QVERIFY(state.minor_players() == Set{belgrade} && state.labels.empty());
        QCOMPARE(state.kind_of(belgrade).key, "militaristic");
        QVERIFY(state.players[belgrade].start && broken_invariants(state).empty());
    }

    void rules_without_them_drop_them_as_ever() {
        const Opened opened =
            must(read_game(map_with_finds, "map", built_in_rules(BuiltInRuleset::standard_1)));
        QCOMPARE(finds_in(opened.state), "");
        QCOMPARE(counts(opened.report->dropped), "1 improvements, 3 natural_wonders, ");
        QCOMPARE(opened.state.labels.at(0).text, "Belgrade");
    }

    void a_saved_game_s_city_state_keeps_its_city() {
        const GameState state = must(read_game(R"({"civilizations": [{"civName": "Rome"},
            {"civName": "Sydney", "cities": [{"name": "Sydney"}]}],
            "tileMap": {"tileList": [{"baseTerrain": "Plains"}]}})",
                                               "save", standard_rules()))
                                    .state;
        QCOMPARE(state.major_players().size(), 1);
        QCOMPARE(state.kind_of(state.cities.begin()->owner).key, "maritime");
    }

    void all_come_back_from_both_formats() {
        for (const Layout layout : {Layout::odd_r, Layout::odd_q}) {
            Board board(std::vector<std::string>(5, "gggggggg----"), layout);
            std::array<int, 2> placed{};
            for (const FeatureId id : board.rules().features.ids()) {
                const Feature& wonder = board.rules()[id];
                if (!wonder.wonder) continue;
                const int x = placed.at(wonder.water)++ + (wonder.water ? 8 : 0);
                board.state.map.feature.set(board.at(x, 0), id);
            }
            board.improve("ruins", 6, 4);
            board.city_state("ugarit", "cultured", 2, 3);
            const Exported exported = must(export_map(board.state, format_for(board.state.grid())));
            QVERIFY(counts(exported.report.changed).find("1 city_states") != std::string::npos);
            const GameState back = must(read_game(exported.bytes, "map", standard_rules())).state;
            QVERIFY(back.map.feature == board.state.map.feature);
            QVERIFY(back.map.improvement == board.state.map.improvement);
            QCOMPARE(back.minor_players().size(), 1);
            QVERIFY(back.players[*back.minor_players().begin()].start == board.at(2, 3));
        }
    }
};

}  // namespace

HEXMARCH_SUITE(ForeignFindsTest);
#include "foreign_finds_test.moc"
