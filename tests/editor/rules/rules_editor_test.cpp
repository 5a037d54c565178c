#include <QAbstractItemView>
#include <QColorDialog>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTextEdit>

#include "core/base/platform/files.h"
#include "core/rules/identity.h"
#include "core/rules/sections.h"
#include "core/text/effect_words.h"
#include "core/text/encyclopedia.h"
#include "editor/design/rules/model/tables.h"
#include "editor/document/samples.h"
#include "editor/kit/text.h"
#include "editor/sandbox/experiments/experiment_form.h"
#include "editor/sandbox/experiments/experiments_window.h"
#include "tests/editor/rules/rule_maker.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

GameState rivalTowns() {
    Board board = Board::meadow(16, 10);
    const PlayerId rome = board.player("rome");
    board.city(rome, 3, 4);
    board.city(board.player("egypt"), 12, 4);
    board.unit("horseman", rome, 5, 5);
    for (Player& player : board.state.players) player.control = Control::ai;
    return board.state;
}

class RulesEditorTest : public QObject {
    Q_OBJECT

    std::unique_ptr<RuleMaker> maker;

    const Ruleset& rules() const { return maker->rules(); }
    const UnitType& unit(std::string_view id) const { return rules()[rules().units.find(id)]; }
    bool needs(std::string_view tech, std::string_view need) const {
        return rules()[rules().techs.find(tech)].needs.contains(rules().techs.find(need));
    }
    double number(const QString& key) const {
        return qobject_cast<QDoubleSpinBox*>(maker->field(key))->value();
    }
    void showGraph() const {
        auto* tabs = control<QTabBar>(maker->editor(), "views");
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
    }
    void removeShown() const {
        onDialog([](QWidget& dialog) { press(dialog, "Remove"); });
        click(maker->part("remove_entry"));
    }
    /// Answers the question about changes that wait, and gives its text to `asked`.
    static void willAnswer(const QString& button, QString& asked) {
        onDialog([&asked, button](QWidget& dialog) {
            asked = qobject_cast<QMessageBox*>(&dialog)->text();
            press(dialog, button);
        });
    }
    QStringList markedEntries() const {
        const auto* model = control<QAbstractItemView>(maker->editor(), "entries")->model();
        QStringList marked;
        for (int row = 0; row < model->rowCount(); ++row) {
            const QModelIndex cell = model->index(row, 0);
            if (cell.data(Qt::ToolTipRole).toString().contains("not applied"))
                marked << cell.data().toString();
        }
        return marked;
    }
    const LabQuestion& labQuestion() const {
        return maker->window->findChild<ExperimentForm*>()->question();
    }

private slots:
    void init() { maker = std::make_unique<RuleMaker>(rivalTowns()); }
    void cleanup() { maker.reset(); }

    void every_table_takes_a_new_entry_a_copy_and_their_removal() {
        const std::string before = ruleset_hash(rules());
        for (const std::string_view table : table_names()) {
            const QString title = rules_editor::headingOf(table).title;
            const std::size_t count = rules_editor::linesOf(rules(), table).size();
            const int steps = maker->history().count();
            maker->open(title);
            RuleMaker::keep(maker->editor(), qs(table));
            if (count > 0) maker->duplicate("Twin");
            maker->add(title, "<b>Fresh</b>");
            QCOMPARE(maker->title(), "<b>Fresh</b>");
            const int added = count > 0 ? 2 : 1;
            QCOMPARE(rules_editor::linesOf(rules(), table).size(), count + added);
            removeShown();
            if (count > 0) {
                maker->open(title, "Twin");
                removeShown();
            }
            QCOMPARE(rules_editor::linesOf(rules(), table).size(), count);
            QCOMPARE(maker->history().count(), steps + 2 * added);
        }
        QCOMPARE(ruleset_hash(rules()), before);
    }

