#include "core/session/play.h"
#include "core/sim/economy/ledger.h"
#include "core/sim/economy/resources.h"
#include "tests/core/sim/powers.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

/// Each city makes 3 gold a turn. A mines salt, and B has gold to pay with.
struct Traders : Powers {
    Traders() {
        state.map.resource.set(at(2, 1), salt);
        improve("mine", 2, 1);
        state.map.relief.set(at(2, 1), Relief::hill);
        teach(a, {"agriculture", "mining"});
        state.players[b].gold = 2000;
    }
    /// The AI pays for a treaty only as far as it helps its research.
    void put_a_far_ahead() {
        for (const TechId tech : state.rules->techs.ids()) state.players[a].techs.insert(tech);
    }
    ResourceId salt = id<ResourceId>("salt");
};

int total_gold(const Game& game) {
    int gold = 0;
    for (const Player& player : game.state().players) gold += player.gold;
    return gold;
}

int net_worth(const Game& game, PlayerId player) {
    int gold = game[player].gold;
    for (const Debt& debt : game[player].debts) gold -= debt.gold;
    return gold;
}

/// Buildings whose upkeep is far above the income of the player's city.
void overbuild(Game& game, PlayerId player) {
    for (const char* key :
         {"monument", "granary", "library", "colosseum", "university", "temple"}) {
        game.change(game.holdings(player).capital,
                    [&](City& city) { city.buildings.insert(game.rules().buildings.find(key)); });
    }
}

void ruin_the_mine(Game& game, const Traders& traders) {
    Ground ground = game.map().ground(traders.at(2, 1));
    ground.pillaged = true;
    game.set_ground(traders.at(2, 1), ground);
}

/// The decision with which the AI of B answers a proposal of A.
Decision answer_to(const Board& board, const Terms& terms) {
    GameState state = board.state;
    state.players[b].control = Control::ai;
    Game game(state);
    begin_turn(game, a);
    give(game, order::Propose{b, terms});
    begin_turn(game, b);
    return *next_decision(game, Explain::yes);
}

const Set<Treaty> borders{Treaty::open_borders, Treaty::right_of_passage};

class DealsTest : public QObject {
    Q_OBJECT

private slots:
    void a_promise_above_the_income_is_refused_from_either_side() {
        Powers powers;
        powers.state.players[a].gold = 5000;
        Game game = turn_of(powers, a);
        QVERIFY(ask(game, order::Propose{b, {.give = {.gold_per_turn = 3}}}));
        VERIFY_REFUSED(ask(game, order::Propose{b, {.give = {.gold_per_turn = 4}}}), "income of 3");
        give(game, order::Propose{b, {.take = {.gold_per_turn = 9000}}});
        begin_turn(game, b);
        VERIFY_REFUSED(ask(game, order::Answer{ProposalId(1), true}), "income of 3");
    }

    void a_promise_needs_its_first_instalment_after_the_upkeep() {
        Game game = turn_of(Powers(), a);
        overbuild(game, a);
        VERIFY_REFUSED(ask(game, order::Propose{b, {.give = {.gold_per_turn = 1}}}), "the first");
    }

    void one_income_cannot_be_promised_twice() {
        Powers powers;
        powers.meet(a, c);
        Game game = turn_of(powers, a);
        for (const PlayerId to : {b, c})
            give(game, order::Propose{to, {.give = {.gold_per_turn = 3}}});
        for (const PlayerId to : {b, c}) {
            begin_turn(game, to);
            give(game, order::Answer{ProposalId(to.value - 1), true});
        }
        QCOMPARE(game.state().deals.size(), 1U);
    }

    void a_deal_in_a_file_brings_no_gold_that_its_payer_lacks() {
        for (const auto& [from, to] : {std::pair(a, b), {b, a}}) {
            Powers powers;
            Game quiet(powers.state);
            powers.state.deals = {{from, to, 9000, {}, 30}};
            Game game(powers.state);
            Events events;
            game.record_events(&events);
            for (Game* each : {&quiet, &game}) pass_rounds(*each, 3);
            QCOMPARE(total_gold(game), total_gold(quiet));
            QVERIFY(game.state().deals.empty());
            QVERIFY(was_told(game, events, EventKind::treaty_ended, "could not pay"));
        }
    }

