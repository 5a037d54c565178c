#include "core/sim/diplomacy/influence.h"
#include "core/sim/economy/diffusion.h"
#include "core/sim/economy/ledger.h"
#include "core/sim/economy/production.h"
#include "core/sim/knowledge.h"
#include "core/sim/story/victory.h"
#include "tests/core/sim/lands.h"
#include "tests/support/board.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

/// Both civilizations have met Delphi and each other, and have gold to court it with.
struct Courtship : Lands {
    explicit Courtship(std::string_view kind = "cultured")
        : delphi(city_state("delphi", kind, 14, 4)) {
        patch(
            R"({"influence": {"gold_per_point": 5, "drift": 100, "quest_every": 0, "greeting_gold": 20}})");
        meet(rome, tyre);
        for (const PlayerId player : {rome, tyre}) {
            meet(player, delphi);
            (*this)[player].gold = 2000;
        }
    }
    CityStateTie tie(const Game& game, PlayerId player) const {
        return *game[player].abroad.tie_with(delphi);
    }
    TeamId team() const { return state.team_of(delphi); }

    PlayerId delphi;
};

/// What Delphi asks of the player in its first turn.
std::string_view first_quest(Courtship s, PlayerId player) {
    s.set("influence.quest_every=10");
    const std::optional<Quest> quest = s.tie(turn_of(s, player), player).quest;
    return quest ? key_of(quest->kind) : "nothing";
}

int culture_of(const Game& game, PlayerId player) {
    return income(game, draw_up_ledger(game, player), Yield::culture);
}

class CityStatesTest : public QObject {
    Q_OBJECT

private slots:
    void it_greets_once_and_gives_by_the_favour_that_gold_buys() {
        const Courtship s;
        Game game = turn_of(s, s.rome);
        QCOMPARE(game[s.rome].gold, 2020);
        const int plain = culture_of(game, s.rome);
        give(game, order::GiveGold{s.delphi, 145});
        QCOMPARE(culture_of(game, s.rome), plain);
        give(game, order::GiveGold{s.delphi, 5});
        const int friendly = culture_of(game, s.rome);
        QVERIFY(friendly > plain);
        give(game, order::GiveGold{s.delphi, 150});
        QVERIFY(culture_of(game, s.rome) > friendly);
        QCOMPARE(game[s.rome].gold, 1720);
        next_turn(game);
        QCOMPARE(s.tie(game, s.rome).influence.count, 5900);
        QCOMPARE(s.tie(game, s.rome).favour, Favour::friendly);
        QCOMPARE(fault_in(game), "");
    }

    void an_ally_is_displaced_only_by_more_influence() {
        const Courtship s;
        Game game = turn_of(s, s.tyre);
        give(game, order::GiveGold{s.delphi, 400});
        pass_to(game, s.rome);
        give(game, order::GiveGold{s.delphi, 400});
        QCOMPARE(ally_of(game, s.delphi), s.tyre);
        give(game, order::GiveGold{s.delphi, 5});
        QCOMPARE(ally_of(game, s.delphi), s.rome);
        QCOMPARE(s.tie(game, s.tyre).favour, Favour::friendly);
    }

    void no_gift_is_wasted_and_nothing_can_be_got_back() {
        const Courtship s;
        Game game = turn_of(s, s.rome);
        VERIFY_REFUSED(ask(game, order::GiveGold{s.delphi, 4}), "at least 5");
        VERIFY_REFUSED(ask(game, order::GiveGold{s.delphi, 1900}), "cannot rise above");
        VERIFY_REFUSED(ask(game, order::GiveGold{s.tyre, 50}), "no city-state");
        VERIFY_REFUSED(ask(game, order::Propose{s.delphi, {.take = {.gold = 1}}}), "nothing but");
        VERIFY_REFUSED(ask(game, order::Propose{s.delphi, {.treaties = {Treaty::open_borders}}}),
                       "nothing but");
    }

