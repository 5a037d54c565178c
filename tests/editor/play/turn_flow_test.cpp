#include <QQuickItem>
#include <QQuickWindow>
#include <QTemporaryDir>

#include "core/model/compare.h"
#include "editor/kit/text.h"
#include "editor/play/saves.h"
#include "tests/editor/play/sitter.h"
#include "tests/support/suite.h"

#define VERIFY_SAYS(path, part) QVERIFY2(me->read(path).contains(part), qPrintable(me->read(path)))

namespace hexmarch::test {
namespace {

/// What a turn may bring, on small boards on which each thing is sure to happen.
class TurnFlowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Sitter> me;

    std::string hash() const { return state_hash(me->game().state()); }
    const Player& mine() const { return me->view().me(); }

    void adopt(const QStringList& policies) const {
        me->press("show_policies");
        for (const QString& policy : policies) me->press("policy_" + policy);
        me->picture("policies");
        me->key(Qt::Key_Escape);
    }

    void autoplay(int turns, const QStringList& switched) const {
        me->press("autoplay");
        for (const QString& alarm : switched) me->press("dialog/" + alarm);
        me->fill("turns", QString::number(turns));
        me->picture("autoplay");
        me->press("agree");
        me->waitForTurn();
        me->dismissMoments();
    }

    /// Turn after turn, until `done`: strikes the tile if the unit can, and else closes in on it.
    void assault(const std::vector<UnitId>& units, Tile target,
                 const std::function<bool()>& done) const {
        for (int turn = 0; turn < 15 && !done(); ++turn) {
            for (const UnitId id : units) {
                if (done() || !me->view().unit(id)) continue;
                me->select(id);
                const Unit& unit = *me->view().unit(id);
                const bool in_reach = me->view().aim(unit, target).has_value();
                me->rightClick(in_reach ? target : me->view().grid().line(unit.at, target)[1]);
            }
            if (!done()) me->endTurn();
        }
    }

private slots:
    void initTestCase() { me = std::make_unique<Sitter>(); }
    void cleanupTestCase() { me.reset(); }

    void a_new_game_is_chosen_and_its_capital_founded() {
        must(me->window->welcome());
        me->command("play");
        me->press("door_new_game");
        me->fill("seed", "7");
        me->choose("size", "Duel, 32×20");
        me->fill("players", "3");
        for (const char* control :
             {"seat_1/control", "seat_2/control", "seat_2", "civilization_egypt", "seat_3",
              "civilization_gaul", "win_culture"})
            me->press(control);
        me->choose("difficulty", "Hard");
        me->choose("barbarians", "Raging");
        me->choose("diffusion", "Off");
        me->choose("speed", "Epic, 150%");
        me->choose("teams", "2");
        me->fill("city_states", "1");
        me->press("start_game");
        VERIFY_SOON(me->window->match().isOpen());
        me->waitForTurn();
        const Ruleset& rules = me->view().rules();
        VERIFY_SAYS("turn", "Egypt · Turn 0");
        QCOMPARE(name_of(me->game().state(), PlayerId(3)), "Gaul");
        QCOMPARE(rules[me->game()[PlayerId(1)].difficulty].key, "hard");
        QCOMPARE(rules.barbarians.level, BarbarianLevel::raging);
        QCOMPARE(rules.diffusion.model, DiffusionModel::off);
        QVERIFY(!rules.victory.culture && rules.victory.science);
        QCOMPARE(rules.pace.speed, "epic");
        QCOMPARE(me->game().team_of(PlayerId(1)), me->game().team_of(PlayerId(3)));
        QCOMPARE(me->game().state().major_teams().size(), 2);
        QCOMPARE(me->game().state().minor_players().size(), 1);

        for (int units = 0; units < 3 && !me->shows("site"); ++units) me->key(Qt::Key_N);
        me->picture("sites");
        VERIFY_SAYS("unit_options", "Site 1");
        VERIFY_SAYS("unit_options", "Site 2");
        VERIFY_SAYS("site", " food");
        me->key(Qt::Key_B);
        VERIFY_SAYS("city_name", "Thebes");

        me->press("build_scout");
        QVERIFY(!me->shows("build_monument"));
        me->press("build_obelisk");
        me->picture("city");
        QCOMPARE(me->view().cities().front().queue.size(), 2U);
        VERIFY_SAYS("queued_scout", "turn");
        me->key(Qt::Key_F2);
        me->press("tech_mathematics");
        me->picture("research");
        QVERIFY(me->read("research_plan")
                    .contains(QRegularExpression(
                        R"(The wheel \(\d+ turns\).*Mathematics \(\d+ turns\))")));
        QCOMPARE(rules[mine().research_queue.back()].key, "mathematics");
    }

