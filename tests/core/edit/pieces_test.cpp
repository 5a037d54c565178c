#include "core/model/compare.h"
#include "tests/core/edit/editing.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

struct Coast : Board {
    Coast() : Board({"gggggggg-", "gggggggg-", "gggggggg-", "ggggggg^-"}) {}

    Result<Edited> put(std::string_view type, PlayerId owner, int x, int y) const {
        return apply_edit(
            state, edit::PutUnit{{.type = id<UnitTypeId>(type), .owner = owner, .at = at(x, y)}});
    }
    Result<Edited> found(PlayerId owner, int x, int y) const {
        return apply_edit(state, edit::PutCity{{.owner = owner, .at = at(x, y)}});
    }
    std::ptrdiff_t land_of(PlayerId player) const {
        return std::ranges::count(state.map.owner, player);
    }

    PlayerId rome = player("rome");
    PlayerId tyre = player("tyre");
};

class PieceEditTest : public QObject {
    Q_OBJECT

private slots:
    void illegal_stacking_is_refused_with_a_reason() {
        Coast board;
        board.unit("warrior", board.rome, 0, 0);
        board.city(board.tyre, 7, 1);
        board.camp(3, 3);
        QVERIFY(board.put("worker", board.rome, 0, 0));
        QVERIFY(board.put("trireme", board.tyre, 7, 1));
        QVERIFY(board.put("warrior", board.rome, 8, 0));
        VERIFY_REFUSED(board.put("archer", board.rome, 0, 0), "a tile holds one military unit");
        VERIFY_REFUSED(board.put("worker", board.tyre, 0, 0), "different owners");
        VERIFY_REFUSED(board.put("worker", board.rome, 7, 1), "a city of Tyre");
        VERIFY_REFUSED(board.put("worker", board.rome, 3, 3), "barbarian camp");
        VERIFY_REFUSED(board.put("trireme", board.rome, 1, 1), "cannot be on grassland");
        VERIFY_REFUSED(board.put("scout", board.rome, 7, 3), "cannot be on a mountain");
        VERIFY_REFUSED(board.put("scout", PlayerId(9), 1, 1), "owner: there is no such player");
    }

    void cities_and_camps_need_a_free_habitable_tile() {
        Coast board;
        board.unit("warrior", board.rome, 0, 0);
        board.city(board.tyre, 7, 1);
        board.camp(3, 3);
        VERIFY_REFUSED(board.found(board.tyre, 0, 0), "Warrior 1 of Rome stands on (0, 0)");
        VERIFY_REFUSED(board.found(board.rome, 7, 1), "one city");
        VERIFY_REFUSED(board.found(board.rome, 3, 3), "camp");
        VERIFY_REFUSED(board.found(board.rome, 8, 0), "cannot stand on coast");
        VERIFY_REFUSED(board.found(barbarians, 2, 1), "own no cities");
        for (const Tile tile : {board.at(0, 0), board.at(7, 1), board.at(3, 3), board.at(7, 3)}) {
            VERIFY_REFUSED(apply_edit(board.state, edit::PutCamp{{.at = tile}}), "cannot");
        }
    }

    void changing_one_field_changes_only_that_field() {
        Coast board;
        const CityId id = board.city(board.rome, 2, 1);
        board.state.map.owner.set(board.at(1, 1), {});
        GameState expected = board.state;
        expected.cities[id].size = 7;
        make(board, edit::PutCity{expected.cities[id]});
        QCOMPARE(first_difference(board.state, expected), "");
        expected.cities[id].hp = 0;
        VERIFY_REFUSED(apply_edit(board.state, edit::PutCity{expected.cities[id]}),
                       "hp: 0 is outside the range 1 to 200");
    }

    void a_city_takes_its_ring_along() {
        Coast board;
        board.state = must(board.found(board.rome, 1, 1)).state;
        QCOMPARE(board.land_of(board.rome), 7);
        City city = *board.state.cities.begin();
        city.at = board.at(5, 1);
        make(board, edit::PutCity{city});
        QCOMPARE(board.land_of(board.rome), 7);
        QVERIFY(!board.state.map.owner[board.at(1, 1)]);

        board.unit("warrior", board.rome, 5, 1);
        city.owner = board.tyre;
        QCOMPARE(make(board, edit::PutCity{city}), "Warrior 1");
        QCOMPARE(board.land_of(board.tyre), 7);

        board.unit("trireme", board.tyre, 5, 1);
        QCOMPARE(make(board, edit::Remove{.city = city.id}),
                 "Territory, Territory, Territory, Territory, Territory, Territory, Territory, "
                 "Trireme 2");
        QCOMPARE(board.land_of(board.tyre), 0);
    }

    void painted_land_outlasts_its_city() {
        Coast board;
        const CityId city = board.city(board.rome, 1, 1);
        board.state.map.owner.set(board.at(3, 1), board.rome);
        make(board, edit::Remove{.city = city});
        QCOMPARE(board.land_of(board.rome), 8);
    }

    void wonders_and_capitals_are_unique() {
        Coast board;
        const City first{.owner = board.rome,
                         .at = board.at(1, 1),
                         .capital_of = board.rome,
                         .buildings = {board.id<BuildingId>("petra")}};
        make(board, edit::PutCity{first});
        City second = first;
        second.at = board.at(5, 1);
        VERIFY_REFUSED(apply_edit(board.state, edit::PutCity{second}), "first capital of Rome");
        second.capital_of = {};
        VERIFY_REFUSED(apply_edit(board.state, edit::PutCity{second}), "a wonder is built once");
    }

    void a_removed_id_is_not_given_out_again() {
        Coast board;
        const UnitId id = board.unit("warrior", board.rome, 0, 0);
        const Unit gone = board.state.units[id];
        make(board, edit::Remove{.unit = id});
        VERIFY_REFUSED(apply_edit(board.state, edit::PutUnit{gone}), "there is no unit 1");
        VERIFY_REFUSED(apply_edit(board.state, edit::Remove{.unit = id}), "there is no unit 1");
        QCOMPARE(must(board.put("scout", board.rome, 0, 0)).state.units.begin()->id.value, 2);
    }
};

}  // namespace

HEXMARCH_SUITE(PieceEditTest);
#include "pieces_test.moc"
