// City-states, religions, decrees and discoveries under a designer's edits.

#include "core/base/json.h"
#include "core/edit/bulk.h"
#include "core/edit/bulk_json.h"
#include "core/edit/city_states.h"
#include "core/edit/territory.h"
#include "core/io/scenario.h"
#include "core/rules/load.h"
#include "core/rules/removal.h"
#include "core/sim/economy/cities.h"
#include "tests/core/edit/editing.h"

namespace hexmarch::test {
namespace {

/// Two civilizations, a camp, and Delphi between them.
struct Littoral : Board {
    Littoral() : Board(Board::meadow(16, 7)) {
        state.rules = standard_rules();
        city(rome, 1, 1);
        city(tyre, 1, 5);
        all(add_city_state(state, {at(7, 3)}));
    }

    void all(const Result<std::vector<Edit>>& edits) {
        for (const Edit& edit : must(edits)) make(*this, edit);
    }
    const CityStateTie* tie(PlayerId patron) const {
        return state.players[patron].abroad.tie_with(state.players.find("delphi"));
    }
    std::string remove_rule(const char* table, const std::string& key) {
        return make(*this, edit::PatchRules{plan_removal(rules(), table, key).patch});
    }
    std::string findings(Severity severity) const {
        std::string text;
        for (const Problem& problem : find_problems(state)) {
            if (problem.severity == severity) text += problem.message + '\n';
        }
        return text;
    }

    PlayerId rome = player("rome");
    PlayerId tyre = player("tyre");
    PlayerId delphi{3};
    CampId lair = camp(14, 3);
};

class CityStateEditsTest : public QObject {
    Q_OBJECT

private slots:
    void a_city_state_comes_with_its_city_land_and_garrison() {
        Littoral board;
        const GameState& state = board.state;
        QVERIFY(state.minor_players() == Set{board.delphi});
        QCOMPARE(state.players[board.delphi].name, "Delphi");
        QCOMPARE(std::ranges::count(state.map.owner, board.delphi), 7);
        QCOMPARE(std::ranges::count(state.units, board.at(7, 3), &Unit::at), 1);
        QCOMPARE(board.findings(Severity::warning), "");

        VERIFY_REFUSED(add_city_state(state, {board.at(2, 1)}), "needs free land");
        VERIFY_REFUSED(add_city_state(state, {board.at(11, 1), {}, "Delphi"}), "already");
        VERIFY_REFUSED(add_city_state(state, {board.at(11, 1), state.rules->usual_kind}),
                       "no kind of city-state");
        board.all(add_city_state(state, {board.at(11, 1), {}, "Rhodes"}));
        QCOMPARE(state.kind_of(PlayerId(4)).key, "maritime");
        board.all(rename_player(state, board.delphi, "Pytho"));
        QCOMPARE(std::ranges::count(state.cities, "Pytho", &City::name), 1);
    }

    void a_script_places_and_courts_one() {
        Littoral board;
        const auto run = [&](const char* line) {
            board.state = must(apply_bulk_edit(board.state, must(parse_json(line, {})))).state;
        };
        run(R"({"type": "add_city_state", "at": [11, 1], "kind": "militaristic", "name": "Veii"})");
        run(R"({"type": "set_influence", "player": "tyre", "with": "veii", "influence": 35.5})");
        const CityStateTie& tie = board.state.players[board.tyre].abroad.city_states.at(0);
        QCOMPARE(board.state.kind_of(tie.with).key, "militaristic");
        QCOMPARE(tie.influence.count, 3550);
        QVERIFY(tie.favour == Favour::friendly);
    }

    void the_alliance_goes_to_whoever_has_most_influence() {
        Littoral board;
        board.all(set_tie(board.state, board.tyre, {board.delphi, Hundredths::whole(70)}));
        QVERIFY(board.tie(board.tyre)->favour == Favour::allied);
        board.all(set_tie(board.state, board.rome, {board.delphi, Hundredths::whole(90)}));
        QVERIFY(board.tie(board.rome)->favour == Favour::allied);
        QVERIFY(board.tie(board.tyre)->favour == Favour::friendly);
        QCOMPARE(board.findings(Severity::warning), "");
        VERIFY_REFUSED(set_tie(board.state, board.rome, {board.tyre}), "that is no city-state");

        const Set teams{board.state.team_of(board.rome), board.state.team_of(board.delphi)};
        QCOMPARE(make(board, edit::RemoveRelation{teams}), "Influence of Rome with Delphi");
    }

