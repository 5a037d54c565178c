#include "editor/map/labels.h"

#include <QFile>

#include "tests/support/board.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::scene;
using namespace hexmarch::test;

namespace {

std::vector<Sprite> labels_of(const GameState& state, Vec2 target, float scale,
                              const std::vector<std::uint8_t>& fog = {}) {
    Landscape land;
    land.update(state, fog);
    Badges badges;
    return place_labels(
        {land, Camera{.target = target, .scale = scale}, {}, {}, Heat(), {MapLayer::resources}},
        badges);
}

bool overlap(const Sprite& a, const Sprite& b) {
    return a.box.adjusted(2, 2, -2, -2).intersects(b.box.adjusted(2, 2, -2, -2));
}

/// The labels of a small map at a middling zoom, with its names switched on.
std::vector<Sprite> labels_with(const GameState& state, const Marks& marks = {},
                                const Heat& heat = {}, float scale = 40) {
    Landscape land;
    land.update(state, {});
    Badges badges;
    return place_labels(
        {land, Camera{.target = {3, 3}, .scale = scale}, marks, {}, heat, {MapLayer::labels}},
        badges);
}

bool all_clear(const std::vector<Sprite>& labels) {
    return std::ranges::all_of(labels, [&](const Sprite& label) {
        return std::ranges::count_if(
                   labels, [&](const Sprite& other) { return overlap(label, other); }) == 1;
    });
}

class LabelsTest : public QObject {
    Q_OBJECT

private slots:
    void a_city_its_soldier_and_its_civilian_are_all_clear() {
        Board board = Board::meadow(5, 5);
        const PlayerId rome = board.player("rome");
        board.city(rome, 2, 2);
        board.unit("worker", rome, 2, 2);
        board.unit("warrior", rome, 2, 2);
        for (const float scale : {13.F, 20.F, 28.F, 52.F, 160.F}) {
            const auto labels =
                labels_of(board.state, to_vec(board.state.grid().centre(Coord{2, 2})), scale);
            QCOMPARE(labels.size(), 3U);
            QVERIFY(!overlap(labels[0], labels[1]) && !overlap(labels[0], labels[2]) &&
                    !overlap(labels[1], labels[2]));
        }
    }

    void flags_camps_and_resources_keep_clear_of_one_another() {
        Board board = Board::meadow(7, 7);
        board.city(board.player("rome"), 3, 4);
        for (const Tile tile : board.state.grid().tiles())
            board.state.map.resource.set(tile, board.id<ResourceId>("wheat"));
        for (const int x : {1, 5}) {
            board.state.camps.add(board.state.new_camp(board.at(x, 2)));
            board.unit("brute", barbarians, x, 2);
        }
        board.unit("worker", barbarians, 1, 2);
        for (const float scale : {13.F, 20.F, 28.F, 52.F}) {
            const auto labels =
                labels_of(board.state, to_vec(board.state.grid().centre(Coord{3, 3})), scale);
            QVERIFY(scale < 40 || labels.size() == 49 + 6);
            for (const Sprite& label : labels) {
                const auto covers = [&](const Sprite& other) { return overlap(label, other); };
                QCOMPARE(std::ranges::count_if(labels, covers), 1);
            }
        }
    }

    void from_afar_a_resource_and_a_garrison_still_show() {
        Board board = Board::meadow(9, 9);
        const PlayerId rome = board.player("rome");
        board.city(rome, 4, 4);
        const UnitId guard = board.unit("warrior", rome, 4, 4);
        GameState rich = board.state;
        rich.map.resource.set(board.at(1, 7), board.id<ResourceId>("iron"));
        for (const float scale : {3.5F, 6.F, 10.F, 14.F, 18.F}) {
            const auto labels = labels_of(board.state, {7, 7}, scale);
            QCOMPARE(labels_of(rich, {7, 7}, scale).size(), labels.size() + 1);
            const auto flag = std::ranges::find(labels, guard, &Sprite::unit);
            QVERIFY(flag != labels.end());
            const auto hides = [&](const Sprite& other) { return overlap(*flag, other); };
            QCOMPARE(std::ranges::count_if(labels, hides), 1);
        }
    }

