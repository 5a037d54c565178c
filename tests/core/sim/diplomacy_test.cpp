#include "core/sim/economy/diffusion.h"
#include "core/sim/economy/resources.h"
#include "core/sim/knowledge.h"
#include "core/view/consequences.h"
#include "tests/core/sim/powers.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

std::optional<Victory> finish(Game& game, Item project) {
    give(game, order::SetQueue{CityId(1), {project}});
    while (!game[CityId(1)].queue.empty()) next_turn(game);
    return game.state().header.victory;
}

class DiplomacyTest : public QObject {
    Q_OBJECT

private slots:
    void a_proposal_binds_only_when_accepted_and_lapses_unanswered() {
        Powers powers;
        Game game = turn_of(powers, a);
        const Terms terms{.treaties = {Treaty::open_borders}, .take = {.embassy = true}};
        give(game, order::Propose{b, terms});
        QVERIFY(between(game, a, b).treaties.empty());
        VERIFY_REFUSED(ask(game, order::Answer{ProposalId(1), true}), "no such proposal");
        ai_turn(game, b);
        QVERIFY(game.state().proposals.empty());

        agree(game, a, b, terms);
        QCOMPARE(diffusion_bonus(game, a, powers.id<TechId>("writing")), 45 + 15 + 10);
        QVERIFY(Knowledge(game, a).city_owner(powers.at(7, 1)));
    }

    void war_ends_treaties_and_moves_units_out_in_one_step() {
        Powers powers;
        powers.meet(a, b).treaties = {Treaty::open_borders};
        powers.meet(a, b).embassies = {team(a)};
        powers.state.deals = {{a, b, 2, {}, 30}};
        const UnitId guest = powers.unit("warrior", a, 6, 1);
        const UnitId theirs = powers.unit("worker", b, 2, 1);
        Game game = turn_of(powers, a);
        give(game, order::DeclareWar{team(b)});
        QVERIFY((between(game, a, b) == Relation{.teams = {team(a), team(b)}, .war = true}));
        QVERIFY(game.state().deals.empty());
        QVERIFY(game.map().owner[game[guest].at] != b);
        QVERIFY(game.map().owner[game[theirs].at] != a);
        QCOMPARE(fault_in(game), "");
    }

    void renewal_moves_nobody_and_cancelling_moves_only_the_unwelcome() {
        Powers powers;
        powers.meet(a, b).treaties = {Treaty::open_borders, Treaty::right_of_passage};
        const UnitId soldier = powers.unit("warrior", a, 6, 1);
        const UnitId scout = powers.unit("scout", a, 8, 1);
        Game game(powers.state);
        agree(game, a, b, {.treaties = {Treaty::open_borders}});
        QCOMPARE(game[soldier].at, powers.at(6, 1));
        give(game, order::Cancel{team(a), {Treaty::open_borders}});
        QVERIFY(game.map().owner[game[soldier].at] != b);
        QCOMPARE(game[scout].at, powers.at(8, 1));
    }

    void pacts_and_vassals_are_drawn_in_and_peace_reaches_vassals() {
        Powers powers;
        powers.meet(b, c).treaties = {Treaty::defensive_pact};
        powers.meet(b, d).vassal = team(d);
        Game game = turn_of(powers, a);
        give(game, order::DeclareWar{team(b)});
        QVERIFY(game.at_war(a, c) && game.at_war(a, d));
        VERIFY_REFUSED(ask(game, order::Propose{d, {.peace = true}}), "its master decides");
        VERIFY_REFUSED(ask(game, order::Propose{b, {.treaties = {Treaty::open_borders}}}),
                       "must include peace");

        agree(game, a, b, {.peace = true});
        QVERIFY(!game.at_war(a, b) && !game.at_war(a, d) && game.at_war(a, c));
        VERIFY_REFUSED(check_order(game, a, order::DeclareWar{team(b)}), "holds until turn 10");
    }