    void a_file_that_breaks_the_rules_of_city_states_is_refused() {
        const auto opened = [](const std::function<void(Littoral&, GameState&)>& spoil) {
            Littoral board;
            spoil(board, board.state);
            return read_game(scenario_text(board.state), "spoilt.hexmarch", standard_rules());
        };
        VERIFY_REFUSED(
            opened([](Littoral& b, GameState& s) { s.players[b.delphi].control = Control::human; }),
            "the city-state Delphi cannot be played by a person");
        VERIFY_REFUSED(opened([](Littoral& b, GameState& s) {
                           s.players[b.rome].abroad.city_states = {{b.delphi}, {b.delphi}};
                       }),
                       "the influence of Rome with Delphi: it is stated twice");
        VERIFY_REFUSED(opened([](Littoral& b, GameState& s) {
                           s.players[b.delphi].abroad.city_states = {{b.delphi}};
                       }),
                       "only a civilization has influence");
        VERIFY_REFUSED(opened([](Littoral& b, GameState& s) {
                           for (const PlayerId id : {b.rome, b.tyre})
                               s.players[id].abroad.city_states = {{b.delphi, {}, Favour::allied}};
                       }),
                       "a city-state has only one ally");
        VERIFY_REFUSED(opened([](Littoral& b, GameState& s) {
                           s.players[b.rome].court.decrees = {{DilemmaId(0), 9, 5}};
                       }),
                       "a decree of Rome takes option 9");

        Littoral board;
        Player joiner = board.state.players[board.rome];
        joiner.team = board.state.team_of(board.delphi);
        VERIFY_REFUSED(apply_edit(board.state, edit::PutPlayer{board.rome, joiner}),
                       "must be alone in its team");
    }

    void creeds_are_unique() {
        const Littoral board;
        const auto with = [&](std::vector<Creed> creeds) {
            edit::SetHeader set{board.state.header};
            set.header.creeds = std::move(creeds);
            return apply_edit(board.state, set);
        };
        VERIFY_REFUSED(with({{board.rome}, {board.rome, "Sol"}}), "founder of two");
        VERIFY_REFUSED(with({{board.rome, "Sol"}, {board.tyre, "Sol"}}), "cannot be called Sol");
        VERIFY_REFUSED(with({{board.rome, "", {BeliefId(0)}}, {board.tyre, "", {BeliefId(0)}}}),
                       "only one religion");
        QVERIFY(with({{{}, "Sol"}, {{}, "Luna"}, {board.rome}, {board.tyre}}));
    }

    void a_change_of_kind_ends_what_no_longer_fits() {
        Littoral board;
        board.all(set_tie(board.state, board.rome, {board.delphi}));
        board.all(set_tie(board.state, board.tyre, {board.delphi}));
        board.state.players[board.tyre].control = Control::human;
        Player lowered = board.state.players[board.tyre];
        lowered.kind = board.id<PlayerKindId>("maritime");
        QCOMPARE(make(board, edit::PutPlayer{board.tyre, lowered}),
                 "Influence of Tyre with Delphi");
        QVERIFY(board.state.players[board.tyre].control == Control::ai);

        QCOMPARE(board.remove_rule("player_kinds", "cultured"),
                 "Cultured city-state of Delphi, Influence of Rome with Delphi");
        QVERIFY(board.state.minor_players() == Set{board.tyre});
    }

    void a_removed_player_leaves_its_religion_and_nothing_else() {
        Littoral board;
        board.all(set_tie(board.state, board.tyre, {board.delphi, Hundredths::whole(40)}));
        board.state.header.creeds = {{board.rome, "Sol"}, {board.tyre, "", {BeliefId(0)}}};
        make(board, edit::RemovePlayer{board.rome});
        QCOMPARE(board.tie(PlayerId(1))->influence.count, 4000);
        QVERIFY(make(board, edit::RemovePlayer{PlayerId(2)}).find("Influence of Tyre") !=
                std::string::npos);
        QVERIFY(board.state.players[PlayerId(1)].abroad.city_states.empty());
        make(board, edit::RemovePlayer{PlayerId(1)});
        QVERIFY(board.state.header.creeds == std::vector{Creed({}, "Sol")});
    }