    void a_scout_travels_halts_and_explores_and_misclicks_are_undone() {
        Board board = Board::meadow(22, 9);
        const PlayerId rome = addPerson(board, "rome");
        const UnitId scout = board.unit("scout", rome, 3, 4);
        const UnitId rider = board.unit("horseman", rome, 2, 4);
        board.unit("brute", barbarians, 9, 5);
        board.camp(9, 5);
        for (const Tile tile : board.state.grid().within(board.at(2, 4), 3)) {
            board.state.teams[board.state.team_of(rome)].explored.set(tile, true);
        }
        me->sitAt(board);

        const std::string before = hash();
        me->select(rider);
        for (const Tile tile : {board.at(1, 4), board.at(1, 3), board.at(2, 3)})
            me->rightClick(tile);
        QCOMPARE(me->game()[rider].at, board.at(2, 3));
        for (int i = 0; i < 3; ++i) me->key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(hash(), before);

        me->select(scout);
        me->hover(board.at(12, 4));
        me->picture("path");
        QCOMPARE(must(me->view().aim(me->game()[scout], board.at(12, 4))).stops.size(), 5U);
        me->rightClick(board.at(12, 4));
        me->key(Qt::Key_Z, Qt::ControlModifier);
        VERIFY_SAYS("refusal", "revealed something new");
        while (me->game()[scout].destination) me->endTurn();
        QVERIFY(me->game()[scout].at != board.at(12, 4));
        VERIFY_SAYS("notices", "Your Scout halted");

        const Tile halt = me->game()[scout].at;
        me->select(scout);
        me->press("do_explore");
        me->endTurn();
        QVERIFY(me->game()[scout].at != halt);
        QCOMPARE(me->game()[scout].role, Role::explorer);
    }

    void the_button_leads_through_open_choices_and_farms_are_built() {
        Board board = Board::meadow(9, 9);
        const PlayerId rome = addPerson(board, "rome");
        board.city(rome, 4, 4, 2);
        const UnitId worker = board.unit("worker", rome, 5, 4);
        board.improve("farm", 3, 4);
        board.state.map.pillaged.set(board.at(3, 4), true);
        me->sitAt(board);

        const auto follow = [&](const QString& caption, const QString& choice) {
            VERIFY_SAYS("main_button", caption);
            me->key(Qt::Key_Return);
            me->press(choice);
            me->key(Qt::Key_Escape);
        };
        follow("Choose production", "build_monument");
        follow("Choose research", "tech_pottery");
        follow("A unit needs orders", "do_build_farm");
        VERIFY_SAYS("main_button", "End turn");
        me->press("main_button");
        me->waitForTurn();
        VERIFY_SAYS("turn", "Turn 1");

        const auto look = [&](int x, const QString& words) {
            me->hover(board.at(x, 4));
            VERIFY_SAYS("tile_words", words);
        };
        look(5, "Farm (unfinished)");
        look(3, "Farm (pillaged)");
        while (me->game()[worker].job) me->endTurn();
        look(5, "3 food\nFarm\n");
    }