    void crowded_names_give_way_to_the_largest_city() {
        Board board = Board::meadow(30, 30);
        const PlayerId rome = board.player("rome");
        for (int i = 0; i < 100; ++i) {
            board.state.cities[board.city(rome, i % 10 * 3, i / 10 * 3)].name = "Philadelphia";
        }
        City& largest = board.state.cities[CityId(56)];
        largest.size = 9;
        largest.name = std::string(500, 'W');
        for (const float scale : {5.F, 13.F, 20.F}) {
            auto names =
                labels_of(board.state, to_vec(board.state.grid().centre(largest.at)), scale);
            std::erase_if(names, [](const Sprite& sprite) { return sprite.box.width() < 30; });
            QVERIFY(names.size() > 4 && names.size() < 100);
            const auto width = [](const Sprite& sprite) { return sprite.box.width(); };
            const QRectF longest = std::ranges::max(names, {}, width).box;
            QVERIFY(std::abs(longest.center().x() - 400) < 1 && longest.width() < 150);
            for (const Sprite& name : names) {
                QCOMPARE(std::ranges::count_if(
                             names, [&](const Sprite& other) { return overlap(name, other); }),
                         1);
            }
        }
    }

    void fog_hides_units_and_then_cities() {
        Board board = Board::meadow(3, 3);
        const PlayerId rome = board.player("rome");
        board.city(rome, 1, 1);
        board.unit("warrior", rome, 1, 1);
        for (const std::uint8_t sight : {0, 1, 2}) {
            QCOMPARE(labels_of(board.state, {2, 2}, 50, std::vector(9, sight)).size(), sight);
        }
    }

    void every_unit_and_resource_has_its_own_icon() {
        const Board board = Board::meadow(1, 1);
        Badges badges;
        QList<QImage> seen;
        const auto is_new = [&](const Icon& icon, const QImage& image) {
            const bool fresh = !seen.contains(image);
            seen << image;
            return fresh && icon;
        };
        for (const UnitTypeId type : board.rules().units.ids()) {
            const std::string& key = board.rules()[type].key;
            QVERIFY2(is_new(board.rules()[type].icon,
                            badges.flag(board.state, {.type = type, .owner = barbarians}, 28)),
                     key.c_str());
        }
        for (const Resource& resource : board.rules().resources) {
            QVERIFY2(is_new(resource.icon, badges.resource(resource, 26)), resource.key.c_str());
        }
    }

    void a_modded_unit_borrows_the_icon_of_its_class() {
        Board board = Board::meadow(1, 1);
        board.set(R"(units.slinger={"class": "ranged", "strength": 4, "ranged": 5, "range": 1})");
        const PlayerId rome = board.player("rome");
        Badges badges;
        const auto flag = [&](const char* type, int hp = unit_health) {
            return badges.flag(board.state,
                               {.type = board.id<UnitTypeId>(type), .owner = rome, .hp = hp}, 28);
        };
        QCOMPARE(flag("slinger"), flag("archer"));
        QVERIFY(flag("slinger") != flag("warrior"));
        QVERIFY(flag("slinger") != flag("slinger", 40));
    }

    void a_natural_wonder_is_named_once_it_is_explored() {
        Board board = Board::meadow(5, 5);
        board.state.map.feature.set(board.at(2, 2), board.id<FeatureId>("uluru"));
        const std::vector<Sprite> labels = labels_with(board.state);
        QCOMPARE(labels.size(), 1U);
        QCOMPARE(labels[0].image, Badges().place_name("Uluru", 13));

        Landscape land;
        land.update(board.state, std::vector<std::uint8_t>(25, 0));
        Badges badges;
        QVERIFY(place_labels({land, Camera{.target = {3, 3}}, {}, {}, Heat(), {MapLayer::labels}},
                             badges)
                    .empty());
    }

    void ruins_have_a_badge_only_from_afar() {
        Board board = Board::meadow(5, 5);
        board.improve("ruins", 2, 2);
        QCOMPARE(labels_with(board.state, {}, {}, 20).size(), 1U);
        QCOMPARE(labels_with(board.state, {}, {}, 60).size(), 0U);
    }

