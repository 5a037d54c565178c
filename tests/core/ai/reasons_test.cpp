#include "core/ai/empire.h"
#include "core/ai/operations/operations.h"
#include "tests/support/play.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

/// One coastal city, which knows the first techs.
struct Town : Board {
    Town() : Board(std::vector<std::string>(7, "--gggggggggggggggg")) {
        state.players[rome].control = Control::ai;
        for (const TechId tech : rules().techs.ids()) {
            if (rules()[tech].era == EraId(0)) state.players[rome].techs.insert(tech);
        }
        reveal(rome);
    }

    /// The reason why the city has no use for a unit; "wanted" if it has one.
    std::string against(std::string_view type) const {
        const Game game(state);
        const PlayerView view(game, rome);
        for (const Option& option :
             empire::production_options(Reasoner(view, Explain::yes), game[capital])) {
            if (option.goal == type) return option.score > 0 ? "wanted" : option.why;
        }
        return "not offered";
    }

    /// The reason that one of a unit's goals gives.
    std::string reason(UnitId id, std::string_view goal) const {
        Game game(state);
        for (const Decision& decision : ai_turn(game, state.units[id].owner)) {
            const auto option = std::ranges::find(decision.options, goal, &Option::goal);
            if (decision.unit == id && option != decision.options.end()) return option->why;
        }
        return "not weighed";
    }

    UnitId posted(std::string_view type, Role role, int x, int y, int hp = unit_health) {
        const UnitId id = unit(type, rome, x, y, hp);
        state.units[id].role = role;
        if (role == Role::garrison) state.units[id].target = at(2, 3);
        return id;
    }

    PlayerId rome = player("rome");
    CityId capital = city(rome, 2, 3, 3);
};

#define VERIFY_SAYS(reason, words) \
    QVERIFY2(QString::fromStdString(reason).contains(words), (reason).c_str())

class ReasonsTest : public QObject {
    Q_OBJECT

private slots:
    void a_soldier_that_cannot_be_paid_is_put_down_to_the_treasury() {
        Town town;
        town.set("ai.empire.guards_percent=3000");
        for (int x = 3; x < 17; ++x) town.unit("warrior", town.rome, x, 0);
        VERIFY_SAYS(town.against("warrior"), "the treasury cannot pay");
        town.state.players[town.rome].gold = 5000;
        QCOMPARE(town.against("warrior"), "wanted");
        town.set("ai.empire.soldier=0");
        VERIFY_SAYS(town.against("warrior"), "ai.empire.soldier is too low");
        town.set("ai.empire.guards_percent=0");
        town.set("ai.empire.guards=1");
        VERIFY_SAYS(town.against("warrior"), "enough soldiers: it has 14 and wants 2");
    }

    void a_unit_of_no_worth_names_what_ruled_it_out() {
        Town town;
        QCOMPARE(town.against("scout"), "wanted");
        town.state.header.turn = 100;
        VERIFY_SAYS(town.against("scout"), "the time for scouting ended");

        town.teach(town.rome, {"mathematics"});
        town.set("units.catapult.resource=null");
        VERIFY_SAYS(town.against("catapult"), "no siege is planned");

        VERIFY_SAYS(town.against("work_boat"), "no fishing ground");
        town.state.map.resource.set(town.at(1, 3), town.id<ResourceId>("fish"));
        QCOMPARE(town.against("work_boat"), "wanted");
        town.unit("work_boat", town.rome, 0, 0);
        VERIFY_SAYS(town.against("work_boat"), "another boat");

        town.state.players[town.rome].personality = town.id<PersonalityId>("pacifist");
        VERIFY_SAYS(town.against("trireme"), "it wants no army");
    }

    void a_campaign_that_is_ruled_out_says_why() {
        Town town;
        const PlayerId tyre = town.player("tyre");
        town.meet(town.rome, tyre).war = true;
        town.city(tyre, 16, 3);
        town.posted("archer", Role::guard, 8, 3);
        town.set("ai.war.council_turns=1");
        town.set("ai.war.soldiers=2");
        const Game game(town.state);
        const PlayerView view(game, town.rome);
        const Option attack = operations::plan_campaign(Reasoner(view, Explain::yes)).at(1);
        QCOMPARE(attack.score, 0);
        VERIFY_SAYS(attack.why, "it would have to raise too many more");
    }

    void a_goal_names_the_enemy_that_it_passes_over() {
        Town town;
        town.posted("warrior", Role::garrison, 2, 3);
        const UnitId guard = town.posted("warrior", Role::guard, 4, 3);
        town.unit("trireme", barbarians, 1, 3);
        VERIFY_SAYS(town.reason(guard, "defend"), "stands where it cannot be fought");
    }

    void a_score_lowered_by_distance_wounds_or_a_limit_says_so() {
        Town town;
        const UnitId soldier = town.posted("warrior", Role::garrison, 9, 3, 80);
        VERIFY_SAYS(town.reason(soldier, "garrison"), "7 tiles away; worth less with only 80");
        town.set("ai.goals.ceiling=300");
        VERIFY_SAYS(town.reason(soldier, "garrison"), "the goal's limit is 300");
    }

    void a_ship_does_not_blame_another_for_leaving_a_camp_empty() {
        Town town;
        town.camp(2, 6);
        VERIFY_SAYS(town.reason(town.unit("trireme", barbarians, 0, 6), "guard_camp"),
                    "a ship cannot");
    }
};

}  // namespace

HEXMARCH_SUITE(ReasonsTest);
#include "reasons_test.moc"