    void every_instalment_arrives_whoever_moves_first_and_however_the_deal_ends() {
        for (int way = 0; way < 8; ++way) {
            Powers powers;
            powers.set("diplomacy.deal_turns=4");
            Game quiet(powers.state);
            Game game(powers.state);
            const auto [from, to] = way % 2 == 0 ? std::pair(a, b) : std::pair(b, a);
            const Terms terms{.give = {.gold_per_turn = 2}};
            agree(game, from, to, way / 2 % 2 == 0 ? terms : reversed(terms));
            begin_turn(quiet, to);
            for (Game* each : {&quiet, &game}) pass_rounds(*each, 2);
            if (way >= 4) {
                begin_turn(game, a);
                give(game, order::DeclareWar{team(b)});
            }
            for (Game* each : {&quiet, &game}) pass_rounds(*each, 4);
            QVERIFY(game[a].gold != quiet[a].gold);
            QCOMPARE(total_gold(game), total_gold(quiet));
        }
    }

    void a_default_is_a_broken_treaty_and_ends_what_it_bought() {
        Traders traders;
        traders.set("people.enabled=true");
        traders.state.players[b].gold = 0;
        Game game(traders.state);
        agree(game, a, b,
              {.permanent = true,
               .treaties = borders,
               .give = {.resources = {{traders.salt, 1}}, .embassy = true},
               .take = {.gold_per_turn = 2}});
        overbuild(game, b);
        pass_rounds(game, 1);
        QVERIFY(game.state().deals.empty());
        QVERIFY(between(game, a, b).treaties.empty() && between(game, a, b).embassies.empty());
        QCOMPARE(game[b].broken_treaties.size(), 1U);
        QVERIFY(check_order(game, a, order::DeclareWar{team(b)}));
        VERIFY_REFUSED(check_order(game, b, order::DeclareWar{team(a)}), "holds until turn 30");
    }

    void a_default_is_no_way_out_of_an_older_bargain() {
        Traders traders;
        Game game(traders.state);
        agree(game, a, b, {.permanent = true, .treaties = borders});
        agree(game, a, b, {.permanent = true, .treaties = borders, .give = {.gold_per_turn = 1}});
        game.change(a, [](Player& player) { player.agreements.front().until = 29; });
        overbuild(game, a);
        pass_rounds(game, 2);
        QVERIFY(game.state().deals.empty());
        QVERIFY(between(game, a, b).permanent && between(game, a, b).treaties == borders);
    }

    void a_loan_is_still_owed_after_a_default_and_is_paid_from_any_gold() {
        Traders traders;
        const UnitId soldier = traders.unit("warrior", a, 3, 0);
        traders.state.camps[traders.camp(4, 0)].bounty = 25;
        Game game(traders.state);
        agree(game, a, b, {.give = {.gold_per_turn = 2}, .take = {.gold = 60}});
        game.set(a, &Player::gold, 0);
        overbuild(game, a);
        pass_rounds(game, 2);
        QCOMPARE(net_worth(game, a), -58);

        begin_turn(game, a);
        const int lent = game[b].gold;
        give(game, order::Move{soldier, traders.at(4, 0)});
        QCOMPARE(std::tuple(game[a].gold, net_worth(game, a), game[b].gold),
                 std::tuple(0, -33, lent + 25));
        VERIFY_REFUSED(ask(game, order::Propose{b, {.give = {.gold_per_turn = 1}}}), "debts");
    }

    void a_treaty_that_was_paid_for_binds_the_seller_for_its_term() {
        Traders traders;
        Game game(traders.state);
        agree(game, a, b, {.treaties = borders, .take = {.gold = 200}});
        QVERIFY(ask(game, order::Cancel{team(a), borders}));
        pass_rounds(game, 29);
        game = Game(reloaded(game.state()));
        VERIFY_REFUSED(check_order(game, a, order::Cancel{team(b), borders}), "until turn 30");
        VERIFY_REFUSED(check_order(game, a, order::DeclareWar{team(b)}), "until turn 30");
        pass_rounds(game, 1);
        QVERIFY(check_order(game, a, order::Cancel{team(b), borders}));
        QVERIFY(check_order(game, a, order::DeclareWar{team(b)}));
    }

