#include "core/experiments/findings/headlines.h"
#include "core/experiments/play/reopen.h"
#include "core/model/compare.h"
#include "core/rules/ai_weights.h"
#include "core/session/play.h"
#include "core/sim/orders.h"
#include "core/sim/turn.h"
#include "core/view/player_view.h"
#include "tests/core/experiments/lab.h"

using namespace hexmarch;
using namespace hexmarch::experiments;
using namespace hexmarch::test;

namespace {

constexpr PlayerId treated_seat(2);

/// A game in which one seat has the treatment, after so many turns.
Game treatedGame(const std::string& treatment, int turns, PlayerId seat = treated_seat) {
    const Design design = must(designWith(R"({"treatments": {"t": )" + treatment + "}}"));
    Game game(must(design.start_of({.seed = 3, .treatment = 0, .treated = seat.value})));
    PlayRecord record;
    play_rounds(game, turns, AtVictory::play_on, record);
    return game;
}

int unitsOf(const Game& game, PlayerId player, std::string_view type) {
    return static_cast<int>(std::ranges::count_if(game.holdings(player).units, [&](UnitId id) {
        return game.type_of(game[id]).key == type;
    }));
}

class TreatmentsTest : public QObject {
    Q_OBJECT

private slots:
    void only_the_treated_seat_gets_the_fields_and_the_weights() {
        const Game game = treatedGame(
            R"({"player": {"gold": 800}, "ai": {"goals": {"attack": {"base": 701}}}})", 0);
        for (const PlayerId id : game.state().players.ids()) {
            QCOMPARE(game[id].gold == 800, id == treated_seat);
            QCOMPARE(PlayerView(game, id).weights().goals.attack.base == 701, id == treated_seat);
            QCOMPARE(PlayerView(game, id).weights().sites.river, game.rules().ai->sites.river);
        }
    }

    void weights_change_how_that_seat_plays() {
        const PlayerId first(1);
        const Game game = treatedGame(R"({"ai": {"empire": {"settler": 0}}})", 70, first);
        QCOMPARE(game.holdings(first).cities.size(), 1U);
        QVERIFY(treatedGame("{}", 70, first).holdings(first).cities.size() > 1);
    }

    void each_kind_can_be_granted() {
        const Game game = treatedGame(
            R"({"grant": ["knight", "knight", "granary", "great_library", "writing", "honor"]})",
            3);
        const Ruleset& rules = game.rules();
        const City& capital = game[game.holdings(treated_seat).capital];
        QCOMPARE(unitsOf(game, treated_seat, "knight"), 2);
        QVERIFY(capital.buildings.contains(rules.buildings.find("granary")));
        QVERIFY(capital.buildings.contains(rules.buildings.find("great_library")));
        QVERIFY(game[treated_seat].techs.contains_all(rules[rules.techs.find("writing")].needs));
        QVERIFY(game[treated_seat].techs.contains(rules.techs.find("writing")));
        QVERIFY(game[treated_seat].policies.contains(rules.policies.find("honor")));
    }

    void a_granted_wonder_comes_whatever_its_site_and_despite_a_ban() {
        for (const Building& wonder : standard_rules()->buildings) {
            if (!wonder.wonder || wonder.wins) continue;
            const Game game =
                treatedGame(fmt::format(R"({{"grant": ["{0}"], "ban": ["{0}"]}})", wonder.key), 3);
            const City& capital = game[game.holdings(treated_seat).capital];
            QVERIFY2(capital.buildings.contains(game.rules().buildings.find(wonder.key)),
                     wonder.key.c_str());
        }
    }