    void every_section_of_the_constants_has_a_form() {
        maker->open("Constants");
        const auto openSection = [&](const QString& section) {
            clickCell(control<QAbstractItemView>(maker->editor(), "entries"),
                      static_cast<int>(maker->lines("rules_editor/entries").indexOf(section)));
        };
        for (const QString& section : maker->lines("rules_editor/entries")) {
            openSection(section);
            QCOMPARE(maker->title(), section);
        }
        QCOMPARE(maker->history().count(), 0);
        openSection("Cities");
        type(maker->field("growth.base"), "21");
        QCOMPARE(rules().cities.growth.base, 21);
        RuleMaker::keep(maker->editor(), "constants");
        openSection("People");
        type(maker->field("occupations.clergy.war"), "-7");
        QCOMPARE(rules().people.occupations.at(Occupation::clergy).war, -7);
    }

    void a_change_is_one_step_and_undo_keeps_the_entry_in_view() {
        maker->take("unit");
        maker->open("Units", "Horseman");
        const int strength = maker->rules()[maker->rules().units.find("horseman")].strength;
        type(maker->field("name"), "Rider");
        type(maker->field("strength"), "15");
        QCOMPARE(maker->history().count(), 2);
        QCOMPARE(maker->history().undoText(), "Rider: Strength");
        QVERIFY(maker->lines("swatches").contains("Rider"));

        click(maker->part("undo_rule"));
        QCOMPARE(number("strength"), strength);
        click(maker->part("undo_rule"));
        QCOMPARE(maker->title(), "Horseman");
        QVERIFY(!maker->lines("swatches").contains("Rider"));
        click(maker->part("redo_rule"));
        QCOMPARE(maker->title(), "Rider");
    }

    void a_field_can_be_emptied_or_set_to_its_default() {
        maker->open("Units", "Horseman");
        type(maker->field("moves"), "2");
        pick(maker->field("resource"), "None");
        toggle(maker->field("abilities"), {"Takes no cover", "Can move after attacking"});
        QCOMPARE(unit("horseman").moves, 2);
        QVERIFY(!unit("horseman").resource);
        QVERIFY(unit("horseman").abilities.empty());
    }

    void a_refused_change_waits_for_the_one_that_makes_it_sound() {
        maker->open("Units", "Horseman");
        type(maker->field("ranged"), "9");
        QVERIFY(maker->refusal().contains("Horseman: ranged and range go together"));
        QCOMPARE(maker->history().count(), 0);
        RuleMaker::keep(maker->editor(), "refused");

        maker->open("Units", "Scout");
        QCOMPARE(maker->refusal(), "");
        maker->open("Units", "Horseman");
        QCOMPARE(number("ranged"), 9);
        type(maker->field("range"), "2");
        QCOMPARE(maker->refusal(), "");
        QCOMPARE(unit("horseman").ranged, 9);
        QCOMPARE(maker->history().count(), 1);

        type(maker->field("name"), " ");
        QVERIFY(maker->refusal().contains("needs a name"));
        click(maker->part("undo_rule"));
        QCOMPARE(maker->refusal(), "");
        QCOMPARE(maker->history().index(), 1);
    }

    void a_sound_change_is_not_held_up_by_one_that_waits() {
        maker->open("Units", "Horseman");
        type(maker->field("ranged"), "9");
        type(maker->field("sight"), "3");
        QCOMPARE(unit("horseman").sight, 3);
        QCOMPARE(unit("horseman").ranged, 0);
        QCOMPARE(number("ranged"), 9);
        type(maker->field("range"), "2");
        QCOMPARE(unit("horseman").ranged, 9);
        QCOMPARE(maker->history().count(), 2);
    }

    void a_change_that_waits_is_marked_and_a_save_says_that_it_is_left_out() {
        maker->open("Units", "Horseman");
        type(maker->field("ranged"), "9");
        maker->open("Units", "Scout");
        QCOMPARE(markedEntries(), QStringList{"Horseman"});
        QVERIFY(textAt(maker->editor(), "status").contains("not saved: the changes to Horseman"));
        RuleMaker::keep(maker->editor(), "waiting");

        const QTemporaryDir folder;
        maker->chooseFile("save_as", folder.filePath("waiting.hexmarch"));
        QVERIFY(textAt(maker->editor(), "status").contains("without the changes to Horseman"));

        activate(maker->editor());
        maker->open("Units", "Horseman");
        type(maker->field("range"), "2");
        QCOMPARE(markedEntries(), QStringList());
        QVERIFY(!textAt(maker->editor(), "status").contains("Horseman"));
        maker->command("save");
        QVERIFY(textAt(maker->editor(), "status").startsWith("Saved the scenario"));
    }

