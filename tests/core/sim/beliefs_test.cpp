#include "core/sim/society/beliefs.h"

#include "core/sim/economy/ledger.h"
#include "core/sim/society/pressure.h"
#include "tests/core/sim/lands.h"
#include "tests/support/board.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

struct Faithful : Lands {
    Faithful() {
        patch(R"({"people": {"enabled": true}, "court": {"dilemma_every": 0},
                  "religion": {"pantheon_faith": 15, "pantheon_step": 5, "pressure": 5, "holy_pressure": 15,
                               "range": 7, "road_range": 14, "road_percent": 200},
                  "beliefs": {"alms": {"kind": "follower", "effects": [{"stat": "gold", "amount": 3,
                                       "scope": "cities", "where": {"is": ["state_religion"]}}]},
                              "dues": {"kind": "founder", "effects": [{"stat": "gold", "amount": 10,
                                       "scope": "empire", "where": {"per": {"type": "followers"}}}]}}})");
    }
    order::AdoptBelief adopt(std::string_view belief) const { return {id<BeliefId>(belief)}; }
};

int gold_of(const Game& game, PlayerId player) {
    return income(game, draw_up_ledger(game, player), Yield::gold);
}

class BeliefsTest : public QObject {
    Q_OBJECT

private slots:
    void a_pantheon_is_paid_for_and_is_one_players_alone() {
        Faithful s;
        s[s.rome].faith = 100;
        s[s.tyre].faith = 19;
        Game game = turn_of(s, s.rome);
        VERIFY_REFUSED(ask(game, s.adopt("dues")), "no room");
        give(game, s.adopt("hearth_mother"));
        QCOMPARE(game[s.rome].faith, 85);
        VERIFY_REFUSED(ask(game, s.adopt("river_rites")), "no room");
        pass_to(game, s.tyre);
        VERIFY_REFUSED(ask(game, s.adopt("hearth_mother")), "chosen already");
        VERIFY_REFUSED(ask(game, s.adopt("river_rites")), "20");
    }

    void prophets_found_and_then_enhance_and_each_makes_room_for_two() {
        Faithful s;
        const UnitId first = s.unit("great_prophet", s.rome, 2, 4);
        const UnitId second = s.unit("great_prophet", s.rome, 3, 4);
        Game game = turn_of(s, s.rome);
        give(game, order::UseAbility{first, "Sun"});
        QCOMPARE(game[s.rome].religion, "Sun");
        give(game, s.adopt("dues"));
        give(game, s.adopt("alms"));
        QVERIFY(open_beliefs(game, s.rome).empty());
        give(game, order::Move{second, s.at(2, 4)});
        give(game, order::UseAbility{second});
        QVERIFY(beliefs_due(game, s.rome) ==
                Set({BeliefKind::pantheon, BeliefKind::follower, BeliefKind::enhancer}));
        QCOMPARE(fault_in(game), "");
        QVERIFY(reloaded(game.state()) == game.state());
    }

    void a_follower_belief_serves_all_who_adopt_it_and_a_founder_belief_only_the_founder() {
        Faithful s;
        s[s.sidon].religion = "Sun";
        const int plain = gold_of(turn_of(s, s.tyre), s.tyre);
        s.state.header.creeds = {{s.rome, "Sun", {s.id<BeliefId>("alms"), s.id<BeliefId>("dues")}}};
        Game game = turn_of(s, s.tyre);
        QCOMPARE(gold_of(game, s.tyre), plain);
        give(game, order::AdoptReligion{"Sun"});
        QCOMPARE(gold_of(game, s.tyre), plain + 3);
        pass_to(game, s.rome);
        QCOMPARE(gold_of(game, s.rome), plain + 10);
    }

    void losing_the_holy_city_earns_no_second_religion() {
        Faithful s;
        s.state.header.creeds = {{s.rome, "Sun"}};
        const UnitId prophet = s.unit("great_prophet", s.rome, 2, 4);
        VERIFY_REFUSED(ask(turn_of(s, s.rome), order::UseAbility{prophet, "Moon"}),
                       "state religion");
    }

    void pressure_reaches_neighbours_and_twice_as_far_by_road() {
        Faithful s;
        s[s.roma].religion = "Sun";
        s[s.roma].holy = true;
        const CityId near = s.city(s.tyre, 7, 1);
        const CityId far = s.city(s.tyre, 14, 4);
        s.reveal(s.rome);
        const Game apart = turn_of(s, s.tyre);
        QCOMPARE(religious_pressure(apart, apart[near], "Sun"), 15);
        QCOMPARE(religious_pressure(apart, apart[far], "Sun"), 0);
        for (int x = 3; x < 14; ++x) s.state.map.road.set(s.at(x, 4), Road::intact);
        Game game = turn_of(s, s.tyre);
        QCOMPARE(religious_pressure(game, game[far], "Sun"), 30);
        next_turn(game);
        QCOMPARE(game[far].pressure.at("Sun"), 30);
        QCOMPARE(game[far].religion, "");
        next_turn(game, 40);
        QCOMPARE(game[far].religion, "Sun");
        QCOMPARE(game[s.sidon].religion, "");
    }

    void no_two_beliefs_or_civics_are_alike() {
        const Ruleset& rules = *standard_rules();
        QVERIFY(rules.beliefs.size() >= 24);
        const auto check_table = [](const auto& table) {
            for (const auto& entry : table) {
                QVERIFY2(!entry.effects.empty() && std::ranges::count_if(table,
                                                                         [&](const auto& other) {
                                                                             return other.effects ==
                                                                                    entry.effects;
                                                                         }) == 1,
                         entry.key.c_str());
            }
        };
        check_table(rules.beliefs);
        check_table(rules.civics);
    }
};

}  // namespace

HEXMARCH_SUITE(BeliefsTest);
#include "beliefs_test.moc"
