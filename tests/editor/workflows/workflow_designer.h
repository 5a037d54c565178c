#pragma once

// A designer builds a four-sided frontier in the real window. Each step goes on from the last.

#include <QTemporaryDir>

#include "editor/kit/text.h"
#include "tests/editor/workflows/designer.h"
#include "tests/support/suite.h"

namespace hexmarch::test {

class WorkflowDesignerTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Designer> me;
    QTemporaryDir folder;
    bool stuck = false;
    const QString north = "Ægir 北方";

    const GameState& state() const { return me->state(); }
    const Map& map() const { return state().map; }
    Tile at(int x, int y) const { return me->at(x, y); }
    QWidget* the(const QString& path) const { return (*me)[path]; }
    QString said(const QString& path) const { return textAt(*me->window, path); }
    QString called(PlayerId player) const { return nameOf(state(), player); }
    void undo() const { me->key(Qt::Key_Z, Qt::ControlModifier); }
    bool is(std::string_view terrain, int x, int y) const {
        return map().terrain[at(x, y)] == me->id<TerrainId>(terrain);
    }

    /// In a process of its own: finishes one stroke, begins another, and waits to be killed.
    void paintUntilKilled();

private slots:
    void initTestCase();
    void init() {
        if (stuck) QSKIP("An earlier step failed.");
    }
    void cleanup() { stuck = stuck || QTest::currentTestFailed(); }
    void cleanupTestCase() { me.reset(); }

    // designer_land.cpp
    void step_01_choose_among_eight_worlds();
    void step_02_reshape_a_coast_over_a_picture();
    void step_03_regenerate_forests_and_resources_in_a_lasso();
    void step_04_wrap_and_bridge_the_seam();
    void step_05_draw_a_river_and_a_tributary();
    void step_06_flood_a_valley_and_undo_it();
    void step_07_copy_a_start_turned_and_paint_in_a_mirror();
    void step_08_add_rows_and_columns();

    // designer_realms.cpp
    void step_09_make_four_players_in_three_teams();
    void step_10_place_six_cities_and_one_wonder();
    void step_11_change_eight_of_twenty_units();
    void step_12_place_five_camps_and_a_prisoner();
    void step_13_sign_treaties();
    void step_14_paint_exploration_and_view_as_that_player();
    void step_15_write_an_objective_and_a_raid();

    // workflow_designer_test.cpp
    void step_16_follow_two_problems_and_mend_them();
    void step_17_repair_the_worst_start();
    void step_18_play_ten_turns_and_come_back();
    void step_19_delete_a_player_and_undo_it();
    void step_20_recover_from_a_kill();
    void step_21_read_the_changes_save_and_export();
};

}  // namespace hexmarch::test
