#include "tests/core/edit/editing.h"

using namespace hexmarch;
using namespace hexmarch::test;
using namespace hexmarch::condition;

namespace {

/// Rome holds two cities against a brute. Beyond the coast lies an island, and beyond the ocean
/// another.
struct Ford : Board {
    Ford()
        : Board({"gggggggggg-gg~~gg", "gggggggggg-gg~~gg", "gggggggggg-gg~~gg", "gggggggggg-gg~~gg",
                 "gggggggggg-gg~~gg"}) {
        set("techs.compass.effects=[]");
        set("units.bireme.effects=[]");
        state.cities[roma].name = "Roma";
        state.cities[antium].name = "Antium";
    }

    /// What is said about the story, a line for each.
    std::string warnings() const {
        std::string text;
        for (const Problem& problem : find_problems(state)) {
            if (problem.message.find(" can") != std::string::npos) text += problem.message + '\n';
        }
        return text;
    }
    std::string warnings_with(const Objective& objective) const {
        Ford copy = *this;
        copy.state.story.objectives.add(objective);
        return copy.warnings();
    }
    /// For "hold out until turn 30, unless".
    std::string failing(const StoryCondition& failure) const {
        return warnings_with(
            {.player = rome, .text = "A", .deadline = 30, .fails_when = {failure}});
    }
    std::string achieving(const StoryCondition& task) const {
        return warnings_with({.player = rome, .text = "A", .when = {task}});
    }
    /// The reason alone.
    std::string obeying(const Directive& directive) const {
        Ford copy = *this;
        copy.state.story.directives.add(directive);
        const std::string text = copy.warnings();
        const std::string_view lead = "cannot be obeyed: ";
        return text.empty() ? text : text.substr(text.find(lead) + lead.size());
    }

    PlayerId rome = player("rome");
    CityId roma = city(rome, 2, 2);
    CityId antium = city(rome, 6, 2);
    UnitId brute = unit("brute", barbarians, 9, 0);
};

const std::string only_sacked =
    "the objective “A” cannot fail: Barbarians only sack cities, and nobody else can take Roma\n";

class ProspectsTest : public QObject {
    Q_OBJECT

private slots:
    void barbarians_take_no_city_however_it_is_asked() {
        const Ford ford;
        const CityTaken lost{ford.roma};
        const CityTaken held{ford.roma, ford.rome};
        for (const StoryCondition& failure : std::vector<StoryCondition>{
                 lost, Not{{held}}, Any{{lost, CityTaken{ford.antium}}}, All{{Turn{3}, lost}},
                 Not{{Not{{lost}}}}, Not{{Any{{held, HasGold{ford.rome, 50}}}}},
                 Not{{HasCities{ford.rome, 2}}}, PlayerOut{ford.rome}}) {
            QCOMPARE(ford.failing(failure), only_sacked);
        }
        QCOMPARE(ford.failing(CityTaken{ford.roma, barbarians}),
                 "the objective “A” cannot fail: Barbarians only sack cities, and never take "
                 "Roma\n");
        QCOMPARE(ford.warnings_with({.player = ford.rome, .text = "A", .when = {Turn{30}, held}}),
                 only_sacked);
        QVERIFY(ford.warnings_with({.player = ford.rome,
                                    .deadline = 9,
                                    .when = {HasGold{ford.rome, 500}},
                                    .fails_when = {lost}})
                    .find("can fail only by its deadline") != std::string::npos);
    }

    void what_can_fail_is_left_alone() {
        Ford ford;
        const CityTaken lost{ford.roma};
        for (const StoryCondition& failure : std::vector<StoryCondition>{
                 CitySacked{ford.roma}, CityDamaged{ford.roma}, Any{{lost, CitySacked{}}},
                 Not{{All{{CityTaken{ford.roma, ford.rome}, HasGold{ford.rome}}}}}}) {
            QCOMPARE(ford.failing(failure), "");
        }
        Ford conquerors = ford;
        conquerors.unit("warrior", conquerors.player("tyre"), 12, 0);
        QCOMPARE(conquerors.failing(lost), "");

        const PlayerId tyre = ford.player("tyre");
        QCOMPARE(ford.failing(lost), only_sacked);
        Ford invaded = ford;
        invaded.state.story.events.add(
            {.when = {Turn{5}},
             .then = {action::Spawn{tyre, ford.id<UnitTypeId>("warrior"), 1, ford.at(9, 4)}}});
        QCOMPARE(invaded.failing(lost), "");
        invaded.state.story.events.begin()->off = true;
        QCOMPARE(invaded.failing(lost), only_sacked);

        ford.state.story.events.add(
            {.when = {CitySacked{ford.roma}},
             .then = {action::Transfer{.city = ford.roma, .player = tyre}}});
        QCOMPARE(ford.failing(lost), "");
    }

    void a_rival_who_cannot_come_or_storm_is_no_danger() {
        for (const auto& [type, x, permanent] :
             {std::tuple("warrior", 16, false), {"archer", 9, false}, {"warrior", 9, true}}) {
            Ford ford;
            const PlayerId tyre = ford.player("tyre");
            ford.unit(type, tyre, x, 4);
            ford.meet(ford.rome, tyre).permanent = permanent;
            QCOMPARE(ford.failing(CityTaken{ford.roma}), only_sacked);
        }
    }

