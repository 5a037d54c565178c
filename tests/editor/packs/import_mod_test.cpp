// Unciv's mods in the window.

#include <QLineEdit>

#include "editor/packs/known_packs.h"
#include "tests/core/io/unciv_samples.h"
#include "tests/editor/packs/pack_shelf.h"
#include "tests/editor/sandbox/lab_bench.h"

namespace hexmarch::test {
namespace {

class ImportModTest : public QObject {
    Q_OBJECT

    static QString writeMyths(const PackShelf& shelf) {
        shelf.write("Myths/jsons/ModOptions.json", "{isBaseRuleset: true}");
        shelf.write("Myths/jsons/Terrains.json",
                    R"([{name: Ocean, type: Water, food: 1}, {name: Coast, type: Water, food: 1},
            {name: Plains, type: Land, food: 2, production: 1}])");
        shelf.write("Myths/jsons/Eras.json", "[{name: Dawn}]");
        shelf.write("Myths/jsons/Techs.json",
                    "[{columnNumber: 0, era: Dawn, techCost: 20, buildingCost: 40, techs: [{name: "
                    "Fire}]}]");
        shelf.write("Myths/jsons/UnitTypes.json",
                    "[{name: Civilian, movementType: Land}, {name: Sword, movementType: Land}]");
        shelf.write("Myths/jsons/Units.json", R"([
            {name: Settler, unitType: Civilian, movement: 2, cost: 100, uniques: ["Founds a new city"]},
            {name: Griffon, unitType: Sword, movement: 2, strength: 9, cost: 40, uniques: ["Sings at dawn"]}])");
        shelf.write("Myths/jsons/Buildings.json",
                    R"([{name: Palace, cost: 1, uniques: ["Indicates the capital city"]}])");
        shelf.write("Myths/jsons/Nations.json",
                    "[{name: Rome, outerColor: [90, 0, 90], cities: [Roma]}]");
        return shelf.path("Myths");
    }
    static void keepIn(QWidget& dialog, const PackShelf& shelf) {
        control<QLineEdit>(dialog, "pack_place")->setText(shelf.path("packs"));
    }
    static QString firstUnit(const Desk& desk) {
        return nameOf(desk.state(), desk.state().units.begin()->type);
    }

private slots:
    void a_mod_becomes_a_pack_under_which_a_save_keeps_its_names() {
        const PackShelf shelf;
        const Desk desk;
        const QString save = shelf.write("game", unciv_game);
        QString summary;
        QString details;
        onDialog([&](QWidget& dialog) {
            keepIn(dialog, shelf);
            onDialog([&](QWidget& report) {
                summary = pageText(report, "mod_summary");
                clickTab(&report, "Every entry");
                type(control(report, "mod_search"), "Griffon");
                details = pageText(report, "mod_details");
                onDialog([&](QWidget& files) {
                    onDialog([](QWidget& map_report) { press(map_report, "OK"); });
                    auto* name = control<QLineEdit>(files, "fileNameEdit");
                    name->setText(save);
                    QTest::keyClick(name, Qt::Key_Return);
                });
                press(report, "Import a Map");
            });
            press(dialog, "Import");
        });
        desk.window->files().open(writeMyths(shelf));
        QVERIFY2(summary.contains("2 units"), qPrintable(summary));
        QVERIFY(details.contains("Sings at dawn"));
        QCOMPARE(details.toStdString(), textOfFile(shelf.path("packs/myths/report.txt")));
        QCOMPARE(firstUnit(desk), "Griffon");

        onDialog([](QWidget& report) {
            pick(control(report, "rules_choice"), "Myths 1");
            keepPicture(report, "packs_map_report");
            onDialog([](QWidget& again) { press(again, "OK"); });
            press(report, "Import Again");
        });
        desk.window->files().open(save);
        QCOMPARE(firstUnit(desk), "Griffon");
        desk.history().undo();
        QCOMPARE(firstUnit(desk), "Warrior");
    }

    void an_extension_asks_for_its_base_and_a_broken_mod_writes_nothing() {
        const PackShelf shelf;
        const Desk desk;
        const QString base = writeMyths(shelf);
        shelf.write("Dragons/jsons/Units.json", "[\n{name: Dragon, unitType: Sword, strength: [}]");
        bool without_base = true;
        QString complaint;
        bool written_when_broken = true;
        onDialog([&](QWidget& dialog) {
            keepIn(dialog, shelf);
            Desk::willChoose(shelf.path("Dragons"));
            press(dialog, "Folder");
            without_base = control(dialog, "import_mod")->isEnabled();
            control<QLineEdit>(dialog, "base_source")->setText(base);
            press(dialog, "Import");
            complaint = textAt(dialog, "complaint");
            written_when_broken = QFileInfo::exists(shelf.path("packs")) || !knownPacks().empty();
            keepPicture(dialog, "packs_import");
            shelf.write("Dragons/jsons/Units.json",
                        "[{name: Dragon, unitType: Sword, movement: 3, strength: 30, cost: 200}]");
            onDialog([](QWidget& report) {
                onDialog([](QWidget& rules) { press(rules, "Switch"); });
                press(report, "Use in This Scenario");
            });
            press(dialog, "Import");
        });
        desk.command("import_mod");
        QVERIFY(!without_base && !written_when_broken);
        QVERIFY2(complaint.contains("Units.json") && complaint.contains("line 2"),
                 qPrintable(complaint));
        const Ruleset& rules = *desk.state().rules;
        QVERIFY(rules.units.find("dragon") && rules.units.find("griffon"));
    }
};

}  // namespace

HEXMARCH_SUITE(ImportModTest);

}  // namespace hexmarch::test

#include "import_mod_test.moc"
