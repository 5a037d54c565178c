#include "core/sim/war/combat.h"

#include <cmath>

#include <rapidcheck.h>

#include "core/sim/map/units.h"
#include "core/view/breakdowns.h"
#include "tests/support/play.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

struct Field : Board {
    Field() : Board(meadow(9, 3)) { use_frozen_numbers(); }
    FightFigures fight(UnitId attacker, int x, int y) const {
        return must(figures_of_attack(Game(state), attacker, at(x, y)));
    }
    PlayerId rome = player("rome");
};

std::string labels(const Breakdown& breakdown) {
    return fmt::format("{}",
                       fmt::join(breakdown.rows | std::views::transform(&Breakdown::label), ", "));
}

class CombatTest : public QObject {
    Q_OBJECT

private slots:
    void damage_follows_the_formula() {
        const Board board({"g"});
        QVERIFY(rc::check([&] {
            const int ours = *rc::gen::inRange(300, 4000);
            const int theirs = *rc::gen::inRange(300, 4000);
            const int health = *rc::gen::inRange(1, 101);
            const int roll = *rc::gen::inRange(2400, 3600);
            const double r = 1.0 * std::max(ours, theirs) / std::min(ours, theirs);
            const double m = (std::pow((r + 3) / 4, 4) + 1) / 2;
            const double exact =
                roll / 100.0 * (1 - 0.33 * (100 - health) / 100) * (ours >= theirs ? m : 1 / m);
            RC_ASSERT(std::abs(damage(board.rules().combat, roll, ours, theirs, health) - exact) <
                      1.05);
        }));
    }

    void the_dice_stay_within_the_forecast_and_use_all_of_it() {
        Field field;
        const UnitId warrior = field.unit("warrior", field.rome, 1, 1);
        const UnitId brute = field.unit("brute", barbarians, 2, 1);
        std::set<int> dealt;
        for (int seed = 0; seed < 150; ++seed) {
            field.state.header.seed = seed;
            Game game = turn_of(field, field.rome);
            give(game, order::Attack{warrior, field.at(2, 1)});
            dealt.insert(unit_health - game[brute].hp);
        }
        const Forecast odds = field.fight(warrior, 2, 1).forecast;
        QCOMPARE(std::pair(odds.dealt.least, odds.dealt.most), std::pair(24, 35));
        QCOMPARE(std::pair(*dealt.begin(), *dealt.rbegin()), std::pair(24, 35));
    }

    void each_modifier_is_a_row() {
        Field field;
        const UnitId warrior = field.unit("warrior", field.rome, 1, 1);
        const UnitId brute = field.unit("brute", barbarians, 2, 1);
        field.state.units[warrior].moves_used = 11;  // Too few to go round the river.
        field.state.map.relief.set(field.at(2, 1), Relief::hill);
        field.state.map.set_river({field.at(1, 1), Side{0}}, Flow::clockwise);
        field.state.units[brute].turns_fortified = 2;
        field.unit("archer", field.rome, 3, 1);
        field.unit("great_general", field.rome, 0, 1);
        const FightFigures fight = field.fight(warrior, 2, 1);
        QCOMPARE(labels(fight.attack), "Warrior, General +15%, Flanking +10%, Across a river -20%");
        QCOMPARE(fight.attack.value, 840);
        QCOMPARE(labels(fight.defense), "Brute, Rough ground +25%, Fortified +40%");
        QCOMPARE(fight.defense.value, 1320);
    }

    void one_order_moves_and_attacks_and_the_winner_advances() {
        Field field;
        const UnitId warrior = field.unit("warrior", field.rome, 0, 1);
        const UnitId brute = field.unit("brute", barbarians, 2, 1, 10);
        Game game = turn_of(field, field.rome);
        give(game, order::Attack{warrior, field.at(2, 1)});
        QVERIFY(!game.state().units.find(brute));
        QCOMPARE(game[warrior].at, field.at(2, 1));
        QCOMPARE(game[warrior].experience, 5);
        VERIFY_REFUSED(ask(game, order::Attack{warrior, field.at(3, 1)}), "no moves left");
    }

    void an_archer_shoots_unhurt_and_needs_a_line_of_sight() {
        Field field;
        const UnitId archer = field.unit("archer", field.rome, 0, 1);
        const UnitId brute = field.unit("brute", barbarians, 2, 1);
        const order::Attack shot{archer, field.at(2, 1), field.at(0, 1)};
        Game game = turn_of(field, field.rome);
        give(game, shot);
        QVERIFY(game[brute].hp < unit_health);
        QCOMPARE(game[archer].hp, unit_health);

        field.state.map.relief.set(field.at(1, 1), Relief::hill);
        field.unit("scout", field.rome, 3, 1);
        VERIFY_REFUSED(ask(turn_of(field, field.rome), shot), "cannot strike");
    }

    void winning_a_prisoners_tile_leaves_it_alive_and_rightly_owned() {
        Field field;
        const UnitId knight = field.unit("knight", field.rome, 1, 1);
        field.unit("brute", barbarians, 2, 1, 10);
        const UnitId worker = field.unit("worker", barbarians, 2, 1);
        field.camp(2, 1);
        Game game = turn_of(field, field.rome);
        give(game, order::Attack{knight, field.at(2, 1)});
        QCOMPARE(game[worker].owner, field.rome);
        QCOMPARE(game[worker].hp, unit_health);
        QVERIFY(game.state().camps.empty());
        QCOMPARE(game[field.rome].gold, 25);

        const PlayerId ally = field.player("ally", "rome");
        field.unit("scout", ally, 7, 0);
        field.state.units[worker].captured_from = ally;
        game = turn_of(field, field.rome);
        give(game, order::Attack{knight, field.at(2, 1)});
        QCOMPARE(game[worker].owner, ally);
        QCOMPARE(fault_in(game), "");
    }

