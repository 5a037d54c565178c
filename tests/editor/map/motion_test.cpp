#include "editor/map/motion.h"

#include "editor/map/unit_models.h"
#include "tests/support/board.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::scene;
using namespace hexmarch::test;

namespace {

class MotionTest : public QObject {
    Q_OBJECT

private slots:
    void a_move_and_a_fight_are_found_from_two_states() {
        Board board({"gggggg", "gggggg"}, Layout::odd_r, true);
        const UnitId raider = board.unit("brute", barbarians, 5, 0);
        const UnitId guard = board.unit("warrior", board.player("rome"), 1, 0);
        GameState after = board.state;
        after.units[guard].hp = 70;
        QVERIFY(Motion::between(board.state, after).empty());

        after.units[raider].at = board.at(0, 0);
        after.units[raider].attacked = true;
        Motion motion = Motion::between(board.state, after);
        QCOMPARE(motion.wounds.size(), 1U);
        QCOMPARE(motion.wounds[0].damage, 30);
        QVERIFY((motion.offset(raider) - Vec2(-1.732F, 0)).length() < 0.01F);  // Across the seam.
        QCOMPARE(motion.health_of(after.units[guard]), 100);
        motion.progress = Motion::impact;
        QCOMPARE(motion.health_of(after.units[guard]), 70);
        QVERIFY(motion.offset(raider).x() > 0.3F);
        motion.progress = 1;
        QVERIFY(motion.offset(raider).isNull());
    }

    void a_unit_walks_the_way_its_events_tell_as_far_as_it_was_seen() {
        Board board = Board::meadow(5, 5);
        const UnitId unit = board.unit("brute", barbarians, 1, 2);
        GameState after = board.state;
        after.units[unit].at = board.at(2, 2);
        const Tile detour = board.at(1, 1);
        const Events events{{EventKind::moved, {}, barbarians, {}, unit, board.at(1, 2), detour},
                            {EventKind::moved, {}, barbarians, {}, unit, detour, board.at(2, 2)}};
        const Vec2 aside = way_between(after.grid(), board.at(2, 2), detour);

        Motion motion = Motion::told_by(events, board.state, after, [](Tile) { return true; });
        QVERIFY((motion.offset(unit) - Vec2(-1.732F, 0)).length() < 0.01F);
        motion.progress = 0.5F;
        QVERIFY((motion.offset(unit) - aside).length() < 0.01F);
        motion.progress = 1;
        QVERIFY(motion.offset(unit).isNull());

        const auto without = [&](Tile hidden) {
            return Motion::told_by(events, board.state, after,
                                   [hidden](Tile tile) { return tile != hidden; });
        };
        QVERIFY((without(board.at(1, 2)).offset(unit) - aside).length() < 0.01F);
        QVERIFY(without(detour).empty());
    }

    void a_shot_flies_and_its_victim_stands_until_it_lands() {
        Board board = Board::meadow(5, 5);
        const PlayerId rome = board.player("rome");
        const UnitId archer = board.unit("archer", rome, 1, 2);
        const UnitId victim = board.unit("brute", barbarians, 3, 2);
        GameState after = board.state;
        after.units.erase(victim);
        const Events events{
            {EventKind::attacked,
             {},
             rome,
             barbarians,
             archer,
             board.at(1, 2),
             board.at(3, 2),
             100},
            {EventKind::unit_lost, {}, barbarians, rome, victim, {}, board.at(3, 2)}};
        Motion motion = Motion::told_by(events, board.state, after, [](Tile) { return true; });
        QCOMPARE(motion.shots.size(), 1U);
        Landscape land;
        land.update(after, {});
        QCOMPARE(figures_in(land, motion, {0, 0, 5, 5}).size(), 2U);
        motion.progress = Motion::impact;
        // The margin round the view brings in no copy of a unit on a map that does not wrap.
        QCOMPARE(figures_in(land, motion, {-2, -2, 9, 9}).size(), 1U);
        QVERIFY(Motion::told_by(events, board.state, after, [](Tile) { return false; }).empty());
    }
};

}  // namespace

HEXMARCH_SUITE(MotionTest);
#include "motion_test.moc"
