#include <set>

#include <QQuickItem>

#include "editor/kit/text.h"
#include "editor/play/current_match.h"
#include "editor/play/quick/face.h"
#include "tests/editor/play/sitter.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

/// One game on a new world, from the front door to a victory. The player follows the big button
/// and the light bulbs, and gives no order but by a click or a key.
class WorkflowPlayerTest : public QObject {
    Q_OBJECT

    static constexpr int last_turn = 90;
    std::unique_ptr<Sitter> me;
    std::set<QString> met_;  ///< The captions of the big button, and the titles of the cards.

    static play::Face faceOf(const QQuickItem* item) {
        return item->property("face").value<play::Face>();
    }

    /// Of the controls whose names begin so: the advised one, or else the first that can be
    /// clicked.
    bool pressBest(const QString& prefix) const {
        QQuickItem* best = nullptr;
        for (QQuickItem* item : me->items()) {
            if (!item->objectName().startsWith(prefix) || !faceOf(item).clickable()) continue;
            if (!best || (faceOf(item).advised && !faceOf(best).advised)) best = item;
        }
        if (best) me->press(*best);
        return best != nullptr;
    }

    /// Settlers while there is room for them, then wonders, and else what is advised.
    void chooseProduction() const {
        constexpr int cities_wanted = 7;
        const SeatView& view = me->view();
        const Item settler{view.rules().units.find("settler")};
        auto planned = std::ssize(view.holdings().cities) +
                       std::ranges::count(view.units(), settler.unit, &Unit::type);
        for (const City& city : view.cities()) planned += std::ranges::count(city.queue, settler);
        if (view.turn() > 3 && planned < cities_wanted && pressBest("build_settler")) return;
        for (const Building& building : view.rules().buildings) {
            const bool in_capital = me->label("city_name") == "Roma";
            if (building.wonder && in_capital && pressBest("build_" + qs(building.key))) return;
        }
        pressBest("build_");
    }

    void commandUnit() const {
        // From the first idle unit, whichever the window has moved on to by itself.
        me->key(Qt::Key_Escape);
        me->key(Qt::Key_N);
        for (const char* control :
             {"site", "do_use_ability", "do_automate", "do_explore", "do_fortify", "do_skip"}) {
            const bool guards =
                control == QString("do_explore") && me->label("unit_card") != "Scout";
            if (!guards && pressBest(control)) return;
        }
    }

    void attend(const QString& chore) {
        if (chore.contains("need")) return commandUnit();
        me->press("main_button");
        if (met_.insert(chore).second) me->picture("game_" + chore.toLower().replace(' ', '_'));
        if (chore.startsWith("Answer")) me->press("decline");
        if (chore == "Make a choice") pressBest("option_");
        if (chore == "Choose production") chooseProduction();
        if (chore.contains("research") || chore.contains("tech")) pressBest("tech_");
        if (chore == "Adopt a policy") pressBest("policy_");
        if (chore.contains("pantheon") || chore.contains("belief")) pressBest("belief_");
        if (chore == "Choose a great person") pressBest("great_");
        if (chore == "Promote a unit") pressBest("promote_");
        if (me->shows("close_screen") || me->shows("close_city")) me->key(Qt::Key_Escape);
    }

    void playTurn() {
        constexpr int most_chores = 40;
        for (int chores = 0; chores < most_chores && !me->shows("verdict"); ++chores) {
            const QString chore = me->label("main_button");
            if (chore == "End turn") break;
            if (chore == "Carry on" && met_.insert(me->label("moment/tale_title")).second)
                me->picture(QString("game_moment_%1").arg(met_.size()));
            chore == "Carry on" || chore.startsWith("Skip") ? me->press("main_button")
                                                            : attend(chore);
        }
        if (me->shows("verdict")) return;
        QCOMPARE(me->label("main_button"), "End turn");
        me->press("main_button");
        me->waitForTurn();
    }

    void playUntil(int turn) {
        while (!QTest::currentTestFailed() && me->view().turn() < turn && !me->shows("verdict"))
            playTurn();
    }

private slots:
    void initTestCase() { me = std::make_unique<Sitter>(); }
    void cleanupTestCase() { me.reset(); }

    void a_game_is_begun_at_the_front_door() {
        must(me->window->welcome());
        me->window->openFrontDoor();
        me->picture("front_door");
        me->press("door_new_game");
        me->choose("size", "Duel, 32×20");
        me->choose("shape", "Pangaea");
        me->choose("difficulty", qs(me->state().rules->difficulties.begin()->name));
        me->choose("speed", "Quick, 67%");
        me->fill("seed", "3");
        me->choose("barbarians", "Off");
        me->fill("turn_limit", QString::number(last_turn));
        me->press("civilization_rome");
        me->picture("new_game");
        me->press("start_game");
        VERIFY_SOON(me->window->match().isOpen());
        me->waitForTurn();
        QCOMPARE(me->label("turn"), "Rome · Turn 0");
        QVERIFY(me->view().cities().empty());
        me->picture("game_start");
    }

    void the_realm_grows_and_meets_its_rival() {
        playUntil(50);
        me->dismissMoments();
        QVERIFY(me->view().cities().size() > 1);
        QVERIFY(!me->view().rivals().empty());
        for (const char* seen :
             {"Choose production", "Choose research", "Adopt a policy", "First contact"})
            QVERIFY2(met_.contains(seen), seen);
    }

    void every_screen_fits() {
        me->picture("game_map");
        me->openCity(me->view().holdings().capital);
        me->picture("game_city");
        me->key(Qt::Key_Escape);
        for (const char* screen : {"research", "policies", "court", "religion", "diplomacy",
                                   "victory", "graphs", "news", "help", "overview"}) {
            me->press(QString("show_") + screen);
            me->picture(QString("game_") + screen);
        }
        for (const char* table : {"units", "resources", "deals", "wonders", "standings"}) {
            me->press(QString("tab_") + table);
            me->picture(QString("game_overview_") + table);
        }
        me->key(Qt::Key_Escape);
    }

    void it_is_left_continued_won_and_replayed() {
        me->press("game_menu");
        me->picture("game_menu");
        me->press("leave_game");
        VERIFY_SOON(me->shows("save_picture"));
        me->picture("front_door_again");
        me->press("door_continue");
        QCOMPARE(me->view().turn(), 50);
        playUntil(last_turn);
        me->picture("game_won");
        QVERIFY2(me->label("verdict/banner_title") == "Victory", qPrintable(me->read("ranking")));

        me->press("replay");
        me->press("replay_fast");
        VERIFY_SOON(me->label("replay_caption") == QString("Turn %1").arg(me->view().turn()));
        me->picture("game_replay");
        QVERIFY2(me->read("captions").contains("founds"), qPrintable(me->read("captions")));
    }
};

}  // namespace

HEXMARCH_SUITE(WorkflowPlayerTest);

}  // namespace hexmarch::test

#include "workflow_player_test.moc"