    void any_reward_binds_a_treaty_or_a_vassal() {
        const std::vector<Terms> rewards{{.peace = true},
                                         {.permanent = true},
                                         {.take = {.gold_per_turn = 1}},
                                         {.take = {.gold = 1}}};
        for (Terms terms : rewards) {
            Traders traders;
            traders.meet(a, b).war = terms.peace;
            terms.treaties = borders;
            terms.give.submission = true;
            Game game(traders.state);
            agree(game, a, b, terms);
            VERIFY_REFUSED(check_order(game, a, order::Cancel{team(b), borders}), "bargain");
            VERIFY_REFUSED(check_order(game, a, order::Cancel{team(b), {}, true}), "bargain");
            QVERIFY(check_order(game, b, order::Cancel{team(a), {}, true}));
        }
    }

    void a_sold_luxury_is_not_taken_back_by_war_or_by_a_war_on_a_partner() {
        Traders traders;
        traders.meet(a, c);
        traders.meet(b, c).treaties = {Treaty::defensive_pact};
        Game game(traders.state);
        agree(game, a, b, {.give = {.resources = {{traders.salt, 1}}}, .take = {.gold = 260}});
        VERIFY_REFUSED(check_order(game, a, order::DeclareWar{team(b)}), "B has paid");
        VERIFY_REFUSED(check_order(game, a, order::DeclareWar{team(c)}), "B would be drawn in");
    }

    void the_ai_pays_nothing_for_passage_through_open_borders() {
        for (const bool open : {false, true}) {
            Traders traders;
            traders.state.players[b].control = Control::ai;
            traders.put_a_far_ahead();
            if (open) traders.meet(a, b).treaties = {Treaty::open_borders};
            Game game = turn_of(traders, a);
            give(game,
                 order::Propose{b, {.treaties = {Treaty::right_of_passage}, .take = {.gold = 50}}});
            const int gold = game[a].gold;
            ai_turn(game, b);
            QCOMPARE(game[a].gold - gold, open ? 0 : 50);
        }
    }

    void a_seller_whom_its_master_takes_to_war_pays_back() {
        Traders traders;
        traders.meet(a, c).vassal = team(a);
        traders.meet(b, c);
        Game game(traders.state);
        agree(game, a, b, {.give = {.resources = {{traders.salt, 1}}}, .take = {.gold = 260}});
        begin_turn(game, c);
        give(game, order::DeclareWar{team(b)});
        QCOMPARE(std::pair(game[a].gold, game[b].gold), std::pair(0, 2000));
    }

    void an_export_ends_with_its_source_all_down_the_chain() {
        Traders traders;
        traders.meet(b, c);
        Game game(traders.state);
        const Goods salt{.resources = {{traders.salt, 1}}};
        agree(game, a, b, {.give = salt, .take = {.gold = 300}});
        agree(game, b, c, {.give = salt, .take = {.gold_per_turn = 1}});
        pass_rounds(game, 10);
        Events events;
        game.record_events(&events);
        const int before = game[a].gold;
        ruin_the_mine(game, traders);
        begin_turn(game, a);
        QVERIFY(game.state().deals.empty());
        for (const PlayerId id : {a, b, c}) QCOMPARE(spare_resource(game, id, traders.salt), 0);
        QCOMPARE(game[a].gold, before - 200);
        QVERIFY(was_told(game, events, EventKind::treaty_ended, "A could not deliver Salt to B"));
        QVERIFY(was_told(game, events, EventKind::treaty_ended, "B could not deliver Salt to C"));
    }

    void debt_comes_out_of_science_as_a_row() {
        for (const bool rule : {true, false}) {
            Powers powers;
            powers.set(fmt::format("economy.debt_costs_science={}", rule));
            Game game = turn_of(powers, a);
            overbuild(game, a);
            const Ledger ledger = draw_up_ledger(game, a);
            const int deficit = -income(game, ledger, Yield::gold);
            game.set(a, &Player::gold, deficit);
            const int full = income(game, ledger, Yield::science);
            game.set(a, &Player::gold, deficit - 2);
            Breakdown why;
            const int science = income(game, ledger, Yield::science, &why);
            QCOMPARE(science, rule ? full - 2 : full);
            QCOMPARE(why.rows.back().value == -2, rule);
            next_turn(game);
            QCOMPARE(game[a].science, Hundredths::whole(science));
        }
    }

