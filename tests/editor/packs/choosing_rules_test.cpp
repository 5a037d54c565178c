// Choosing the rules of new worlds, games and experiments.

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QQuickItem>
#include <QSettings>
#include <QSpinBox>

#include "editor/design/dialogs/new_world.h"
#include "editor/play/current_match.h"
#include "tests/editor/network/guest.h"
#include "tests/editor/packs/pack_shelf.h"
#include "tests/editor/sandbox/lab_bench.h"

namespace hexmarch::test {
namespace {

class ChoosingRulesTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view atlantis = R"({
        "eras": {"sunken": {"name": "Sunken"}},
        "techs": {"diving": {"era": "sunken", "cost": 900, "needs": ["sailing"]}},
        "civilizations": {"atlantis": {"name": "Atlantis", "color": "#3090c0", "cities": ["Poseidonia"]}},
        "units": {"warrior": {"icon": "red.svg"}}})";

    static void stockWithAtlantis(const PackShelf& shelf) {
        shelf.write("Atlantis/red.svg",
                    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8'><rect width='8' "
                    "height='8' fill='#f00'/></svg>");
        shelf.known("Atlantis", atlantis);
    }
    static bool lists(const QWidget& root, const QString& box, const QString& entry) {
        return control<QComboBox>(root, box)->findText(entry) >= 0;
    }