    void a_vassal_follows_its_master_and_a_puppet_cannot_leave() {
        Powers powers;
        powers.meet(a, c).war = true;
        powers.meet(b, d).war = true;
        for (const bool puppet : {false, true}) {
            Game game(powers.state);
            agree(game, a, b, {.puppet = puppet, .take = {.submission = true}});
            QVERIFY(game.at_war(b, c) && game.at_war(b, d) && game.at_war(a, d));
            QCOMPARE(diffusion_bonus(game, a, powers.id<TechId>("writing")), 60 + 10);
            VERIFY_REFUSED(ask(game, order::DeclareWar{team(a)}), "a vassal leaves war and peace");
            QCOMPARE(ask(game, order::Cancel{team(a), {}, true}).has_value(), !puppet);
        }
    }

    void permanent_war_and_peace_never_end() {
        Powers powers;
        powers.meet(a, c).war = powers.meet(a, c).permanent = true;
        Game game(powers.state);
        agree(game, b, a, {.permanent = true});
        VERIFY_REFUSED(ask(game, order::DeclareWar{team(b)}), "permanent");
        VERIFY_REFUSED(ask(game, order::Propose{c, {.peace = true}}), "permanent");
    }

    void gold_and_resources_flow_until_the_deal_ends() {
        Powers powers;
        powers.set("diplomacy.deal_turns=3");
        const auto silk = powers.id<ResourceId>("silk");
        powers.state.map.resource.set(powers.at(7, 1), silk);
        powers.state.players[a].gold = 50;
        Game game = turn_of(powers, a);
        VERIFY_REFUSED(ask(game, order::Propose{b, {.give = {.gold = 51}}}), "there is 50");
        agree(game, a, b,
              {.give = {.gold = 50, .gold_per_turn = 2}, .take = {.resources = {{silk, 1}}}});
        QCOMPARE(game[b].gold, 50);
        QCOMPARE(std::pair(spare_resource(game, a, silk), spare_resource(game, b, silk)),
                 std::pair(1, 0));
        for (int round = 0; round < 5; ++round) {
            for (const PlayerId player : {a, b, barbarians}) ai_turn(game, player);
        }
        QCOMPARE(game[a].gold, 5 * 3 - 3 * 2);
        QCOMPARE(spare_resource(game, a, silk), 0);
    }

    void a_preview_tells_what_ends_who_joins_who_leaves_and_what_research_loses() {
        Powers powers;
        powers.meet(a, b).treaties = {Treaty::open_borders};
        powers.meet(b, c).treaties = powers.meet(b, d).treaties = {Treaty::defensive_pact};
        powers.meet(a, c);
        powers.unit("warrior", a, 6, 1);
        const Game game = turn_of(powers, a);
        const Consequences preview = must(consequences_of(game, a, order::DeclareWar{team(b)}));
        std::string said;
        for (const Event& event : preview.events)
            said += consequence_words(game.state(), event) + "; ";
        QCOMPARE(said,
                 "A would go to war with B; Open borders between A and B would end; "
                 "Warrior 1 of A would have to withdraw; "
                 "A would go to war with C, as C has a defensive pact with B; ");  // D is unmet.
        QCOMPARE(preview.research.size(), 2U);
        QCOMPARE(std::pair(preview.research[0].before, preview.research[0].after),
                 std::pair(55, 0));
    }

    void the_last_capital_wins() {
        Board board = Board::meadow(9, 3);
        board.city(board.player("a"), 1, 1);
        QVERIFY(!turn_of(board, a).state().header.winner);
        const CityId prize = board.city(board.player("b"), 6, 1);
        board.meet(a, b);
        std::array<UnitId, 3> army;
        for (int y = 0; y < 3; ++y) army[y] = board.unit("longswordsman", a, 4, y);
        Game game = turn_of(board, a);
        give(game, order::DeclareWar{team(b)});
        for (int turn = 0; turn < 6 && game[prize].owner == b; ++turn, next_turn(game)) {
            for (const UnitId unit : army) {
                if (const order::Attack blow{unit, game[prize].at}; ask(game, blow))
                    give(game, blow);
            }
        }
        QCOMPARE(game.state().header.winner, team(a));
        QVERIFY(game.state().header.victory == Victory::capitals);
    }