    void quitting_or_opening_asks_before_a_change_that_waits_is_lost() {
        maker->open("Units", "Horseman");
        type(maker->field("ranged"), "9");
        maker->open("Techs");
        maker->editor().close();
        QVERIFY(!maker->workspace().document().modified());

        QString asked;
        willAnswer("Cancel", asked);
        QVERIFY(!maker->window->close());
        QVERIFY2(asked.contains("changes to Horseman") && asked.contains("range go together"),
                 qPrintable(asked));

        willAnswer("Show Them", asked);
        maker->command("new");
        flushEvents();
        QCOMPARE(maker->title(), "Horseman");
        QCOMPARE(number("ranged"), 9);

        willAnswer("Discard Them", asked);
        maker->window->findChild<Files*>()->open(showcase_sample);
        flushEvents();
        QVERIFY(maker->state().grid().width() != rivalTowns().grid().width());
        QCOMPARE(markedEntries(), QStringList());
        QVERIFY(maker->window->close());
    }

    void nothing_is_asked_about_the_change_to_an_entry_that_is_gone() {
        maker->add("Units", "Hoplite");
        type(maker->field("ranged"), "9");
        QCOMPARE(markedEntries(), QStringList{"Hoplite"});
        maker->history().undo();
        QVERIFY(maker->window->close());
    }

    void the_search_finds_names_effects_and_constants() {
        const auto found = [&](const QString& words) {
            beginTyping(maker->part("search"), words);
            return maker->lines("rules_editor/entries");
        };
        QCOMPARE(found("no such thing"), QStringList());
        QCOMPARE(found("flank bonus"), QStringList{"Combat"});
        QVERIFY(found("+4 faith").contains("Stonehenge"));
        QCOMPARE(found("horse").front(), "Horses");
        RuleMaker::keep(maker->editor(), "search");
        clickRow(maker->part("entries"), "Horseback");
        QCOMPARE(maker->title(), "Horseback riding");
    }

    void an_effect_is_put_together_and_reads_as_in_the_help() {
        maker->add("Buildings", "Lyceum");

        RuleMaker::inDialog(maker->field("effects/add"), [&](QWidget& dialog) {
            pick(control(dialog, "stat"), "Once: free units");
            QVERIFY(textAt(dialog, "fault").contains("must name the unit"));
            pick(control(dialog, "stat"), "City: science");
            pick(control(dialog, "op"), "Adds that many percent");
            pick(control(dialog, "scope"), "Every city");
            RuleMaker::inDialog(control(dialog, "where.all/add"), [](QWidget& inner) {
                pick(control(inner, "type"), "Empire: knows a tech");
                pick(control(inner, "tech"), "Writing");
                RuleMaker::keep(inner, "requirement");
            });
            RuleMaker::keep(dialog, "effect");
            beginTyping(control(dialog, "amount"), "15");
        });
        const QString shown = textAt(maker->editor(), "effects/0/words");
        QCOMPARE(shown, "+15% science in every city if you know Writing");
        const std::vector<Article> help = encyclopedia(rules());
        QVERIFY(qs(std::ranges::find(help, "Lyceum", &Article::title)->body)
                    .remove('\\')
                    .contains("science in every city"));
        QCOMPARE(maker->history().count(), 2);

        click(maker->field("effects/0/remove"));
        QVERIFY(rules()[rules().buildings.find("lyceum")].effects.empty());
    }

    void every_statistic_and_requirement_on_offer_can_be_shown() {
        maker->open("Wonders");
        int sound = 0;
        RuleMaker::inDialog(maker->field("effects/add"), [&](QWidget& dialog) {
            auto* stats = control<QComboBox>(dialog, "stat");
            for (int row = stats->count() - 1; row >= 0; --row) {
                stats->setCurrentIndex(row);
                emit stats->activated(row);
                const auto* fault = dialog.findChild<QLabel*>("fault");
                QVERIFY2(!fault->isVisible() || fault->text().contains("must name"),
                         qPrintable(stats->currentText()));
                sound += fault->isVisible() ? 0 : 1;
            }
            RuleMaker::inDialog(control(dialog, "where.none/add"), [](QWidget& inner) {
                auto* kinds = control<QComboBox>(inner, "type");
                for (int row = kinds->count() - 1; row >= 0; --row) {
                    kinds->setCurrentIndex(row);
                    QVERIFY(!textAt(inner, "sentence").isEmpty());
                }
            });
        });
        QVERIFY(sound > 80);
    }