    void a_soldier_is_given_on_its_land_for_what_it_is_worth() {
        Courtship s;
        const UnitId far = s.unit("warrior", s.rome, 9, 4);
        const UnitId near = s.unit("warrior", s.rome, 13, 4, 50);
        Game game = turn_of(s, s.rome);
        VERIFY_REFUSED(ask(game, order::GiveUnit{far}), "must stand on");
        give(game, order::GiveUnit{near});
        QCOMPARE(game[near].owner, s.delphi);
        QCOMPARE(s.tie(game, s.rome).influence.count,
                 50 * game.type_of(game[near]).cost / s.rules().influence.production_per_point);
        QCOMPARE(fault_in(game), "");
    }

    void a_militaristic_ally_sends_soldiers() {
        Courtship s("militaristic");
        s.patch(R"({"player_kinds": {"militaristic": {"unit_rate": 10}}})");
        Game game = turn_of(s, s.rome);
        give(game, order::GiveGold{s.delphi, 700});
        next_turn(game, 4);
        QCOMPARE(game.holdings(s.rome).units.size(), 0U);
        next_turn(game);
        QCOMPARE(game.holdings(s.rome).units.size(), 1U);
    }

    void a_camp_at_its_door_is_shown_and_its_clearing_rewarded() {
        Courtship s;
        s.set("influence.quest_every=10");
        s.camp(14, 8);
        s.camp(3, 8);
        const UnitId soldier = s.unit("warrior", s.rome, 9, 8);
        Game game = turn_of(s, s.rome);
        QVERIFY(s.tie(game, s.rome).quest ==
                Quest({.at = s.at(14, 8), .until = s.rules().influence.quest_turns}));
        QVERIFY(Knowledge(game, s.rome).has_camp(s.at(14, 8)));
        pass_to(game, s.tyre);
        pass_to(game, s.rome);
        give(game, order::Move{soldier, s.at(14, 8)});
        next_turn(game, 2);
        QVERIFY(!s.tie(game, s.rome).quest);
        QCOMPARE(s.tie(game, s.rome).favour, Favour::friendly);
        pass_to(game, s.tyre);
        QVERIFY(!s.tie(game, s.tyre).quest);
        QCOMPARE(s.tie(game, s.tyre).influence.count, 0);
    }

    void no_quest_leads_over_a_sea_that_cannot_be_crossed() {
        Courtship s;
        s.camp(14, 8);
        for (int y = 0; y < 9; ++y) s.state.map.terrain.set(s.at(8, y), s.id<TerrainId>("coast"));
        QCOMPARE(first_quest(s, s.rome), "nothing");
        QCOMPARE(first_quest(s, s.tyre), "clear_camp");
    }

    void only_a_natural_wonder_within_reach_is_to_be_found() {
        Courtship s;
        s.state.map.feature.set(s.at(22, 0), s.id<FeatureId>("uluru"));
        QCOMPARE(first_quest(s, s.rome), "nothing");
        QCOMPARE(first_quest(s, s.tyre), "find_wonder");
    }

    void only_a_luxury_that_can_be_had_is_asked_for() {
        Courtship s;
        s.state.map.resource.set(s.at(3, 4), s.id<ResourceId>("salt"));
        QCOMPARE(first_quest(s, s.rome), "nothing");
        for (const PlayerId player : {s.rome, s.tyre}) s.teach(player, {"mining"});
        QCOMPARE(first_quest(s, s.rome), "bring_luxury");
        QCOMPARE(first_quest(s, s.tyre), "nothing");
    }

    void only_a_wonder_that_can_be_built_in_time_is_asked_for() {
        Courtship s;
        s.teach(s.rome, {"calendar"});
        s.set("wonders.stonehenge.cost=2000");
        QCOMPARE(first_quest(s, s.rome), "nothing");
        s.set("wonders.stonehenge.cost=20");
        QCOMPARE(first_quest(s, s.rome), "build_wonder");
    }

    void a_road_is_asked_for_only_nearby_and_ends_at_the_border() {
        Courtship s;
        s.set("influence.quest_every=10");
        s[s.rome].techs.insert(s.rules()[s.rules().road].tech);
        const PlayerId ur = s.city_state("ur", "maritime", 8, 4);
        s.meet(s.rome, ur);
        s.reveal(s.rome);
        Game game = turn_of(s, s.rome);
        const auto tie = [&] { return *game[s.rome].abroad.tie_with(ur); };
        QVERIFY(!s.tie(game, s.rome).quest);
        QCOMPARE(tie().quest.value().kind, QuestKind::build_road);
        for (int x = 3; x <= 6; ++x) {
            Ground ground = game.map().ground(s.at(x, 4));
            ground.road = Road::intact;
            game.set_ground(s.at(x, 4), ground);
            game.reveal(game.team_of(s.rome), s.at(x, 4));  // Only a known road joins the network.
        }
        next_turn(game);
        QVERIFY(!tie().quest);
        QCOMPARE(tie().favour, Favour::friendly);
    }

