// The main job from end to end, in the real window: paint a valley, people it, give three teams
// treaties, step the raiders, read their reasons and the diffusion, save, and open it again.

#include <QFileInfo>
#include <QTableView>
#include <QTemporaryDir>
#include <QTextBrowser>

#include "core/model/compare.h"
#include "core/model/land.h"
#include "editor/workspace/run.h"
#include "tests/editor/support/desk.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

/// The tile with the most land around it.
Tile heartland(const GameState& state) {
    return std::ranges::max(state.grid().tiles(), {}, [&](Tile tile) {
        return std::ranges::count_if(state.grid().within(tile, 7), [&](Tile near) {
            return is_habitable(*state.rules, state.map.ground(near));
        });
    });
}

class MainJobTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Desk> desk;
    Coord centre;

    Tile at(int east, int south) const { return desk->at(centre.x + east, centre.y + south); }
    void place(const QString& tool, const QString& swatch, Tile tile) const {
        desk->take(tool, swatch);
        desk->stroke({tile});
    }

    void paintValley() const {
        for (const auto& [tool, swatch] :
             {std::pair{"terrain", "Plains"}, {"relief", "Flat"}, {"feature", "Erase"}}) {
            desk->take(tool, swatch);
            for (int i = 0; i < 3; ++i) desk->key(Qt::Key_BracketRight);
            desk->stroke({at(-3, 0), at(3, 0)});
        }
        desk->take("relief", "Mountain");
        for (int i = 0; i < 3; ++i) desk->key(Qt::Key_BracketLeft);
        for (const int side : {-3, 3}) desk->stroke({at(-2, side), at(3, side)});
        desk->take("river");
        desk->stroke({at(0, -2), at(-5, -2)});

        const Map& map = desk->state().map;
        QVERIFY(map.terrain[at(0, 0)] == desk->state().rules->terrains.find("plains"));
        QCOMPARE(map.relief[at(1, 3)], Relief::mountain);
        QVERIFY(map.beside_river(at(-3, -2)) || map.beside_river(at(-3, -1)) ||
                map.beside_river(at(-3, -3)));
    }

    void peopleValley() const {
        place("city", "Size 3", at(-4, 0));
        place("improvement", "Farm", at(0, 2));
        place("unit", "Worker", at(1, -1));
        place("camp", "raiders", at(3, -1));
        desk->stroke({at(2, 2)});
        desk->take("unit", "Warrior");
        for (const int south : {-1, 1}) {
            pick((*desk)["owner"], "A new player");
            desk->stroke({at(-5, south)});
        }
        QCOMPARE(desk->state().camps.size(), 2U);
        QCOMPARE(desk->state().cities.size(), 1U);
        QCOMPARE(desk->state().teams.size(), 4U);
    }

    void signTreaties() const {
        desk->tab("Players");
        int seat = 0;
        for (const char* civilization : {"Rome", "Egypt", "Greece"}) {
            clickRow((*desk)["player_list"], QString("Player %1").arg(++seat));
            pick((*desk)["player/civilization"], civilization);
        }
        for (const char* name : {"Greece", "Egypt"}) {
            clickRow((*desk)["player_list"], name);
            toggle((*desk)["player/techs"], {"Pottery"});
        }
        clickRow((*desk)["player_list"], "Rome");
        pick((*desk)["player/researching"], "Pottery");
        pick((*desk)["player/control"], "Idle");
        desk->tab("Treaties");
        auto* grid = control<QTableView>(*desk->window, "treaty_grid");
        clickCell(grid, 0, 1);
        tick((*desk)["relation/treaties"], "Open borders");
        tick((*desk)["relation/embassies"], "Rome");
        clickCell(grid, 0, 2);
        tick((*desk)["relation/treaties"], "Right of passage");
        QCOMPARE(desk->state().relations.size(), 2U);
    }

    void watchRaiders() const {
        click((*desk)["sandbox"]);
        const Run& run = *desk->workspace().run();
        // All three are neutral, which adds 10 to each: (70 + 25) / 2 percent of the maximum.
        const QStringList diffusion = figureLines((*desk)["diffusion_terms"]);
        QVERIFY(diffusion.contains("Egypt 70") && diffusion.contains("Greece 25"));
        QCOMPARE(textAt(*desk->window, "bonus"),
                 QString("+%1%").arg(95 * desk->state().rules->diffusion.max / 200));

        pick((*desk)["mover"], "Barbarians");
        QVERIFY(textAt(*desk->window, "subject").startsWith("Barbarians: Brute"));
        QCOMPARE(std::ranges::count_if(desk->window->findChildren<QWidget*>("option"),
                                       &QWidget::isVisible),
                 9);
        for (const char* layer : {"layer_ally", "layer_threat", "layer_loot"}) {
            const QImage before = desk->window->map().grabMap();
            click((*desk)[layer]);
            QVERIFY(desk->window->map().grabMap() != before);
        }
        const auto happened = [&](EventKind kind) {
            return std::ranges::count(run.sandbox().events(), kind, &Event::kind) > 0;
        };
        for (int step = 0; step < 40 && !(happened(EventKind::pillaged) &&
                                          happened(EventKind::civilian_captured));
             ++step) {
            desk->key(Qt::Key_F8);
        }
        QVERIFY(happened(EventKind::civilian_captured));
        QVERIFY(desk->state().map.pillaged[at(0, 2)]);
    }

    void saveAndReopen() const {
        const QTemporaryDir folder;
        click((*desk)["edit_from_here"]);
        const std::string hash = state_hash(desk->state());
        desk->chooseFile("save", folder.filePath("Štěpán's valley"));
        QVERIFY(!desk->window->isWindowModified());
        must(desk->window->welcome());
        desk->chooseFile("open", folder.filePath("Štěpán's valley.hexmarch"));
        QCOMPARE(state_hash(desk->state()), hash);
    }

    void doTheJob() {
        centre = desk->state().grid().coord(heartland(desk->state()));
        desk->window->map().centreOn(at(0, 0));
        desk->command("zoom_out");
        for (const auto part :
             {&MainJobTest::paintValley, &MainJobTest::peopleValley, &MainJobTest::signTreaties,
              &MainJobTest::watchRaiders, &MainJobTest::saveAndReopen}) {
            if (!QTest::currentTestFailed()) (this->*part)();
        }
    }

private slots:
    void init() { desk = std::make_unique<Desk>(); }
    void cleanup() { desk.reset(); }

    void on_a_new_map() {
        onDialog([](QWidget& dialog) {
            QTest::keyClick(control(dialog, "width"), Qt::Key_PageDown);
            press(dialog, "Create");
        });
        desk->key(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(desk->state().grid().width(), 26);
        doTheJob();
    }

    void on_an_imported_earth() {
        const QFileInfo earth("../shared/maps/civ5/greatest_earth_v12.Civ5Map");
        if (!earth.exists()) QSKIP("The Earth map is not beside this checkout.");
        QString report;
        onDialog([&](QWidget& dialog) {
            report = dialog.findChild<QTextBrowser*>()->toPlainText();
            press(dialog, "OK");
        });
        desk->window->files().open(earth.filePath());
        QVERIFY(report.contains("Dropped"));
        QVERIFY(desk->workspace().document().path().isEmpty());
        doTheJob();
    }
};

}  // namespace

HEXMARCH_SUITE(MainJobTest);

}  // namespace hexmarch::test

#include "main_job_test.moc"