    void causes_are_followed_through_events_and_variables() {
        Ford ford;
        auto& events = ford.state.story.events;
        events.add({.name = "Defeat",
                    .when = {AfterEvent{StoryEventId(2), 3}},
                    .then = {action::Lose{ford.rome}}});
        events.add({.name = "Fall",
                    .when = {CityTaken{ford.roma}},
                    .then = {action::AddToVariable{"fallen"}}});
        QCOMPARE(ford.failing(Variable{"fallen", 1}),
                 "the objective “A” cannot fail: nothing that can happen gives “fallen” such a "
                 "value\n"
                 "the event “Defeat” cannot happen, so nobody wins or loses by it: the event "
                 "“Fall” never happens\n");
        events[StoryEventId(2)].when = {CitySacked{ford.roma}};
        QCOMPARE(ford.failing(Variable{"fallen", 1}), "");
        QCOMPARE(ford.failing(PlayerOut{ford.rome}), "");
        // An earlier scenario may set it.
        QCOMPARE(ford.failing(Variable{"carried", 1}), "");
    }

    void a_target_beyond_the_ocean_cannot_be_reached() {
        Ford ford;
        const CityId far = ford.city(ford.player("tyre"), 16, 2);
        ford.state.cities[far].name = "Tyros";
        QCOMPARE(ford.achieving(CityTaken{far, ford.rome}),
                 "the objective “A” cannot be achieved: Rome cannot reach Tyros\n");
        const AreaEntered shore{.player = ford.rome, .area = {ford.at(15, 0)}};
        QCOMPARE(ford.achieving(shore),
                 "the objective “A” cannot be achieved: Rome cannot reach the area at (15, 0)\n");
        const AreaEntered island{.player = ford.rome, .area = {ford.at(12, 0)}};
        QCOMPARE(ford.achieving(Any{{shore, island}}), "");

        ford.state.story.events.add(
            {.when = {Turn{9}},
             .then = {action::ChangeTiles{.area = {ford.at(13, 0), ford.at(14, 0)},
                                          .terrain = ford.id<TerrainId>("coast")}}});
        QCOMPARE(ford.achieving(shore) + ford.achieving(CityTaken{far, ford.rome}), "");
    }

    void a_directive_needs_a_way_and_the_means() {
        using enum DirectiveType;
        Ford ford;
        const PlayerId tyre = ford.player("tyre");
        const UnitId archer = ford.unit("archer", tyre, 11, 0);
        const UnitId warrior = ford.unit("warrior", tyre, 11, 1);
        const UnitId worker = ford.unit("worker", tyre, 11, 2);
        const UnitId ship = ford.unit("trireme", tyre, 10, 4);
        const Tile roma = ford.at(2, 2);
        const auto order = [&](DirectiveType type, std::vector<UnitId> units, Tile at) {
            return ford.obeying(
                {.player = tyre, .type = type, .units = std::move(units), .at = at});
        };
        QCOMPARE(order(attack, {archer, warrior}, roma), "");
        QCOMPARE(order(attack, {archer}, roma),
                 "only a melee unit can take a city, and it has none\n");
        QCOMPARE(order(raid, {worker}, roma), "none of its units can fight\n");
        QCOMPARE(order(attack, {warrior, ship}, roma), "Trireme 5 cannot reach Roma at (2, 2)\n");
        QCOMPARE(order(go, {warrior}, ford.at(16, 0)), "Warrior 3 cannot reach (16, 0)\n");
        QCOMPARE(order(go, {warrior}, ford.at(3, 2)),
                 "the tile lies behind the closed border of Rome\n");
        ford.meet(ford.rome, tyre).permanent = true;
        QCOMPARE(order(attack, {}, roma), "Tyre and Rome are at permanent peace\n");
        QCOMPARE(ford.obeying({.player = ford.rome, .type = attack, .at = roma}),
                 "Roma at (2, 2) belongs to its own side\n");
    }

    void raiders_do_not_cross_water() {
        Ford ford;
        const Tile roma = ford.at(2, 2);
        const auto order = [&](CampId camp) {
            return ford.obeying(
                {.player = barbarians, .type = DirectiveType::attack, .at = roma, .camp = camp});
        };
        const CampId near = ford.camp(9, 4);
        const CampId overseas = ford.camp(12, 4);
        QVERIFY(order(near).starts_with("under these rules a camp raises no units"));
        ford.set("barbarians.spawn_units=true");
        QCOMPARE(order(near), "");
        QCOMPARE(order(overseas), "its raiders cannot reach Roma at (2, 2)\n");

        ford.state.story.events.add(
            {.name = "Wave",
             .then = {action::Spawn{.unit_type = ford.id<UnitTypeId>("brute"),
                                    .at = ford.at(16, 0),
                                    .toward = roma}}});
        QCOMPARE(ford.warnings(),
                 "the event “Wave” gives an order that cannot be obeyed: Brute cannot reach Roma "
                 "at (2, 2)\n");
    }

    void thousands_of_events_in_a_chain_are_followed_to_its_end() {
        Ford ford;
        auto& events = ford.state.story.events;
        StoryEventId last = events.add({.name = "E", .when = {CityTaken{ford.roma}}}).id;
        while (events.size() < 3000)
            last = events.add({.name = "E", .when = {AfterEvent{last}}}).id;
        QCOMPARE(ford.failing(AfterEvent{last}),
                 "the objective “A” cannot fail: the event “E” never happens\n");
        events.begin()->when = {CitySacked{ford.roma}};
        QCOMPARE(ford.failing(AfterEvent{last}), "");
    }
};

}  // namespace

HEXMARCH_SUITE(ProspectsTest);
#include "prospects_test.moc"
