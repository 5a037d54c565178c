// Real maps against the counts of an independent reader. The maps are other people's work, so they
// lie beside the checkout and not in it; without them these tests skip.

#include "core/base/cursor.h"
#include "core/base/json.h"
#include "core/base/platform/files.h"
#include "core/io/import/name_table.h"
#include "core/io/import/unciv_text.h"
#include "core/io/scenario.h"
#include "core/model/compare.h"
#include "core/model/land.h"
#include "core/rules/load.h"
#include "core/session/play.h"
#include "core/worldgen/builder.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

const std::filesystem::path maps = "../shared/maps";

std::int64_t number(const Cursor& at) {
    return at.integer(0, INT32_MAX);
}

std::int64_t total(const std::vector<ImportNote>& notes, std::string_view what) {
    std::int64_t count = 0;
    for (const ImportNote& note : notes) count += note.what == what ? note.count : 0;
    return count;
}

/// The share of river edges that touch another at both ends. A wrong reading scatters them.
double share_joined(const Map& map) {
    const auto continues = [&](Edge edge, int turn) {
        const Tile across = map.grid.neighbour(edge.tile, edge.side);
        return map.river({edge.tile, turned(edge.side, turn)}) != Flow::none ||
               map.river({across, turned(opposite(edge.side), -turn)}) != Flow::none;
    };
    const std::vector<Edge> edges = map.river_edges();
    const auto joined = std::ranges::count_if(
        edges, [&](Edge edge) { return continues(edge, 1) && continues(edge, -1); });
    return static_cast<double>(joined) / static_cast<double>(edges.size());
}

/// The compass direction in which a river runs, worked out from where its corners are drawn.
std::string heading(const Map& map, Edge edge) {
    if (map.river(edge) == Flow::none) return "";
    const Point from = map.grid.corner_offset(edge.side);
    const Point to = map.grid.corner_offset(turned(edge.side, 1));
    const double sign = map.river(edge) == Flow::clockwise ? 1 : -1;
    const double east = sign * (to.x - from.x);
    const std::string north_south = sign * (to.y - from.y) < 0 ? "N" : "S";
    return north_south + (std::abs(east) < 0.1 ? "" : east > 0 ? "E" : "W");
}

template <AnyId I>
I named(const GameState& state, std::string_view section, const Cursor& name) {
    const foreign::NameTable table(section);
    const auto* kin = table.nearest(name.text()).as<std::string>();
    const I same = state.roster(I()).find(table.same(name.text()));
    return same || !kin ? same : state.roster(I()).find(*kin);
}

void check_civ5_probe(const GameState& state, const Cursor& probe, int majors) {
    const Grid& grid = state.grid();
    const Tile tile = grid.at(static_cast<int>(number(probe["x"])),
                              grid.height() - 1 - static_cast<int>(number(probe["y"])));
    const Ground ground = state.map.ground(tile);
    QVERIFY(ground.terrain == named<TerrainId>(state, "terrains", probe["terrain"]));
    QCOMPARE(is_water(state, tile), probe["water"].boolean());
    QCOMPARE(std::string(key_of(ground.relief)), probe["relief"].text());
    QCOMPARE(bool(ground.feature), probe.has("features"));
    QCOMPARE(bool(ground.resource), probe.has("resource"));
    QCOMPARE(bool(ground.improvement), probe.has("improvement"));
    QCOMPARE(ground.road == Road::intact, probe.has("route"));
    QCOMPARE(bool(ground.owner), probe.has("owner"));
    if (ground.feature) {
        QVERIFY(ground.feature == named<FeatureId>(state, "features", probe["features"][0]));
    }
    if (ground.resource) {
        QVERIFY(ground.resource == named<ResourceId>(state, "resources", probe["resource"]));
        QCOMPARE(resource_amount(*state.rules, ground), number(probe["amount"]));
    }
    if (ground.improvement) {
        QVERIFY(ground.improvement ==
                named<ImprovementId>(state, "improvements", probe["improvement"]));
    }
    if (ground.owner) {
        const std::int64_t owner = number(probe["owner"]);
        QCOMPARE(ground.owner.value, 1 + (owner < 32 ? owner : majors + owner - 32));
    }
    constexpr std::array sides{"E", "SE", "SW"};
    for (std::size_t i = 0; i < sides.size(); ++i) {
        const bool river = probe.has("rivers") && probe["rivers"].has(sides[i]);
        QCOMPARE(heading(state.map, {tile, all_sides[i]}),
                 river ? probe["rivers"][sides[i]].text() : "");
    }
}

