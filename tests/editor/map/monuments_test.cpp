#include "core/rules/load.h"
#include "editor/map/monuments/models.h"
#include "editor/map/portrait.h"
#include "tests/editor/map/shown_map.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::scene;
using namespace hexmarch::test;

namespace {

struct PlacedModel {
    BuildingModel model;
    Vec2 place;
    bool operator==(const PlacedModel&) const = default;
};

std::vector<PlacedModel> monuments_on(const Landscape& land) {
    std::vector<PlacedModel> found;
    for (const Tile tile : land.grid().tiles()) {
        for (const Monument& monument : land[tile].monuments) {
            if (monument.drawn_here)
                found.push_back({monument.model, land.centre(tile) + monument.offset});
        }
    }
    return found;
}

std::vector<PlacedModel> monuments_in(const GameState& state,
                                      const std::vector<std::uint8_t>& fog = {}) {
    Landscape land;
    land.update(state, fog);
    return monuments_on(land);
}

Mesh props_of(const GameState& state, Detail detail, void (*step)(Canvas&, const Patch&)) {
    Landscape land;
    land.update(state, {});
    Canvas canvas{.detail = detail};
    for (const Tile tile : land.grid().tiles()) step(canvas, Patch(land, land.grid().coord(tile)));
    return canvas.props;
}

std::vector<Vec3> monument_solids(const GameState& state, Detail detail) {
    const Mesh props = props_of(state, detail, draw_monuments);
    std::vector<Vec3> points(props.vertices.size());
    std::ranges::transform(props.vertices, points.begin(), &Vertex::position);
    return points;
}

Set<BuildingId> wonders_and_projects(const Ruleset& rules) {
    Set<BuildingId> found;
    for (const BuildingId id : rules.buildings.ids())
        found.set(id, rules[id].wonder || rules[id].wins.has_value());
    return found;
}

void endow(Board& board, CityId city, std::initializer_list<std::string_view> buildings) {
    for (const std::string_view key : buildings)
        board.state.cities[city].buildings.insert(board.id<BuildingId>(key));
}

class MonumentsTest : public ShownMap {
    Q_OBJECT

    QImage picture_of(const GameState& state, Tile middle, double zoom, const QString& name) {
        showState(state);
        map_->centreOn(middle);
        map_->zoomBy(zoom);
        QImage picture = map_->grabMap();
        map_->zoomBy(1 / zoom);
        const QString folder = qEnvironmentVariable("HEXMARCH_PICTURES");
        if (!folder.isEmpty()) picture.save(folder + "/monuments_" + name + ".png");
        return picture;
    }

private slots:
    void each_wonder_and_project_has_a_small_model_of_its_own_that_shows_from_afar() {
        std::vector<std::vector<Vec3>> seen;
        Board board = Board::meadow(5, 5);
        const CityId city = board.city(board.player("rome"), 2, 2);
        for (const BuildingId id : wonders_and_projects(board.rules())) {
            board.state.cities[city].buildings = {id};
            const char* key = board.rules()[id].key.c_str();
            const std::vector<Vec3> solids = monument_solids(board.state, Detail::close);
            const Vec2 place = monuments_in(board.state).at(0).place;
            const auto keeps_to_its_base = [&](Vec3 point) {
                return (flattened(point) - place).length() < 1.01F * Monument::radius &&
                       point.y() < 0.1F + monument_height * Monument::radius;
            };
            QVERIFY2(solids.size() > 150 && std::ranges::count(seen, solids) == 0, key);
            QVERIFY2(std::ranges::all_of(solids, keeps_to_its_base), key);
            QVERIFY2(props_of(board.state, Detail::close, draw_monuments).indices.size() / 3 < 600,
                     key);
            QVERIFY2(monument_solids(board.state, Detail::middle) == solids, key);
            QVERIFY2(!portraitOf(board.state.rules, id, {40, 34}).isNull(), key);
            seen.push_back(solids);
        }
        QCOMPARE(seen.size() + 1, enum_values<BuildingModel>.size());  // All but the plain one.
    }

    void without_a_model_a_wonder_is_a_plain_monument_and_a_building_is_not_shown() {
        Board board = Board::meadow(5, 5);
        board.state.rules = built_in_rules(BuiltInRuleset::standard_1);
        endow(board, board.city(board.player("rome"), 2, 2), {"pyramids", "granary"});
        QCOMPARE(monuments_in(board.state).size(), 1U);
        QVERIFY(monuments_in(board.state)[0].model == BuildingModel::monument);
        QVERIFY(portraitOf(board.state.rules, board.id<BuildingId>("granary"), {40, 34}).isNull());

        board.set("buildings.granary.model=oracle");
        QCOMPARE(std::ranges::count(monuments_in(board.state), BuildingModel::oracle,
                                    &PlacedModel::model),
                 1);
    }

