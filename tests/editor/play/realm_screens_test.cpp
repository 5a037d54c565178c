#include "core/view/seat_city_states.h"
#include "core/view/seat_religion.h"
#include "editor/kit/text.h"
#include "tests/editor/play/sitter.h"
#include "tests/support/suite.h"

#define VERIFY_READS(path, part) QVERIFY2(me->read(path).contains(part), qPrintable(me->read(path)))

namespace hexmarch::test {
namespace {

class RealmScreensTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Sitter> me;

    bool has_chore(ChoreKind kind) const {
        return std::ranges::count(me->view().chores(), kind, &Chore::kind) > 0;
    }

private slots:
    void initTestCase() { me = std::make_unique<Sitter>(); }
    void cleanupTestCase() { me.reset(); }

    void soldiers_swap_watch_and_heal() {
        Board board = Board::meadow(12, 9);
        const PlayerId rome = addPerson(board, "rome");
        board.city(rome, 2, 4);
        const UnitId hurt = board.unit("warrior", rome, 6, 4, 70);
        const UnitId fresh = board.unit("spearman", rome, 7, 4);
        me->sitAt(board);
        me->select(hurt);
        me->hover(board.at(7, 4));
        VERIFY_READS("tile_words", "Right-click to swap");
        me->picture("soldier_orders");
        me->rightClick(board.at(7, 4));
        QCOMPARE(me->game()[hurt].at, board.at(7, 4));
        QCOMPARE(me->game()[fresh].at, board.at(6, 4));

        me->select(hurt);
        const int rate = me->view().healing_rate(*me->view().unit(hurt));
        const int turns = 1 + (30 + rate - 1) / rate;
        VERIFY_READS("do_heal", QString("in %1 turns").arg(turns));
        me->key(Qt::Key_H);
        me->select(fresh);
        QVERIFY(!me->shows("do_heal"));
        me->key(Qt::Key_L);
        QCOMPARE(me->game()[fresh].stance, Stance::alert);
        me->endTurn(turns - 1);
        QVERIFY(!has_chore(ChoreKind::unit));
        me->endTurn();
        QVERIFY(has_chore(ChoreKind::unit));
        VERIFY_READS("notices", "Your Warrior has healed");
    }

    void workers_clear_and_pave() {
        Board board(std::vector<std::string>(9, "gggggfgggggg"));
        const PlayerId rome = addPerson(board, "rome");
        for (const TechId tech : board.rules().techs.ids())
            board.state.players[rome].techs.insert(tech);
        board.city(rome, 4, 4);
        const UnitId feller = board.unit("worker", rome, 5, 4, 80);
        const UnitId paver = board.unit("worker", rome, 6, 4);
        me->sitAt(board);
        me->select(feller);
        me->picture("worker_orders");
        VERIFY_READS("do_build_clearing", "Removes the Forest, for");
        me->key(Qt::Key_X);
        me->select(paver);
        me->key(Qt::Key_T);
        me->hover(board.at(7, 4));
        me->leftClick(board.at(7, 4));
        me->select(paver);
        VERIFY_READS("unit_card", "Laying a road");
        for (int turn = 0; turn < 12 && (me->game()[paver].road_to || me->game()[feller].job);
             ++turn)
            me->endTurn();
        QVERIFY(!me->game().map().feature[board.at(5, 4)]);
        QCOMPARE(me->game().map().road[board.at(7, 4)], Road::intact);
    }

    void a_great_person_has_two_uses() {
        Board board = Board::meadow(9, 9);
        const PlayerId rome = addPerson(board, "rome");
        board.city(rome, 4, 4);
        const UnitId scientist = board.unit("great_scientist", rome, 5, 4);
        const UnitId stray = board.unit("great_merchant", rome, 1, 1);
        me->sitAt(board);
        me->select(stray);
        VERIFY_READS("do_build_customs_house", "(greyed)");
        VERIFY_READS("do_use_ability", "Trades in a city");
        me->select(scientist);
        me->picture("great_person");
        VERIFY_READS("do_use_ability", "Discover a tech");
        me->key(Qt::Key_I);
        QCOMPARE(me->game().map().improvement[board.at(5, 4)], board.id<ImprovementId>("academy"));
        QVERIFY(!me->view().unit(scientist));
    }

