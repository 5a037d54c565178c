#include "tests/core/ai/front.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

const Operation* operation_of_kind(const Game& game, PlayerId player, OperationKind kind) {
    const std::vector<Operation>& all = game[player].memory.operations;
    const auto found = std::ranges::find(all, kind, &Operation::kind);
    return found == all.end() ? nullptr : &*found;
}

/// Rome's capital with its garrison, and six soldiers who could take a city.
void raise_army(Front& board, int x, int y) {
    board.city(board.rome, x, y, 3);
    board.unit("archer", board.rome, x, y);
    board.state.players[board.rome].gold = 500;
    board.set("ai.empire.reserve=5000");
    for (int i = 0; i < 6; ++i)
        board.guard(i % 3 == 0 ? "swordsman" : "catapult", x + 1 + i / 3, y - 1 + i % 3);
}

class OperationsTest : public QObject {
    Q_OBJECT

private slots:
    void soldiers_are_remembered_out_of_sight_and_are_not_counted_twice() {
        Front board(20, 3);
        board.city(board.rome, 1, 1);
        const UnitId archer = board.unit("archer", board.tyre, 3, 1);
        Game game(board.state);
        board.play(game);
        game.move_unit(archer, board.at(18, 1));
        board.play(game, 2);
        const std::vector<UnitSighting>& sightings = game[board.rome].memory.sightings;
        QCOMPARE(sightings.size(), 1U);
        QCOMPARE(sightings.front().at, board.at(3, 1));
        QVERIFY(reloaded(game.state()).players[board.rome].memory == game[board.rome].memory);

        game.move_unit(archer, board.at(3, 0));
        board.play(game);
        QCOMPARE(sightings.size(), 1U);
        QCOMPARE(sightings.front().at, board.at(3, 0));
    }

    void the_chart_has_regions_coasts_and_chokepoints() {
        Front board(
            {"gggg^gggg-ggg", "gggg^gggg-ggg", "ggggggggg-ggg", "gggg^gggg-ggg", "gggg^gggg-ggg"});
        board.city(board.rome, 1, 2);
        board.city(board.tyre, 10, 2);
        Game game(board.state);
        board.play(game);
        const AgentChart& chart = game[board.rome].memory.chart;
        const std::vector<ChartedRegion> regions{{false, 41, {board.at(1, 2)}},
                                                 {false, 15, {board.at(10, 2)}},
                                                 {true, 5, {board.at(10, 2)}}};
        QVERIFY(chart.regions == regions);
        QVERIFY(std::ranges::count(chart.chokepoints, board.at(4, 2)) == 1);
        QVERIFY(chart.chokepoints.size() <= 3);
    }

    void an_army_in_peace_calls_for_a_defence_that_ends_when_it_has_gone() {
        Front board(24, 5);
        board.city(board.rome, 2, 2, 3);
        board.teach(board.rome, {"archery"});
        std::vector<UnitId> army;
        for (int y = 1; y < 4; ++y)
            army.push_back(board.unit("warrior", board.tyre, y == 2 ? 4 : 3, y));
        board.city(board.tyre, 22, 2);
        Game game(board.state);
        board.play(game);
        QVERIFY(operation_of_kind(game, board.rome, OperationKind::defend)->is_running());
        QVERIFY(!game.at_war(board.rome, board.tyre));

        for (const UnitId id : army) game.remove_unit(id);
        board.play(game, 8);
        QCOMPARE(operation_of_kind(game, board.rome, OperationKind::defend)->setback,
                 Setback::achieved);
    }

    void a_campaign_goes_through_its_stages_in_order() {
        Front board(26, 7);
        raise_army(board, 1, 3);
        const CityId prize = board.city(board.tyre, 20, 3);
        Game game(board.state);
        std::vector<OperationStage> stages;
        for (int turn = 0; turn < 30 && game[prize].owner != board.rome; ++turn) {
            board.play(game);
            const Operation* campaign =
                operation_of_kind(game, board.rome, OperationKind::take_city);
            if (!campaign) continue;
            stages.push_back(campaign->stage);
            QVERIFY(game.at_war(board.rome, board.tyre) ==
                    (campaign->stage == OperationStage::engage));
        }
        QCOMPARE(game[prize].owner, board.rome);
        QVERIFY(std::ranges::is_sorted(stages));
        QVERIFY(std::ranges::count(stages, OperationStage::march) > 2);
    }

    void a_campaign_that_has_lost_its_army_is_given_up_and_says_why() {
        Front board(26, 7);
        raise_army(board, 1, 3);
        board.go_to_war();
        board.city(board.tyre, 20, 3);
        Game game(board.state);
        board.play(game, 6);
        const Operation campaign = *operation_of_kind(game, board.rome, OperationKind::take_city);
        for (const UnitId id : campaign.force | std::views::drop(1)) game.remove_unit(id);
        const std::vector<Decision> decisions = board.play(game);
        QVERIFY(first_choice_of(decisions, "give_up"));
        QCOMPARE(operation_of_kind(game, board.rome, OperationKind::take_city)->setback,
                 Setback::too_weak);
    }

    void an_army_lands_across_water() {
        Front board(std::vector<std::string>(7, "gggggg----gggggggg"));
        raise_army(board, 1, 3);
        board.teach(board.rome, {"optics"});
        board.go_to_war();
        const CityId prize = board.city(board.tyre, 15, 3);
        Game game(board.state);
        QVERIFY(first_choice_of(board.play(game, 25), "landing"));
        QCOMPARE(game[prize].owner, board.rome);
    }

    void riders_who_cannot_take_a_city_raid_its_land() {
        Front board(18, 5);
        board.go_to_war();
        board.city(board.rome, 1, 2);
        board.unit("warrior", board.rome, 1, 2);
        board.set("ai.war.soldiers=0");
        board.city(board.tyre, 13, 2);
        board.improve("farm", 12, 2);
        board.guard("horseman", 3, 2);
        Game game(board.state);
        QVERIFY(first_choice_of(board.play(game, 12), "raid"));
        QVERIFY(game.map().pillaged[board.at(12, 2)]);
    }

    void a_fleet_leaves_port_and_sinks_the_enemys() {
        Front board(std::vector<std::string>(5, "gg--------------gg"));
        board.go_to_war();
        board.city(board.rome, 1, 2);
        board.city(board.tyre, 16, 2);
        for (int y = 1; y < 4; ++y) board.guard("trireme", 2, y);
        const UnitId prey = board.unit("trireme", board.tyre, 12, 2);
        Game game(board.state);
        QVERIFY(first_choice_of(board.play(game, 14), "blockade"));
        QVERIFY(!game.state().units.find(prey));
    }
};

}  // namespace

HEXMARCH_SUITE(OperationsTest);
#include "operations_test.moc"
