#include "core/base/json.h"
#include "core/base/random.h"
#include "core/io/import/import.h"
#include "core/io/import/unciv_text.h"
#include "core/model/naming.h"
#include "core/rules/load.h"
#include "tests/core/io/counts.h"
#include "tests/core/io/unciv_samples.h"
#include "tests/support/board.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

Result<Opened> read_unciv(std::string_view bytes) {
    return read_game(bytes, "No ending v1.2", standard_rules());
}

Result<Imported> import_with(std::string_view bytes, std::string_view choices) {
    return import_map(bytes, "game", standard_rules(), Value::object(),
                      must(parse_json(choices, "names.json")));
}

class UncivTest : public QObject {
    Q_OBJECT

private slots:
    void a_hexagon_keeps_its_neighbours_and_its_land() {
        const Opened opened = must(read_unciv(old_unciv_map));
        const GameState& state = opened.state;
        const Tile middle = state.grid().at(1, 1);
        const auto around = [&](int side) {
            return state.map.ground(state.grid().neighbours(middle)[side]);
        };
        QCOMPARE(state.header.name, "Seven, all told");
        QVERIFY(!state.grid().pointy() && state.grid().size() == 9);
        QCOMPARE(name_of(state, state.map.feature[middle]), "Flood plains");
        QCOMPARE(name_of(state, state.map.resource[middle]), "Gold");
        QVERIFY(around(0).relief == Relief::hill && name_of(state, around(0).feature) == "Jungle");
        QCOMPARE(name_of(state, around(1).terrain), "Coast");
        QVERIFY(around(2).relief == Relief::mountain && around(3).road == Road::intact);
        QVERIFY(around(4).relief == Relief::hill && name_of(state, around(4).terrain) == "Desert");
        QVERIFY(state.camps.begin()->at == state.grid().neighbours(middle)[5]);
        QVERIFY(state.labels == (std::vector<MapLabel>{{state.grid().at(1, 0), "The Ottomans"}}));
        QCOMPARE(counts(opened.report->dropped), "1 features, 1 resources, 1 river_edges, ");
        QCOMPARE(counts(opened.report->changed), "1 roads, 1 starts, 2 terrain, ");
    }

    void a_river_flows_to_the_sea() {
        const Map map = must(read_unciv(old_unciv_map)).state.map;
        QCOMPARE(map.river_edges().size(), 2U);
        for (const Side side : {Side{2}, Side{3}}) {
            QVERIFY(map.river({map.grid.at(1, 1), side}) == Flow::anticlockwise);
        }
    }

    void both_dialects_read_the_same_packed_or_plain() {
        const GameState state = must(read_unciv(old_unciv_map)).state;
        for (const std::string& text :
             {old_unciv_map, json_text(must(unciv::read_document(old_unciv_map)))}) {
            QVERIFY(must(read_unciv(text)).state == state);
            QVERIFY(must(read_unciv("\xEF\xBB\xBF" + unciv::packed(text) + "\r\n")).state == state);
        }
        Board board = Board::meadow(2, 2);
        board.state.header.name = "tileList";
        board.state.header.description = old_unciv_map + unciv_game;
        QVERIFY(!must(read_unciv(scenario_text(board.state))).report);
    }

    void a_json_map_may_begin_with_a_comment() {
        const std::string json = json_text(must(unciv::read_document(old_unciv_map)));
        const GameState state = must(read_unciv(json)).state;
        for (const char* comment : {"// Seven tiles\r\n", "\n/* Seven tiles */ "}) {
            QVERIFY(must(read_unciv(comment + json)).state == state);
        }
    }

