#include "core/base/random.h"
#include "core/io/import/foreign_text.h"
#include "core/io/import/import.h"
#include "core/io/import/name_table.h"
#include "core/io/scenario.h"
#include "core/model/naming.h"
#include "core/rules/load.h"
#include "tests/core/io/counts.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;
using namespace std::string_literals;

namespace {

/// Little-endian numbers of `size` bytes each.
std::string numbers(int size, std::initializer_list<std::int64_t> values) {
    std::string bytes;
    for (const std::int64_t value : values) {
        for (int i = 0; i < size; ++i) bytes += static_cast<char>(value >> (8 * i));
    }
    return bytes;
}

std::string field(std::string text, std::size_t size) {
    text.resize(size);
    return text;
}

std::string blocks(const std::vector<std::string>& contents) {
    std::string bytes;
    for (const std::string& block : contents) bytes += numbers(4, {std::ssize(block)});
    for (const std::string& block : contents) bytes += block;
    return bytes;
}

/// Four by two tiles, the southern row first. The east is sea.
std::string map_part(int version, const std::string& title = "Tiny", const std::string& help = "") {
    const auto plot = [](int terrain, int resource, int flags, int relief) {
        return numbers(1, {terrain, resource, 255, flags, relief, 0, 255, 2});
    };
    return numbers(1, {0x80 | version}) + numbers(4, {4, 2}) + numbers(1, {2}) + numbers(4, {4}) +
           blocks({"TERRAIN_GRASS\0TERRAIN_COAST\0"s, "", "", "RESOURCE_HORSE\0RESOURCE_OIL\0"s, "",
                   title + '\0', help}) +
           (version >= 11 ? blocks({"WORLDSIZE_DUEL"}) : "") +  //
           plot(0, 255, 0x01 | 0x08 | 0x02, 0) + plot(0, 0, 0x10, 1) + plot(0, 1, 0x01, 0) +
           plot(1, 255, 0, 1) +  //
           plot(0, 255, 0x40, 0) + plot(0, 255, 0, 0) + plot(0, 255, 0, 0) + plot(1, 255, 0, 0);
}

std::string scenario_part(int version) {
    const std::size_t flags = version == 12 ? 64 : 32;
    const auto unit = [&](int next, int type, int owner) {
        return numbers(2, {next, 0xFFFF}) + numbers(4, {7, 50'000}) +
               numbers(version == 12 ? 4 : 1, {type}) + numbers(1, {owner, 0, 1}) +
               field("", version == 12 ? 1 : 0) + field("\1", flags);
    };
    const auto player = [](const char* civilization, int x, int team) {
        return field("\1", 32) + field("", 128) + field(civilization, 64) +
               field("PLAYERCOLOR_MINOR_GREEN", 64) + field("", 128) + numbers(4, {5, 120, x, 0}) +
               numbers(1, {team, 1, 0, 0});
    };
    const auto plot = [](int city, int first_unit, int owner, int improvement) {
        return numbers(2, {city, first_unit}) + numbers(1, {owner, improvement, 255, 255});
    };
    // Slots 0 and 1 form a loop on one tile. No tile leads to slot 4.
    const std::string units = numbers(4, {4}) + unit(1, 0, 0) + unit(0, 1, 0) + unit(-1, 2, 0) +
                              unit(-1, -1, 96) + unit(-1, 0, 0);
    const std::string cities = numbers(4, {1}) + field("TXT_KEY_CITY_NAME_SAN_DIEGO", 64) +
                               numbers(1, {0, 1}) + numbers(2, {9}) + numbers(4, {100'000}) +
                               field("\7", flags);
    const std::string bare = plot(-1, -1, 255, 255);
    return field("", 64) + numbers(4, {12, 0, 0, 0}) + numbers(1, {2, 1, 3, 0}) +
           blocks({"IMPROVEMENT_BARBARIAN_CAMP\0"s, "UNIT_WARRIOR\0UNIT_TANK_T34\0UNIT_BOMBER\0"s,
                   "TECH_POTTERY\0TECH_RADAR\0"s, "POLICY_HONOR\0"s,
                   "BUILDING_PALACE\0BUILDING_PYRAMID\0BUILDING_BANK\0"s, "PROMOTION_SHOCK_1\0"s,
                   units, "", cities, "", "\x18GAMEOPTION_NO_BARBARIANS\0"s}) +
           numbers(1, {0b011, 0b001, 0, 0b011, 0}) + field("", 2 * 256) + numbers(1, {0, 1, 0}) +
           field("Team 1", 64) + field("Team 2", 32) + field("\3", 32) + field("Team 3", 64) +
           player("CIVILIZATION_ROME", 0, 1) + player("CIVILIZATION_FRANCE", -1, 0) +
           player("MINOR_CIV_LA_VENTA", -1, 2) +                                     //
           plot(0, 0, 0, 255) + plot(-1, 2, 32, 255) + plot(-1, 3, 255, 0) + bare +  //
           bare + bare + bare + bare;
}

std::string tiny_map(int version = 12) {
    return map_part(version) + scenario_part(version);
}

/// One player with 5 culture and 120 gold, in the layout of any version.
std::string lone_player_map(int version, const char* era, const char* difficulty) {
    const std::string names = version >= 9 ? field("TXT_KEY_LEADER_AUGUSTUS", 128) : "";
    std::string bytes = map_part(version) + field("GAMESPEED_EPIC", 80) + numbers(1, {1, 0, 1, 0}) +
                        blocks(std::vector<std::string>(version == 7 ? 9 : 11)) +
                        field("", version >= 10 ? 256 : 0) + field("", 1 + 64) + field("", 32) +
                        names + field("CIVILIZATION_ROME", 128) + field(era, 64) +
                        field(difficulty, version >= 9 ? 64 : 60) + numbers(4, {5, 120, 1, 0}) +
                        numbers(1, {0, 1, 0, 0});
    for (int tile = 0; tile < 8; ++tile) bytes += numbers(8, {-1});
    return bytes;
}

Result<Opened> read_civ5(std::string_view bytes) {
    return read_game(bytes, "tiny.civ5map", standard_rules());
}

class Civ5Test : public QObject {
    Q_OBJECT

private slots:
    void the_land_is_turned_over() {
        const GameState state = must(read_civ5(tiny_map())).state;
        const Tile south_west = state.grid().at(0, 1);
        QCOMPARE(state.header.name, "Tiny");
        QCOMPARE(state.header.turn, 12);
        QVERIFY(!state.grid().wraps());
        QVERIFY(state.grid().neighbour(south_west, Side{5}) == state.grid().at(0, 0));
        QVERIFY(state.map.river_edges() == (std::vector<Edge>{{south_west, Side{0}}}));
        QVERIFY(state.map.river({south_west, Side{0}}) == Flow::clockwise);
        const Ground hill = state.map.ground(state.grid().at(1, 1));
        QCOMPARE(name_of(state, hill.resource), "Horses");
        QCOMPARE(hill.amount, 2);
        QCOMPARE(name_of(state, hill.owner), "La Venta");
        QCOMPARE(name_of(state, state.map.terrain[state.grid().at(3, 0)]), "Lake");
        QVERIFY(!state.rules->barbarians.spawn_camps);
    }

    void players_keep_their_teams_and_knowledge() {
        const GameState state = must(read_civ5(tiny_map())).state;
        const Player& rome = state.players[state.players.find("rome")];
        const Player& france = state.players[state.players.find("france")];
        QCOMPARE(rome.gold, 120);
        QVERIFY(rome.civilization && !france.civilization && !rome.color.empty());
        QVERIFY(rome.techs == Set{state.rules->techs.find("pottery")} && france.techs.empty());
        QVERIFY(rome.policies == Set{state.rules->policies.find("honor")});
        QVERIFY(rome.start == state.grid().at(0, 1) && france.start == state.grid().at(0, 0));
        QVERIFY(state.at_war(rome.team, france.team));
        QVERIFY(
            state.relation(france.team, state.teams.find("la_venta"))->has(Treaty::open_borders));
        QCOMPARE(std::ranges::count(state.teams[rome.team].explored, true), 1);
        QVERIFY(state.teams[rome.team].explored[state.grid().at(0, 1)]);
    }

    void pieces_come_along_or_are_counted() {
        const Opened opened = must(read_civ5(tiny_map()));
        const GameState& state = opened.state;
        const City& city = *state.cities.begin();
        QCOMPARE(city.name, "San Diego");
        QVERIFY(city.size == 9 && city.capital_of == city.owner);
        QVERIFY(city.buildings == Set{state.rules->buildings.find("pyramids")});
        QCOMPARE(state.camps.size(), 1U);
        QCOMPARE(state.units.size(), 2U);
        const Unit& tank = state.units[UnitId(2)];
        QCOMPARE(name_of(state, tank.type), "Knight");
        QCOMPARE(state.grid().distance(tank.at, city.at), 1);
        QVERIFY(tank.hp == 50 && tank.experience == 7 && tank.promotions.size() == 1);
        QCOMPARE(counts(opened.report->dropped),
                 "1 buildings, 1 civilizations, 1 resources, 1 river_edges, 1 river_edges, "
                 "1 settings, 1 techs, 1 treaties, 1 units, 1 units, ");
        QCOMPARE(counts(opened.report->changed), "1 relief, 2 terrain, 1 units, 1 units, ");
        QCOMPARE(state.kind_of(state.players.find("la_venta")).key, "cultured");
        QVERIFY(must(read_civ5(tiny_map(11))).state == state);
    }

    void gold_and_culture_are_told_apart_in_every_version() {
        for (int version = 7; version <= 12; ++version) {
            const GameState state = must(read_civ5(lone_player_map(version, "", ""))).state;
            const Player& rome = state.players[PlayerId(1)];
            QCOMPARE(rome.culture, 5);
            QCOMPARE(rome.gold, 120);
            QVERIFY(rome.start == state.grid().at(1, 1));
        }
    }

    void a_leader_and_an_era_are_kept_and_other_settings_listed() {
        const auto [state, report] =
            must(read_civ5(lone_player_map(12, "ERA_CLASSICAL", "HANDICAP_DEITY")));
        const Player& rome = state.players[PlayerId(1)];
        QCOMPARE(rome.ruler.name, "Augustus");
        QVERIFY(rome.ruler.age >= state.rules->people.rulers.adulthood);
        for (const TechId tech : state.rules->techs.ids()) {
            QCOMPARE(rome.techs.contains(tech), (*state.rules)[tech].era == EraId(0));
        }
        const auto settings = std::ranges::find(report->dropped, "settings", &ImportNote::what);
        QCOMPARE(settings->why,
                 "the rules have nothing like them: ruins scattered as play begins, the game's "
                 "speed, a player's difficulty");
    }

    void no_key_of_a_text_is_shown() {
        std::string bytes = map_part(12, "TXT_KEY_MAP_ISLE_TITLE", "TXT_KEY_MAP_ISLE_HELP");
        bytes[0] = 12;  // No scenario follows.
        const auto [state, report] = must(read_civ5(bytes));
        QCOMPARE(state.header.name, "Isle");
        QCOMPARE(state.header.description, "");
        QCOMPARE(report->dropped.front().what, "descriptions");
    }

    void a_name_may_be_chosen_for_as_the_file_spells_it() {
        const Value choices =
            Value::object({{"units", Value::object({{"UNIT_TANK_T34", "scout"}})}});
        const GameState state =
            must(import_map(tiny_map(), "tiny", standard_rules(), Value::object(), choices))
                .opened.state;
        QCOMPARE(name_of(state, state.units[UnitId(2)].type), "Scout");
    }

    void a_file_cut_at_any_byte_is_refused() {
        const std::string bytes = tiny_map();
        for (std::size_t size = 0; size < bytes.size(); ++size) {
            VERIFY_REFUSED(read_civ5(bytes.substr(0, size)), "the file ends inside");
        }
    }

    void a_damaged_file_is_refused_or_well_formed() {
        Dice dice(1, "damage");
        for (int trial = 0; trial < 60; ++trial) {
            std::string bytes = tiny_map();
            for (int i = 0; i < 12; ++i) {
                bytes[dice.below(static_cast<int>(bytes.size()))] = static_cast<char>(dice.bits());
            }
            if (const Result<Opened> opened = read_civ5(bytes)) {
                QVERIFY(reloaded(opened->state) == opened->state);
            }
        }
        VERIFY_REFUSED(read_civ5(tiny_map().replace(1, 4, numbers(4, {-1}))),
                       "tiny.civ5map: byte 14: the map is 4294967295x2; the limit is 1024");
        VERIFY_REFUSED(read_civ5(map_part(13)), "version 13");
    }

    void text_is_repaired() {
        QCOMPARE(repaired_text("BogotÃ¡ "), "Bogotá");
        QCOMPARE(repaired_text("Bogot\xE1"), "Bogotá");
        QCOMPARE(repaired_text("Bogotá"), "Bogotá");
        QCOMPARE(repaired_text("北京"), "北京");
        QCOMPARE(without_text_key("TXT_KEY_SONG_CITY_NAME_GAO"), "Gao");
    }

    void the_name_table_names_only_what_the_rules_have() {
        Value rules = resolved_rules(*standard_rules());
        rules["buildings"].merge(Value(rules["wonders"]));
        rules["city_states"] = Value(rules["player_kinds"]);  // Their names lead to their kinds.
        const Value& table = foreign::embedded_table("names.json");
        for (const auto& [section, parts] : *table.as<Value::Object>()) {
            for (const auto& [part, names] : *parts.as<Value::Object>()) {
                if (!rules.find(section) || part == "prefixes") continue;
                for (const auto& [name, key] : *names.as<Value::Object>()) {
                    QVERIFY2(key.is_null() || rules[section].find(*key.as<std::string>()),
                             name.c_str());
                }
            }
        }
    }
};

}  // namespace

HEXMARCH_SUITE(Civ5Test);
#include "civ5_test.moc"
