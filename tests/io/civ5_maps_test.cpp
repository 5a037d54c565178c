// Real maps against the counts of an independent reader. The maps are other people's work, so they
// lie beside the checkout and not in it; without them these tests skip.

#include "core/base/cursor.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/io/import/civ5_import.h"
#include "core/model/compare.h"
#include "core/model/land.h"
#include "core/rules/load.h"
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
    return civ5::table(section).find<I>(*state.rules, name.text()).id;
}

void check_probe(const GameState& state, const Cursor& probe, int majors) {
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

class Civ5MapsTest : public QObject {
    Q_OBJECT

    Value expected_;

private slots:
    void every_map_matches_data() {
        const Result<std::string> text = read_file(maps / "expected.json");
        if (!text) QSKIP("../shared/maps is not there");
        expected_ = must(parse_json(*text, "expected.json"));
        QTest::addColumn<QString>("file");
        for (const auto& [file, counts] : *expected_.as<Value::Object>()) {
            if (file.ends_with(".Civ5Map")) QTest::newRow(file.c_str()) << file.c_str();
        }
    }

    void every_map_matches() {
        QFETCH(QString, file);
        const Cursor wanted(expected_[file.toStdString()]);
        const Opened opened = must(open_game(maps / file.toStdString(), standard_rules()));
        const GameState& state = opened.state;
        const Map& map = state.map;
        const auto& [dropped, changed] = *opened.report;
        QVERIFY(broken_invariants(state).empty());

        QCOMPARE(map.grid.width(), number(wanted["width"]));
        QCOMPARE(map.grid.height(), number(wanted["height"]));
        QCOMPARE(map.grid.wraps(), wanted["wrap"].boolean());
        QCOMPARE(
            std::ranges::count_if(map.grid.tiles(), [&](Tile t) { return is_water(state, t); }),
            number(wanted["water"]));
        // The other reader counts raised water, which lies flat here, among its hills.
        QCOMPARE(std::ranges::count(map.relief, Relief::hill) + number(wanted["raised_water"]),
                 number(wanted["hills"]));
        QCOMPARE(std::ranges::count(map.relief, Relief::mountain), number(wanted["mountains"]));
        QCOMPARE(total(changed, "relief"), number(wanted["raised_water"]));
        for (const auto& [what, kept] : std::map<std::string, std::int64_t>{
                 {"river_edges", std::ssize(map.river_edges())},
                 {"cities", std::ssize(state.cities)},
                 {"units", std::ssize(state.units)},
                 {"players", std::ssize(state.players) - 1},
                 {"wars", std::ranges::count_if(state.relations, &Relation::war)}}) {
            QCOMPARE(kept + total(dropped, what), number(wanted[what]));
        }
        QCOMPARE(total(dropped, "cities") + total(dropped, "players"), 0);
        QCOMPARE(total(dropped, "river_edges"),
                 number(wanted["river_edges_beside_water"]) + number(wanted["river_edges_on_rim"]));
        if (!map.river_edges().empty()) {
            const double tolerance = total(dropped, "river_edges") == 0 ? 0.0001 : 0.02;
            const double share = wanted["share_joined_at_both_ends"].number(0, 1);
            QVERIFY(std::abs(share_joined(map) - share) < tolerance);
        }

        const Cursor probes = wanted["probes"];
        const auto majors = std::ssize(state.players) - 1 - total(changed, "players");
        for (std::size_t i = 0; i < probes.list().size(); ++i) {
            check_probe(state, probes[i], static_cast<int>(majors));
        }
        const Opened again = must(read_game(scenario_text(state), "saved", standard_rules()));
        QCOMPARE(first_difference(again.state, state), "");
    }
};

}  // namespace

HEXMARCH_SUITE(Civ5MapsTest);
#include "civ5_maps_test.moc"
