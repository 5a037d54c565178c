#include <QAbstractButton>
#include <QDockWidget>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QTemporaryDir>
#include <QWindow>

#include "core/base/platform/files.h"
#include "core/rules/load.h"
#include "editor/kit/text.h"
#include "tests/editor/support/desk.h"
#include "tests/support/board.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

bool isWater(QColor color) {
    return color.blue() > color.red() + 40 && color.blue() > color.green();
}

bool isGrass(QColor color) {
    return color.green() > color.red() + 15 && color.green() > color.blue() + 30;
}

/// In the sum of one pixel's red, green and blue.
int greatestChange(const QImage& before, const QImage& after) {
    int greatest = 0;
    for (int i = 0; i < before.width() * before.height(); ++i) {
        const QPoint at(i % before.width(), i / before.width());
        const QColor one = before.pixelColor(at);
        const QColor other = after.pixelColor(at);
        greatest = std::max(greatest, std::abs(one.red() - other.red()) +
                                          std::abs(one.green() - other.green()) +
                                          std::abs(one.blue() - other.blue()));
    }
    return greatest;
}

class DesignTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Desk> desk;
    const GameState meadow = Board::meadow(12, 8).state;

    void floodRow(int y) const {
        desk->take("terrain", "Ocean");
        desk->stroke({desk->at(2, y), desk->at(9, y)});
    }