    void what_is_banned_is_never_had_and_its_orders_are_refused() {
        const Game free = treatedGame("{}", 60);
        const Ruleset& rules = free.rules();
        const TechId tech = rules.techs.find("pottery");
        const BuildingId building = *free[free.holdings(treated_seat).capital].buildings.begin();
        const PolicyId policy = *free[treated_seat].policies.begin();
        QVERIFY(free[treated_seat].techs.contains(tech) &&
                unitsOf(free, treated_seat, "worker") > 0);

        Game game = treatedGame(fmt::format(R"({{"ban": ["pottery", "worker", "{}", "{}"]}})",
                                            rules[building].key, rules[policy].key),
                                60);
        const CityId capital = game.holdings(treated_seat).capital;
        QVERIFY(!game[treated_seat].techs.contains(tech) &&
                !game[treated_seat].policies.contains(policy));
        QVERIFY(!game[capital].buildings.contains(building));
        begin_turn(game, treated_seat);
        for (const Order& order :
             std::vector<Order>{order::Research{tech}, order::AdoptPolicy{policy},
                                order::SetQueue{capital, {{rules.units.find("worker")}}},
                                order::Buy{capital, {.building = building}}}) {
            VERIFY_REFUSED(check_order(game, treated_seat, order), "is banned");
        }
    }

    void a_preferred_tree_is_filled_first() {
        for (const std::string tree : {"honor", "liberty", "piety"}) {
            const Game game = treatedGame(fmt::format(R"({{"prefer": ["{}"]}})", tree), 70);
            const PolicyId opener = game.rules().policies.find(tree);
            QVERIFY(game[treated_seat].policies.size() > 1);
            const Set<PolicyId>& held = game[treated_seat].policies;
            const auto is_of_tree = [&](PolicyId id) {
                return id == opener || game.rules()[id].tree == opener;
            };
            const auto finishes = [&](PolicyId id) {
                return is_of_tree(id) && game.rules()[id].finisher;
            };
            QVERIFY(std::ranges::all_of(held, is_of_tree) || std::ranges::any_of(held, finishes));
        }
    }

    void every_game_has_one_place() {
        const Outline outline =
            must(designWith(R"({"rotate_seats": true, "variants": {"a": {}, "b": {}},
            "treatments": {"x": {}, "y": {}}})"))
                .outline();
        QCOMPARE(outline.games_per_seed(), 2 * (1 + 2 * 3) * 3);
        for (const Shard shard : {Shard{}, Shard{2, 3}}) {
            for (std::int64_t place = 0; place < outline.games(shard); ++place)
                QCOMPARE(outline.place_of(outline.game_at(place, shard), shard), place);
        }
        QVERIFY(!outline.place_of({.seed = 1, .treatment = 0, .treated = 4}, {}));
        QVERIFY(!outline.place_of({.seed = 1, .treated = 1}, {}));
    }

