// Discoveries, city-states, religions and the court, as a designer places and edits them.

#include <QSpinBox>

#include "core/model/land.h"
#include "core/rules/load.h"
#include "editor/design/dialogs/world_form.h"
#include "tests/editor/story/author.h"

namespace hexmarch::test {
namespace {

class WiderWorldTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Author> me;
    Marches board;
    const PlayerId delphi{3};

    QWidget* the(const QString& path) const { return (*me)[path]; }
    const Player& rome() const { return me->state().players[board.rome]; }
    void placeDelphi() const {
        me->place("city_state", "Cultured", {6, 6});
        me->take("select");
    }
    QString inspected() const {
        me->tab("Inspector");
        return figureLines(the("figures")).join('\n');
    }

private slots:
    void initTestCase() {
        board.state.rules = standard_rules();
        me = std::make_unique<Author>();
    }
    void cleanupTestCase() { me.reset(); }
    void init() { me->open(board.state); }

    void wonders_and_ruins_have_a_tool_of_their_own() {
        me->take("feature");
        QVERIFY(me->lines("swatches").contains("Forest") &&
                !me->lines("swatches").contains("Uluru"));
        me->take("improvement");
        for (const Improvement& works : board.rules().improvements) {
            QCOMPARE(me->lines("swatches").contains(QString::fromStdString(works.name)),
                     !works.road && !works.clearing && !works.ruins);
        }
        me->place("wonder", "Uluru", {6, 2});
        me->place("wonder", "Ancient ruins", {7, 6});
        me->picture("design_wonders");
        const auto ground = [&](int x, int y) { return me->state().map.ground(me->at(x, y)); };
        QVERIFY(is_natural_wonder(board.rules(), ground(6, 2)));
        QVERIFY(has_ruins(board.rules(), ground(7, 6)));
        me->place("wonder", "Erase", {6, 2});
        QVERIFY(!ground(6, 2).feature);
        QCOMPARE(me->history().count(), 3);
    }

    void a_city_state_is_one_click_and_one_undo_step() {
        placeDelphi();
        me->place("city_state", "Kerma", {2, 7});
        QCOMPARE(me->history().undoText(), "Place Kerma");
        QCOMPARE(me->history().count(), 2);
        QVERIFY(me->workspace().selection().player() == board.rome);
        me->tab("Players");
        me->picture("design_city_states");
        QCOMPARE(me->lines("player_list"),
                 QStringList({"Rome", "Tyre", "City-states", "Delphi", "Kerma"}));
        QVERIFY(me->said("summary").contains("2 players, 2 city-states"));

        // A civilization that is added later is listed, and moves, among the civilizations.
        click(the("add_player"));
        type(QApplication::focusWidget(), "Ur");
        click(the("player_earlier"));
        QCOMPARE(me->lines("player_list"),
                 QStringList({"Rome", "Ur", "Tyre", "City-states", "Delphi", "Kerma"}));
        me->history().setIndex(0);
        QVERIFY(me->state() == board.state);
    }

    void influence_protection_and_quests_are_set_from_either_side() {
        placeDelphi();
        me->tab("Players");
        type(the("standing/influence"), "65");
        click(the("standing/protects"));
        pick(the("standing/quest"), "Clear a camp");
        const CityStateTie tie = rome().abroad.city_states.at(0);
        QVERIFY(tie.with == delphi && tie.favour == Favour::allied && tie.protects);
        QVERIFY(tie.quest.value().at == me->at(11, 7));

        clickRow(the("player_list"), "Delphi");
        pick(the("standing/quest"), "Get a luxury");
        pick(the("quest_form/luxury"), "Silk");
        me->picture("design_influence");
        QVERIFY(rome().abroad.city_states.at(0).quest.value().luxury ==
                board.id<ResourceId>("silk"));
        pick(the("standing/with"), "Tyre");
        const int steps = me->history().count();
        type(the("standing/influence"), "80");
        QCOMPARE(me->history().count(), steps + 1);
        QVERIFY(rome().abroad.city_states.at(0).favour == Favour::friendly);

        me->workspace().selection().selectPlayer(board.tyre);
        QVERIFY(inspected().contains("Influence with Delphi each turn -"));
    }

    void a_religion_gets_its_beliefs_and_presses_on_its_neighbours() {
        GameState scenario = board.state;
        scenario.players[board.rome].religion = scenario.cities[board.roma].religion = "Sol";
        scenario.cities.add({.name = "Ostia", .owner = board.rome, .at = board.at(3, 2)});
        me->open(scenario);
        me->tab("Game");
        click(the("add_creed"));
        const Belief& belief = board.rules()[BeliefId(0)];
        toggle(the("creed/beliefs"), {QString::fromStdString(belief.name)});
        me->picture("design_religion");
        QVERIFY(me->state().header.creeds == std::vector{Creed(board.rome, "Sol", {BeliefId(0)})});
        me->workspace().selection().select(me->at(3, 2));
        QVERIFY(inspected().contains("Pressure of Sol"));
        QVERIFY(inspected().contains("Discontent each turn"));
        me->tab("Game");
        click(the("creed/delete"));
        QVERIFY(me->state().header.creeds.empty());
    }

    void decrees_discontent_and_puppets_are_in_the_forms() {
        me->tab("Players");
        click(the("add_decree"));
        pick(the("decree/dilemma"), "The First Fruits");
        type(the("decree/until"), "33");
        QVERIFY(rome().court.decrees.at(0).dilemma == board.id<DilemmaId>("first_fruits"));
        QCOMPARE(rome().court.decrees.at(0).until, 33);
        click(the("player/more"));
        QVERIFY(the("player/abroad.natural_wonders")->isVisible());
        click(the("player/more"));

        me->tab("Properties");
        me->workspace().selection().select(me->at(2, 2));
        type(the("city/discontent"), "55");
        type(the("city/resists_until"), "4");
        click(the("city/puppet"));
        me->picture("design_city");
        const City& city = me->state().cities[board.roma];
        QVERIFY(city.discontent == 55 && city.resists_until == 4 && city.puppet);
    }

    void the_turn_limit_is_typed_as_stated_at_any_speed() {
        me->tab("Game");
        pick(the("pace/speed"), "Epic, 150%");
        type(the("victory/turn_limit"), "100");
        QCOMPARE(me->state().rules->victory.turn_limit, 150);
        QCOMPARE(the("victory/turn_limit")->property("value").toInt(), 100);
    }

    void a_new_world_takes_speed_teams_and_city_states() {
        WorldForm form(standard_rules());
        form.show();
        QVERIFY(!form.options().city_states && form.options().teams == 0);
        pick(control(form, "speed"), "Quick, 67%");
        fillIn(form, "teams", 2);
        fillIn(form, "city_states", 5);
        const worldgen::BuildOptions options = form.options();
        QVERIFY(options.speed == "quick" && options.teams == 2 && options.city_states == 5);
    }
};

}  // namespace

HEXMARCH_SUITE(WiderWorldTest);

}  // namespace hexmarch::test

#include "wider_world_test.moc"
