#include "tests/core/edit/editing.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

struct Three : Board {
    Three() : Board(meadow(9, 3)) {}

    Set<TeamId> teams(PlayerId a, PlayerId b) const { return {state.team_of(a), state.team_of(b)}; }

    PlayerId rome = player("rome");
    PlayerId tyre = player("tyre");
    PlayerId ur = player("ur");
};

class PlayerEditTest : public QObject {
    Q_OBJECT

private slots:
    void a_new_player_gets_a_key_and_a_team() {
        Three board;
        make(board, edit::PutPlayer{{}, {.name = "Rome"}});
        QCOMPARE(board.state.players[PlayerId(4)].key, "rome_2");
        QCOMPARE(board.state.teams.size(), 5U);
        VERIFY_REFUSED(apply_edit(board.state, edit::PutPlayer{{}, {.key = "ur"}}), "two players");
        VERIFY_REFUSED(apply_edit(board.state, edit::PutPlayer{{}, {.team = barbarian_team}}),
                       "cannot join the barbarians");
        while (board.state.players.size() <= max_players) make(board, edit::PutPlayer{});
        VERIFY_REFUSED(apply_edit(board.state, edit::PutPlayer{}), "the limit is 64");
    }

    void joining_pools_techs_and_the_empty_team_goes() {
        Three board;
        board.teach(board.rome, {"pottery"});
        board.teach(board.tyre, {"mining"});
        board.meet(board.rome, board.ur).war = true;
        board.meet(board.tyre, board.ur).vassal = board.state.team_of(board.ur);
        Player rome = board.state.players[board.rome];
        rome.team = board.state.team_of(board.tyre);
        make(board, edit::PutPlayer{board.rome, rome});

        const GameState& state = board.state;
        QCOMPARE(state.teams.size(), 3U);
        QCOMPARE(state.players[board.tyre].techs.size(), 2);
        QCOMPARE(state.relations.size(), 1U);
        QCOMPARE(state.teams[state.relations[0].vassal].key, "ur");

        rome = state.players[board.rome];
        rome.techs = {};
        make(board, edit::PutPlayer{board.rome, rome});
        QVERIFY(state.players[board.tyre].techs.empty());
    }

    void one_civic_of_a_category() {
        Three board;
        Player rome = board.state.players[board.rome];
        rome.civics = {board.id<CivicId>("overcouncil"), board.id<CivicId>("undercouncil")};
        VERIFY_REFUSED(apply_edit(board.state, edit::PutPlayer{board.rome, rome}),
                       "only one membership civic");
    }

    void removing_a_player_renumbers_the_rest() {
        Three board;
        board.city(board.rome, 1, 1);
        board.unit("warrior", board.rome, 3, 1);
        const CityId city = board.city(board.ur, 7, 1);
        board.state.cities[city].taken_from = board.rome;
        board.state.cities[city].capital_of = board.ur;
        board.state.deals = {{board.rome, board.ur}, {board.tyre, board.ur}};
        board.state.header.active = board.rome;
        board.state.header.in_turn = true;
        board.meet(board.tyre, board.ur).war = true;

        board.state.cities[city].name = "Uruk";
        QCOMPARE(make(board, edit::RemovePlayer{board.rome}),
                 "Rome 1, Warrior 1, Territory, Territory, Territory, Territory, Territory, "
                 "Territory, Territory, Deal from Rome to Ur, “Taken from” of Uruk");
        const GameState& state = board.state;
        const auto tyre = board.id<PlayerId>("tyre");
        const auto ur = board.id<PlayerId>("ur");
        QVERIFY(state.cities[city].owner == ur && state.cities[city].capital_of == ur);
        QVERIFY(!state.cities[city].taken_from);
        QCOMPARE(std::ranges::count(state.map.owner, ur), 7);
        QCOMPARE(std::ranges::count(state.map.owner, tyre), 0);
        QVERIFY(state.deals == (std::vector<Deal>{{tyre, ur}}));
        QVERIFY(state.at_war(state.team_of(tyre), state.team_of(ur)));
        QVERIFY(state.header.active == tyre && !state.header.in_turn);
    }

    void an_heir_takes_over() {
        Three board;
        board.city(board.rome, 1, 1);
        board.unit("warrior", board.rome, 1, 1);
        QCOMPARE(make(board, edit::RemovePlayer{board.rome, board.ur}), "");
        QVERIFY(board.state.units.begin()->owner == board.id<PlayerId>("ur"));
        QCOMPARE(std::ranges::count(board.state.map.owner, board.id<PlayerId>("ur")), 7);
        VERIFY_REFUSED(apply_edit(board.state, edit::RemovePlayer{barbarians}), "every game");
    }

    void war_ends_treaties_and_admits_no_new_one() {
        Three board;
        Relation relation{.teams = board.teams(board.rome, board.tyre),
                          .treaties = {Treaty::open_borders},
                          .vassal = board.state.team_of(board.tyre),
                          .puppet = true};
        make(board, edit::PutRelation{relation});
        relation.war = true;
        QCOMPARE(make(board, edit::PutRelation{relation}), "Open borders, Vassalage of Tyre");
        VERIFY_REFUSED(apply_edit(board.state, edit::PutRelation{relation}), "war excludes");
        make(board, edit::RemoveRelation{relation.teams});
        QVERIFY(board.state.relations.empty());
    }

    void vassalage_has_one_level_and_one_master() {
        Three board;
        const auto submit = [&](PlayerId vassal, PlayerId master) {
            return edit::PutRelation{
                {.teams = board.teams(vassal, master), .vassal = board.state.team_of(vassal)}};
        };
        make(board, submit(board.tyre, board.rome));
        VERIFY_REFUSED(apply_edit(board.state, submit(board.tyre, board.ur)), "only one master");
        VERIFY_REFUSED(apply_edit(board.state, submit(board.ur, board.tyre)), "of its own");
        VERIFY_REFUSED(apply_edit(board.state, submit(board.rome, board.ur)), "of its own");
        VERIFY_REFUSED(apply_edit(board.state, submit(board.ur, barbarians)), "barbarians");
        QVERIFY(apply_edit(board.state, submit(board.ur, board.rome)));
    }
};

}  // namespace

HEXMARCH_SUITE(PlayerEditTest);
#include "players_test.moc"