    void ruins_and_wonders_are_named_and_a_reward_chosen() {
        Board board = Board::meadow(12, 9);
        const PlayerId rome = addPerson(board, "rome");
        board.city(rome, 2, 4);
        const UnitId scout = board.unit("scout", rome, 6, 4);
        board.state.map.improvement.set(board.at(7, 4), board.rules().ruins);
        const auto features = board.rules().features.ids();
        const FeatureId wonder =
            *std::ranges::find_if(features, [&](FeatureId id) { return board.rules()[id].wonder; });
        board.state.map.feature.set(board.at(5, 4), wonder);
        me->sitAt(board);
        me->hover(board.at(5, 4));
        VERIFY_READS("tile_words", qs(board.rules()[wonder].name) + " (natural wonder)");
        me->select(scout);
        me->hover(board.at(7, 4));
        VERIFY_READS("tile_words", "chooses a reward");
        me->rightClick(board.at(7, 4));
        me->dismissMoments();
        me->picture("ruins");
        me->press("option_2");
        QVERIFY(me->shows("notice_ruins_explored") && me->shows("notice_wonder_found"));
        QVERIFY(!me->shows("choice"));
    }

    void a_pantheon_and_a_religion_are_chosen() {
        Board board = Board::meadow(20, 9);
        board.set("religion.pantheon_faith=15");
        board.set("religion.pantheon_step=5");
        const PlayerId rome = addPerson(board, "rome");
        const PlayerId stranger = board.player("atlantis");
        board.city(stranger, 18, 4);
        board.city(rome, 4, 4);
        board.state.players[rome].faith = 20;
        const auto beliefs = board.rules().beliefs.ids();
        const BeliefId taken = *std::ranges::find(
            beliefs, BeliefKind::pantheon, [&](BeliefId id) { return board.rules()[id].kind; });
        board.state.header.creeds = {{.founder = stranger, .beliefs = {taken}}};
        const UnitId prophet = board.unit("great_prophet", rome, 4, 4);
        const UnitId second = board.unit("great_prophet", rome, 5, 4);
        me->sitAt(board);
        const auto choose = [&] {
            me->press("belief_" + qs(board.rules()[me->view().open_beliefs().at(0)].key));
        };

        QVERIFY(has_chore(ChoreKind::pantheon));
        me->key(Qt::Key_F4, Qt::ShiftModifier);
        me->picture("pantheon");
        VERIFY_READS("pantheon_cost", "20 of 20 faith");
        VERIFY_READS("creed", "Founder unknown");
        VERIFY_READS("creed", qs(board.rules()[taken].name));
        QVERIFY(!me->shows("belief_" + qs(board.rules()[taken].key)));
        choose();
        QVERIFY(!has_chore(ChoreKind::pantheon) && !me->shows("pantheon_cost"));

        me->key(Qt::Key_Escape);
        me->select(prophet);
        me->press("do_use_ability");
        me->press("agree");
        QVERIFY(has_chore(ChoreKind::belief));
        me->press("show_religion");
        me->picture("beliefs");
        choose();
        choose();
        QVERIFY(!has_chore(ChoreKind::belief));
        VERIFY_READS("own_creed", "Your state religion");

        me->key(Qt::Key_Escape);
        me->select(second);
        VERIFY_READS("do_use_ability", "In the holy city it would enhance");
        me->give(order::Move{second, board.at(4, 4)});
        VERIFY_READS("do_use_ability", "Enhance religion");
        me->press("do_use_ability");
        QVERIFY(has_chore(ChoreKind::belief));
    }