    void a_drag_in_the_graph_adds_and_removes_a_need_but_makes_no_cycle() {
        maker->open("Techs", "Pottery");
        QVERIFY(textAt(maker->editor(), "remark").contains("Granary"));
        showGraph();
        maker->drag("techs", "mining", "writing");
        QVERIFY(needs("writing", "mining"));
        RuleMaker::keep(maker->editor(), "tech_graph");
        maker->drag("techs", "pottery", "writing");
        QVERIFY(!needs("writing", "pottery"));
        QCOMPARE(maker->history().count(), 2);

        maker->drag("techs", "writing", "agriculture");
        QCOMPARE(textAt(maker->editor(), "status"),
                 "Agriculture cannot need Writing, as that would be a cycle: Writing needs Mining, "
                 "which needs Agriculture.");
        QCOMPARE(maker->history().count(), 2);

        maker->open("Policies");
        RuleMaker::keep(maker->editor(), "policy_graph");
        maker->drag("policies", "tradition", "liberty");
        QVERIFY(rules()[rules().policies.find("liberty")].needs.contains(
            rules().policies.find("tradition")));
    }

    void removing_lists_the_uses_and_undo_brings_all_back() {
        const GameState before = maker->state();
        maker->open("Units", "Horseman");
        onDialog([&](QWidget& dialog) {
            QCOMPARE(maker->lines("in_scenario").size(), 1);
            QVERIFY(maker->lines("in_scenario").front().contains("Horseman"));
            press(dialog, "Cancel");
        });
        click(maker->part("remove_entry"));
        QCOMPARE(maker->history().count(), 0);
        removeShown();
        QVERIFY(maker->state().units.empty());
        click(maker->part("undo_rule"));
        QVERIFY(maker->state() == before);
        QCOMPARE(maker->title(), "Horseman");

        maker->open("Techs", "Horseback");
        onDialog([&](QWidget& dialog) {
            RuleMaker::keep(dialog, "removal");
            QVERIFY(maker->lines("in_rules").contains("Units ▸ Horseman ▸ Tech"));
            press(dialog, "Remove");
        });
        click(maker->part("remove_entry"));
        QVERIFY(!unit("horseman").tech);

        maker->open("Improvements", "Road");
        onDialog([](QWidget& dialog) {
            QVERIFY(textAt(dialog, "refusal").contains("must be the road"));
            press(dialog, "Cancel");
        });
        click(maker->part("remove_entry"));
    }

    void a_new_entry_inherits_nothing_from_a_removed_one_of_its_name() {
        maker->open("Units", "Horseman");
        removeShown();
        maker->add("Units", "Horseman");
        QCOMPARE(unit("horseman_2").moves, 2);
        QVERIFY(!rules().units.find("horseman"));
    }

    void an_icon_comes_from_the_stock_and_a_bad_file_is_refused() {
        maker->open("Units", "Horseman");
        onDialog([](QWidget& dialog) {
            RuleMaker::keep(dialog, "stock_icons");
            clickRow(control(dialog, "stock_icons"), "Elephant");
        });
        click(maker->field("icon/stock"));
        QCOMPARE(unit("horseman").icon.text(), "unit-elephant");

        const QTemporaryDir folder;
        const QString path = folder.filePath("linked.svg");
        must(write_file(toPath(path),
                        "<svg xmlns='http://www.w3.org/2000/svg'><image href='other.png'/></svg>"));
        RuleMaker::willChoose(path);
        click(maker->field("icon/file"));
        QVERIFY(textAt(maker->editor(), "icon_refusal").startsWith("linked.svg cannot be used: "));
        QCOMPARE(maker->history().count(), 1);

        click(maker->field("icon/clear"));
        QVERIFY(!unit("horseman").icon);
    }

