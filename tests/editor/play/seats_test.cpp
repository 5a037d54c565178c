#include <set>

#include "core/model/compare.h"
#include "editor/kit/text.h"
#include "editor/play/current_match.h"
#include "editor/play/saves.h"
#include "tests/editor/play/quick_controls.h"
#include "tests/editor/play/sitter.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

QStringList ordersNeverGiven(const auto& steps) {
    std::set<std::size_t> given;
    for (const TimelineStep& step : steps) {
        const auto* decided = std::get_if<Decided>(&step);
        if (decided && !decided->orders.empty()) given.insert(decided->orders.back().index());
    }
    QStringList kinds;
    boost::mp11::mp_for_each<boost::mp11::mp_iota_c<std::variant_size_v<Order>>>([&](auto index) {
        if (!given.contains(index)) kinds << qs(std::variant_alternative_t<index, Order>::kind);
    });
    return kinds;
}

class SeatsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Sitter> me;

    QString readAll() const {
        emit me->window->map().hovered({});
        return me->read("hud");
    }

    /// All that the window tells the player: each screen, each breakdown, and what pointing each
    /// unit at each tile comes to.
    QStringList transcript() const {
        QStringList said{readAll()};
        for (const char* total : {"science", "gold", "culture", "happiness"}) {
            said << me->readBreakdown(QString("total_") + total);
        }
        for (const char* screen : {"research", "policies", "court", "religion", "diplomacy",
                                   "overview", "victory", "graphs", "news"}) {
            me->press(QString("show_") + screen);
            if (me->shows("war")) me->press("war");
            said << readAll();
        }
        me->key(Qt::Key_Escape);
        me->openCity(me->view().holdings().capital);
        for (const char* tab : {"citizens", "buildings", "people", "mood", "buy", "build"}) {
            me->press(QString("tab_") + tab);
            said << readAll();
        }
        for (const UnitId id : std::vector(me->view().holdings().units)) {
            me->select(id);
            said << readAll();
            QQuickItem& tips = me->item("pointer_tips");
            for (const Tile tile : me->view().grid().tiles()) {
                emit me->window->map().hovered({tile});
                said << textOf(tips);
            }
        }
        return said;
    }

