// The packs of the open scenario: switching, reloading and saving.

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTextBrowser>

#include "core/rules/load.h"
#include "editor/packs/known_packs.h"
#include "editor/packs/pack_watcher.h"
#include "tests/editor/packs/pack_shelf.h"
#include "tests/support/board.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

class ScenarioPacksTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Desk> desk;
    std::unique_ptr<PackShelf> shelf;

    static std::string mammoths(int cost) {
        return fmt::format(
            R"({{"units": {{"mammoth": {{"name": "Mammoth", "class": "mounted", "strength": 14,
            "moves": 2, "cost": {}, "icon": "unit-elephant"}}}}}})",
            cost);
    }
    const Ruleset& rules() const { return *desk->workspace().document().state().rules; }
    int costOf(std::string_view unit) const {
        const UnitTypeId id = rules().units.find(unit);
        return id ? rules()[id].cost : -1;
    }
    QString notice() const { return textAt(*desk->window, "notice"); }
    void switchTo(const QString& pack) const {
        onDialog([pack](QWidget& dialog) {
            addPack(dialog, pack);
            press(dialog, "Switch");
        });
        desk->command("choose_packs");
    }
    void useMammoths() const {
        shelf->known("Mammoths", mammoths(90));
        switchTo("Mammoths");
    }
    void placeMammoth() const {
        GameState state = desk->state();
        state.units.begin()->type = rules().units.find("mammoth");
        desk->workspace().document().commit("Place", state);
    }