    void raiders_take_a_worker_and_pay_for_it() {
        Board board = Board::meadow(26, 11);
        board.set("barbarians.spawn_camps=true");
        board.set("barbarians.camp_chance=100");
        const PlayerId rome = addPerson(board, "rome");
        board.city(rome, 4, 5, 3);
        board.state.players[rome].free_policies = 1;
        const UnitId worker = board.unit("worker", rome, 5, 5);
        const UnitId pikeman = board.unit("pikeman", rome, 3, 5);
        const UnitId raider = board.unit("brute", barbarians, 7, 5, 20);
        board.unit("brute", barbarians, 9, 5);
        const CampId camp = board.camp(9, 5);
        board.reveal(rome);
        me->sitAt(board);
        adopt({"honor"});

        me->key(Qt::Key_Return, Qt::ShiftModifier);
        me->waitForTurn();
        VERIFY_SAYS("main_button", "Skip their moves");
        me->press("main_button");
        VERIFY_SAYS("notice_civilian_captured", "Barbarians captured a Worker");
        const Tile news = std::ranges::find(me->seat().briefing().news, EventKind::camp_appeared,
                                            [](const NewsItem& item) { return item.event.kind; })
                              ->event.at;
        me->press("notice_camp_appeared");
        me->window->map().grabMap();
        QVERIFY(me->window->map().rect().contains(me->window->map().positionOf(news)));

        me->select(pikeman);
        me->hover(me->game()[raider].at);
        me->picture("forecast");
        VERIFY_SAYS("odds", "A certain kill");
        VERIFY_SAYS("attacker", "Honor +33%");
        QCOMPARE(me->game()[worker].owner, barbarians);

        me->endTurn();
        VERIFY_SAYS("notice_moved", "led your Worker away to the");
        me->picture("raid");
        const int gold = mine().gold;
        assault({pikeman}, board.at(9, 5), [&] { return !me->game().state().camps.find(camp); });
        VERIFY_SAYS("notices", "and you gain 8 culture");
        VERIFY_SAYS("notice_camp_cleared", "found 25 gold");
        QVERIFY(mine().gold >= gold + 25);
        QCOMPARE(me->game()[worker].owner, rome);
    }

    void a_free_settler_arrives_at_a_crowded_capital() {
        Board board = Board::meadow(9, 9);
        const PlayerId rome = addPerson(board, "rome");
        board.city(rome, 4, 4, 3);
        for (const Tile tile : board.state.grid().within(board.at(4, 4), 1)) {
            const auto [x, y] = board.state.grid().coord(tile);
            board.unit("worker", rome, x, y);
        }
        board.state.players[rome].free_policies = 3;
        me->sitAt(board);
        adopt({"liberty", "republic", "collective_rule"});
        VERIFY_SAYS("notice_unit_raised", "Settler");
        QCOMPARE(
            std::ranges::count(me->view().units(), board.id<UnitTypeId>("settler"), &Unit::type),
            1);
    }

    void treaties_are_previewed_and_totals_name_no_stranger() {
        Board board = Board::meadow(26, 7);
        board.set("diffusion.max=100");
        const PlayerId rome = addPerson(board, "rome");
        const PlayerId tyre = board.player("tyre");
        const PlayerId stranger = board.player("atlantis");
        for (const PlayerId id : {rome, tyre, stranger}) board.city(id, 11 * id.value - 9, 3, 3);
        for (const PlayerId id : {tyre, stranger}) board.teach(id, {"agriculture", "pottery"});
        board.state.players[tyre].control = Control::ai;
        board.state.players[rome].researching = board.id<TechId>("pottery");
        board.meet(rome, tyre);
        board.state.proposals.add({{}, tyre, rome, {.treaties = {Treaty::open_borders}}});
        me->sitAt(board);

        VERIFY_SAYS("main_button", "Answer Tyre");
        me->press("main_button");
        me->picture("offer");
        VERIFY_SAYS("our_research", "0 → 55");
        VERIFY_SAYS("their_research", "0 → 55");
        VERIFY_SAYS("total_diffusion", "+0%");
        me->press("accept");
        VERIFY_SAYS("total_diffusion", "+27%");

        const QString research = me->readBreakdown("total_diffusion");
        QVERIFY(research.contains("Open borders 45") && research.contains("1 team not yet met"));
        for (const char* total : {"science", "gold", "culture", "faith", "happiness"}) {
            const QString sources = me->readBreakdown(QString("total_") + total);
            QVERIFY(sources.contains(total, Qt::CaseInsensitive) && !sources.contains("Atlantis"));
        }

        me->fill("take_gold_per_turn", "900");
        me->key(Qt::Key_Return);
        me->press("propose");
        VERIFY_SAYS("answer", "Tyre turned down your demand");
        me->key(Qt::Key_Escape);
        QVERIFY(!me->shows("answer"));
        me->endTurn();
        me->press("show_diplomacy");
        me->picture("answer");
        VERIFY_SAYS("answer", "Tyre turned down");
    }

