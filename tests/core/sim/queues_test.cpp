#include "tests/core/sim/powers.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

class QueuesTest : public QObject {
    Q_OBJECT

private slots:
    void work_on_an_obsolete_unit_carries_to_its_successor() {
        for (const bool queued : {true, false}) {
            Powers powers;
            const Item archer{powers.id<UnitTypeId>("archer")};
            const Item bowman{powers.id<UnitTypeId>("composite_bowman")};
            powers.teach(a, {"archery", "construction"});
            City& city = powers.state.cities[CityId(1)];
            if (queued) city.queue = {archer, archer};
            city.progress[archer] = 35;
            Game game = turn_of(powers, a);
            Events events;
            game.record_events(&events);
            if (!queued) give(game, order::SetQueue{CityId(1), {bowman, bowman}});
            next_turn(game);
            QVERIFY(game[CityId(1)].queue == std::vector(2, bowman));
            QCOMPARE(game[CityId(1)].progress.size(), 1U);
            QVERIFY(value_at(game[CityId(1)].progress, bowman) >= 35);
            QVERIFY(was_told(game, events, EventKind::queue_changed, "keeps its 35 production"));
        }
    }

    void units_wait_for_their_resource_while_the_city_works_on() {
        Powers powers;
        const Item horseman{powers.id<UnitTypeId>("horseman")};
        const Item monument{.building = powers.id<BuildingId>("monument")};
        powers.teach(a, {"animal_husbandry", "horseback_riding"});
        powers.state.map.resource.set(powers.at(2, 1), powers.id<ResourceId>("horses"));
        powers.improve("pasture", 2, 1);
        powers.state.map.pillaged.set(powers.at(2, 1), true);
        const UnitId worker = powers.unit("worker", a, 2, 1);
        const std::vector queue{horseman, horseman, monument};
        powers.state.cities[CityId(1)].queue = queue;
        powers.state.cities[CityId(1)].progress[horseman] = powers.rules()[horseman.unit].cost - 1;
        Game game(powers.state);
        Events events;
        game.record_events(&events);
        begin_turn(game, a);
        next_turn(game, 2);
        QVERIFY(game[CityId(1)].queue == queue && value_at(game[CityId(1)].progress, monument) > 0);
        QCOMPARE(std::ranges::count(events, EventKind::queue_changed, &Event::kind), 1);
        QVERIFY(
            was_told(game, events, EventKind::queue_changed, "waits: Horseman needs spare Horses"));
        QVERIFY(ask(game, order::SetQueue{CityId(1), {monument, horseman}}));

        give(game, order::Build{worker, powers.id<ImprovementId>("pasture")});
        next_turn(game, powers.rules().economy.repair_turns + 1);
        QCOMPARE(game[game.holdings(a).units.back()].type, horseman.unit);
    }

    void a_wonder_lost_to_ones_own_team_pays_nothing() {
        Board board = Board::meadow(21, 3);
        const Item temple{.building = board.id<BuildingId>("temple_of_artemis")};
        board.player("a", "t");
        board.player("b", "t");
        board.player("c");
        int x = 1;
        for (const PlayerId owner : {a, a, b, c}) {
            City& city = board.state.cities[board.city(owner, std::exchange(x, x + 6), 1)];
            city.queue = {temple};
            city.progress[temple] = x == 7 ? board.rules()[temple.building].cost : 100;
            board.teach(owner, {"archery"});
        }
        Game game = turn_of(board, a);
        end_turn(game);
        QVERIFY(game[CityId(1)].buildings.contains(temple.building) && game[a].gold < 10);
        QCOMPARE(std::pair(game[b].gold, game[c].gold), std::pair(0, 100));
    }
};

}  // namespace

HEXMARCH_SUITE(QueuesTest);
#include "queues_test.moc"