    void a_banner_shows_its_people_its_kind_and_its_troubles() {
        Board board = Board::meadow(3, 3);
        const PlayerId owner = board.player("rome");
        const CityId id = board.city(owner, 1, 1);
        Player& player = board.state.players[owner];
        City& city = board.state.cities[id];
        player.color = "#3060c0";
        city.name = "Alba";
        const std::vector<std::function<void()>> changes{
            [] {},
            [&] { player.civilization = board.id<CivilizationId>("rome"); },
            [&] { player.civilization = board.id<CivilizationId>("gaul"); },
            [&] { city.puppet = true; },
            [&] { city.resists_until = board.state.header.turn + 1; },
            [&] { city.mood = Mood::restless; },
            [&] { city.mood = Mood::unrest; },
            [&] { player.kind = board.id<PlayerKindId>("cultured"); },
            [&] { player.kind = board.id<PlayerKindId>("maritime"); },
            [&] { player.kind = board.id<PlayerKindId>("militaristic"); }};
        Badges badges;
        QList<QImage> seen;
        for (const auto& change : changes) {
            change();
            for (const bool full : {false, true}) {
                const QImage banner = badges.banner(board.state, city, {.full = full});
                QVERIFY(!seen.contains(banner));
                seen << banner;
            }
        }
        const QImage remembered = badges.banner(board.state, city, {.in_sight = false});
        city.puppet = false;
        city.resists_until = 0;
        city.mood = Mood::calm;
        QCOMPARE(badges.banner(board.state, city, {.in_sight = false}), remembered);
    }

    void a_flag_shows_that_its_unit_is_fortified_alert_or_healing() {
        Board board = Board::meadow(1, 1);
        Unit unit{.type = board.id<UnitTypeId>("warrior"), .owner = board.player("rome")};
        Badges badges;
        QList<QImage> seen;
        for (const Stance stance :
             {Stance::ready, Stance::fortified, Stance::alert, Stance::healing}) {
            unit.stance = stance;
            unit.turns_fortified = digs_in(stance) ? 1 : 0;
            QVERIFY(!seen.contains(badges.flag(board.state, unit, 28)));
            seen << badges.flag(board.state, unit, 28);
        }
    }

    void no_flag_hides_a_heat_maps_number() {
        Board board = Board::meadow(5, 5);
        const PlayerId rome = board.player("rome");
        board.city(rome, 3, 3);
        for (const Coord at : {Coord{1, 1}, Coord{1, 2}, Coord{3, 3}})
            board.unit("warrior", rome, at.x, at.y);
        const HeatMap sevens{.values = std::vector(25, 7)};
        Heat heat;
        heat.show(board.state.grid(), &sevens);
        for (const float scale : {21.F, 28.F, 40.F, 80.F}) {
            const std::vector<Sprite> labels = labels_with(board.state, {}, heat, scale);
            QCOMPARE(labels.size(), 25U + 4);
            QVERIFY(scale < 40 || all_clear(labels));
            // Where there is no room, the numbers lie on top.
            QVERIFY(std::ranges::none_of(labels | std::views::drop(4), [](const Sprite& label) {
                return label.unit || label.city;
            }));
        }
    }

    void a_paths_turn_numbers_keep_clear_of_units_names() {
        Board board = Board::meadow(5, 5);
        const UnitId id = board.unit("warrior", board.player("rome"), 2, 2);
        board.state.units[id].name = "Horatius Cocles";
        for (const Tile stop : board.state.grid().within(board.at(2, 2), 1)) {
            for (const float scale : {21.F, 28.F, 40.F}) {
                Marks marks;
                marks.arrows = {{.path = {board.at(0, 0), stop}, .stops = {stop}}};
                const std::vector<Sprite> labels = labels_with(board.state, marks, {}, scale);
                QCOMPARE(labels.size(), 3U);
                QVERIFY(all_clear(labels));
            }
        }
    }

    void a_remembered_city_tells_only_its_name_and_owner() {
        Board board = Board::meadow(3, 3);
        const CityId id = board.city(board.player("rome"), 1, 1);
        GameState grown = board.state;
        grown.cities[id].size = 7;
        grown.cities[id].hp = 50;
        grown.cities[id].queue = {{.unit = board.id<UnitTypeId>("warrior")}};
        for (const std::uint8_t sight : {1, 2}) {
            const auto banner = [&](const GameState& state) {
                return labels_of(state, {2, 2}, 50, std::vector(9, sight)).at(0).image;
            };
            QCOMPARE(banner(grown) == banner(board.state), sight == 1);
        }
    }
};

}  // namespace

HEXMARCH_SUITE(LabelsTest);
#include "labels_test.moc"