    void a_lost_wonder_is_told_paid_and_replaced() {
        Board board = Board::meadow(20, 5);
        const Item wonder{.building = board.id<BuildingId>("stonehenge")};
        const PlayerId rome = addPerson(board, "rome");
        for (const PlayerId id : {rome, board.player("tyre")}) {
            board.teach(id, {"calendar"});
            City& city = board.state.cities[board.city(id, id == rome ? 2 : 17, 2)];
            city.queue = {wonder};
            city.progress[wonder] = id == rome ? 40 : board.rules()[wonder.building].cost;
        }
        me->sitAt(board);
        me->endTurn();
        VERIFY_SAYS("notice_wonder_lost", "lost the race for Stonehenge and was paid");
        QVERIFY(mine().gold > 40);
        VERIFY_SAYS("main_button", "Choose production");
        me->press("notice_wonder_lost");
        QVERIFY(me->shows("build_monument") && !me->shows("build_stonehenge"));
    }

    void a_war_is_previewed_and_a_city_taken() {
        Board board = Board::meadow(22, 9);
        board.set("people.enabled=true");
        const PlayerId rome = addPerson(board, "rome");
        const PlayerId tyre = board.player("tyre");
        const PlayerId gaul = board.player("gaul");
        board.city(rome, 2, 4, 4);
        board.city(tyre, 14, 4, 3);
        board.city(gaul, 20, 4);
        const CityId sidon = board.city(tyre, 8, 4, 6);
        const std::vector army{board.unit("trebuchet", rome, 6, 4),
                               board.unit("pikeman", rome, 6, 3),
                               board.unit("pikeman", rome, 6, 5)};
        board.meet(rome, tyre).treaties = {Treaty::open_borders};
        board.meet(rome, gaul);
        board.meet(tyre, gaul).treaties = {Treaty::defensive_pact};
        me->sitAt(board);

        me->press("show_diplomacy");
        me->press("war");
        me->picture("war");
        VERIFY_SAYS("preview", "Open borders between you and Tyre would end");
        VERIFY_SAYS("preview",
                    "You would go to war with Gaul, as Gaul has a defensive pact with Tyre");
        QVERIFY(!me->shows("strangers"));
        QVERIFY(!me->game().at_war(rome, tyre));
        me->press("confirm");
        me->key(Qt::Key_Escape);
        assault(army, board.at(8, 4), [&] { return me->game()[sidon].owner == rome; });
        VERIFY_SAYS("choice", "The fate of");
        me->picture("fate");
        me->press("option_1");

        me->openCity(me->view().known().city(board.at(8, 4))->id);
        me->press("tab_people");
        me->picture("people");
        VERIFY_SAYS("city_page", "Tyre");
        QVERIFY(me->view().unrest_figure(*me->view().known().city(board.at(8, 4))).value < 0);
        me->press("raze");
        me->press("cancel");
        QVERIFY(!me->game()[sidon].razing);
        me->press("raze");
        me->press("agree");
        VERIFY_SAYS("growth", "Being razed");
    }

