#include <QAbstractButton>
#include <QAbstractItemView>
#include <QLineEdit>

#include "core/rules/ai_weights.h"
#include "editor/kit/text.h"
#include "tests/editor/sandbox/tester.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

class DecisionsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Tester> me;

    QWidget* the(const QString& path) const { return (*me)[path]; }
    QAbstractItemView* list() const {
        return control<QAbstractItemView>(*me->window, "decision_list");
    }
    /// The different texts in one column of the list.
    QStringList column(int index) const {
        QStringList texts;
        const QAbstractItemModel* rows = list()->model();
        for (int row = 0; row < rows->rowCount(); ++row)
            texts << rows->index(row, index).data().toString();
        texts.removeDuplicates();
        return texts;
    }
    void playRounds(int rounds) const {
        while (rounds-- > 0) me->step("step_round");
    }

private slots:
    void init() {
        me = std::make_unique<Tester>();
        must(me->window->welcome());
        click(the("sandbox"));
    }
    void cleanup() { me.reset(); }

    void a_decision_is_found_and_a_click_goes_to_just_before_it() {
        const std::string start = me->hash();
        me->step("step_decision");
        const Decision second = me->upcoming();
        const std::string before = me->hash();
        playRounds(2);
        me->tab("Rules");
        me->tab("Decisions");
        QVERIFY(column(1).size() > 5);

        pick(the("decision_player"), "Barbarians");
        QCOMPARE(column(1), QStringList{"Barbarians"});
        pick(the("decision_goal"), titled(second.choice().goal));
        type(the("decision_search"), qs(second.subject).toLower());
        QCOMPARE(column(2), QStringList{qs(second.subject)});
        clickCell(list(), 0, 2);
        QCOMPARE(me->hash(), before);
        QVERIFY(before != start && me->upcoming() == second);
        QCOMPARE(me->said("decision_dock/subject"), "Barbarians: " + qs(second.subject));
        QCOMPARE(me->workspace().selection().tile(), me->state().units[second.unit].at);

        type(the("decision_search"), "no such words");
        QCOMPARE(me->said("decision_count"), "0 decisions");
    }

    void the_history_of_a_city_stays_when_the_selection_moves_on() {
        playRounds(8);
        me->tab("Decisions");
        pick(the("decision_subject"), "Production");
        QCOMPARE(column(2), QStringList{"Production"});
        clickCell(list(), 0, 2);
        const Tile tile = me->workspace().selection().tile();
        const QString city =
            nameOf(me->state(), *std::ranges::find(me->state().cities, tile, &City::at));
        QVERIFY(column(4).size() > 1);

        pick(the("decision_piece"), "History of " + city);
        const QStringList only{city + ' ' + qs(me->state().grid().label(tile))};
        QCOMPARE(column(4), only);
        me->workspace().selection().select(me->at(0, 0));
        flushEvents();
        QCOMPARE(column(4), only);
    }

    void a_score_opens_into_terms_whose_weights_are_changed_on_the_rules_tab() {
        const int score = me->upcoming().choice().score;
        click(the("decision_dock/option/open_terms"));
        auto* weight = control<QAbstractButton>(*me->window, "decision_dock/option/weight");
        QCOMPARE(weight->text(), QString("ai.goals.capture_civilian.score = %1").arg(score));
        click(weight);
        auto* value = the("rules")->findChildren<QLineEdit*>().back();
        QVERIFY(value->hasFocus());
        QCOMPARE(value->selectedText(), QString::number(score));
        type(value, "899");
        QCOMPARE(me->state().rules->ai->goals.capture_civilian.score, 899);

        me->tab("Decision");
        QCOMPARE(control<QAbstractButton>(*me->window, "decision_dock/option/weight")->text(),
                 "ai.goals.capture_civilian.score = 899");
    }

    void a_run_stops_on_a_figure_and_on_a_decision_of_the_empire() {
        me->tab("Stops");
        int most = 0;
        for (const Player& player : me->state().players) most = std::max(most, player.techs.size());
        pick(the("stops_dock/what"), "Figure: Techs");
        pick(the("stops_dock/side"), "above");
        type(the("stops_dock/bound"), QString::number(most));
        click(the("add_stop"));
        QCOMPARE(me->lines("stops"), QStringList{QString("Techs above %1").arg(most)});
        me->step("run");
        QVERIFY2(me->said("notice").contains(" has techs "), qPrintable(me->said("notice")));
        click(the("remove_stop"));

        pick(the("stops_dock/what"), "Role decision");
        pick(the("stops_dock/choice"), "Guard");
        click(the("add_stop"));
        QCOMPARE(me->lines("stops"), QStringList{"Role decision: Guard"});
        me->step("run");
        QCOMPARE(me->upcoming().subject + ": " + me->upcoming().choice().goal, "Role: guard");
    }
};

}  // namespace

HEXMARCH_SUITE(DecisionsTest);

}  // namespace hexmarch::test

#include "decisions_test.moc"
