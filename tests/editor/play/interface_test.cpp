#include <QQuickItem>
#include <QQuickWindow>
#include <QSignalSpy>

#include "editor/kit/look.h"
#include "editor/kit/text.h"
#include "editor/play/current_match.h"
#include "editor/play/saves.h"
#include "tests/editor/play/quick_controls.h"
#include "tests/editor/play/sitter.h"
#include "tests/support/suite.h"

#define VERIFY_HAS(path, part) QVERIFY2(me->read(path).contains(part), qPrintable(me->read(path)))

namespace hexmarch::test {
namespace {

/// What floats over the map: how it is reached, set up and read.
class InterfaceTest : public QObject {
    Q_OBJECT

    static constexpr PlayerId rome{1};
    static constexpr PlayerId tyre{2};
    std::unique_ptr<Sitter> me;

    static Board twoRealms() {
        Board board = Board::meadow(30, 9);
        board.city(addPerson(board, "rome"), 4, 4, 2);
        board.state.cities[board.city(rome, 9, 4, 5)].name = "Veii";
        board.city(board.player("tyre"), 26, 4, 3);
        board.state.players[tyre].control = Control::ai;
        board.state.players[rome].gold = 900;
        board.meet(rome, tyre);
        return board;
    }

    void tabTo(const QString& path) const {
        for (int tabs = 0; tabs < 200 && !me->item(path).property("keyed").toBool(); ++tabs)
            me->key(Qt::Key_Tab);
        QVERIFY2(me->item(path).property("keyed").toBool(), qPrintable(path));
    }

    QPointF placeOf(const QString& path) const {
        me->picture("placed");
        return me->item(path).mapToScene({});
    }

private slots:
    void init() { me = std::make_unique<Sitter>(); }
    void cleanup() { me.reset(); }

    void a_city_is_run_and_a_unit_moved_by_keys_alone() {
        Board board = twoRealms();
        const UnitId warrior = board.unit("warrior", rome, 6, 6);
        me->sitAt(board);
        me->key(Qt::Key_Right, Qt::ShiftModifier);
        VERIFY_HAS("tile_words", "Grassland");
        me->key(Qt::Key_Return, Qt::ControlModifier);
        VERIFY_SOON(me->game()[warrior].at == board.at(7, 6));

        me->key(Qt::Key_Return);
        tabTo("build_monument");
        me->picture("keyboard");
        me->key(Qt::Key_Return);
        QVERIFY(me->shows("queued_monument"));
        tabTo("total_gold");
        me->key(Qt::Key_Space);
        me->picture("breakdown");
        VERIFY_HAS("popup", "Gold");
        me->key(Qt::Key_Escape);
        QVERIFY(!me->shows("popup") && me->shows("city_panel"));
    }

    void typing_arrives_after_the_window_manager_takes_the_keyboard_from_the_map() {
        me->sitAt(twoRealms());
        me->press("autoplay");
        QWindow* frame = me->window->windowHandle();
        for (QWindow* focused : {me->window->map().mapWindow(), frame}) {
            focused->requestActivate();
            VERIFY_SOON(QGuiApplication::focusWindow() == focused);
        }
        QTest::keyClick(frame, Qt::Key_7);
        QCOMPARE(me->label("turns"), "7");
    }

    void the_list_of_builds_stays_put_and_prices_show_only_when_buying() {
        me->sitAt(twoRealms());
        me->openCity(CityId(1));
        const auto prices = [&] {
            return std::ranges::count(me->window->map().content().notes, NoteIcon::price,
                                      &TileNote::icon);
        };
        const QPointF place = placeOf("build_monument");
        for (const char* item : {"build_warrior", "build_scout", "build_monument", "build_worker"})
            me->press(item);
        QCOMPARE(me->view().city(CityId(1))->queue.size(), 4U);
        QCOMPARE(placeOf("build_monument"), place);
        QCOMPARE(prices(), 0);
        QVERIFY(!me->shows("buy_warrior"));
        me->press("buy_tiles");
        QVERIFY(prices() > 0);
        me->key(Qt::Key_Escape);
        QCOMPARE(prices(), 0);
        QVERIFY(me->window->map().content().city_strengths.at(CityId(1)) > 0);
    }