    void a_removed_rule_leaves_no_id_behind() {
        Littoral board;
        GameState& state = board.state;
        const auto uluru = board.id<FeatureId>("uluru");
        const auto pasture = board.id<DilemmaId>("common_pasture");
        const auto fruits = board.id<DilemmaId>("first_fruits");
        board.all(
            set_tie(state, board.rome,
                    {.with = board.delphi, .quest = Quest{QuestKind::find_wonder, {}, uluru}}));
        state.players[board.rome].court = {{{pasture, 1, 9}, {fruits, 0, 9}}, {{pasture, 0}}};
        state.header.creeds = {{board.rome, "Sol", {BeliefId(0), BeliefId(1)}}};
        const std::string kept = board.rules()[BeliefId(1)].key;
        const action::Choice asked{.player = board.rome, .title = "Which?", .options = {{"This"}}};
        state.story.choices = {{.choice = asked, .dilemma = pasture},
                               {.choice = asked, .rewards = {board.id<RuinRewardId>("old_songs")}}};

        QCOMPARE(board.remove_rule("natural_wonders", "uluru"), "Quest of Delphi for Rome");
        QCOMPARE(board.remove_rule("dilemmas", "common_pasture"),
                 "The open choice “Which?”, Decree of Rome on The Common Pasture");
        QVERIFY(state.players[board.rome].court ==
                Court({{board.id<DilemmaId>("first_fruits"), 0, 9}}));
        QCOMPARE(board.remove_rule("ruin_rewards", "old_songs"), "The open choice “Which?”");
        QVERIFY(board.remove_rule("beliefs", std::string(board.rules()[BeliefId(0)].key))
                    .ends_with(" of Sol"));
        QVERIFY(state.header.creeds[0].beliefs == Set{board.id<BeliefId>(kept)});
        make(board, edit::SetRules{Value::object({{"ruleset", "standard-1"}})});
        QVERIFY(state.minor_players().empty() && !board.tie(board.rome));
    }

    void quests_offers_and_roads_follow_the_map() {
        Littoral board;
        GameState& state = board.state;
        const Quest quest = usual_quest(state, board.delphi, QuestKind::clear_camp);
        board.all(set_tie(state, board.rome, {.with = board.delphi, .quest = quest}));
        const UnitId worker = board.unit("worker", board.rome, 2, 1);
        state.units[worker].road_to = board.at(15, 0);
        state.proposals.add({.from = board.rome,
                             .to = board.tyre,
                             .terms = {.peace = true, .take = {.cities = {board.at(1, 5)}}}});
        state.story.choices = {{.choice = {.player = board.rome,
                                           .title = "Ruins",
                                           .at = board.at(15, 1),
                                           .options = {{"Take"}}},
                                .rewards = {RuinRewardId(0)}}};

        QCOMPARE(make(board, edit::Resize{.west = 2}), "");
        QVERIFY(board.tie(board.rome)->quest.value().at == board.at(16, 3));
        QVERIFY(state.proposals.begin()->terms.take.cities == std::vector{board.at(3, 5)});
        Camp moved = state.camps[board.lair];
        moved.at = board.at(15, 3);
        make(board, edit::PutCamp{moved});
        QVERIFY(board.tie(board.rome)->quest.value().at == moved.at);

        QCOMPARE(make(board, edit::Resize{.south = -2, .east = -3}),
                 "Tyre 1, Camp, The open choice “Ruins”, Quest of Delphi for Rome, “Road to” of "
                 "Worker 2, Proposal from Rome to Tyre");
    }

    void problems_warns_of_what_is_probably_a_slip() {
        Littoral board;
        GameState& state = board.state;
        make(board, edit::PaintTiles{{board.at(4, 0), board.at(5, 0)},
                                     {.feature = board.id<FeatureId>("uluru")}});
        state.header.creeds = {{board.rome, "Sol"}};
        state.players[board.rome].abroad.city_states = {
            {.with = board.delphi, .quest = Quest{.kind = QuestKind::bring_luxury, .until = 9}}};
        make(board, edit::Remove{.city = CityId(3)});
        state.players[board.delphi].color = state.players[board.rome].color = "#3f9f60";
        QCOMPARE(board.findings(Severity::warning),
                 "the realm of Delphi has the same colour as Rome\n"
                 "no city follows Sol\n"
                 "the natural wonder Uluru is at (4, 0) and again at (5, 0)\n"
                 "Rome and Delphi have not met, though there is influence between them\n"
                 "the quest of Delphi for Rome cannot be done: it names no luxury\n"
                 "the city-state Delphi has no city\n");
        VERIFY_REFUSED(add_city_state(state, {board.at(4, 0)}).and_then([&](const auto& edits) {
            return apply_edits(state, edits);
        }),
                       "a city cannot stand on Uluru");
    }

    void capitals_are_foreseen_as_play_names_them() {
        Littoral board;
        board.city(board.rome, 4, 1);
        board.state.cities[CityId(2)].taken_from = board.rome;
        Game game(board.state);
        name_capitals(game, {});
        foresee_capitals(board.state);
        QVERIFY(board.state.cities[CityId(1)].capital_of == board.rome);
        for (const City& city : board.state.cities)
            QVERIFY(city.capital_of == game[city.id].capital_of);
    }
};

}  // namespace

HEXMARCH_SUITE(CityStateEditsTest);

}  // namespace hexmarch::test

#include "city_state_edits_test.moc"
