#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSlider>
#include <QTemporaryDir>
#include <QTreeWidget>

#include "core/model/compare.h"
#include "core/picture/png.h"
#include "core/rules/load.h"
#include "editor/design/dialogs/height_map_picker.h"
#include "editor/design/dialogs/make_playable.h"
#include "editor/design/dialogs/new_world.h"
#include "editor/kit/text.h"
#include "tests/editor/support/controls.h"
#include "tests/support/board.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

bool canPress(const QDialog& dialog, const QString& caption) {
    return std::ranges::any_of(dialog.findChildren<QPushButton*>(), [&](QPushButton* button) {
        return button->text() == caption && button->isEnabled();
    });
}

void enter(QDialog& dialog, std::initializer_list<std::pair<const char*, int>> numbers) {
    for (const auto& [name, number] : numbers) fillIn(dialog, name, number);
}

class WorldsTest : public QObject {
    Q_OBJECT

private slots:
    void the_world_that_is_clicked_is_the_one_of_its_seed() {
        NewWorldDialog dialog(nullptr, standard_rules());
        dialog.show();
        enter(dialog, {{"width", 24}, {"height", 16}, {"players", 2}, {"seed", 40}});
        pick(control(dialog, "shape"), "Pangaea");
        press(dialog, "Next");
        QVERIFY(!canPress(dialog, "Create"));
        QVERIFY(comesToSay(dialog, "Choose a world"));
        auto* list = control<QListWidget>(dialog, "candidates");
        QVERIFY(list->item(1)->text().startsWith("Seed 49") &&
                list->item(1)->text().contains("% land"));
        clickCell(list, 1);
        press(dialog, "Create");
        QCOMPARE(dialog.result(), QDialog::Accepted);
        const worldgen::Settings settings{
            .seed = 49, .width = 24, .height = 16, .shape = worldgen::Shape::pangaea};
        QCOMPARE(
            first_difference(
                dialog.chosen(),
                must(worldgen::make_candidate(standard_rules(), settings, {.players = 2})).state),
            "");
    }

    void a_world_can_have_flat_tops() {
        NewWorldDialog dialog(nullptr, standard_rules());
        dialog.show();
        enter(dialog, {{"width", 24}, {"height", 16}, {"players", 2}, {"seed", 40}});
        pick(control(dialog, "layout"), "Flat top, even columns south");
        QVERIFY(comesToSay(dialog, "Choose a world"));
        QCOMPARE(dialog.chosen().grid().layout(), Layout::even_q);
        QCOMPARE(dialog.chosen().major_players().size(), 2);
        QCOMPARE(dialog.chosen().minor_players().size(), 1);
    }

    void making_worlds_can_be_stopped_and_a_refusal_is_shown() {
        NewWorldDialog dialog(nullptr, standard_rules());
        dialog.show();
        press(dialog, "Stop");
        QVERIFY(comesToSay(dialog, "Stopped after") && !canPress(dialog, "Stop"));
        enter(dialog, {{"width", 10}, {"height", 10}, {"players", 60}});
        QVERIFY(comesToSay(dialog, "The map has room for") && !canPress(dialog, "Create"));
    }

    void a_height_map_is_previewed_and_flooded() {
        const QTemporaryDir folder;
        auto slope = picture::Picture::filled(256, 128);
        for (int i = 0; i < 256 * 128; ++i) slope.pixels[i] = i % 256 * 0x010101;
        must(picture::save_png(slope, toPath(folder.filePath("slope.png"))));

        NewWorldDialog dialog(nullptr, standard_rules());
        dialog.show();
        enter(dialog, {{"width", 26}, {"players", 0}});
        auto* picker = control<HeightMapPicker>(dialog, "height_map");
        picker->load("CMakeLists.txt");
        QVERIFY(textAt(*picker, "refusal").contains("not a PNG"));
        picker->load(folder.filePath("slope.png"));
        const QImage before = control<QLabel>(*picker, "preview")->pixmap().toImage();
        control<QSlider>(*picker, "sea_level")->setValue(250);
        QVERIFY(control<QLabel>(*picker, "preview")->pixmap().toImage() != before);
        QVERIFY(comesToSay(dialog, "Choose a world"));
        QCOMPARE(dialog.chosen().grid().height(), 15);
        QVERIFY(std::abs(worldgen::statistics_of(dialog.chosen()).land_percent() - 75) <= 3);
    }

    void make_playable_shows_the_starts_and_is_one_step_to_undo() {
        const Board board = Board::meadow(30, 20);
        Workspace workspace(board.state.rules);
        workspace.document().reset(board.state);
        MakePlayableDialog dialog(nullptr, workspace);
        dialog.show();
        enter(dialog, {{"players", 64}});
        QVERIFY(comesToSay(dialog, "The map has room for") && !canPress(dialog, "Apply"));
        enter(dialog, {{"players", 3}});
        pick(control(dialog, "era"), "Classical");
        QVERIFY(comesToSay(dialog, "Places 3 players"));
        QVERIFY(workspace.state() == board.state);
        const QTreeWidget* scores = control<QTreeWidget>(dialog, "scores");
        QCOMPARE(scores->topLevelItemCount(), 3);

        QTest::keyClick(control(dialog, "players"), Qt::Key_Return);
        QCOMPARE(dialog.result(), QDialog::Accepted);
        QCOMPARE(scores->topLevelItem(2)->text(2).toInt(),
                 worldgen::score_starts(workspace.state())[2].score());
        QVERIFY(workspace.state().cities.size() > 3);
        QCOMPARE(workspace.document().history().count(), 1);
        workspace.document().history().undo();
        QVERIFY(workspace.state() == board.state);
    }

    void make_playable_places_as_many_city_states_as_are_asked_for() {
        const Board board = Board::meadow(40, 26);
        Workspace workspace(board.state.rules);
        workspace.document().reset(board.state);
        MakePlayableDialog dialog(nullptr, workspace);
        dialog.show();
        enter(dialog, {{"players", 2}});
        QVERIFY(comesToSay(dialog, "will have 1 city-state."));
        enter(dialog, {{"city_states", 3}});
        QVERIFY(comesToSay(dialog, "will have 3 city-states."));
        press(dialog, "Apply");
        QCOMPARE(workspace.state().minor_players().size(), 3);
    }
};

}  // namespace

HEXMARCH_SUITE(WorldsTest);

}  // namespace hexmarch::test

#include "worlds_test.moc"
