#include "tests/core/sim/powers.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

Game after_event(Powers powers, const StoryAction& action) {
    powers.state.story.events.add({.then = {action}});
    return turn_of(powers, a);
}

class VassalsTest : public QObject {
    Q_OBJECT

private slots:
    void the_vassal_of_a_dead_or_beaten_master_goes_free_and_can_make_peace() {
        Powers powers;
        powers.meet(a, b).vassal = team(a);
        powers.meet(a, b).puppet = true;
        powers.meet(a, c).war = powers.meet(b, c).war = true;
        powers.state.cities[CityId(2)].hp = 1;
        const UnitId soldier = powers.unit("swordsman", c, 8, 1);
        Game conquered = turn_of(powers, c);
        give(conquered, order::Attack{soldier, powers.at(7, 1)});
        for (Game game : {conquered, after_event(powers, action::Lose{b})}) {
            QVERIFY(!between(game, a, b).vassal && game.at_war(a, c));
            agree(game, c, a, {.peace = true});
            QVERIFY(!game.at_war(a, c));
        }
    }

    void an_events_war_and_peace_reach_vassals_and_masters() {
        Powers powers;
        powers.meet(b, c).vassal = team(c);
        powers.meet(b, d).treaties = {Treaty::defensive_pact};
        for (const PlayerId target : {b, c}) {
            const Game game = after_event(powers, action::SetTreaties{a, target, true});
            QVERIFY(game.at_war(a, b) && game.at_war(a, c) && !game.at_war(a, d));
            QCOMPARE(between(game, b, c).vassal, team(c));
        }
        powers.meet(a, b).war = powers.meet(a, c).war = true;
        const Game peace = after_event(powers, action::SetTreaties{a, b});
        QVERIFY(!peace.at_war(a, b) && !peace.at_war(a, c));
        const Game apart = after_event(powers, action::SetTreaties{a, c});
        QVERIFY(apart.at_war(a, b) && !apart.at_war(a, c) && !between(apart, b, c).vassal);
    }

    void an_events_war_splits_two_vassals_of_one_master() {
        Powers powers;
        powers.meet(a, b).vassal = team(b);
        powers.meet(a, c).vassal = team(c);
        const Game game = after_event(powers, action::SetTreaties{b, c, true});
        QVERIFY(game.at_war(b, c) && game.at_war(b, a) && between(game, a, c).vassal);
        QCOMPARE(fault_in(game), "");
    }

    void a_file_with_a_vassal_outside_its_masters_war_opens_and_is_set_right() {
        Powers powers;
        powers.meet(a, b).war = true;
        powers.meet(b, c).vassal = team(c);
        powers.meet(b, d).vassal = team(d);
        powers.meet(a, d).peace_until = 5;
        powers.state = reloaded(powers.state);
        const Game game = turn_of(powers, a);
        QVERIFY(game.at_war(a, c) && between(game, b, c).vassal);
        QVERIFY(!game.at_war(a, d) && !between(game, b, d).vassal);
    }

    void a_submission_ends_nobodys_war() {
        Powers powers;
        powers.meet(b, c).war = true;
        Game game(powers.state);
        agree(game, b, a, {.give = {.submission = true}});
        QVERIFY(game.at_war(b, c) && game.at_war(a, c));
        give(game, order::Cancel{team(b), {}, true});
        QVERIFY(game.at_war(b, c));
    }

    void a_submission_that_would_break_a_peace_falls_through() {
        for (const auto& [fighter, sworn] : {std::pair(a, b), {b, a}}) {
            Powers powers;
            powers.meet(fighter, c).war = true;
            powers.meet(sworn, c).peace_until = 10;
            powers.state.players[a].gold = 10;
            Game game(powers.state);
            agree(game, b, a, {.give = {.submission = true}, .take = {.gold = 10}});
            QVERIFY(!between(game, a, b).vassal && game.at_war(fighter, c) &&
                    !game.at_war(sworn, c));
            QCOMPARE(game[a].gold, 10);
        }
    }

    void a_declaration_that_would_break_any_peace_is_refused() {
        const std::vector<std::function<void(Powers&)>> ties{
            [](Powers& p) { p.meet(b, c).treaties = {Treaty::defensive_pact}; },
            [](Powers& p) { p.meet(b, c).vassal = team(b); },
            [](Powers& p) { p.meet(b, c).vassal = team(c); },
            [](Powers& p) {
                p.meet(c, d).treaties = {Treaty::defensive_pact};
                p.meet(b, d).vassal = team(b);
            },
        };
        for (const auto& tie : ties) {
            Powers powers;
            powers.meet(a, b).peace_until = 10;
            powers.meet(a, c);
            tie(powers);
            VERIFY_REFUSED(ask(turn_of(powers, a), order::DeclareWar{team(c)}),
                           "the peace with B holds until turn 10");
            powers.state.header.turn = 10;
            Game game = turn_of(powers, a);
            give(game, order::DeclareWar{team(c)});
            QVERIFY(game.at_war(a, b));
        }
    }

    void a_vassals_peace_holds_and_a_refusal_names_no_stranger() {
        Powers powers;
        powers.meet(a, c).vassal = team(c);
        powers.meet(c, d).peace_until = 10;
        powers.meet(b, d).treaties = {Treaty::defensive_pact};
        Game game = turn_of(powers, a);
        VERIFY_REFUSED(check_order(game, c, order::Propose{d, {.permanent = true}}), "a vassal");
        give(game, order::DeclareWar{team(b)});
        QVERIFY(game.at_war(a, d) && !game.at_war(c, d) && !between(game, a, c).vassal);
        powers.meet(a, d);
        VERIFY_REFUSED(ask(turn_of(powers, a), order::DeclareWar{team(b)}), "your vassal C");
    }

    void a_war_through_a_pact_or_a_master_says_so() {
        Powers powers;
        powers.meet(b, c).treaties = {Treaty::defensive_pact};
        powers.meet(c, d).vassal = team(d);
        Game game = turn_of(powers, a);
        Events events;
        game.record_events(&events);
        give(game, order::DeclareWar{team(b)});
        QVERIFY(was_told(game, events, EventKind::war, "with C, as C has a defensive pact with B"));
        QVERIFY(was_told(game, events, EventKind::war, "with D, as D is the vassal of C"));
    }
};

}  // namespace

HEXMARCH_SUITE(VassalsTest);
#include "vassals_test.moc"