private slots:
    void a_new_world_is_made_under_a_stack_and_follows_its_files() {
        QSettings().clear();
        const PackShelf shelf;
        stockWithAtlantis(shelf);
        shelf.known("Cheap", R"({"units": {"scout": {"cost": 3}}})");
        NewWorldDialog dialog(nullptr, standard_rules());
        dialog.show();
        activate(dialog);
        for (const auto& [name, value] : {std::pair("width", 24), {"height", 16}, {"players", 2}})
            fillIn(dialog, name, value);
        QVERIFY(!lists(dialog, "era", "Sunken"));
        onDialog([](QWidget& stack) {
            addPack(stack, "Atlantis");
            addPack(stack, "Cheap");
            press(stack, "OK");
        });
        pick(control(dialog, "rules_choice"), "Choose packs…");
        QCOMPARE(control<QComboBox>(dialog, "rules_choice")->currentText(), "Atlantis 1 + Cheap 1");
        QVERIFY(lists(dialog, "era", "Sunken"));

        shelf.write("Cheap/rules.json", R"({"units": {"scout": {"cost": "low"}}})");
        VERIFY_SOON(dialog.findChild<QLabel*>("rules_complaint")->isVisible());
        QVERIFY(textAt(dialog, "rules_complaint").contains("units.scout.cost"));
        keepPicture(dialog, "packs_new_world");
        shelf.write("Cheap/rules.json", R"({"units": {"scout": {"cost": 4}}})");
        VERIFY_SOON(dialog.findChild<QLabel*>("rules_complaint")->isHidden());
        QVERIFY(comesToSay(dialog, "Choose a world"));
        const Ruleset& rules = *dialog.chosen().rules;
        QCOMPARE(rules[rules.units.find("scout")].cost, 4);
    }

    void another_ruleset_keeps_what_the_user_has_set_for_a_new_game() {
        const Guest me;
        const PackShelf shelf;
        shelf.known("Short", R"({"victory": {"turn_limit": 77, "culture": false}})");
        me.command("new_game");
        me.choose("difficulty", "Hard");
        const auto wins = [&](const QString& way) {
            return me.item("win_" + way).property("on").toBool();
        };
        QVERIFY(wins("science") && wins("culture"));
        me.press("win_science");

        me.choose("rules_choice", "Short 1");
        QCOMPARE(me.label("difficulty/value"), "Hard");
        QVERIFY(!wins("science"));
        // What was left alone follows the ruleset.
        QVERIFY(!wins("culture"));
        QCOMPARE(me.label("turn_limit"), "77");

        me.fill("turn_limit", "90");
        me.choose("rules_choice", "standard-1");
        QVERIFY(!wins("science") && wins("culture"));
        QCOMPARE(me.label("turn_limit"), "90");
    }

    void play_offers_only_what_the_rules_allow_and_names_what_an_import_lost() {
        const Guest me;
        const PackShelf shelf;
        shelf.known("Lossy", R"({
            "buildings": {"grand_academy": {"wins": null}},
            "civilizations": {"gaul": {"lost": ["Druids"]}},
            "policies": {
                "tradition": {"lost": ["Spies"]},
                "liberty": {"available": {"none": [{"type": "turn", "at_least": 0}]}}}})");
        me.command("new_game");
        me.choose("size", "Duel, 32×20");
        QVERIFY(me.shows("win_science"));
        me.choose("rules_choice", "Lossy 1");
        QVERIFY(!me.shows("win_science") && me.shows("win_culture"));
        me.press("civilization_gaul");
        QVERIFY(me.read("civilization").contains("Lost on import: Druids"));

        me.press("start_game");
        VERIFY_SOON(me.window->match().isOpen());
        me.waitForTurn();
        me.press("show_policies");
        QVERIFY(me.read("policy_tradition").contains("Lost on import: Spies"));
        QVERIFY(!me.shows("policy_liberty") && me.shows("policy_honor"));
    }

    void a_game_under_a_pack_shows_its_icons_to_a_guest_who_lacks_it() {
        Guest host;
        Guest guest;
        {
            const PackShelf shelf;
            stockWithAtlantis(shelf);
            activate(*host.window);
            host.command("host_game");
            host.choose("size", "Duel, 32×20");
            host.press("civilization_gaul");
            host.choose("rules_choice", "Atlantis 1");
            host.press("seat_2");
            host.press("civilization_atlantis");
            host.picture("packs_new_game");
            host.press("start_game");
        }
        QVERIFY(host.comesToRead("side_atlantis", "Copy invite"));
        QVERIFY(host.shows("side_gaul"));
        host.press("side_atlantis/copy");
        activate(*guest.window);
        guest.join(QGuiApplication::clipboard()->text());
        QVERIFY(guest.comesToRead("side_atlantis", "you"));
        guest.press("ready");
        QVERIFY(host.comesToRead("side_atlantis", "Ready"));
        activate(*host.window);
        host.press("start");
        QVERIFY(guest.comesToRead("turn", "Atlantis"));
        activate(*guest.window);
        guest.picture("packs_guest");
        guest.command("rules_help");
        guest.fill("help_search", "warrior");
        guest.picture("packs_help");
        const QQuickItem& icon = guest.item("help_icon");
        const QImage shown = guest.window->map().grabMap();
        QCOMPARE(shown.pixelColor(icon.mapToScene(icon.boundingRect().center()).toPoint() *
                                  shown.devicePixelRatio()),
                 QColor(Qt::red));
    }

    void an_experiment_keeps_its_rules_in_its_file() {
        QSettings().clear();
        const PackShelf shelf;
        stockWithAtlantis(shelf);
        const QString file = shelf.path("question.json");
        {
            const LabBench lab;
            pick(lab["rules_choice"], "Atlantis 1");
            pick(lab["era"], "Sunken");
            keepPicture(*lab["era"]->window(), "packs_experiment");
            lab.choose("save_experiment", file);
        }
        QVERIFY(QDir(shelf.path("Atlantis")).removeRecursively());
        const LabBench lab;
        lab.choose("open_experiment", file);
        QCOMPARE(control<QComboBox>(lab.window, "rules_choice")->currentText(), "Atlantis 1");
        QCOMPARE(control<QComboBox>(lab.window, "era")->currentText(), "Sunken");
        pick(lab["rules_choice"], "standard-1");
        QVERIFY(!lists(lab.window, "era", "Sunken"));
        QVERIFY(textAt(lab.window, "plan").contains("Under standard-1"));
    }
};

}  // namespace

HEXMARCH_SUITE(ChoosingRulesTest);

}  // namespace hexmarch::test

#include "choosing_rules_test.moc"