    void every_wonder_of_two_neighbours_stands_clear_of_the_others_and_of_units() {
        for (const Layout layout : all_layouts) {
            Board board(std::vector<std::string>(12, "gggggggggggg"), layout);
            const PlayerId rome = board.player("rome");
            const std::array cities{board.city(rome, 4, 5), board.city(rome, 7, 6)};
            std::size_t count = 0;
            for (const BuildingId id : wonders_and_projects(board.rules()))
                board.state.cities[cities[count++ % 2]].buildings.insert(id);
            const std::vector<PlacedModel> all = monuments_in(board.state);
            QCOMPARE(all.size(), count);
            for (const PlacedModel& one : all) {
                const auto touches = [&](const PlacedModel& other) {
                    return (other.place - one.place).length() < 2 * Monument::radius;
                };
                QCOMPARE(std::ranges::count_if(all, touches), 1);
                for (const Tile tile : board.state.grid().tiles()) {
                    const Vec2 centre = to_vec(board.state.grid().centre(tile));
                    const bool town = tile == board.at(4, 5) || tile == board.at(7, 6);
                    QVERIFY((one.place - centre).length() - Monument::radius >
                            (town ? 0.85F : 0.49F));
                }
            }
        }
    }

    void an_island_has_room_for_them_all_across_the_seam() {
        std::vector<std::string> rows(8, "--------");
        rows[4][0] = 'g';
        Board board(rows, Layout::odd_r, true);
        const Set<BuildingId> all = wonders_and_projects(board.rules());
        board.state.cities[board.city(board.player("rome"), 0, 4)].buildings = all;
        QCOMPARE(int(monuments_in(board.state).size()), int(all.size()));
    }

    void the_lighthouse_stands_by_the_sea_and_the_pyramids_inland() {
        Board board(std::vector<std::string>(7, "gggg---"));
        endow(board, board.city(board.player("rome"), 3, 3), {"pyramids", "great_lighthouse"});
        const float middle = to_vec(board.state.grid().centre(board.at(3, 3))).x();
        const std::vector<PlacedModel> both = monuments_in(board.state);
        QCOMPARE(both.size(), 2U);
        for (const PlacedModel& one : both)
            QCOMPARE(one.place.x() > middle, one.model == BuildingModel::great_lighthouse);
    }

    void trees_make_way() {
        Board board(std::vector<std::string>(5, "fffff"));
        endow(board, board.city(board.player("rome"), 2, 2), {"stonehenge"});
        const Vec2 place = monuments_in(board.state).at(0).place;
        const Mesh trees = props_of(board.state, Detail::close, draw_plants);
        QVERIFY(!trees.vertices.empty());
        for (const Vertex& vertex : trees.vertices)
            QVERIFY((flattened(vertex.position) - place).length() > 0.8F * Monument::radius);
    }

    void only_a_city_in_sight_shows_its_wonders() {
        Board board = Board::meadow(7, 7);
        endow(board, board.city(board.player("rome"), 3, 3), {"pyramids"});
        std::vector<std::uint8_t> fog(board.state.grid().size(), std::uint8_t(Sight::in_sight));
        QCOMPARE(monuments_in(board.state, fog).size(), 1U);
        for (const Sight sight : {Sight::remembered, Sight::unexplored}) {
            fog[board.at(3, 3).index()] = std::uint8_t(sight);
            QVERIFY(monuments_in(board.state, fog).empty());
        }
    }

    void building_and_losing_a_wonder_redraws_the_three_tiles_at_its_corner() {
        Board board = Board::meadow(7, 7);
        const CityId city = board.city(board.player("rome"), 3, 3);
        Landscape land;
        land.update(board.state, {});
        endow(board, city, {"oracle"});
        QCOMPARE(land.update(board.state, {}).size(), 3U);
        QVERIFY(monuments_on(land) == monuments_in(board.state));
        QVERIFY(land.update(board.state, {}).empty());
        board.state.cities[city].buildings = {};
        QCOMPARE(land.update(board.state, {}).size(), 3U);
        QVERIFY(monuments_on(land).empty());
    }

    void the_map_shows_them_data() {
        QTest::addColumn<int>("layout");
        QTest::newRow("rows") << int(Layout::odd_r);
        QTest::newRow("columns") << int(Layout::odd_q);
    }
    void the_map_shows_them() {
        QFETCH(int, layout);
        open();
        map_->resize(1280, 800);
        QVERIFY(eventually([&] { return map_->grabMap().width() >= 1280; }));
        Board board({"ggffgggppppdd---", "gfffgg^^pppdd---", "ggfggh^hppddd---", "gggghhgpppddd---",
                     "gfggghggppdd----", "gffgggggpppd----", "ggfggfggghhgg---", "ggggffgggghgg---",
                     "gggggggggggg----", "ggggggggggg-----", "gggggggggg------"},
                    Layout(layout));
        const PlayerId rome = board.player("rome");
        const std::array cities{board.city(rome, 4, 4, 14), board.city(rome, 11, 4, 9),
                                board.city(rome, 8, 7, 5)};
        endow(board, cities[0], {"walls"});
        for (const Coord at : {Coord{4, 4}, {5, 4}, {4, 5}, {3, 4}, {10, 5}, {8, 8}})
            board.unit("spearman", rome, at.x, at.y);
        board.improve("pasture", 3, 5);
        board.improve("mine", 5, 3);
        board.improve("farm", 10, 4);
        const QImage bare = picture_of(board.state, board.at(7, 5), 1, "none");
        std::size_t count = 0;
        for (const BuildingId id : wonders_and_projects(board.rules()))
            board.state.cities[cities[count++ % 5 % 3]].buildings.insert(id);
        const QString name = QTest::currentDataTag();
        QVERIFY(picture_of(board.state, board.at(7, 5), 1, name) != bare);
        picture_of(board.state, board.at(4, 4), 2.2, name + "_close");
    }
};

}  // namespace

HEXMARCH_SUITE(MonumentsTest);
#include "monuments_test.moc"