    void a_gain_is_found_and_an_empty_treatment_changes_nothing() {
        const LabRun run(
            R"({"world": {"players": 2}, "seeds": {"to": 24}, "turns": 25, "treatments": {
            "rich": {"player": {"gold": 3000}, "grant": ["settler", "settler"]}, "same": {}}})");
        const auto& effects = run.summary.variants[0].treatments;
        QCOMPARE(effects[0].games, 48);
        QVERIFY(effects[0].win_difference.verdict == Judgement::higher);
        QVERIFY(effects[0].score_difference.verdict == Judgement::higher);
        QVERIFY(std::abs(effects[0].win_share.value - 0.5 - effects[0].win_difference.value) <
                1e-9);
        QVERIFY(effects[0].elo.value > 200);
        QVERIFY(effects[0].win_difference.interval.value().high < 0.5 + 1e-9);
        QVERIFY(effects[1].win_difference.value == 0 && effects[1].score_difference.value == 0);
        QVERIFY(effects[1].win_difference.verdict == Judgement::none);
        QVERIFY(headlines(run.summary).front().starts_with("\"rich\" wins more: +"));
        QCOMPARE(std::lround(elo_of(0.76)), 200);
        // The treated games are not among those that the measures are of.
        QCOMPARE(run.summary.variants[0].games, 24);
    }

    void a_variant_changes_players_and_edits_the_scenario() {
        const Design design = must(designWith(R"({"world": null, "scenario": "v1_by_hand.hexmarch",
            "variants": {"base": {}, "late": {"edits": [{"type": "set_header", "header": {"turn": 40}}]}},
            "sweep": {"players.2.gold": [5, 90]}})"));
        QCOMPARE(must(design.start_of({1, 1})).players[treated_seat].gold, 90);
        QCOMPARE(must(design.start_of({2, 1})).players[treated_seat].gold, 5);
        QCOMPARE(must(design.start_of({2, 1})).header.turn, 40);
        QVERIFY(design.outline().sweep == SweptAxis("players.2.gold", {5, 90}, {"base", "late"}));
        QCOMPARE(must(must(designWith(R"({"sweep": {"players.2.gold": [77]}})")).start_of({0, 1}))
                     .players[treated_seat]
                     .gold,
                 77);
    }

    void an_effects_amount_can_be_swept() {
        const Design design =
            must(designWith(R"({"sweep": {"wonders.stonehenge.effects[0].amount": [9]}})"));
        const Ruleset& rules = *design.rules(0);
        const Effects& effects = rules[rules.buildings.find("stonehenge")].effects;
        const Effects& usual = (*standard_rules())[rules.buildings.find("stonehenge")].effects;
        QVERIFY(effects.size() == usual.size() && effects.size() > 1);
        QVERIFY(effects[0].amount == 9 && effects[1].amount == usual[1].amount);
    }

    void a_game_reopens_at_any_step() {
        const LabRun run(
            R"({"seeds": {"to": 1}, "treatments": {"t": {"ai": {"empire": {"scout": 900}}}}})");
        const Design design = must(design_of(run.archive));
        const GameKey key{.seed = 1, .treatment = 0, .treated = 3};
        Game game(must(state_at_step(design, key, 17)));
        PlayRecord record;
        play_rounds(game, 10 - game.turn(), AtVictory::stop, record);
        QVERIFY(run.file("games.csv").find(state_hash(game.state())) != std::string::npos);
        VERIFY_REFUSED(state_at_step(design, key, 1'000'000), "last step");
    }

    void what_does_not_exist_is_refused_with_the_nearest() {
        const std::vector<std::pair<const char*, const char*>> cases{
            {R"({"treatments": {"t": {"grants": []}}})", R"(did you mean "grant")"},
            {R"({"treatments": {"t": {"grant": ["great_libary"]}}})",
             R"(did you mean "great_library")"},
            {R"({"treatments": {"t": {"ban": ["archr"]}}})", R"("archer"? (in the treatment "t"))"},
            {R"({"treatments": {"t": {"ban": "archer"}}})", "expected a list"},
            {R"({"treatments": {"t": {"prefer": ["honour"]}}})", R"(did you mean "honor")"},
            {R"({"treatments": {"t": {"player": {"gould": 1}}}})", R"(did you mean "gold")"},
            {R"({"treatments": {"t": {"player": {"gold": -1}}}})", "-1 is outside"},
            {R"({"treatments": {"t": {"player": {"id": "x"}}}})", "cannot change a player's id"},
            {R"({"treatments": {"t": {"player": {"team": "1"}}}})",
             "cannot change a player's team"},
            {R"({"treatments": {"t": {"ai": {"gols": {}}}}})", R"(did you mean "goals")"},
            {R"({"sweep": {"players.4.gold": [1]}})", "from 1 to 3"},
            {R"({"sweep": {"wonders.stonehenge.effects[7].amount": [1]}})", "counted from 0"},
            {R"({"variants": {"a": {"edits": []}}})", "edits need a scenario"},
            {R"({"measures": ["citizen"]})", R"(did you mean "citizens")"},
            {R"({"measures": ["citizens@11"]})", "from 0 to 10"},
            {R"({"measures": ["won"]})", "one seat"},
            {R"({"measures": ["1.camps"]})", "whole world"},
            {R"({"stop": {"width": 0.1}})", "needs a \"measure\""},
            {R"({"stop": {"measure": "techgap", "width": 1}})", R"(did you mean "tech_gap")"},
            {R"({"stop": {"bounds": [0, 5]}})", "5 points are 0.05"},
            {R"({"stop": {"bounds": [0.1, 0]}})", "a lower and a higher"},
            {R"({"audit": "wonder"})", R"(did you mean "wonders")"},
            {R"({"audit": "beliefs", "ruleset": "standard-1"})", "has no beliefs"},
            {R"({"audit": "units", "treatments": {"t": {}}})", "one set of rules"}};
        for (const auto& [patch, complaint] : cases) VERIFY_REFUSED(designWith(patch), complaint);
    }
};

}  // namespace

HEXMARCH_SUITE(TreatmentsTest);
#include "treatments_test.moc"
