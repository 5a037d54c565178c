#include "core/io/export/export.h"

#include <set>

#include "core/base/json.h"
#include "core/base/random.h"
#include "core/io/import/civ5_bytes.h"
#include "core/io/import/unciv_text.h"
#include "core/model/compare.h"
#include "core/model/land.h"
#include "core/rules/load.h"
#include "tests/core/io/unciv_samples.h"
#include "tests/support/board.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

GameState exported_and_imported(const GameState& state,
                                const RulesetPtr& rules = standard_rules()) {
    const Exported exported = must(export_map(state, format_for(state.grid())));
    return must(read_game(exported.bytes, "map", rules)).state;
}

Value unciv_document(const GameState& state) {
    return must(unciv::read_document(must(export_map(state, MapFormat::unciv)).bytes));
}

/// "Rome Human, India Player, "
std::string unciv_starts_of(const GameState& state) {
    Value map = unciv_document(state);
    std::string text;
    for (Value& start : *map["startingLocations"].as<Value::List>()) {
        text += *start["nation"].as<std::string>() + " " + *start["usage"].as<std::string>() + ", ";
    }
    return text;
}

/// Any land, with a lake, above three rows of sea.
GameState any_land(int width, int height, Layout layout, bool wrap) {
    Board board(std::vector(height, std::string(width, '~')), layout, wrap);
    const Ruleset& rules = board.rules();
    Map& map = board.state.map;
    Dice dice(1, "land", width, height);
    const auto any = [&](const auto& roster) {
        using I = typename std::decay_t<decltype(roster)>::id_type;
        return I(dice.below(static_cast<int>(roster.size())));
    };
    for (const Tile tile : map.grid.tiles()) {
        Ground ground{any(rules.terrains),
                      dice.pick(enum_values<Relief>),
                      any(rules.features),
                      any(rules.resources),
                      static_cast<std::uint8_t>(dice.chance(50) ? 9 : 0),
                      any(rules.improvements)};
        while (rules[ground.terrain].water) ground.terrain = any(rules.terrains);
        // The other games lack the works of our own civilizations.
        while (rules[ground.improvement].unique_to) ground.improvement = any(rules.improvements);
        if (tile == board.at(1, 1)) ground.terrain = board.id<TerrainId>("lake");
        if (map.grid.coord(tile).y >= height - 3) {
            ground.terrain = board.id<TerrainId>(dice.chance(50) ? "coast" : "ocean");
        }
        ground.road = dice.chance(30) ? Road::intact : Road::none;
        map.set_ground(tile, well_formed(rules, ground));
    }
    for (const Tile tile : map.grid.tiles()) {
        const Edge edge{tile, dice.pick(all_sides)};
        if (can_hold_river(board.state, edge)) map.set_river(edge, dice.pick(enum_values<Flow>));
    }
    return board.state;
}

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void export_then_import_keeps_the_land_in_every_layout() {
        for (int kind = 0; kind < 32; ++kind) {
            const int width = 8 + (kind >> 2 & 3);
            const GameState state =
                any_land(width, 10 + (kind >> 4), static_cast<Layout>(kind & 3), width % 2 == 0);
            const Map back = exported_and_imported(state).map;
            const Grid& grid = state.grid();
            QVERIFY(back.grid.layout() == grid.layout() && back.grid.wraps() == grid.wraps());
            QCOMPARE(back.grid.width(), grid.width());
            QVERIFY(back.grid.height() - grid.height() <= (grid.pointy() ? 1 : 0));
            QVERIFY(back.river_edges() == state.map.river_edges());
            for (const Tile tile : grid.tiles()) {
                QVERIFY(back.ground(tile) == state.map.ground(tile));
                QVERIFY(!grid.pointy() || back.rivers[tile] == state.map.rivers[tile]);
            }
        }
    }

    void a_hexagon_stays_one() {
        const GameState state = must(read_game(old_unciv_map, "map", standard_rules())).state;
        QCOMPARE(first_difference(exported_and_imported(state), state), "");
    }

    void unciv_can_start_a_game_at_every_size_and_parity() {
        for (int kind = 0; kind < 2 * 8 * 8; ++kind) {
            const Board board(std::vector(1 + kind / 16, std::string(1 + kind / 2 % 8, 'g')),
                              kind % 2 == 0 ? Layout::odd_q : Layout::even_q);
            Value map = unciv_document(board.state);
            std::set<std::int64_t> xs;
            for (Value& tile : *map["tileList"].as<Value::List>()) {
                xs.insert(*tile["position"]["x"].as<std::int64_t>());
            }
            const std::int64_t lean = *xs.begin() + *xs.rbegin();
            QVERIFY2(lean >= -1 && lean <= 2, qPrintable(QString::number(kind)));
        }
    }

    void a_rectangle_has_the_radius_of_its_size_class() {
        for (const auto& [width, height, radius] :
             {std::array{80, 52, 37}, {43, 28, 20}, {23, 15, 10}}) {
            const Board board(std::vector(height, std::string(width, 'g')), Layout::even_q);
            QVERIFY(unciv_document(board.state)["mapParameters"]["mapSize"]["radius"] ==
                    Value(radius));
        }
    }

    void the_starts_of_a_map_without_players_come_back() {
        const GameState state = must(read_game(R"({"tileList": [{"baseTerrain": "Plains"},
            {"position": {"y": 1}, "baseTerrain": "Plains"}], "startingLocations": [
            {"nation": "India"}, {"nation": "Elves"}, {"nation": "Spectator"},
            {"position": {"y": 1}, "nation": "Rome", "usage": "Human"}]})",
                                               "map", standard_rules()))
                                    .state;
        QCOMPARE(state.labels.at(0).text, "India, Elves (start), Start");
        QCOMPARE(unciv_starts_of(state),
                 "India Player, Elves Player, Spectator Player, Rome Human, ");

        Board board = Board::meadow(3, 3);
        board.state.labels = {{board.at(0, 0), "Start"}, {board.at(2, 2), "City-state start"}};
        const std::vector<MapLabel> starts = board.state.labels;
        board.state.labels.push_back({board.at(1, 1), "Cold Sea"});
        const RulesetPtr without_city_states = built_in_rules(BuiltInRuleset::standard_1);
        QVERIFY(exported_and_imported(board.state, without_city_states).labels == starts);
    }

    void every_player_gets_a_nation_of_its_own_and_the_human_its_seat() {
        Board board({"gggg", "gggg"}, Layout::odd_q);
        for (int x = 0; const char* key : {"first", "second", "france"}) {
            Player& player = board.state.players[board.player(key)];
            player.start = board.at(x++, 0);
            if (x < 3) player.civilization = board.id<CivilizationId>("gaul");
            if (x == 2) player.control = Control::human;
        }
        QCOMPARE(unciv_starts_of(board.state), "Celts Player, America Human, France Player, ");
    }

    void civilization_v_gets_a_scenario_with_players_and_victories() {
        Board board = Board::meadow(5, 4);
        board.city(board.player("rome", "league"), 1, 1);
        board.state.players[board.player("tyre")].start = board.at(3, 2);
        board.state.players[board.player("ur", "league")].name = std::string(62, 'a') + "北";
        const std::string bytes = must(export_map(board.state, MapFormat::civ5)).bytes;
        QCOMPARE(int{bytes[9]}, 3);  // How many a human may pick.
        QVERIFY(bytes.find("\x12VICTORY_DOMINATION") != bytes.npos);

        civ5::Bytes in(bytes);
        in.take(14);
        in.blocks(7);
        in.blocks(1);
        in.take(8 * 5 + 5);  // The added row of ocean, and a tile of land up to its art style.
        QCOMPARE(int{in.u8()}, 4);

        const GameState back = exported_and_imported(board.state);
        QCOMPARE(back.players.size(), 4U);
        QVERIFY(back.players[PlayerId(1)].start == board.at(1, 1) &&
                back.players[PlayerId(2)].start == board.at(3, 2) &&
                !back.players[PlayerId(3)].start);
        QVERIFY(back.players[PlayerId(1)].civilization == board.id<CivilizationId>("rome"));
        QVERIFY(back.members(back.team_of(PlayerId(1))) == (Set{PlayerId(1), PlayerId(3)}));
        QCOMPARE(back.players[PlayerId(3)].name, std::string(62, 'a'));
    }

    void players_past_the_limit_of_civilization_v_leave_open_starts() {
        Board board = Board::meadow(8, 9);
        for (int i = 0; i < 30; ++i) {
            board.state.players[board.player(fmt::format("p{}", i))].start = Tile(i);
        }
        const GameState back = exported_and_imported(board.state);
        QCOMPARE(back.players.size(), 1U + 22);
        QCOMPARE(back.labels.size(), 8U);
    }

    void improvements_without_players_get_some_so_that_they_stay() {
        Board board = Board::meadow(3, 3);
        QCOMPARE(exported_and_imported(board.state).players.size(), 1U);
        board.improve("farm", 1, 1);
        QCOMPARE(exported_and_imported(board.state).players.size(), 3U);
    }

    void the_style_of_art_that_we_export_is_not_reported_as_lost() {
        const Exported land = must(export_map(Board::meadow(3, 3).state, MapFormat::civ5));
        const Opened back = must(read_game(land.bytes, "map", standard_rules()));
        QCOMPARE(std::ranges::count(back.report->dropped, "art_styles", &ImportNote::what), 0);
    }

    void what_stays_behind_is_counted() {
        Board board({"ggx", "ggg", "ggg"});
        board.city(board.player("rome"), 0, 0);
        board.camp(2, 2);
        const ImportReport report = must(export_map(board.state, MapFormat::civ5)).report;
        QCOMPARE(report.dropped.at(0).what + report.dropped.at(1).what, "citiesplayers");
        QCOMPARE(report.changed.at(0).why, "void becomes ocean");
        QVERIFY(exported_and_imported(board.state).camps.begin()->at == board.at(2, 2));
    }

    void what_the_other_game_cannot_hold_is_refused() {
        VERIFY_REFUSED(export_map(Board::meadow(3, 3).state, MapFormat::unciv), "flat-top");
        VERIFY_REFUSED(export_map(Board({"g"}, Layout::odd_q).state, MapFormat::civ5),
                       "pointy-top");
        VERIFY_REFUSED(export_map(Board::meadow(200, 200).state, MapFormat::civ5), "40000 tiles");
        // The row that it needs added takes this one past the limit.
        VERIFY_REFUSED(export_map(Board::meadow(256, 128).state, MapFormat::civ5), "33024 with");
    }
};

}  // namespace

HEXMARCH_SUITE(ExportTest);
#include "export_test.moc"