    void the_ai_gives_no_credit_and_signs_nothing_with_a_betrayer() {
        Traders traders;
        QCOMPARE(answer_to(traders, {.give = {.gold_per_turn = 3}}).choice().goal, "accept");
        QCOMPARE(
            answer_to(traders, {.give = {.gold_per_turn = 3}, .take = {.gold = 10}}).choice().goal,
            "decline");
        const Terms sale{.treaties = borders, .take = {.gold = 100}};
        traders.put_a_far_ahead();
        QCOMPARE(answer_to(traders, sale).choice().goal, "accept");
        traders.meet(a, b).treaties = borders;
        Game game = turn_of(traders, a);
        give(game, order::Cancel{team(b), borders});
        traders.state = game.state();
        QCOMPARE(answer_to(traders, sale).choice().goal, "decline");
        QCOMPARE(answer_to(traders, {.treaties = borders}).choice().goal, "decline");
    }

    void the_proposer_learns_nothing_of_the_rivals_means() {
        Traders rich;
        rich.state.map.resource.set(rich.at(7, 1), rich.salt);
        rich.state.cities[CityId(2)].buildings = {rich.id<BuildingId>("market")};
        Traders poor;
        poor.state.players[b].gold = 7;
        const std::vector<Goods> demands{
            {.gold = 1500}, {.gold_per_turn = 4}, {.resources = {{rich.salt, 1}}}};
        for (const Goods& demand : demands) {
            const Decision one = answer_to(rich, {.take = demand});
            const Decision other = answer_to(poor, {.take = demand});
            QVERIFY(one.choice().orders == other.choice().orders);
            QCOMPARE(one.options.back().goal, "accept");
            QCOMPARE(one.options.back().told, other.options.back().told);
            QVERIFY(other.options.back().orders.empty());
            QVERIFY(other.options.back().why !=
                    fmt::format("{}", fmt::join(other.options.back().told, "; ")));
        }
    }

    /// A sells whatever the AI will buy, and breaks its word in any way that the rules allow.
    void no_sequence_of_deals_and_breaches_pays_more_than_keeping_them() {
        constexpr int turns = 45;
        int sales = 0;
        for (int seed = 0; seed < 8; ++seed) {
            Dice dice(seed, "cheat");
            Traders traders;
            traders.meet(a, c);
            traders.meet(b, c).treaties = {Treaty::defensive_pact};
            Game game(traders.state);
            const Ground mine = game.map().ground(traders.at(2, 1));
            int taken = 0;
            int delivered = 0;
            for (int turn = 0; turn < turns; ++turn) {
                game.change_header([&](Header& header) { header.turn = turn; });
                const int before = net_worth(game, a);
                game.set_ground(traders.at(2, 1), mine);
                if (seed % 2 == 1 && dice.chance(30)) ruin_the_mine(game, traders);
                begin_turn(game, a);
                const std::vector<Order> breaches{order::Cancel{team(b), borders},
                                                  order::DeclareWar{team(b)},
                                                  order::DeclareWar{team(c)}};
                for (const Order& breach : breaches) {
                    if (dice.chance(40) && ask(game, breach)) give(game, breach);
                }
                Terms terms{.peace = game.at_war(a, b), .take = {.gold = dice.between(50, 260)}};
                if (dice.chance(50)) terms.treaties = borders;
                if (dice.chance(50)) terms.give.resources[traders.salt] = 1;
                if (dice.chance(20)) terms.give.gold_per_turn = dice.pick(std::array{3, 9000});
                if (const order::Propose offer{b, terms}; ask(game, offer)) {
                    give(game, offer);
                    game.set(b, &Player::control, Control::ai);
                    begin_turn(game, b);
                    const Order reply = next_decision(game, Explain::no)->choice().orders.front();
                    give(game, reply);
                    sales += std::get<order::Answer>(reply).accept ? 1 : 0;
                }
                taken += net_worth(game, a) - before;
                delivered += spare_resource(game, b, traders.salt);
            }
            // Salt is worth 9 a turn, and may be paid up for a term. The treaties sell once.
            const int owing = spare_resource(game, b, traders.salt) * 30;
            QVERIFY2(taken <= 9 * (delivered + owing) + 300, std::to_string(taken).c_str());
        }
        QVERIFY(sales >= 8);
    }
};

}  // namespace

HEXMARCH_SUITE(DealsTest);
#include "deals_test.moc"