    void each_model_has_a_portrait_of_its_own() {
        maker->open("Units", "Horseman");
        std::vector<QImage> portraits;
        for (const std::string_view body : enum_names<Body>) {
            pick(maker->field("model.body"), titled(body));
            const QImage portrait =
                qobject_cast<QLabel*>(maker->field("portrait"))->pixmap().toImage();
            QCOMPARE(std::ranges::count(portraits, portrait), 0);
            portraits.push_back(portrait);
        }
        pick(maker->field("model.shield"), "No");
        QCOMPARE(unit("horseman").model.shield, false);
        pick(maker->field("model.shield"), "As suits the unit");
        QVERIFY(!unit("horseman").model.shield.has_value());
    }

    void a_civilization_gets_a_second_colour_leaders_and_a_start() {
        maker->add("Civilizations", "Numidia");
        RuleMaker::inDialog(maker->field("second_color/pick"), [](QWidget& dialog) {
            qobject_cast<QColorDialog*>(&dialog)->setCurrentColor("#112233");
        });
        beginTyping(maker->field("leaders"), "Masinissa");
        QTest::keyClick(maker->field("leaders"), Qt::Key_Return);
        QTest::keyClicks(maker->field("leaders"), "Jugurtha");
        RuleMaker::inDialog(maker->field("starts_near/add"), [](QWidget& dialog) {
            toggle(control(dialog, "terrains"), {"Desert"});
        });
        const Civilization& numidia = rules()[rules().civilizations.find("numidia")];
        QCOMPARE(numidia.second_color, "#112233");
        QCOMPARE(numidia.leaders, (std::vector<std::string>{"Masinissa", "Jugurtha"}));
        QVERIFY(numidia.starts_near.at(0).terrains.contains(rules().terrains.find("desert")));
        RuleMaker::keep(maker->editor(), "numidia");
    }

    void a_doubt_in_problems_opens_its_entry() {
        maker->add("Eras", "Renaissance");
        maker->open("Units");
        maker->editor().close();
        maker->tab("Problems");
        clickRow((*maker)["problem_list"], "Renaissance has no tech");
        QCOMPARE(maker->title(), "Renaissance");
    }

    void leaving_design_closes_the_editor() {
        const QWidget& editor = maker->editor();
        maker->workspace().setMode(Mode::sandbox);
        QVERIFY(!editor.isVisible());
        maker->command("edit_rules");
        QCOMPARE(maker->workspace().mode(), Mode::design);
    }

    void the_lab_has_a_new_soldier_fight_its_like() {
        maker->add("Units", "Pavisier");
        click(maker->part("ask_lab"));
        QCOMPARE(labQuestion().task, LabTask::combat);
        QCOMPARE(labQuestion().combat.units.back(), "pavisier");
        auto* lab = maker->window->findChild<ExperimentsWindow*>();
        VERIFY_SOON(control(*lab, "export")->isEnabled());
        const QString headlines = control<QTextEdit>(*lab, "headlines")->toPlainText();
        QVERIFY2(headlines.startsWith("For its cost, Pavisier takes place"), qPrintable(headlines));
        RuleMaker::keep(*lab, "lab_combat");
    }

    void the_lab_gives_any_other_entry_to_one_seat_data() {
        QTest::addColumn<QString>("table");
        QTest::addColumn<bool>("peopled");
        QTest::newRow("a wonder in the scenario") << "Wonders" << true;
        QTest::newRow("a tech in generated worlds") << "Techs" << false;
        QTest::newRow("a civilization") << "Civilizations" << true;
    }
    void the_lab_gives_any_other_entry_to_one_seat() {
        const QFETCH(QString, table);
        const QFETCH(bool, peopled);
        if (!peopled) maker->workspace().document().reset(Board::meadow(8, 8).state);
        maker->add(table, "Novelty");
        click(maker->part("ask_lab"));
        QCOMPARE(labQuestion().experiment.treatments.at(0).name, "novelty");
        QCOMPARE(labQuestion().experiment.scenario.has_value(), peopled);
        auto* lab = maker->window->findChild<ExperimentsWindow*>();
        RuleMaker::keep(*lab, "lab_" + table);
        QVERIFY2(control(*lab, "cancel")->isEnabled(), qPrintable(textAt(*lab, "plan")));
        click(control(*lab, "cancel"));
    }
};

}  // namespace

HEXMARCH_SUITE(RulesEditorTest);

}  // namespace hexmarch::test

#include "rules_editor_test.moc"