    void a_unit_that_rested_heals_by_where_it_stands() {
        Field field;
        field.city(field.rome, 1, 1);
        const std::array units{field.unit("warrior", field.rome, 1, 1, 50),
                               field.unit("warrior", field.rome, 2, 1, 50),
                               field.unit("warrior", field.rome, 5, 1, 50),
                               field.unit("warrior", field.rome, 6, 1, 50)};
        Game game = turn_of(field, field.rome);
        give(game, order::Move{units[3], field.at(7, 1)});
        next_turn(game);
        QCOMPARE(game[units[0]].hp, 75);
        QCOMPARE(game[units[1]].hp, 70);
        QCOMPARE(game[units[2]].hp, 60);
        QCOMPARE(game[units[3]].hp, 50);
    }

    void pillage_wrecks_the_farm_then_the_road_and_heals() {
        Field field;
        field.improve("farm", 1, 1);
        field.improve("road", 1, 1);
        const UnitId brute = field.unit("brute", barbarians, 1, 1, 50);
        Game game = turn_of(field, barbarians);
        give(game, order::Pillage{brute});
        QVERIFY(game.map().pillaged[field.at(1, 1)]);
        QCOMPARE(game[brute].hp, 75);
        give(game, order::Pillage{brute});
        QVERIFY(game.map().road[field.at(1, 1)] == Road::pillaged);
        VERIFY_REFUSED(ask(game, order::Pillage{brute}), "nothing to pillage");
    }

    void a_city_shoots_once_a_turn() {
        Field field;
        const CityId city = field.city(field.rome, 1, 1);
        const UnitId brute = field.unit("brute", barbarians, 3, 1);
        Game game = turn_of(field, field.rome);
        QCOMPARE(city_strength(game, game[city]), 800);
        give(game, order::Bombard{city, field.at(3, 1)});
        QVERIFY(game[brute].hp < unit_health);
        VERIFY_REFUSED(ask(game, order::Bombard{city, field.at(3, 1)}), "already shot");
    }

    void only_melee_takes_a_city_which_can_then_be_razed() {
        Field field;
        const PlayerId tyre = field.player("tyre");
        field.meet(field.rome, tyre).war = true;
        field.city(tyre, 7, 1);
        const CityId town = field.city(tyre, 3, 1, 4);
        field.state.cities[town].hp = 5;
        const UnitId garrison = field.unit("archer", tyre, 3, 1);
        const UnitId worker = field.unit("worker", tyre, 3, 1);
        const UnitId archer = field.unit("crossbowman", field.rome, 1, 1);
        const UnitId knight = field.unit("knight", field.rome, 2, 1);
        Game game = turn_of(field, field.rome);
        give(game, order::Attack{archer, field.at(3, 1)});
        QCOMPARE(std::pair(game[town].owner, game[town].hp), std::pair(tyre, 1));
        give(game, order::Attack{knight, field.at(3, 1)});
        QCOMPARE(std::pair(game[town].owner, game[town].size), std::pair(field.rome, 2));
        QCOMPARE(game.map().owner[field.at(4, 1)], field.rome);
        QCOMPARE(game[worker].owner, field.rome);
        QVERIFY(!game.state().units.find(garrison));

        give(game, order::Raze{town});
        next_turn(game, 2);
        QVERIFY(!game.state().cities.find(town));
        QVERIFY(!game.map().owner[field.at(4, 1)]);
        QCOMPARE(fault_in(game), "");
    }

    void a_blow_is_told_as_the_health_that_it_took() {
        Field field;
        const UnitId knight = field.unit("knight", field.rome, 1, 1);
        field.unit("brute", barbarians, 2, 1, 7);
        Game game = turn_of(field, field.rome);
        Events events;
        game.record_events(&events);
        give(game, order::Attack{knight, field.at(2, 1)});
        QCOMPARE(events.front().amount, 7);
        QCOMPARE(events.front().other_amount, unit_health - game[knight].hp);
    }

    void a_team_that_razes_all_it_has_is_reported_defeated() {
        Field field;
        const CityId town = field.city(field.rome, 1, 1);
        field.state.cities[town].razing = true;
        Game game = turn_of(field, field.rome);
        Events events;
        game.record_events(&events);
        end_turn(game);
        QVERIFY(!game.is_alive(field.rome));
        QCOMPARE(std::ranges::count(events, EventKind::defeat, &Event::kind), 1);
    }

    void experience_buys_promotions_and_gold_upgrades() {
        Field field;
        field.city(field.rome, 1, 1);
        field.teach(field.rome, {"construction"});
        field.state.players[field.rome].gold = 80;
        const UnitId archer = field.unit("archer", field.rome, 1, 1);
        field.state.units[archer].experience = 10;
        Game game = turn_of(field, field.rome);
        VERIFY_REFUSED(ask(game, order::Promote{archer, field.id<PromotionId>("shock")}),
                       "not for");
        give(game, order::Promote{archer, field.id<PromotionId>("barrage")});
        VERIFY_REFUSED(ask(game, order::Promote{archer, field.id<PromotionId>("volley")}),
                       "10 of the 30 experience");
        give(game, order::Upgrade{archer});
        QCOMPARE(game[archer].type, field.id<UnitTypeId>("composite_bowman"));
        QCOMPARE(game[archer].promotions.size(), 1);
        QCOMPARE(game[field.rome].gold, 0);
    }
};

}  // namespace

HEXMARCH_SUITE(CombatTest);
#include "combat_test.moc"
