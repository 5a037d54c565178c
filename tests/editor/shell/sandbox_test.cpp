#include <QComboBox>
#include <QTableView>

#include "core/model/compare.h"
#include "core/text/event_words.h"
#include "editor/docks/panel.h"
#include "editor/kit/text.h"
#include "editor/workspace/run.h"
#include "tests/editor/support/desk.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

/// A panel that shows the selected player.
struct CountingPanel : Panel {
    explicit CountingPanel(Workspace& workspace) : Panel(workspace) {
        refreshOn(&Selection::playerChanged);
    }
    void refresh() override { ++refreshes; }

    int refreshes = 0;
};

/// Works on the sample scenario, as a first-time user would.
class SandboxTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Desk> desk;

    const Run& run() const { return *desk->workspace().run(); }
    bool happened(EventKind kind) const {
        return std::ranges::count(run().sandbox().events(), kind, &Event::kind) > 0;
    }
    std::string hash() const { return state_hash(desk->state()); }
    void step(const QString& button) const {
        click((*desk)[button]);
        desk->wait();
    }

private slots:
    void init() {
        desk = std::make_unique<Desk>();
        must(desk->window->welcome());
        click((*desk)["sandbox"]);
    }
    void cleanup() { desk.reset(); }

    void the_inspector_and_the_atlas_show_a_citys_people() {
        const City city = *desk->state().cities.begin();
        desk->workspace().jumpTo(city.at);
        desk->tab("Inspector");
        QVERIFY((*desk)["pyramid"]->accessibleName().contains(qs(city.name)));
        const QString lines = figureLines((*desk)["figures"]).join('\n');
        for (const char* part : {"Cultures", "Religions", "Occupations"}) {
            QVERIFY(lines.contains(QString("%1 %2").arg(part).arg(city.size * heads_per_citizen)));
        }

        const Tile field = desk->state().grid().neighbour(city.at, Side{1});
        const QColor plain = desk->colorAt(field);
        desk->command("atlas_population");
        QVERIFY(desk->colorAt(field) != plain);
    }

    void the_raiders_of_the_sample_capture_pillage_and_attack_at_once() {
        QCOMPARE(control<QComboBox>(*desk->window, "mover")->currentText(), "Barbarians");
        const QList<QWidget*> options = (*desk)["decision_dock"]->findChildren<QWidget*>("option");
        QCOMPARE(options.size(), 9);
        for (const QWidget* option : options) QVERIFY(!textAt(*option, "why").isEmpty());
        QCOMPARE(textAt(*options[0], "goal"), "Capture civilian");
        QCOMPARE(textAt(*options[0], "score").toInt(), run().upcoming()->decision.choice().score);

        for (int i = 0; i < 3; ++i) step("step_decision");
        QVERIFY(happened(EventKind::civilian_captured));
        QVERIFY(happened(EventKind::pillaged));
        QVERIFY(happened(EventKind::attacked));

        const Events events = run().sandbox().events();
        const Event& pillage = *std::ranges::find(events, EventKind::pillaged, &Event::kind);
        clickRow((*desk)["events"], qs(event_words(desk->state(), pillage)));
        QVERIFY(desk->workspace().selection().tile() == pillage.at);
    }

    void each_step_can_be_taken_back_and_repeats_exactly() {
        for (const char* button : {"step_decision", "step_turn", "step_round"}) {
            const std::string before = hash();
            step(button);
            const std::string after = hash();
            const Events events = run().sandbox().events();
            QVERIFY(after != before);
            step("step_back");
            QCOMPARE(hash(), before);
            step(button);
            QCOMPARE(hash(), after);
            QVERIFY(run().sandbox().events() == events);
        }
        QCOMPARE(desk->state().header.turn, desk->workspace().document().state().header.turn + 2);
    }

    void design_is_untouched_until_edit_from_here() {
        click((*desk)["design"]);
        desk->take("relief", "Hill");
        desk->stroke({desk->at(11, 7)});
        const std::string designed = hash();

        click((*desk)["sandbox"]);
        step("step_turn");
        desk->key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(hash(), designed);
        step("step_turn");
        const std::string played = hash();
        click((*desk)["design"]);
        QCOMPARE(hash(), designed);
        QCOMPARE(desk->history().count(), 1);

        click((*desk)["sandbox"]);
        click((*desk)["edit_from_here"]);
        QCOMPARE(desk->workspace().mode(), Mode::design);
        QCOMPARE(hash(), played);
        desk->key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(hash(), designed);
    }

    void a_running_game_refuses_changes_and_stops_when_told() {
        const int first_turn = desk->state().header.turn;
        click((*desk)["run"]);
        VERIFY_SOON(desk->state().header.turn > first_turn + 1);
        VERIFY_REFUSED(desk->workspace().apply("Rename", {edit::SetHeader{}}), "stop the game");
        click((*desk)["run"]);
        QVERIFY(!run().busy());
        const std::string stopped = hash();
        flushEvents();  // The last turn's word that it is done must not start another.
        QVERIFY(!run().busy());
        QCOMPARE(hash(), stopped);

        click((*desk)["run"]);
        click((*desk)["restart"]);
        QVERIFY(desk->state() == desk->workspace().document().state());
        QVERIFY(!run().busy());
    }

    void any_player_can_be_given_the_turn() {
        pick((*desk)["mover"], "Egypt");
        QVERIFY(textAt(*desk->window, "subject").startsWith("Egypt:"));
    }

    void diffusion_follows_a_treaty_on_the_copy_at_once() {
        const Value full = Value::object({{"diffusion", Value::object({{"max", 100}})}});
        QVERIFY(desk->workspace().apply("Tune", {edit::PatchRules{full}}));
        const QStringList before = figureLines((*desk)["diffusion_terms"]);
        for (const char* line : {"Greece 126", "Phoenicia 45", "Egypt 0", "Gaul 54",
                                 "Open borders 45", "Sidar (theirs) ×0.75", "Cap 120%"}) {
            QVERIFY2(before.contains(line), qPrintable(before.join('\n')));
        }
        QCOMPARE(textAt(*desk->window, "bonus"), "+56%");

        desk->tab("Treaties");
        clickCell(control<QTableView>(*desk->window, "treaty_grid"), 0, 1);
        tick((*desk)["relation/treaties"], "Open borders");
        QVERIFY(figureLines((*desk)["diffusion_terms"]).contains("Greece 0"));
        QCOMPARE(textAt(*desk->window, "bonus"), "+24%");
        QVERIFY(!desk->workspace().document().modified());
    }

    void a_layer_colours_the_map_and_lists_the_sources_of_a_tile() {
        const Tile beside_antium = desk->at(14, 10);
        const QColor plain = desk->colorAt(beside_antium);
        click((*desk)["layer_loot"]);
        QVERIFY(desk->colorAt(beside_antium) != plain);
        desk->stroke({beside_antium});
        const int value = influence_map(desk->workspace().lensView(),
                                        InfluenceLayer::loot)[beside_antium.index()];
        const QStringList lines = figureLines((*desk)["sources"]);
        QCOMPARE(lines.front(), QString("Loot at (14, 10) %1").arg(value));
        QVERIFY(value > 0 && lines.join(' ').contains("Farm"));
    }

    void fog_hides_what_the_chosen_player_has_not_seen() {
        const Tile desert = desk->at(32, 14);
        click((*desk)["follow"]);
        desk->window->map().centreOn(desert);
        const int lit = desk->colorAt(desert).lightness();
        pick((*desk)["viewer"], "Gaul");
        click((*desk)["fog"]);
        QVERIFY(desk->colorAt(desert).lightness() < lit / 2);
        desk->stroke({desert});
        QCOMPARE(textAt(*desk->window, "hovered"), "Unexplored");
        click((*desk)["design"]);
        QVERIFY(desk->workspace().visible().fog->empty());
    }

    void the_title_names_the_game_that_sandbox_shows() {
        Workspace& workspace = desk->workspace();
        workspace.setMode(Mode::design);
        desk->take("relief", "Hill");
        desk->stroke({desk->at(11, 7)});
        const QString scenario = workspace.document().title() + "[*] – Hexmarch";
        workspace.setMode(Mode::sandbox);
        QCOMPARE(desk->window->windowTitle(), scenario);
        QVERIFY(desk->window->isWindowModified());

        GameState other = desk->state();
        other.header.name = "Another Game";
        workspace.debug(Sandbox(other));
        QCOMPARE(desk->window->windowTitle(), "Another Game[*] – Hexmarch");
        QVERIFY(!desk->window->isWindowModified());

        workspace.setMode(Mode::design);
        QCOMPARE(desk->window->windowTitle(), scenario);
        QVERIFY(desk->window->isWindowModified());

        workspace.setMode(Mode::sandbox);
        step("restart");
        QCOMPARE(desk->window->windowTitle(), scenario);
        QVERIFY(desk->window->isWindowModified());
    }

    void nothing_of_the_lens_stays_on_the_map_in_another_mode() {
        const MapContent& shown = desk->window->map().content();
        const auto has_lens = [&] {
            return shown.heat || !shown.links.empty() || shown.highlights.contains(Highlight::area);
        };
        desk->workspace().viewOptions().setLens(
            {.layer = InfluenceLayer::loot, .camps = true, .flows = true});
        QVERIFY(shown.heat && !shown.links.empty() && !shown.arrows.empty());
        desk->workspace().setMode(Mode::design);
        QVERIFY(!has_lens() && shown.arrows.empty());
        desk->workspace().setMode(Mode::sandbox);
        QVERIFY(has_lens());
        must(desk->window->match().playScenario());
        QVERIFY(!has_lens());
    }

    void hovering_hands_the_map_the_same_state_and_heat_map() {
        click((*desk)["layer_loot"]);
        MapView& map = desk->window->map();
        const MapContent before = map.content();
        emit map.hovered({.tile = desk->at(14, 10)});
        QVERIFY(map.content().cursor != before.cursor);
        QVERIFY(map.content().state == before.state && map.content().heat == before.heat);
    }

    void a_panel_refreshes_only_for_what_it_shows() {
        Workspace& workspace = desk->workspace();
        CountingPanel panel(workspace);
        flushEvents();
        QCOMPARE(panel.refreshes, 1);
        workspace.viewOptions().setLens({.layer = InfluenceLayer::loot, .fog = true});
        workspace.selection().select(desk->at(14, 10));
        flushEvents();
        QCOMPARE(panel.refreshes, 1);
        workspace.selection().selectPlayer(PlayerId(2));
        flushEvents();
        QCOMPARE(panel.refreshes, 2);
        step("step_decision");
        QCOMPARE(panel.refreshes, 3);
    }

    void the_inspector_explains_all_that_is_on_a_tile() {
        desk->tab("Inspector");
        desk->stroke({desk->at(13, 10)});
        const QString lines = figureLines((*desk)["figures"]).join('\n');
        for (const char* part : {"Spearman 13", "Antium", "Tile (13, 10)", "Rome", "Monument"}) {
            QVERIFY2(lines.contains(part), part);
        }
    }
};

}  // namespace

HEXMARCH_SUITE(SandboxTest);

}  // namespace hexmarch::test

#include "sandbox_test.moc"
