// Work on many things at once, with mouse and key events.

#include <QComboBox>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QTextBrowser>
#include <QTreeView>
#include <QWindow>

#include "core/base/platform/files.h"
#include "editor/kit/text.h"
#include "editor/map/map_view.h"
#include "tests/core/io/unciv_samples.h"
#include "tests/editor/support/desk.h"
#include "tests/support/board.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

class BulkWorkTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Desk> desk;
    GameState start;

    QWidget* the(const QString& path) const { return (*desk)[path]; }
    const GameState& state() const { return desk->state(); }
    Tile at(int x, int y) const { return desk->at(x, y); }
    QTreeView* tree(const QString& name) const { return control<QTreeView>(*desk->window, name); }
    QString order() const { return desk->lines("player_list").mid(0, 4).join(' '); }

    void clickPlayer(int row, Qt::KeyboardModifiers keys) const {
        QTreeView* list = tree("player_list");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, keys,
                          list->visualRect(list->model()->index(row, 0)).center());
        flushEvents();
    }
    void renameCell(const QString& name, int row, int column, const QString& text) const {
        QTreeView* list = tree(name);
        activate(*list);
        clickCell(list, row, column);
        QTest::mouseDClick(list->viewport(), Qt::LeftButton, {},
                           list->visualRect(list->model()->index(row, column)).center());
        auto* editor = list->findChild<QLineEdit*>();
        QVERIFY(editor);
        type(editor, text);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    void doubleClick(Tile tile) const {
        MapView& map = desk->window->map();
        QTest::mouseDClick(map.mapWindow(), Qt::LeftButton, {}, map.positionOf(tile));
        flushEvents();
    }
    bool undoesIn(int steps) const {
        for (int step = 1; step < steps; ++step) desk->history().undo();
        const bool changed = state() != start;
        desk->history().undo();
        return changed && state() == start;
    }

private slots:
    void init() {
        Board board = Board::meadow(16, 10);
        for (const char* key : {"rome", "tyre", "ur", "kush"}) board.player(key);
        for (int number = 1; number <= 10; ++number) board.player(fmt::format("tribe_{}", number));
        board.state.cities[board.city(PlayerId(1), 4, 3)].name = "Rome 1";
        board.unit("warrior", PlayerId(1), 7, 5);
        board.unit("composite_bowman", PlayerId(1), 8, 5);
        board.unit("scout", PlayerId(2), 14, 1);
        board.state.labels.push_back({board.at(10, 2), "Alps"});
        board.teach(PlayerId(2), {"agriculture", "pottery"});
        start = board.state;
        desk = std::make_unique<Desk>();
        desk->workspace().document().reset(start);
        desk->command("minimap");
    }
    void cleanup() { desk.reset(); }

    void the_frame_of_a_crop_starts_on_the_selection_and_has_handles() {
        desk->take("box");
        desk->stroke({at(3, 2), at(9, 6)});
        desk->command("tool_crop");
        QCOMPARE(desk->window->map().content().highlights.at(Highlight::offer).size(), 8U);
        QVERIFY(textAt(*desk->window, "crop_options/forecast").contains("Label"));
        desk->stroke({at(9, 6), at(11, 7)});
        QCOMPARE(textAt(*desk->window, "crop_options/size"), "Crop to 9×6, from 16×10");
        QCOMPARE(textAt(*desk->window, "crop_options/forecast"), "This removes: Scout 3");
        desk->picture("crop");
        desk->key(Qt::Key_Escape);
        desk->key(Qt::Key_Return);
        QVERIFY(state() == start);

        desk->key(Qt::Key_X, Qt::ControlModifier | Qt::ShiftModifier);
        desk->key(Qt::Key_Return);
        QVERIFY(state().grid().width() == 9 && cityOn(state(), at(1, 1)));
        QVERIFY(undoesIn(1));

        desk->command("tool_crop");
        QVERIFY(!the("crop_options/apply")->isEnabled());
        desk->stroke({at(0, 4), at(2, 4)});
        click(the("crop_options/apply"));
        QVERIFY(state().grid().width() == 14 && state().grid().height() == 10);
    }

    void a_selected_army_is_dragged_by_any_of_its_units() {
        desk->stroke({at(3, 2), at(9, 6)});
        desk->stroke({at(8, 5), at(11, 8)});
        QCOMPARE(desk->workspace().selection().tiles(), (std::vector{at(10, 8), at(11, 8)}));
        QVERIFY(unitsOn(state(), at(10, 8)).size() == 1 && cityOn(state(), at(4, 3)));
        QCOMPARE(desk->history().undoText(), "Move 2 units");
        QVERIFY(undoesIn(1));
    }

    void ocean_gets_its_shallows_only_when_asked() {
        const auto terrain = [&](int x) { return nameOf(state(), state().map.terrain[at(x, 7)]); };
        desk->take("terrain", "Ocean");
        desk->key(Qt::Key_BracketRight);
        desk->stroke({at(2, 7)});
        QCOMPARE(terrain(2) + terrain(3), "OceanOcean");
        click(the("shallows"));
        desk->stroke({at(12, 7)});
        QCOMPARE(terrain(12) + terrain(13) + terrain(3), "OceanCoastOcean");
        desk->picture("shallows");
        QVERIFY(undoesIn(2));
    }

    void several_players_are_reordered_and_deleted_at_once() {
        desk->tab("Players");
        clickPlayer(1, {});
        clickPlayer(3, Qt::ControlModifier);
        desk->picture("players");
        click(the("player_earlier"));
        QCOMPARE(order(), "Tyre Kush Rome Ur");
        QVERIFY(!the("player_earlier")->isEnabled());
        click(the("player_later"));
        QCOMPARE(order(), "Rome Tyre Kush Ur");

        type(the("player_search"), "tribe");
        onDialog([](QWidget& dialog) { press(dialog, "Delete"); });
        click(the("remove_player"));
        QCOMPARE(desk->lines("player_list").size(), 4);
        QVERIFY(!tree("player_list")->isRowHidden(0, {}));
        QVERIFY(undoesIn(3));
    }

    void techs_are_given_by_era_by_need_or_by_example() {
        const auto give = [&](const QString& list, const QString& entry) {
            QString forecast;
            onDialog([&](QWidget& dialog) {
                pick(control(dialog, list), entry);
                forecast = textAt(dialog, "forecast");
                press(dialog, "Give");
            });
            click(the("give_techs"));
            return forecast;
        };
        const auto known = [&](int seat) { return state().players[PlayerId(seat)].techs.size(); };
        desk->tab("Players");
        clickPlayer(2, {});
        clickPlayer(3, Qt::ShiftModifier);
        QVERIFY(give("tech", nameOf(state(), state().rules->techs.find("iron_working")))
                    .contains("Mining"));
        QVERIFY(known(3) == 4 && known(4) == 4 && known(1) == 0);
        give("era", qs((*state().rules)[EraId(0)].name));
        QCOMPARE(known(4), 13);
        QVERIFY(give("like", "Tyre").contains("takes away 11 techs"));
        QVERIFY(known(3) == 2 && known(4) == 2);
        QVERIFY(undoesIn(3));
    }

    void a_new_player_is_named_at_once_and_takes_its_id_from_that() {
        desk->tab("Players");
        click(the("add_player"));
        type(the("player_list")->findChild<QLineEdit*>(), "New Carthage");
        const Player& made = state().players[PlayerId(15)];
        QCOMPARE(made.key, "new_carthage");
        QVERIFY(!made.civilization && desk->workspace().selection().player() == PlayerId(15));
    }

    void a_double_click_in_a_list_renames() {
        desk->tab("Players");
        renameCell("player_list", 0, 0, "Latium");
        QCOMPARE(state().players[PlayerId(1)].key, "latium");
        QCOMPARE(cityOn(state(), at(4, 3))->name, "Latium 1");
        renameCell("player_list", 0, 1, "The League");
        QCOMPARE(nameOf(state(), state().team_of(PlayerId(1))), "The League");
        desk->tab("Objects");
        renameCell("object_list", 1, 0, "Publius Cornelius Scipio Africanus");
        QCOMPARE(unitsOn(state(), at(7, 5)).at(0).name, "Publius Cornelius Scipio Africanus");
        QTreeView* list = tree("object_list");
        QVERIFY(list->sizeHintForIndex(list->model()->index(1, 0)).width() <= list->columnWidth(0));
        desk->picture("objects");
        QVERIFY(undoesIn(3));
    }

    void a_double_click_on_the_map_renames() {
        doubleClick(at(4, 3));
        QCOMPARE(control<QLineEdit>(*desk->window, "rename/name")->text(), "Rome 1");
        type(the("rename/name"), "Ostia");
        doubleClick(at(7, 5));
        // The map has the keyboard, as it does after a real click.
        QWindow* map = desk->window->findChild<MapView*>()->mapWindow();
        for (const char letter : std::string_view("Scipio")) QTest::keyClick(map, letter);
        QTest::keyClick(map, Qt::Key_Return);
        doubleClick(at(10, 2));
        type(the("rename/name"), "Apennines");
        doubleClick(at(4, 3));
        QTest::keyClicks(the("rename/name"), "Never mind");
        QTest::keyClick(the("rename/name"), Qt::Key_Escape);
        QVERIFY(!QApplication::activePopupWidget());
        QCOMPARE(cityOn(state(), at(4, 3))->name, "Ostia");
        QCOMPARE(unitsOn(state(), at(7, 5)).at(0).name, "Scipio");
        QCOMPARE(labelOn(state(), at(10, 2))->text, "Apennines");
        QVERIFY(undoesIn(3));
    }

    void a_long_drop_down_list_is_searched_by_typing() {
        desk->workspace().selection().select(at(7, 5));
        auto* box = control<QComboBox>(*desk->window, "unit/type");
        box->showPopup();
        QTest::keyClicks(box->view(), "man swordx");
        QVERIFY(!box->view()->currentIndex().isValid());
        QTest::keyClick(box->view(), Qt::Key_Backspace);
        QCOMPARE(control<QLineEdit>(*box, "list_search")->text(), "man sword");
        QTest::keyClick(box->view(), Qt::Key_Return);
        flushEvents();
        QCOMPARE(nameOf(state(), unitsOn(state(), at(7, 5)).at(0).type), "Swordsman");
        pick(box, "Archer");
        QVERIFY(undoesIn(2));
    }

    void a_map_is_imported_again_with_only_its_land() {
        const QTemporaryDir folder;
        must(write_file(toPath(folder.filePath("game")), unciv_game));
        QString report;
        onDialog([&](QWidget& dialog) {
            click(control(dialog, "land_only"));
            onDialog([&](QWidget& again) {
                report = again.findChild<QTextBrowser*>()->toPlainText();
                press(again, "OK");
            });
            press(dialog, "Import Again");
        });
        desk->window->files().open(folder.filePath("game"));
        QVERIFY(state().players.size() == 1 && state().units.empty() && state().cities.empty());
        QVERIFY2(report.contains("Only the land was asked for"), qPrintable(report));
        desk->history().undo();
        QCOMPARE(state().cities.size(), 1U);
    }
};

}  // namespace

HEXMARCH_SUITE(BulkWorkTest);

}  // namespace hexmarch::test

#include "bulk_work_test.moc"