    void a_city_shows_its_mood_and_the_pressure_on_it() {
        Board board = Board::meadow(20, 9);
        board.set("people.enabled=true");
        board.set("court.first_dilemma=1000");
        const PlayerId rome = addPerson(board, "rome");
        const PlayerId stranger = board.player("atlantis");
        const CityId holy = board.city(rome, 2, 4, 2);
        const CityId town = board.city(rome, 7, 4, 3);
        const CityId hidden = board.city(stranger, 13, 4);
        for (const CityId id : {holy, hidden}) board.state.cities[id].religion = "Sun";
        board.state.cities[holy].holy = true;
        board.state.cities[town].mood = hexmarch::Mood::restless;
        board.state.cities[town].discontent = 45;
        board.state.cities[town].taken_from = stranger;
        const DilemmaId dilemma = board.id<DilemmaId>("common_pasture");
        board.state.players[rome].court.decrees = {{dilemma, 0, 9}};
        me->sitAt(board);
        me->endTurn();

        me->press("show_court");
        me->picture("decrees");
        VERIFY_READS("decree", qs(board.rules()[dilemma].name));
        VERIFY_READS("decree", "Ends on turn 9");
        VERIFY_READS("restless_city", "Restless");
        me->press("restless_city");
        me->press("tab_mood");
        me->picture("mood");
        VERIFY_READS("discontent", QString("Discontent %1").arg(me->game()[town].discontent));
        VERIFY_READS("breakdown", "Time heals");
        const ReligionRules& rules = board.rules().religion;
        VERIFY_READS("pressure_Sun",
                     QString("Pressure %1").arg(rules.holy_pressure + rules.pressure));
        const QString sources = me->readBreakdown("pressure_Sun");
        QVERIFY2(sources.contains(QString("Cities out of sight %1").arg(rules.pressure)) &&
                     sources.contains("its holy city"),
                 qPrintable(sources));
    }

    void a_puppet_takes_no_orders_until_it_is_annexed() {
        Board board = Board::meadow(20, 9);
        const PlayerId rome = addPerson(board, "rome");
        const PlayerId tyre = board.player("tyre");
        board.city(tyre, 18, 4);
        board.state.cities[board.city(rome, 2, 4)].queue = {{board.id<UnitTypeId>("warrior")}};
        const CityId town = board.city(rome, 7, 4, 3);
        City& city = board.state.cities[town];
        city.puppet = true;
        city.taken_from = tyre;
        city.resists_until = 2;
        const BuildingId granary = board.id<BuildingId>("granary");
        city.buildings = {granary};
        me->sitAt(board);
        QVERIFY(!has_chore(ChoreKind::production));
        me->openCity(town);
        me->picture("puppet");
        VERIFY_READS("resistance", "2 turns");
        QVERIFY(!me->shows("build_warrior") && !me->shows("drop_monument"));
        me->press("annex");
        me->press("agree");
        QVERIFY(!me->game()[town].puppet && me->shows("build_warrior"));
        me->press("tab_buildings");
        VERIFY_READS("sell_granary", "resists until");

        me->endTurn(2);
        me->openCity(town);
        me->press("tab_buildings");
        me->picture("selling");
        const int gold = me->view().me().gold;
        const int price = board.rules()[granary].cost * board.rules().economy.sale_percent / 100;
        VERIFY_READS("sell_granary", QString(": %1\n").arg(price));
        me->press("sell_granary");
        me->press("cancel");
        QVERIFY(me->game()[town].buildings.contains(granary));
        me->press("sell_granary");
        me->press("agree");
        QCOMPARE(me->view().me().gold, gold + price);
    }