private slots:
    void initTestCase() { me = std::make_unique<Sitter>(); }
    void cleanupTestCase() { me.reset(); }

    void the_help_opens_outside_a_game() {
        me->command("rules_help");
        auto* help = me->window->findChild<QWidget*>("help_window");
        QVERIFY(help && help->isVisible());
        QCOMPARE(help->findChild<QWidget*>("help_title")->property("text"), "First steps");
        help->close();
    }

    void every_kind_of_order_can_be_given() {
        Board board = Board::meadow(20, 10);
        board.set("people.enabled=false");
        const PlayerId rome = addPerson(board, "rome");
        const PlayerId tyre = board.player("tyre");
        board.teach(rome, {"pottery", "writing", "civil_service", "the_wheel"});
        Player& player = board.state.players[rome];
        player.gold = 5000;
        player.faith = 100;
        player.free_techs = player.free_policies = player.free_great_people = 1;
        const CityId capital = board.city(rome, 4, 4, 4);
        board.state.cities[capital].buildings = {board.id<BuildingId>("library")};
        board.state.cities[capital].religion = "Sun";
        const CityId conquest = board.city(rome, 9, 8);
        board.state.cities[conquest].taken_from = tyre;
        board.city(tyre, 17, 4);
        const CityId puppet = board.city(rome, 13, 8);
        board.state.cities[puppet].puppet = true;
        board.state.cities[puppet].buildings = {board.id<BuildingId>("granary")};
        board.meet(rome, addCityState(board, "delphi", 14, 1));
        const UnitId present = board.unit("warrior", rome, 13, 1);
        const UnitId paver = board.unit("worker", rome, 2, 6);
        board.unit("worker", rome, 3, 6);
        board.meet(rome, tyre).treaties = {Treaty::right_of_passage};
        board.state.proposals.add({{}, tyre, rome, {.treaties = {Treaty::open_borders}}});
        const UnitId settler = board.unit("settler", rome, 10, 1);
        const UnitId worker = board.unit("worker", rome, 3, 4);
        const UnitId spearman = board.unit("spearman", rome, 4, 5);
        const UnitId rider = board.unit("horseman", rome, 8, 4);
        const UnitId scout = board.unit("scout", rome, 1, 8);
        const UnitId scientist = board.unit("great_scientist", rome, 1, 1);
        board.state.units[rider].experience = 100;
        board.improve("farm", 8, 4);
        board.unit("brute", barbarians, 6, 4);
        board.state.story.events.add(
            {.then = {action::Choice{.player = rome, .options = {{"Yes"}}}}});
        me->sitAt(board);
        me->dismissMoments();
        me->press("option_1");

        const auto command = [&](UnitId unit, const QString& control) {
            me->select(unit);
            me->press(control);
        };
        const auto inScreen = [&](const QString& screen, const QStringList& controls) {
            if (me->shows("city_name")) me->key(Qt::Key_Escape);
            me->press("show_" + screen);
            for (const QString& control : controls) me->press(control);
            me->key(Qt::Key_Escape);
        };
        command(settler, "do_found_city");
        command(worker, "do_build_farm");
        command(spearman, "do_upgrade");
        command(spearman, "do_fortify");
        command(rider, "promote_shock");
        me->press("do_pillage");
        me->rightClick(board.at(7, 4));
        me->press("do_move");
        me->leftClick(board.at(6, 4));
        command(scout, "do_explore");
        command(scout, "do_disband");
        me->press("agree");
        command(paver, "do_swap");
        me->leftClick(board.at(3, 6));
        command(paver, "do_road_to");
        me->leftClick(board.at(6, 7));
        command(present, "do_give");
        me->press("agree");

        me->openCity(puppet);
        me->press("annex");
        me->press("agree");
        me->press("tab_buildings");
        me->press("sell_granary");
        me->press("agree");
        me->press("tab_build");

        me->openCity(capital);
        for (const Tile tile : {board.at(6, 4), board.at(5, 4)}) me->leftClick(tile);
        me->press("buy_tiles");
        me->picture("buying_tiles");
        me->leftClick(board.at(2, 4));
        for (const char* control : {"build_monument", "tab_buy", "buy_granary"}) me->press(control);
        me->picture("buying");
        me->press("tab_citizens");
        for (const char* control : {"focus_food", "more_scientist"}) me->press(control);
        me->openCity(conquest);
        me->press("raze");
        me->press("agree");

        inScreen("research", {"tech_mining", "tech_archery"});
        command(scientist, "do_use_ability");
        inScreen("policies", {"policy_tradition"});
        inScreen("court", {"great_great_engineer", "civic_scholarship", "religion_Sun"});
        inScreen("diplomacy",
                 {"accept", "defensive_pact", "propose", "cancel_open_borders", "confirm", "war",
                  "confirm", "rival_delphi", "gift_friendly", "protect"});
        inScreen("religion", {"belief_" + qs(board.rules()[me->view().open_beliefs().at(0)].key)});

        QCOMPARE(ordersNeverGiven(me->seat().match().history().open.steps), QStringList());
    }

    void unseen_facts_change_nothing_in_the_window() {
        Board board = Board::meadow(22, 7);
        board.set("people.enabled=true");
        const PlayerId rome = addPerson(board, "rome");
        const PlayerId tyre = board.player("tyre");
        const PlayerId stranger = board.player("atlantis");
        const Item scout{board.id<UnitTypeId>("scout")};
        City& capital = board.state.cities[board.city(rome, 2, 3, 3)];
        capital.queue = {scout};
        capital.progress[scout] = board.rules()[scout.unit].cost;
        board.unit("settler", rome, 4, 5);
        board.unit("archer", rome, 4, 2);
        board.unit("brute", barbarians, 6, 2);
        board.state.players[barbarians].control = Control::idle;
        board.state.players[rome].researching = board.id<TechId>("pottery");
        board.meet(rome, tyre).treaties = {Treaty::open_borders};
        for (const PlayerId id : {tyre, stranger}) board.teach(id, {"agriculture", "pottery"});
        board.city(tyre, 14, 3);
        board.city(stranger, 20, 1);

        Board twin = board;
        twin.state.players[stranger].name = "Mu";
        twin.state.players[stranger].color = "#123456";
        twin.state.players[tyre].gold = 900;
        twin.state.players[tyre].researching = twin.id<TechId>("mining");
        twin.meet(tyre, stranger).treaties = {Treaty::defensive_pact};
        twin.city(stranger, 9, 5, 9);
        twin.camp(9, 1);
        twin.unit("brute", barbarians, 7, 2);
        twin.unit("pikeman", stranger, 11, 0);
        twin.state.map.relief.set(twin.at(10, 2), Relief::mountain);
        twin.state.map.resource.set(twin.at(3, 3), twin.id<ResourceId>("iron"));

        const auto play = [&](const Board& on) {
            me->sitAt(on);
            me->endTurn();
            const QStringList said = transcript();
            me->hover(on.at(4, 3));
            me->window->map().showWholeMap();
            return std::pair(said, me->window->map().grabMap());
        };
        const auto [ours, our_map] = play(board);
        const auto [theirs, their_map] = play(twin);
        QVERIFY(ours.join('\n').contains("raised a Scout"));
        QCOMPARE(ours.size(), theirs.size());
        for (qsizetype i = 0; i < ours.size(); ++i) {
            QVERIFY2(ours[i] == theirs[i],
                     qPrintable(ours[i].right(700) + "\n--- against ---\n" + theirs[i].right(700)));
        }
        QVERIFY(our_map == their_map);

        twin.state.players[rome].gold = 1;
        QVERIFY(play(twin).first != ours);
    }

    void the_screen_is_covered_between_two_people() {
        Board board = Board::meadow(20, 5);
        board.city(addPerson(board, "rome"), 2, 2);
        board.city(addPerson(board, "tyre"), 17, 2);
        me->sitAt(board);
        me->press("sit_down");
        me->endTurn();
        me->picture("cover");
        QCOMPARE(me->label("cover_title"), "Tyre, it is your turn");
        QVERIFY(!me->shows("minimap") && !me->shows("top_bar"));
        me->key(Qt::Key_F2);
        QVERIFY(!me->shows("research_screen"));
        me->press("sit_down");
        QVERIFY(me->read("turn").contains("Tyre"));
    }

    void a_test_play_leaves_the_scenario_and_its_history_alone() {
        Board board = Board::meadow(20, 5);
        board.city(addPerson(board, "rome"), 2, 2);
        const PlayerId tyre = board.player("tyre");
        board.city(tyre, 17, 2);
        board.state.story.events.add({.then = {action::Message{tyre, "<b>Hold</b> the ford"}}});
        board.state.story.objectives.add(
            {.player = tyre, .text = "Last a while", .when = {condition::Turn{50}}});
        me->workspace().document().reset(board.state);
        must(me->workspace().apply("Camp", {edit::PutCamp{board.state.new_camp(board.at(9, 2))}}));
        const std::string scenario = state_hash(me->state());
        me->workspace().selection().selectPlayer(tyre);
        me->command("test_play");
        me->waitForTurn();
        me->picture("story");
        QCOMPARE(me->view().me().key, "tyre");
        QVERIFY(me->read("message").contains("<b>Hold</b> the ford"));
        me->press("dismiss");
        QVERIFY(!me->shows("message"));
        QVERIFY(me->read("objective").contains("Last a while"));

        me->endTurn(7);
        me->key(Qt::Key_1, Qt::ControlModifier);
        QCOMPARE(state_hash(me->state()), scenario);
        QCOMPARE(me->history().count(), 1);
        me->command("play");
        QVERIFY(me->read("turn").contains("Turn 7"));

        me->key(Qt::Key_F5);
        me->endTurn();
        me->key(Qt::Key_F9);
        QVERIFY(me->read("turn").contains("Turn 7"));
    }

    void a_save_that_cannot_be_loaded_leaves_the_game_as_it_was() {
        QFile file(play::newestQuickSave());
        QVERIFY(file.open(QFile::WriteOnly) && file.write("{\"format\": 3") > 0);
        file.close();
        const std::string before = state_hash(me->game().state());
        QString complaint;
        onDialog([&](QWidget& dialog) {
            complaint = dialog.property("text").toString();
            press(dialog, "OK");
        });
        me->command("quick_load");
        QVERIFY2(complaint.contains(QFileInfo(file).fileName() + ": line 1"),
                 qPrintable(complaint));
        QCOMPARE(state_hash(me->game().state()), before);
    }
};

}  // namespace

HEXMARCH_SUITE(SeatsTest);

}  // namespace hexmarch::test

#include "seats_test.moc"