private slots:
    void init() {
        desk = std::make_unique<Desk>();
        desk->workspace().document().reset(meadow);
    }
    void cleanup() { desk.reset(); }

    void a_stroke_shows_on_the_map_and_undo_takes_it_off() {
        QVERIFY(isGrass(desk->colorAt(desk->at(5, 4))));
        floodRow(4);
        for (const int x : {3, 5, 8}) QVERIFY(isWater(desk->colorAt(desk->at(x, 4))));
        QVERIFY(isGrass(desk->colorAt(desk->at(5, 1))));
        QCOMPARE(desk->history().count(), 1);
        QVERIFY(textAt(*desk->window, "hovered").contains("(9, 4)  Ocean"));
        QVERIFY(desk->window->isWindowModified());

        desk->key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(desk->state() == meadow);
        QVERIFY(isGrass(desk->colorAt(desk->at(5, 4))));
        QVERIFY(!desk->window->isWindowModified());
    }

    void escape_drops_a_stroke_that_was_already_showing() {
        desk->key(Qt::Key_T);
        desk->key(Qt::Key_BracketRight);
        clickRow((*desk)["swatches"], "Ocean");
        desk->hold({desk->at(3, 4), desk->at(8, 4)});
        QVERIFY(isWater(desk->colorAt(desk->at(4, 3))));
        desk->key(Qt::Key_Escape);
        desk->release(desk->at(8, 4));
        QVERIFY(isGrass(desk->colorAt(desk->at(4, 3))));
        QCOMPARE(desk->history().count(), 0);
    }

    void refusals_and_removals_are_put_into_words() {
        desk->take("camp", "Guard only");
        desk->stroke({desk->at(5, 4)});
        floodRow(4);
        const QString removed = textAt(*desk->window, "notice");
        QVERIFY2(removed.startsWith("Removed:") && removed.contains("Camp"), qPrintable(removed));
        desk->take("city");
        desk->stroke({desk->at(3, 4)});
        QVERIFY(textAt(*desk->window, "notice").contains("cannot stand on"));
        QCOMPARE(desk->state().players.size(), 1U);
    }

    void typing_after_a_click_with_the_label_tool_writes_a_label() {
        const auto write = [&](const char* text) {
            // By way of the window, where each of these letters is also a tool's shortcut.
            for (const char letter : std::string_view(text))
                QTest::keyClick(desk->window->windowHandle(), letter);
        };
        const auto labelAt = [&](int x, int y) {
            const MapLabel* label = labelOn(desk->state(), desk->at(x, y));
            return label ? qs(label->text) : QString();
        };
        desk->take("label");
        desk->stroke({desk->at(2, 2)});
        write("the vale");
        desk->stroke({desk->at(8, 2)});
        write("fen");
        QTest::keyClick(desk->window->windowHandle(), Qt::Key_Return);
        QVERIFY(labelAt(2, 2) == "the vale" && labelAt(8, 2) == "fen");
        QCOMPARE(desk->history().count(), 2);

        desk->stroke({desk->at(8, 2)});
        write("bog");
        QTest::keyClick(desk->window->windowHandle(), Qt::Key_Escape);
        QCOMPARE(labelAt(8, 2), "fen");

        beginTyping((*desk)["label_text"], "cape");
        desk->stroke({desk->at(2, 6)});
        write("reef");
        desk->stroke({desk->at(8, 6)});
        QVERIFY(labelAt(2, 6) == "cape" && labelAt(8, 6) == "reef");
        QTest::keyClick(desk->window->windowHandle(), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk->state().labels.size(), 3U);
    }

    void what_a_search_found_follows_the_rules_and_goes_with_the_tool() {
        beginTyping((*desk)["swatch_search"], "scout");
        QCOMPARE(desk->lines("swatches"), QStringList{"Scout"});
        must(desk->workspace().apply(
            "Rules",
            {edit::PatchRules{must(parse_setting("units.archer.name=Scout with a bow"))}}));
        QCOMPARE(desk->lines("swatches").size(), 2);
        clickRow((*desk)["swatches"], "with a bow");
        desk->stroke({desk->at(5, 4)});
        QCOMPARE(nameOf(desk->state(), desk->state().units.begin()->type), "Scout with a bow");
        QCOMPARE(desk->lines("swatches").size(), 2);

        MapView& map = desk->window->map();
        QTest::mouseClick(map.mapWindow(), Qt::RightButton, {}, map.positionOf(desk->at(1, 1)));
        QVERIFY(desk->lines("swatches").contains("Grassland"));
        beginTyping((*desk)["swatch_search"], "iron");
        desk->command("cancel");
        QVERIFY(desk->lines("swatches").contains("Grassland"));
    }

    void what_is_painted_shows_when_the_whole_of_any_map_is_in_view() {
        for (const int width : {24, 80, 256}) {
            desk->workspace().document().reset(Board::meadow(width, width * 5 / 8).state);
            for (int x = 2; const auto& [tool, swatch] : {std::pair{"resource", "Wheat"},
                                                          {"road", "Road"},
                                                          {"improvement", "Farm"},
                                                          {"improvement", "Fort"},
                                                          {"relief", "Hill"},
                                                          {"feature", "Forest"},
                                                          {"unit", "Brute"},
                                                          {"camp", "Empty"}}) {
                const Tile tile = desk->at(width * x++ / 12, width / 3);
                desk->take(tool, swatch);
                MapView& map = desk->window->map();
                const QRect around(map.positionOf(tile) - QPoint(6, 6), QSize(13, 13));
                const QImage before = map.grabMap().copy(around);
                desk->stroke({tile});
                desk->workspace().selection().select({});
                emit map.hovered({});
                QVERIFY2(greatestChange(before, map.grabMap().copy(around)) > 30,
                         qPrintable(QString("%1 at width %2").arg(swatch).arg(width)));
            }
        }
    }

    void unsaved_work_is_never_dropped_unasked() {
        floodRow(4);
        const GameState painted = desk->state();
        onDialog([](QWidget& dialog) { press(dialog, "Cancel"); });
        QVERIFY(!desk->window->close());
        onDialog([](QWidget& dialog) { press(dialog, "Cancel"); });
        desk->command("new");
        QVERIFY(desk->state() == painted);

        // Giving it up for a file that then fails to load loses nothing either.
        QString complaint;
        onDialog([&](QWidget& question) {
            press(question, static_cast<QMessageBox&>(question)
                                .button(QMessageBox::Discard)
                                ->text()
                                .remove('&'));
            onDialog([&](QWidget& error) {
                complaint = static_cast<QMessageBox&>(error).text();
                press(error, "OK");
            });
        });
        desk->window->files().open("CMakeLists.txt");
        QVERIFY(complaint.contains("CMakeLists.txt"));
        QVERIFY(desk->state() == painted);
        QVERIFY(desk->history().canUndo());
    }

    void a_file_dropped_on_the_map_opens_and_becomes_recent() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("salt & sea.hexmarch");
        const GameState sea = Board({"~~~", "~g~"}).state;
        must(save_game(sea, toPath(path)));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDropEvent drop(QPointF(50, 50), Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(desk->window->map().mapWindow(), &drop);
        VERIFY_SOON(desk->state() == sea);
        QVERIFY(desk->window->files().recent_menu->actions().front()->text().endsWith(
            "salt && sea.hexmarch"));
    }

    void the_first_start_fits_a_small_screen_and_its_picture_has_the_map() {
        must(desk->window->welcome());
        QVERIFY((*desk)["start_page"]->height() < 100);
        for (const Mode mode : {Mode::design, Mode::sandbox}) {
            desk->workspace().setMode(mode);
            flushEvents();
            QCOMPARE(desk->window->size(), QSize(1280, 720));
            QVERIFY(desk->window->map().width() >= 560 && desk->window->map().height() >= 400);
        }
        const QTemporaryDir folder;
        MapView& map = desk->window->map();
        map.showWholeMap();
        must(desk->window->saveScreenshot(folder.filePath("window.png")));
        const QImage picture(folder.filePath("window.png"));
        const QPoint sea = map.mapTo(desk->window.get(), map.positionOf(desk->at(10, 21)));
        QVERIFY(isWater(picture.pixelColor(sea * desk->window->devicePixelRatio())));
    }

    void the_map_exports_as_a_picture() {
        const QTemporaryDir folder;
        desk->chooseFile("picture", folder.filePath("meadow"));
        const QImage picture(folder.filePath("meadow.png"));
        QVERIFY(isGrass(picture.pixelColor(picture.rect().center())));
    }

    void each_mode_remembers_its_own_layout() {
        const auto shown = [this](const char* dock) {
            return desk->window->findChild<QDockWidget*>(dock)->isVisible();
        };
        (*desk)["game_dock"]->close();
        flushEvents();
        const QSize map_size = desk->window->map().size();
        desk->key(Qt::Key_2, Qt::ControlModifier);
        QVERIFY(shown("game_dock") && shown("decision_dock") && !shown("tools_dock"));
        desk->key(Qt::Key_1, Qt::ControlModifier);
        QVERIFY(!shown("game_dock") && !shown("decision_dock") && shown("tools_dock"));
        QCOMPARE(desk->window->map().size(), map_size);
        QVERIFY(desk->window->close());

        desk.reset();
        desk = std::make_unique<Desk>(false);
        QVERIFY(!shown("game_dock") && !shown("decision_dock") && shown("tools_dock"));
        QCOMPARE(desk->window->map().size(), map_size);
        desk->command("standard_layout");
        QVERIFY(shown("game_dock"));
    }
};

}  // namespace

HEXMARCH_SUITE(DesignTest);

}  // namespace hexmarch::test

#include "design_test.moc"