private slots:
    void init() {
        shelf = std::make_unique<PackShelf>();
        desk = std::make_unique<Desk>();
        Board board = Board::meadow(10, 8);
        const PlayerId rome = board.player("rome");
        board.city(rome, 2, 2);
        board.unit("warrior", rome, 4, 4);
        board.state.rules = built_in_rules(BuiltInRuleset::standard_1);
        desk->workspace().document().reset(board.state);
    }
    void cleanup() { desk.reset(); }

    void a_switch_says_what_changes_and_is_one_step() {
        const GameState before = desk->state();
        QString forecast;
        bool idle_switch = true;
        onDialog([&](QWidget& dialog) {
            idle_switch = control(dialog, "switch")->isEnabled();
            pick(control(dialog, "beneath"), "standard-2");
            forecast = pageText(dialog, "forecast");
            press(dialog, "Switch");
        });
        desk->command("choose_packs");
        QVERIFY(!idle_switch);
        QVERIFY2(forecast.contains("cities.safe_placement: false → true") &&
                     forecast.contains("loses\nNothing"),
                 qPrintable(forecast));
        QVERIFY(rules().base->built_in == BuiltInRuleset::standard_2);
        QCOMPARE(desk->history().count(), 1);
        desk->history().undo();
        QVERIFY(desk->state() == before);
    }

    void packs_are_stacked_with_their_clashes_and_errors_listed() {
        shelf->known("Dear", R"({"units": {"warrior": {"cost": 77}}})");
        const QString cheap = shelf->write("cheap.json", R"({"units": {"warrior": {"cost": 11}}})");
        shelf->write("bad/rules.json", "{\"units\": {\n\"warrior\": {\"cots\": 1}}}");
        QString clashes;
        QString errors;
        bool switch_when_broken = true;
        onDialog([&](QWidget& dialog) {
            addPack(dialog, "Dear 1");
            Desk::willChoose(cheap);
            addPack(dialog, "One File");
            click(control(dialog, "pack_earlier"));
            clashes = pageText(dialog, "findings");
            Desk::willChoose(shelf->path("bad"));
            addPack(dialog, "A Folder");
            errors = pageText(dialog, "findings");
            switch_when_broken = control(dialog, "switch")->isEnabled();
            keepPicture(dialog, "packs_broken");
            click(control(dialog, "remove_pack"));
            keepPicture(dialog, "packs_clash");
            press(dialog, "Switch");
        });
        desk->command("choose_packs");
        QVERIFY2(
            clashes.contains("units.warrior.cost: cheap sets it to 11, but Dear sets it to 77"),
            qPrintable(clashes));
        QVERIFY2(errors.contains("bad/rules.json") && errors.contains("line 2"),
                 qPrintable(errors));
        QVERIFY(!switch_when_broken);
        QCOMPARE(costOf("warrior"), 77);
        QCOMPARE(knownPacks().size(), 2U);
        desk->tab("Game");
        QVERIFY(textAt(*desk->window, "ruleset").contains("cheap + Dear 1"));
    }

    void a_pack_reloads_as_one_step_and_a_broken_one_changes_nothing() {
        useMammoths();
        for (const int cost : {91, 92}) {
            shelf->write("Mammoths/rules.json", mammoths(cost));
            VERIFY_SOON(costOf("mammoth") == cost);
        }
        QCOMPARE(desk->history().count(), 3);
        shelf->write("Mammoths/rules.json", "{\"units\":\n\n{");
        VERIFY_SOON(notice().contains("was not reloaded"));
        QVERIFY2(notice().contains("rules.json") && notice().contains("line 3"),
                 qPrintable(notice()));
        QCOMPARE(desk->history().count(), 3);
        shelf->write("Mammoths/rules.json", mammoths(92));
        VERIFY_SOON(notice().contains("agree with the scenario"));
        shelf->write("Mammoths/more.json", R"({"units": {"warrior": {"cost": 5}}})");
        VERIFY_SOON(costOf("warrior") == 5);
        desk->history().setIndex(2);
        QCOMPARE(costOf("mammoth"), 91);
    }

    void a_reload_that_removes_something_asks_first() {
        useMammoths();
        placeMammoth();
        for (const bool agree : {false, true}) {
            QString forecast;
            onDialog([&](QWidget& dialog) {
                forecast = pageText(dialog, "forecast");
                keepPicture(dialog, "packs_reload");
                press(dialog, agree ? "Reload" : "Keep the Old Rules");
            });
            shelf->write("Mammoths/rules.json",
                         agree ? "{}" : R"({"units": {"warrior": {"cost": 5}}})");
            VERIFY_SOON(!forecast.isEmpty());
            QVERIFY2(forecast.contains("The scenario loses\nMammoth"), qPrintable(forecast));
            QCOMPARE(desk->state().units.empty(), agree);
        }
    }

    void a_reload_waits_for_design() {
        useMammoths();
        desk->workspace().setMode(Mode::sandbox);
        PackWatcher witness;
        witness.watch({shelf->path("Mammoths")});
        const QSignalSpy seen(&witness, &PackWatcher::changed);
        // The second change is seen well after the window has seen the first.
        for (const int changes : {1, 2}) {
            shelf->write("Mammoths/rules.json", mammoths(changes));
            VERIFY_SOON(seen.count() >= changes);
        }
        QVERIFY(desk->workspace().mode() == Mode::sandbox);
        QCOMPARE(costOf("mammoth"), 90);
        desk->workspace().setMode(Mode::design);
        VERIFY_SOON(costOf("mammoth") == 2);
    }

    void a_file_opens_without_its_pack_and_never_takes_a_different_one_unasked() {
        useMammoths();
        placeMammoth();
        const QString file = shelf->path("herd.hexmarch");
        must(desk->workspace().document().save(file));
        desk.reset();
        desk = std::make_unique<Desk>();
        desk->window->files().open(file);
        QCOMPARE(costOf("mammoth"), 90);
        QString beneath;
        onDialog([&](QWidget& dialog) {
            beneath = control<QComboBox>(dialog, "beneath")->currentText();
            press(dialog, "Cancel");
        });
        desk->command("choose_packs");
        QCOMPARE(beneath, "As the file carries them: Mammoths 1");

        shelf->known("Mammoths", mammoths(50));
        desk->window->files().open(file);
        QVERIFY2(notice().contains("differs"), qPrintable(notice()));
        bool asked = false;
        onDialog([&](QWidget& dialog) {
            asked = true;
            press(dialog, "Keep the Old Rules");
        });
        shelf->write("Mammoths/rules.json", mammoths(51));
        VERIFY_SOON(asked);
        QCOMPARE(costOf("mammoth"), 90);
    }

    void own_changes_become_a_pack_that_is_offered() {
        must(desk->workspace().apply(
            "Cheap", {edit::PatchRules{must(parse_setting("units.warrior.cost=7"))}}));
        const auto fillInPack = [this](QWidget& dialog) {
            control<QLineEdit>(dialog, "pack_name")->setText("Cheap & <b>fast</b>");
            control<QLineEdit>(dialog, "pack_version")->setText("2.1");
            control<QLineEdit>(dialog, "pack_place")->setText(shelf->path("mine"));
            keepPicture(dialog, "packs_save");
            press(dialog, "Save");
        };
        onDialog(fillInPack);
        desk->command("save_pack");
        onDialog([](QWidget& dialog) {
            addPack(dialog, "Cheap  <b>fast</b> 2.1");
            click(control(dialog, "keep_changes"));
            press(dialog, "Switch");
        });
        desk->command("choose_packs");
        QVERIFY(rules().patch == Value::object());
        QCOMPARE(costOf("warrior"), 7);

        must(desk->workspace().apply(
            "Cheap", {edit::PatchRules{must(parse_setting("units.scout.cost=7"))}}));
        QString complaint;
        onDialog([&](QWidget& dialog) {
            fillInPack(dialog);
            complaint = textAt(dialog, "complaint");
            press(dialog, "Cancel");
        });
        desk->command("save_pack");
        QVERIFY2(complaint.contains("this very pack"), qPrintable(complaint));
    }

    void the_help_shows_icons_and_follows_the_rules() {
        useMammoths();
        desk->command("rules_help");
        beginTyping((*desk)["help_search"], "mammoth");
        QCOMPARE(textAt(*desk->window, "help_title"), "Mammoth");
        QVERIFY(!control<QLabel>(*desk->window, "help_icon")->pixmap().isNull());
        shelf->write("Mammoths/rules.json", mammoths(137));
        VERIFY_SOON(
            control<QTextBrowser>(*desk->window, "help_page")->toPlainText().contains("137"));
        QCOMPARE(textAt(*desk->window, "help_title"), "Mammoth");
    }
};

}  // namespace

HEXMARCH_SUITE(ScenarioPacksTest);

}  // namespace hexmarch::test

#include "scenario_packs_test.moc"