    void a_city_state_is_courted_and_attacked() {
        Board board = Board::meadow(24, 9);
        board.set("influence.pledge_turns=0");
        const PlayerId rome = addPerson(board, "rome");
        const PlayerId delphi = addCityState(board, "delphi", 7, 4);
        const PlayerId tyre = board.player("tyre");
        board.city(rome, 2, 4);
        board.city(tyre, 20, 4);
        board.camp(12, 1);
        board.reveal(rome);
        board.meet(rome, tyre);
        for (const PlayerId id : {rome, tyre}) board.meet(id, delphi);
        board.state.players[rome].gold = 2000;
        board.state.players[rome].abroad.city_states = {
            {.with = delphi,
             .quest = Quest{.kind = QuestKind::clear_camp, .at = board.at(12, 1), .until = 30}}};
        board.state.players[tyre].abroad.city_states = {
            {delphi, Hundredths::whole(80), Favour::allied}};
        me->sitAt(board);
        const auto tie = [&] { return *me->game()[rome].abroad.tie_with(delphi); };

        me->press("show_diplomacy");
        me->press("rival_delphi");
        me->picture("city_state");
        VERIFY_READS("leader", "Its ally is Tyre, with 80 influence");
        VERIFY_READS("gives_friendly", "culture");
        VERIFY_READS("quest", "Clear the barbarian camp near Delphi");
        me->press("gift_friendly");
        QCOMPARE(tie().favour, Favour::friendly);
        VERIFY_READS("influence", "Friends for");
        me->press("gift_allied");
        QCOMPARE(tie().favour, Favour::allied);
        const int gold = me->view().me().gold;
        me->fill("gift_gold", "35");
        me->press("give_any");
        QCOMPARE(me->view().me().gold, gold - 35);
        me->press("protect");
        me->picture("city_state_ally");
        VERIFY_READS("leader", "Protected by you");
        me->press("withdraw_pledge");
        me->press("war");
        me->picture("city_state_war");
        VERIFY_READS("aggression", "every other city-state");
        me->press("confirm");
        QVERIFY(me->game().at_war(rome, delphi));
        QVERIFY(!me->shows("gift_gold"));
        me->press("propose");
        QVERIFY(me->shows("answer"));
        me->press("show_victory");
        QVERIFY(!me->read("victory_screen").contains("Delphi"));
        me->command("retire");
        me->press("agree");
        VERIFY_READS("ranking", "Tyre");
        QVERIFY(!me->read("ranking").contains("Delphi"));
    }

    void a_gift_lasts_as_long_as_it_says() {
        Board board = Board::meadow(24, 9);
        board.set("influence.quest_every=0");
        const PlayerId rome = addPerson(board, "rome");
        const PlayerId delphi = addCityState(board, "delphi", 17, 4);
        board.city(rome, 2, 4);
        board.meet(rome, delphi);
        board.state.players[rome].gold = 1000;
        me->sitAt(board);
        const PlayerId known = met_city_states(me->view()).at(0);
        const GoldGift gift = city_state_report(me->view(), known).gifts.at(0);
        me->give(gift.order);
        me->endTurn(gift.lasts.value_or(0) - 1);
        QCOMPARE(city_state_report(me->view(), known).tie.favour, Favour::friendly);
        me->endTurn();
        QCOMPARE(city_state_report(me->view(), known).tie.favour, Favour::neutral);
        VERIFY_READS("notices", "Delphi is no longer your friend");
    }

    void an_embassy_shows_goods_and_a_peace_takes_cities() {
        Board board = Board::meadow(24, 9);
        const PlayerId rome = addPerson(board, "rome");
        const PlayerId tyre = board.player("tyre");
        board.city(rome, 2, 4);
        board.state.cities[board.city(rome, 7, 4)].name = "Ostia";
        board.city(tyre, 20, 4);
        board.state.cities[board.city(tyre, 14, 4)].name = "Sidon";
        board.state.players[tyre].gold = 77;
        board.reveal(rome);
        board.meet(rome, tyre).embassies = {board.state.team_of(rome)};
        me->sitAt(board);
        me->press("show_diplomacy");
        me->picture("embassy");
        VERIFY_READS("take_means", "77 gold");
        me->fill("take_gold", "90");
        VERIFY_READS("terms", "Tyre gives 77 gold");
        me->press("think_again");
        QVERIFY(!me->shows("give_city_Ostia"));

        me->press("war");
        me->press("confirm");
        VERIFY_READS("take_means", "An embassy with them would show");
        me->press("give_city_Ostia");
        me->press("take_city_Sidon");
        me->picture("cities_in_peace");
        VERIFY_READS("preview", "Ostia would pass from you to Tyre");
        VERIFY_READS("preview", "Sidon would pass from Tyre to you");
    }
};

}  // namespace

HEXMARCH_SUITE(RealmScreensTest);

}  // namespace hexmarch::test

#include "realm_screens_test.moc"