    void a_saved_game_brings_its_players_and_pieces() {
        const Opened opened = must(read_unciv(unciv_game));
        const GameState& state = opened.state;
        const Player& rome = state.players[PlayerId(1)];
        QVERIFY(state.grid().wraps() && state.header.turn == 9 &&
                !state.rules->barbarians.spawn_camps);
        QVERIFY(rome.control == Control::human && rome.civilization && rome.policies.size() == 1);
        QVERIFY(rome.techs == Set{state.rules->techs.find("the_wheel")});
        QVERIFY(state.at_war(rome.team, state.teams.find("elves")));
        QVERIFY(state.relation(rome.team, state.teams.find("ur"))->has(Treaty::open_borders));
        QVERIFY(state.players[PlayerId(3)].start == state.grid().at(1, 0));

        const City& city = *state.cities.begin();
        QVERIFY(city.name == "Roma" && city.size == 4 && city.capital_of == PlayerId(1));
        QVERIFY(city.buildings == Set{state.rules->buildings.find("great_library")});
        QCOMPARE(std::ranges::count(state.map.owner, PlayerId(1)), 2);
        QVERIFY(state.teams[rome.team].explored[city.at] &&
                state.map.pillaged[state.grid().at(3, 0)]);
        const Unit& guard = state.units[UnitId(1)];
        QVERIFY(guard.hp == 40 && guard.stance == Stance::fortified &&
                guard.promotions.size() == 1);
        QVERIFY(state.units[UnitId(2)].owner == barbarians);
        QCOMPARE(state.map.river_edges().size(), 1U);  // Across the seam.
        QCOMPARE(counts(opened.report->dropped), "1 civilizations, 1 players, 1 techs, 1 units, ");
        QVERIFY(state.minor_players() == Set{state.players.find("ur")});
    }

    void the_user_says_what_unknown_names_become() {
        const auto listed = [](const Imported& imported) {
            std::string text;
            for (const auto& [kind, name, count, becomes] : imported.names) {
                text += fmt::format("{} {} {}>{}; ", kind, count, name, becomes);
            }
            return text;
        };
        QCOMPARE(listed(must(import_with(unciv_game, "{}"))),
                 "units 1 Griffon>warrior; techs 1 Radar>; civilizations 1 Elves>; ");
        const Imported chosen = must(import_with(unciv_game,
                                                 "{\"units\": {\"griffon\": \"Knight\", \"Brute\": "
                                                 "null}, \"techs\": {\"Radar\": \"optics\"}}"));
        const GameState& state = chosen.opened.state;
        QVERIFY(state.units.size() == 1 && name_of(state, state.units.begin()->type) == "Knight");
        QVERIFY(listed(chosen).starts_with(
            "units 1 Brute>; units 1 Griffon>knight; techs 1 Radar>optics;"));
        VERIFY_REFUSED(
            import_with(unciv_game, "{\"units\": {\"Griffon\": \"knigt\"}}"),
            "names.json: line 1, units.Griffon: unknown unit \"knigt\"; did you mean \"knight\"");
        VERIFY_REFUSED(import_with(unciv_game, "{\"terrains\": {\"Plains\": null}}"),
                       "terrains.Plains");
    }

    void a_wrong_map_is_refused_with_its_place() {
        VERIFY_REFUSED(read_unciv("{tileList:[]}"),
                       "No ending v1.2: line 1, tileList: the map has no tiles");
        VERIFY_REFUSED(read_unciv("{tileList:[{baseTerrain:Snow},{baseTerrain:Snow}]}"),
                       "tileList[1]: another tile has this position");
        VERIFY_REFUSED(read_unciv("{tileList:[{},{position:{x:-2000000000,y:2000000000}}]}"),
                       "the limit is 1024");
        VERIFY_REFUSED(read_unciv(unciv::packed("{}")), "no Unciv map");
    }

    void a_cut_or_damaged_file_is_refused_or_well_formed() {
        const std::string whole = unciv::packed(unciv_game);
        for (std::size_t size = 4; size + 4 < whole.size(); ++size) {
            VERIFY_REFUSED(read_unciv(whole.substr(0, size)), "the packed map is damaged");
        }
        Dice dice(1, "damage");
        for (int trial = 0; trial < 600; ++trial) {
            std::string text = trial % 4 == 0 ? unciv_game : old_unciv_map;
            const auto anywhere = [&] { return dice.below(static_cast<int>(text.size())); };
            text[anywhere()] = text[anywhere()];
            if (const Result<Opened> opened = read_unciv(text)) {
                QVERIFY2(broken_invariants(opened->state).empty(), text.c_str());
            }
        }
    }
};

}  // namespace

HEXMARCH_SUITE(UncivTest);
#include "unciv_test.moc"