    void the_words_on_a_tile_go_when_its_city_opens() {
        me->sitAt(twoRealms());
        me->hover(me->view().city(CityId(1))->at);
        QVERIFY(me->shows("tile_words"));
        me->openCity(CityId(1));
        QVERIFY(me->shows("city_panel") && !me->shows("tile_words"));
    }

    void what_a_city_cannot_build_yet_is_locked_and_says_why() {
        Board board = twoRealms();
        board.state.cities[CityId(1)].size = 1;
        me->sitAt(board);
        me->openCity(CityId(1));
        VERIFY_HAS("build_settler", "(greyed)");
        VERIFY_HAS("build_settler", "size");
    }

    void an_offer_is_answered_as_it_is_put_together_and_can_be_made_to_work() {
        Board board = twoRealms();
        board.teach(tyre, {"agriculture", "pottery", "mining", "archery", "writing", "masonry"});
        board.meet(tyre, board.player("gaul")).war = true;
        board.meet(rome, PlayerId(3));
        board.city(PlayerId(3), 18, 1);
        me->sitAt(board);
        me->press("show_diplomacy");
        VERIFY_HAS("profile", "Their trust in you");
        VERIFY_HAS("bond", "Gaul\nAt war");
        QVERIFY(me->shows("our_research") && !me->shows("inclination"));
        me->press("open_borders");
        me->picture("sounding");
        VERIFY_HAS("inclination", "They would refuse");
        VERIFY_HAS("preview", "What you would learn from us");
        QVERIFY(!me->read("preview").contains("×"));
        me->press("remedy");
        VERIFY_HAS("inclination", "They would accept");
        const int price = me->label("give_gold").toInt();
        me->fill("give_gold", QString::number(price - 1));
        VERIFY_HAS("inclination", "They would refuse");
        me->press("remedy");
        me->press("propose");
        QVERIFY(me->view().relation_with(tyre).has(Treaty::open_borders));
        QCOMPARE(me->view().me().gold, 900 - price);
    }

    void the_overview_sorts_and_leads_to_what_it_lists() {
        me->sitAt(twoRealms());
        me->key(Qt::Key_O);
        const auto veii_leads = [&] { return placeOf("row_Veii").y() < placeOf("row_Rome 1").y(); };
        QVERIFY(!veii_leads());
        me->press("sort_size");
        QVERIFY(veii_leads());
        me->press("sort_size");
        QVERIFY(!veii_leads());
        me->press("tab_standings");
        VERIFY_HAS("table", "Tyre");
        me->press("tab_cities");
        me->press("row_Veii");
        QCOMPARE(me->label("city_name"), "Veii");
    }

    void a_war_a_wonder_and_an_era_get_cards_and_the_news_is_kept() {
        Board board = twoRealms();
        const Item wonder{.building = board.id<BuildingId>("stonehenge")};
        const TechId drama = board.id<TechId>("drama");
        board.teach(rome, {"pottery", "calendar", "writing"});
        board.state.players[rome].researching = drama;
        board.state.players[rome].progress[drama] = Hundredths::whole(board.rules()[drama].cost);
        City& capital = board.state.cities[CityId(1)];
        capital.queue = {wonder};
        capital.progress[wonder] = board.rules()[wonder.building].cost;
        board.state.story.events.add(
            {.when = {condition::Turn{1}}, .then = {action::SetTreaties{tyre, rome, true}}});
        me->sitAt(board);
        me->key(Qt::Key_Return, Qt::ShiftModifier);
        me->waitForTurn();
        QStringList titles;
        while (me->shows("moment")) {
            titles << me->label("moment/tale_title");
            me->picture(QString("moment_%1").arg(titles.size()));
            me->key(Qt::Key_Return);
        }
        titles.sort();
        QCOMPARE(titles, QStringList({"Stonehenge", "The Classical era", "War with Tyre"}));

        me->endTurn(2);
        QVERIFY(!me->shows("notice_war"));
        me->key(Qt::Key_J);
        VERIFY_HAS("news_screen", "Tyre went to war with you");
        me->press("desk_realm");
        QVERIFY(!me->shows("notice_war") && me->shows("notice_tech_learned"));
    }