/// Where Unciv's (x, y) is drawn, from its (0, 0): x steps north-west and y north-east.
Point unciv_point(const Cursor& at) {
    const auto read = [&](const char* key) { return at.has(key) ? at[key].number(-999, 999) : 0; };
    return {1.5 * (read("y") - read("x")), -std::sqrt(0.75) * (read("x") + read("y"))};
}

/// Where that (0, 0) is drawn on our map, found by laying the two outlines over each other.
Point unciv_origin(const Map& map, const std::filesystem::path& file) {
    const Value document = must(unciv::read_document(must(read_file(file))));
    const Value& holder = document.find("tileMap") ? *document.find("tileMap") : document;
    Point theirs{999, 999};
    Point ours{999, 999};
    const auto reach = [](Point& corner, Point point) {
        corner = {std::min(corner.x, point.x), std::min(corner.y, point.y)};
    };
    for (const Value& tile : *holder.find("tileList")->as<Value::List>()) {
        reach(theirs,
              tile.find("position") ? unciv_point(Cursor(*tile.find("position"))) : Point());
    }
    for (const Tile tile : map.grid.tiles()) {
        if (map.exists(tile)) reach(ours, map.grid.centre(tile));
    }
    return {ours.x - theirs.x, ours.y - theirs.y};
}

void check_unciv_probe(const GameState& state, const Cursor& probe, Point origin) {
    const Point point = unciv_point(probe);
    const Tile tile =
        state.grid().at(state.grid().coord_at({origin.x + point.x, origin.y + point.y}));
    const Ground ground = state.map.ground(tile);
    const auto stated = [&]<class I>(const char* key, const char* section, I) {
        if (!probe.has(key)) return I();
        const Cursor names = probe[key];
        return named<I>(state, section, names.value().as<Value::List>() ? names[0] : names);
    };
    if (probe["terrain"].text() != "Hill" && probe["terrain"].text() != "Mountain") {
        QVERIFY(ground.terrain == stated("terrain", "terrains", TerrainId()));
    }
    QCOMPARE(is_water(state, tile), probe["water"].boolean());
    QCOMPARE(std::string(key_of(ground.relief)), probe["relief"].text());
    QVERIFY(ground.feature == stated("features", "features", FeatureId()));
    QVERIFY(ground.resource == stated("resource", "resources", ResourceId()));
    QVERIFY(ground.improvement == stated("improvement", "improvements", ImprovementId()));
    QCOMPARE(ground.road == Road::intact, probe.has("route"));
    QCOMPARE(ground.owner ? state.players[ground.owner].name : "",
             probe.has("owner") ? probe["owner"].text() : "");
    constexpr std::array sides{"SE", "S", "SW"};
    for (std::size_t i = 0; i < sides.size(); ++i) {
        QCOMPARE(state.map.river({tile, all_sides[i]}) != Flow::none,
                 probe.has("rivers") && probe["rivers"].has(sides[i]));
    }
}

class RealMapsTest : public QObject {
    Q_OBJECT

    Value expected_;

private slots:
    void every_map_matches_data() {
        const Result<std::string> text = read_file(maps / "expected.json");
        if (!text) QSKIP("../shared/maps is not there");
        expected_ = must(parse_json(*text, "expected.json"));
        QTest::addColumn<QString>("file");
        for (const auto& [file, counts] : *expected_.as<Value::Object>()) {
            QTest::newRow(file.c_str()) << file.c_str();
        }
    }