    void the_help_explains_diffusion_a_unit_and_a_wonder() {
        me->key(Qt::Key_F1);
        for (const auto& [query, words] : {std::pair("diffusion", "The scores are averaged"),
                                           std::pair("spearman", "against mounted units"),
                                           std::pair("pyramids", "Gives 2 Workers")}) {
            me->fill("help_search", query);
            QCOMPARE(me->label("help_title").toLower(), query);
            VERIFY_SAYS("help_page", words);
            me->picture(QString("help_") + query);
        }
    }

    void a_tech_is_looked_up_again_after_reading_on() {
        Board board = Board::meadow(9, 9);
        board.city(addPerson(board, "rome"), 4, 4);
        me->sitAt(board);
        for (const char* query : {"spearman", "pyramids"}) {
            me->press("show_research");
            me->press("tech_pottery", Qt::RightButton);
            VERIFY_SAYS("help_title", "Pottery");
            me->fill("help_search", query);
            QCOMPARE(me->label("help_title").toLower(), query);
        }
    }

    void a_game_is_autoplayed_saved_resumed_finished_and_replayed() {
        Board board(std::vector<std::string>(7, "gghgpfggg^gpg"));
        board.set("victory.turn_limit=85");
        board.set("people.enabled=true");
        const PlayerId rome = addPerson(board, "rome");
        const PlayerId tyre = board.player("tyre");
        board.city(rome, 3, 3, 3);
        board.city(tyre, 11, 3);
        const UnitId worker = board.unit("worker", rome, 4, 3);
        board.state.story.events.add(
            {.when = {condition::Turn{26}}, .then = {action::SetTreaties{rome, tyre, true}}});
        me->sitAt(board);
        me->select(worker);
        me->press("do_automate");
        QCOMPARE(me->game()[worker].role, Role::worker);
        autoplay(20, {});
        VERIFY_SAYS("turn", "Turn 20");
        VERIFY_SAYS("fold_news", "News since turn ");
        autoplay(20, {});
        VERIFY_SAYS("turn", "Turn 26");
        VERIFY_SAYS("remark", "Autoplay stopped");

        const QTemporaryDir folder;
        const QString path = folder.filePath("用户 game.hexmarch");
        me->openCity(me->view().holdings().capital);
        me->press("focus_gold");
        me->picture("citizens");
        me->chooseFile("save_game", path);
        const std::string saved = hash();
        me->endTurn(2);
        const std::string later = hash();
        QVERIFY(me->window->close());
        QCOMPARE(play::titleOfSave(play::recentSaves().front()), "Autosave, turn 28");

        me = std::make_unique<Sitter>();
        me->command("play");
        me->chooseFile("load_game", path);
        QCOMPARE(hash(), saved);
        me->endTurn(2);
        QCOMPARE(hash(), later);
        for (const char* screen : {"court", "victory", "graphs"}) {
            me->press(QString("show_") + screen);
            me->picture(screen);
        }
        me->key(Qt::Key_Escape);

        autoplay(100, {"war", "city_lost", "unrest"});
        me->picture("ending");
        VERIFY_SAYS("verdict", "Victory");
        VERIFY_SAYS("ranking", "Rome won by score on turn 85");
        QVERIFY(me->shows("chart"));
        const auto& entries = me->seat().match().history().entries;
        const std::string eighty = std::ranges::find(entries, 79, &HistoryEntry::turn)->hash;
        me->press("replay");
        me->press("replay_run");
        QQuickItem& slider = me->item("replay_turn");
        QTest::mouseClick(
            slider.window(), Qt::LeftButton, {},
            slider.mapToScene({slider.width() * 80 / 85, slider.height() / 2}).toPoint());
        VERIFY_SOON(me->label("replay_caption") == "Turn 80");
        me->picture("replay");
        me->press("open_in_design");
        QCOMPARE(me->workspace().mode(), Mode::design);
        QCOMPARE(state_hash(me->state()), eighty);
    }
};

}  // namespace

HEXMARCH_SUITE(TurnFlowTest);

}  // namespace hexmarch::test

#include "turn_flow_test.moc"
