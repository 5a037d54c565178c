// What is left when a city, a hero or a player is lost, and who wins by it.

#include "core/sim/story/story_conditions.h"
#include "tests/core/sim/powers.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

/// Two capitals far apart, at war.
struct Feud : Board {
    Feud() : Board(meadow(20, 7)) {
        use_frozen_numbers();
        city(player("a"), 3, 3, 3);
        city(player("b"), 17, 3);
        meet(a, b).war = true;
    }
};

Header ending_of(Feud feud, const std::vector<Objective>& objectives) {
    for (const Objective& objective : objectives) feud.state.story.objectives.add(objective);
    Game game(feud.state);
    pass_rounds(game, 2);
    return game.state().header;
}

class LossesTest : public QObject {
    Q_OBJECT

private slots:
    void razing_frees_only_the_razed_citys_own_land() {
        Feud feud;
        for (const int x : {5, 6}) feud.state.map.owner.set(feud.at(x, 3), a);
        const CityId town = feud.city(b, 7, 3);
        feud.state.cities[town].hp = 1;
        feud.state.players[a].gold = 500;
        const UnitId soldier = feud.unit("swordsman", a, 6, 3);
        const int before = Game(feud.state).holdings(a).tiles;
        Game game = turn_of(feud, a);
        give(game, order::Attack{soldier, feud.at(7, 3)});
        give(game, order::BuyTile{town, feud.at(9, 3)});
        give(game, order::Raze{town});
        game = Game(reloaded(game.state()));
        next_turn(game);
        QVERIFY(!game.state().cities.find(town));
        QCOMPARE(game.map().owner[feud.at(6, 3)], a);
        QCOMPARE(game.holdings(a).tiles, before);
    }

    void a_city_that_becomes_holy_stops_burning() {
        Feud feud;
        const CityId town = feud.city(a, 9, 3, 2);
        feud.state.cities[town].taken_from = b;
        const UnitId prophet = feud.unit("great_prophet", a, 9, 3);
        Game game = turn_of(feud, a);
        give(game, order::Raze{town});
        give(game, order::UseAbility{prophet});
        QVERIFY(game[town].holy && !game[town].razing);
        game.set(town, &City::razing, true);  // As a file may have it.
        next_turn(game, 3);
        QVERIFY(game.state().cities.find(town) && game[town].size >= 2);
    }

    void naming_a_religion_tells_nothing_of_an_unseen_one() {
        Feud feud;
        feud.state.cities[CityId(2)].religion = "Sun";
        feud.state.cities[CityId(2)].holy = true;
        const UnitId prophet = feud.unit("great_prophet", a, 3, 3);
        Game game = turn_of(feud, a);
        give(game, order::UseAbility{prophet, "Sun"});
        QVERIFY(game[CityId(1)].holy && game[CityId(1)].religion != "Sun");
        feud.unit("scout", a, 15, 3);
        VERIFY_REFUSED(ask(turn_of(feud, a), order::UseAbility{prophet, "Sun"}), "already exists");
    }

    void the_dead_own_nothing() {
        Feud feud;
        feud.city(feud.player("c"), 10, 0);
        feud.state.cities[CityId(2)].hp = 1;
        feud.state.map.owner.set(feud.at(9, 6), b);
        feud.state.deals = {{b, c, 1, {}, 30}};
        const UnitId soldier = feud.unit("swordsman", a, 16, 3);
        Game game = turn_of(feud, a);
        give(game, order::Attack{soldier, feud.at(17, 3)});
        QCOMPARE(game.holdings(b).tiles, 0);
        QVERIFY(game.state().deals.empty() && !is_decided(game.state().header));
    }

    void a_captured_unit_is_lost_until_it_is_won_back_and_awaits_a_persons_orders() {
        Feud feud;
        feud.state.players[b].control = Control::human;
        const UnitId hero = feud.unit("worker", a, 9, 3);
        feud.state.units[hero].role = Role::worker;
        const UnitId captor = feud.unit("horseman", b, 10, 3);
        const UnitId rescuer = feud.unit("warrior", a, 7, 3);
        Game game = turn_of(feud, b);
        give(game, order::Move{captor, feud.at(9, 3)});
        QVERIFY(holds(reloaded(game.state()), condition::UnitLost{hero}));
        QVERIFY(game[hero].owner == b && game[hero].role == Role::none);
        give(game, order::Disband{captor});
        begin_turn(game, a);
        give(game, order::Move{rescuer, feud.at(9, 3)});
        QVERIFY(game[hero].owner == a && !holds(game.state(), condition::UnitLost{hero}));
    }

    void the_last_team_alive_wins_however_the_other_ends() {
        Board board = Board::meadow(9, 3);
        board.city(board.player("a"), 1, 1);
        const UnitId soldier = board.unit("warrior", a, 5, 1);
        board.player("b");
        Game alone = turn_of(board, a);
        pass_rounds(alone, 2);
        QVERIFY(!is_decided(alone.state().header));

        const UnitId settler = board.unit("settler", b, 6, 1);
        board.meet(a, b).war = true;
        Game captured = turn_of(board, a);
        give(captured, order::Move{soldier, board.at(6, 1)});
        QCOMPARE(captured.state().header.winner, team(a));
        Game disbanded = turn_of(board, b);
        give(disbanded, order::Disband{settler});
        QCOMPARE(disbanded.state().header.winner, team(a));
    }

    void a_loss_comes_before_a_win_in_any_order() {
        const Objective win{.player = a, .when = {condition::Turn{1}}};
        const Objective lose{.player = a, .fails_when = {condition::Turn{1}}};
        QCOMPARE(ending_of({}, {win, lose}).winner, team(b));
        QCOMPARE(ending_of({}, {lose, win}).winner, team(b));
        Feud scripted;
        scripted.state.story.events.add({.when = {condition::Turn{1}}, .then = {action::Win{a}}});
        QCOMPARE(ending_of(scripted, {lose}).winner, team(b));
    }

    void a_loss_comes_before_a_conquest() {
        Feud feud;
        feud.state.cities[CityId(2)].hp = 1;
        feud.unit("worker", b, 10, 0);
        const UnitId soldier = feud.unit("swordsman", a, 16, 3);
        feud.state.story.objectives.add(
            {.player = a, .fails_when = {condition::CityTaken{CityId(2)}}});
        Game game = turn_of(feud, a);
        give(game, order::Attack{soldier, feud.at(17, 3)});
        QCOMPARE(game.state().header.winner, team(b));
    }

    void no_seat_wins_by_its_place_in_the_list() {
        const std::vector<StoryCondition> now{condition::Turn{1}};
        const Header both = ending_of({}, {{.player = a, .when = now}, {.player = b, .when = now}});
        QVERIFY((!both.winner && winners_of(both) == Set{team(a), team(b)}));
        QVERIFY(!is_decided(
            ending_of({}, {{.player = a, .fails_when = now}, {.player = b, .fails_when = now}})));
    }
};

}  // namespace

HEXMARCH_SUITE(LossesTest);
#include "losses_test.moc"