    void vassals_capitals_count_only_under_capitulation() {
        for (const bool counts : {false, true}) {
            Powers powers;
            powers.set(fmt::format("victory.capitulation={}", counts));
            powers.meet(a, c).vassal = team(c);
            powers.meet(a, d).vassal = team(d);
            Game game = turn_of(powers, a);
            next_turn(game);
            QVERIFY(!game.state().header.victory);
            agree(game, a, b, {.take = {.submission = true}});
            QCOMPARE(game.state().header.winner, counts ? team(a) : TeamId());
        }
    }

    void under_capitulation_a_vassal_builds_no_project() {
        Powers powers;
        powers.set("victory.capitulation=true");
        for (const TechId tech : powers.rules().techs.ids())
            powers.state.players[a].techs.insert(tech);
        powers.meet(a, b).vassal = team(a);
        Game game = turn_of(powers, a);
        const order::SetQueue project{CityId(1),
                                      {{.building = powers.id<BuildingId>("grand_academy")}}};
        VERIFY_REFUSED(ask(game, project), "a vassal cannot win");
        give(game, order::Cancel{.team = team(b), .vassalage = true});
        QVERIFY(ask(game, project));
    }

    void every_tech_and_then_a_project_wins() {
        Powers powers;
        powers.state.players[a].science = Hundredths::whole(20'000);
        Game game = turn_of(powers, a);
        const Item project{.building = powers.id<BuildingId>("grand_academy")};
        for (const TechId tech : powers.rules().techs.ids()) {
            VERIFY_REFUSED(ask(game, order::SetQueue{CityId(1), {project}}), "needs every tech");
            give(game, order::Research{tech});
            next_turn(game);
        }
        QVERIFY(finish(game, project) == Victory::science);
    }

    void three_trees_and_then_a_project_win_unless_switched_off() {
        Powers powers;
        powers.state.players[a].culture = 20'000;
        Game game = turn_of(powers, a);
        const Item project{.building = powers.id<BuildingId>("eternal_forum")};
        for (const PolicyId policy : id_range<PolicyId>(0, 21)) {
            if (powers.rules()[policy].finisher) continue;
            VERIFY_REFUSED(ask(game, order::SetQueue{CityId(1), {project}}),
                           "3 finished policy trees");
            give(game, order::AdoptPolicy{policy});
        }
        powers.state = game.state();
        QVERIFY(finish(game, project) == Victory::culture);
        powers.set("victory.culture=false");
        VERIFY_REFUSED(ask(Game(powers.state), order::SetQueue{CityId(1), {project}}),
                       "switched off");
    }

    void the_best_score_wins_at_the_turn_limit() {
        Powers powers;
        powers.state.header.turn = 248;
        Game game(powers.state);
        ai_turn(game);
        QVERIFY(!game.state().header.winner);
        ai_turn(game);
        QCOMPARE(game.state().header.winner, team(b));
        QVERIFY(game.state().header.victory == Victory::score);
    }

    void a_tied_score_is_shared() {
        Powers powers;
        powers.teach(d, {"writing"});
        powers.state.header.turn = 249;
        Game game(powers.state);
        ai_turn(game);
        const Header header = reloaded(game.state()).header;
        QVERIFY(is_decided(header) && !header.winner && header.victory == Victory::score);
        QVERIFY((winners_of(header) == Set{team(b), team(d)}));
    }
};

}  // namespace

HEXMARCH_SUITE(DiplomacyTest);
#include "diplomacy_test.moc"