    void an_attack_draws_in_its_protector_who_cannot_back_out_or_attack_it() {
        const Courtship s;
        Game game = turn_of(s, s.tyre);
        give(game, order::Protect{s.delphi});
        VERIFY_REFUSED(ask(game, order::Protect{s.delphi, true}), "holds until");
        VERIFY_REFUSED(ask(game, order::DeclareWar{s.team()}), "pledged to protect");
        pass_to(game, s.rome);
        give(game, order::GiveGold{s.delphi, 400});
        give(game, order::DeclareWar{s.team()});
        QVERIFY(game.at_war(s.rome, s.tyre));
        QCOMPARE(s.tie(game, s.rome).influence, Hundredths::whole(s.rules().influence.least));
        QCOMPARE(ally_of(game, s.delphi), PlayerId());
    }

    void nobody_pledges_once_the_attack_has_come() {
        Courtship s;
        s.meet(s.tyre, s.delphi).war = true;
        VERIFY_REFUSED(ask(turn_of(s, s.rome), order::Protect{s.delphi}),
                       "already at war with Tyre");
    }

    void it_follows_its_ally_into_war_and_out_again() {
        const Courtship s;
        Game game = turn_of(s, s.rome);
        give(game, order::GiveGold{s.delphi, 500});
        give(game, order::DeclareWar{game.team_of(s.tyre)});
        pass_to(game, s.delphi);
        QVERIFY(game.at_war(s.delphi, s.tyre));
        pass_to(game, s.tyre);
        VERIFY_REFUSED(ask(game, order::Propose{s.delphi, {.peace = true}}), "its ally");
        give(game, order::Propose{s.rome, {.peace = true}});
        pass_to(game, s.rome);
        give(game, order::Answer{game.state().proposals.begin()->id, true});
        pass_to(game, s.delphi);
        QVERIFY(!game.at_war(s.delphi, s.tyre));
    }

    void it_counts_for_neither_diffusion_nor_victory_and_stays_one_city() {
        Courtship s;
        s.teach(s.delphi, {"agriculture", "pottery", "writing"});
        s.meet(s.rome, s.delphi).treaties = {Treaty::open_borders};
        s[s.sidon].owner = s.rome;
        s[s.sidon].capital_of = s.tyre;
        s.state.map.owner.set(s[s.sidon].at, s.rome);
        s.unit("warrior", s.tyre, 20, 0);
        const Game game = turn_of(s, s.rome);
        QCOMPARE(diffusion_bonus(game, s.rome, s.id<TechId>("pottery")), 0);
        QVERIFY(conqueror(game) == Set{game.team_of(s.rome)});
        const City& seat = game[game.holdings(s.delphi).capital];
        VERIFY_REFUSED(can_build(game, seat, {s.id<UnitTypeId>("settler")}), "not_for_city_states");
        VERIFY_REFUSED(can_build(game, seat, {.building = s.id<BuildingId>("great_library")}),
                       "not_for_city_states");
    }

    void its_conquest_ends_its_gifts() {
        Courtship s;
        s.meet(s.tyre, s.delphi).war = true;
        std::ranges::find(s.state.cities, s.delphi, &City::owner)->hp = 1;
        const UnitId soldier = s.unit("swordsman", s.tyre, 15, 4);
        Game game = turn_of(s, s.rome);
        const int plain = culture_of(game, s.rome);
        give(game, order::GiveGold{s.delphi, 500});
        pass_to(game, s.tyre);
        give(game, order::Attack{soldier, s.at(14, 4)});
        QCOMPARE(culture_of(game, s.rome), plain);
        QVERIFY(!is_decided(game.state().header));
        QCOMPARE(fault_in(game), "");
    }
};

}  // namespace

HEXMARCH_SUITE(CityStatesTest);
#include "city_states_test.moc"