    void keys_and_colours_can_be_set() {
        me->sitAt(twoRealms());
        const QColor usual = colorOf(*me->window->map().content().state, rome);
        me->command("settings");
        me->picture("settings");
        me->press("color_blind");
        QVERIFY(colorOf(*me->window->map().content().state, rome) != usual);
        me->press("key_show_research");
        me->key(Qt::Key_G);
        VERIFY_HAS("complaint", "Grid");
        me->press("key_show_research");
        me->key(Qt::Key_K);
        me->press("agree");
        me->key(Qt::Key_F2);
        QVERIFY(!me->shows("research_screen"));
        me->key(Qt::Key_K);
        QVERIFY(me->shows("research_screen"));
    }

    void the_tutorial_starts_with_a_click_and_points_at_what_to_press() {
        me->window->openFrontDoor();
        me->press("tutorial");
        me->waitForTurn();
        me->picture("tutorial");
        QVERIFY(me->shows("do_found_city/spotlight"));
        me->press("do_found_city");
        me->press("dismiss");
        me->picture("tutorial_city");
        QVERIFY(me->shows("build_worker/spotlight"));
    }

    void a_new_game_remembers_its_choices_and_every_save_is_listed() {
        QVERIFY(play::saveFolder().removeRecursively());
        const Match match = must(Match::begin(twoRealms().state));
        for (int number = 0; number < 9; ++number)
            must(match.save(
                toPath(play::saveFolder().filePath(QString("kept %1.hexmarch").arg(number)))));
        me->window->openFrontDoor();
        me->press("door_saves");
        VERIFY_SOON(std::ranges::count(me->items(), "save_picture", &QObject::objectName) == 9);
        VERIFY_HAS("saved_game", "A world of 30×9");
        me->picture("saves");

        me->press("door_new_game");
        me->choose("size", "Duel, 32×20");
        me->press("civilization_egypt");
        VERIFY_HAS("uniques", "Obelisk");
        me->fill("seed", "x");
        me->press("start_game");
        VERIFY_HAS("complaint", "whole number");
        me->fill("seed", "3");
        me->press("start_game");
        VERIFY_SOON(me->window->match().isOpen());
        me->command("new_game");
        QCOMPARE(me->label("size/value"), "Duel, 32×20");
        QCOMPARE(me->label("seat_1"), "Egypt");
        me->key(Qt::Key_Escape);
        QVERIFY(!me->shows("new_game_page") && me->shows("top_bar"));
    }

    void an_idle_screen_draws_no_frame() {
        me->sitAt(twoRealms());
        me->openCity(CityId(1));
        const QSignalSpy frames(qobject_cast<QQuickWindow*>(me->window->map().mapWindow()),
                                &QQuickWindow::afterAnimating);
        // Longer than a cursor blinks or a tooltip waits.
        const auto falls_quiet = [&] {
            const qsizetype before = frames.size();
            QTest::qWait(1200);
            return frames.size() == before;
        };
        VERIFY_SOON(falls_quiet());
        me->key(Qt::Key_F1);
        VERIFY_SOON(falls_quiet());
    }
};

}  // namespace

HEXMARCH_SUITE(InterfaceTest);

}  // namespace hexmarch::test

#include "interface_test.moc"