    void every_map_matches() {
        QFETCH(QString, file);
        const Cursor wanted(expected_[file.toStdString()]);
        const std::filesystem::path path = maps / file.toStdString();
        if (wanted.has("refuse")) {
            VERIFY_REFUSED(open_game(path, standard_rules()), "neither a Hexmarch scenario");
            return;
        }
        const bool is_unciv = file.endsWith(".unciv");
        // These rules put no natural wonder in the place of a mountain, and add no city-state.
        const Opened opened = must(open_game(path, built_in_rules(BuiltInRuleset::standard_1)));
        const GameState& state = opened.state;
        const Map& map = state.map;
        const auto& [dropped, changed] = *opened.report;
        QVERIFY(broken_invariants(state).empty());

        QCOMPARE(map.grid.width(), number(wanted["width"]));
        QCOMPARE(map.grid.height(), number(wanted["height"]));
        QCOMPARE(map.grid.pointy(), !is_unciv);
        QCOMPARE(std::ssize(map.grid) - std::ranges::count(map.terrain, TerrainId()),
                 number(wanted["tiles"]));
        QCOMPARE(map.grid.wraps(), wanted["wrap"].boolean());
        QCOMPARE(
            std::ranges::count_if(map.grid.tiles(), [&](Tile t) { return is_water(state, t); }),
            number(wanted["water"]));
        // The other reader counts raised water, which lies flat here, among its hills.
        QCOMPARE(std::ranges::count(map.relief, Relief::hill) + number(wanted["raised_water"]),
                 number(wanted["hills"]));
        QCOMPARE(std::ranges::count(map.relief, Relief::mountain), number(wanted["mountains"]));
        QCOMPARE(total(changed, "relief"), number(wanted["raised_water"]));
        for (const auto& [what, kept] :
             std::map<std::string, std::int64_t>{{"river_edges", std::ssize(map.river_edges())},
                                                 {"cities", std::ssize(state.cities)},
                                                 {"units", std::ssize(state.units)},
                                                 {"players", std::ssize(state.players) - 1}}) {
            QCOMPARE(kept + total(dropped, what), number(wanted[what]));
        }
        // Unciv leaves out a status of war, its default, and the other reader took that for peace.
        // Six pairs of this game have no status, and each has its "DeclaredWar" counting down.
        const bool has_unstated_wars = file.endsWith("saved_game_scenario_2024.unciv");
        QCOMPARE(std::ranges::count_if(state.relations, &Relation::war) + total(dropped, "wars"),
                 number(wanted["wars"]) + (has_unstated_wars ? 6 : 0));
        QCOMPARE(total(dropped, "cities"), 0);
        // A saved game of Unciv lists its barbarians among the players.
        QCOMPARE(total(dropped, "players"), is_unciv && !state.cities.empty() ? 1 : 0);
        QCOMPARE(total(dropped, "river_edges"),
                 number(wanted["river_edges_beside_water"]) + number(wanted["river_edges_on_rim"]));
        if (!map.river_edges().empty()) {
            // An edge that is dropped leaves the count, and may leave its neighbours with loose
            // ends.
            const double lost = static_cast<double>(total(dropped, "river_edges"));
            const double tolerance = lost == 0  ? 0.0001
                                     : is_unciv ? 3 * lost / wanted["river_edges"].number(1, 1e9)
                                                : 0.02;
            const double share = wanted["share_joined_at_both_ends"].number(0, 1);
            QVERIFY(std::abs(share_joined(map) - share) < tolerance);
        }

        const Cursor probes = wanted["probes"];
        const auto majors = std::ssize(state.players) - 1 - total(changed, "players");
        const Point origin = is_unciv ? unciv_origin(map, path) : Point();
        for (std::size_t i = 0; i < probes.list().size(); ++i) {
            is_unciv ? check_unciv_probe(state, probes[i], origin)
                     : check_civ5_probe(state, probes[i], static_cast<int>(majors));
        }
        QCOMPARE(first_difference(reloaded(state), state), "");
    }

    void no_city_state_or_natural_wonder_is_lost_data() { every_map_matches_data(); }

    void no_city_state_or_natural_wonder_is_lost() {
        QFETCH(QString, file);
        if (Cursor(expected_[file.toStdString()]).has("refuse")) QSKIP("it is no map");
        const std::filesystem::path path = maps / file.toStdString();
        const Opened plain = must(open_game(path, built_in_rules(BuiltInRuleset::standard_1)));
        const Opened opened = must(open_game(path, standard_rules()));
        const GameState& state = opened.state;
        QVERIFY(broken_invariants(state).empty());
        const auto wonders = std::ranges::count_if(state.grid().tiles(), [&](Tile tile) {
            return is_natural_wonder(*state.rules, state.map.ground(tile));
        });
        QCOMPARE(wonders + total(opened.report->dropped, "natural_wonders"),
                 total(plain.report->dropped, "natural_wonders"));
        QVERIFY(state.minor_players().size() + total(opened.report->changed, "players") >=
                total(plain.report->changed, "players"));
        QCOMPARE(state.cities.size(), plain.state.cities.size());
    }

    void every_map_with_land_plays_a_hundred_turns_data() { every_map_matches_data(); }

    void every_map_with_land_plays_a_hundred_turns() {
        QFETCH(QString, file);
        const Cursor wanted(expected_[file.toStdString()]);
        if (wanted.has("refuse") || number(wanted["water"]) == number(wanted["tiles"]))
            QSKIP("it has no land");
        const GameState map = must(open_game(maps / file.toStdString(), standard_rules())).state;
        const int players = std::max(4, static_cast<int>(Game(map).living_players().size()));
        GameState start = must(worldgen::make_playable(map, {.players = players})).state;
        for (Player& player : start.players) player.control = Control::ai;

        Game game(start);
        PlayRecord record;
        play_rounds(game, 100, AtVictory::play_on, record);
        QCOMPARE(game.turn(), start.header.turn + 100);
        QCOMPARE(record.refused_orders, 0);
        QCOMPARE(fault_in(game), "");
    }
};

}  // namespace

HEXMARCH_SUITE(RealMapsTest);
#include "real_maps_test.moc"
