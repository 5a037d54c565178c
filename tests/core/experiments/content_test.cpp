#include "core/experiments/play/content_watch.h"
#include "core/session/standing.h"
#include "core/session/step.h"
#include "tests/core/experiments/lab.h"

using namespace hexmarch;
using namespace hexmarch::experiments;
using namespace hexmarch::test;

namespace {

const EntrySummary& entryIn(const LabRun& run, std::string_view id) {
    const auto& content = run.summary.variants[0].content;
    return content.at(static_cast<std::size_t>(
        std::ranges::find(content, id, [](const EntrySummary& sums) { return sums.entry.id; }) -
        content.begin()));
}

class ContentTest : public QObject {
    Q_OBJECT

private slots:
    void the_standard_keys_are_those_of_the_measures() {
        QVERIFY(
            std::ranges::equal(measures_of(Outline()), standard_measure_keys, {}, &Measure::key));
    }

    void the_table_agrees_with_the_game_played_plainly() {
        const LabRun run(R"({"seeds": {"to": 1}, "turns": 80,
            "measures": ["citizens@30", "2.treasury", "pillaged", "1.city_grew@20", "3.won"]})");
        Game game(must(run.design.start_of({.seed = 1})));
        const PlayerId first(1);
        const TechId pottery = game.rules().techs.find("pottery");
        std::map<PlayerId, int> learned;
        std::vector<double> expected(4);
        int damage = 0;
        int losses = 0;
        while (game.turn() < 80) {
            Events events;
            const TimelineStep step = next_step(game);
            const bool last = ends_round(game, step);
            const int turn = game.turn();
            sure(take_step(game, step, &events));
            for (const Event& event : events) {
                const auto is_ours = [&](PlayerId owner, UnitTypeId type) {
                    return type && game.is_major(owner) && game.rules()[type].key == "warrior";
                };
                if (event.kind == EventKind::attacked) {
                    damage += is_ours(event.player, event.unit_type) ? event.amount : 0;
                    damage += is_ours(event.other, event.defender_type) ? event.other_amount : 0;
                }
                losses += event.kind == EventKind::unit_lost && event.other &&
                          is_ours(event.player, event.unit_type);
                if (event.kind == EventKind::tech_learned && event.tech == pottery &&
                    game.is_major(event.player))
                    learned[event.player] = turn;
                expected[2] += event.kind == EventKind::pillaged;
                expected[3] +=
                    event.kind == EventKind::city_grew && event.player == first && turn < 20;
            }
            if (!last || turn != 29) continue;
            for (const PlayerId seat : game.state().major_players())
                expected[0] += standing_of(game, seat).citizens / 3.0;
        }
        expected[1] = game[PlayerId(2)].gold;
        const auto means =
            std::span(run.summary.variants[0].means).subspan(standard_measure_keys.size());
        for (std::size_t i = 0; i < expected.size(); ++i)
            QCOMPARE(means[i].value + 1, expected[i] + 1);
        QCOMPARE(means[4].value, run.summary.variants[0].shares[2].share.value);

        QVERIFY(damage > 0 && !learned.empty());
        QCOMPARE(entryIn(run, "warrior").damage, damage);
        QCOMPARE(entryIn(run, "warrior").losses, losses);
        QCOMPARE(entryIn(run, "warrior").first_turn(), 0.0);
        QCOMPARE(entryIn(run, "pottery").had, std::ssize(learned));
        int turns = 0;
        for (const auto& [player, turn] : learned) turns += turn;
        QCOMPARE(entryIn(run, "pottery").first_turns, turns);
        QVERIFY(entryIn(run, "knight").never() && !entryIn(run, "settler").never());
        QVERIFY(run.file("content.csv").find("\nbase,units,knight,Knight,") != std::string::npos);
    }

    void a_kill_goes_to_whoever_struck_it() {
        const Game game(must(must(designWith("{}")).start_of({.seed = 1})));
        const PlayerId ours(1);
        const UnitTypeId archer = game.rules().units.find("archer");
        const UnitTypeId spearman = game.rules().units.find("spearman");
        const UnitId foe(901);
        ContentWatch watch(game, std::array{ours});
        const Event shot{.kind = EventKind::attacked,
                         .player = ours,
                         .other = barbarians,
                         .unit = UnitId(900),
                         .amount = 30,
                         .unit_type = archer,
                         .defender = foe,
                         .defender_type = archer};
        const Event charge{.kind = EventKind::attacked,
                           .player = barbarians,
                           .other = ours,
                           .unit = foe,
                           .amount = 5,
                           .other_amount = 40,
                           .unit_type = archer,
                           .defender = UnitId(902),
                           .defender_type = spearman};
        const Event death{.kind = EventKind::unit_lost,
                          .player = barbarians,
                          .other = ours,
                          .unit = foe,
                          .unit_type = archer};
        watch.count(std::array{shot, charge, death});
        const std::vector<EntryUse> uses = watch.uses();
        QVERIFY(std::ranges::count(uses, EntryUse{.entry = archer.value, .damage = 30}) == 1);
        QVERIFY(std::ranges::count(
                    uses, EntryUse{.entry = spearman.value, .damage = 40, .kills = 1}) == 1);
    }

    void objectives_and_shares_go_by_the_sides_name() {
        const LabRun run(R"({"world": null, "scenario": "v1_by_hand.hexmarch", "variants": {"a": {
            "players": {"1": {"name": "The Vale"}},
            "edits": [{"type": "put_objective", "objective": {"id": 50, "player": "rome", "text": "Last",
                       "optional": true, "when": [{"type": "turn", "turn": 9}]}}]}}, "turns": 12})");
        const ObjectiveSummary& objective = run.summary.variants[0].objectives.back();
        QCOMPARE(objective.side + ": " + objective.title, "The Vale: Last");
        QVERIFY(objective.games == 7 && objective.achieved.value == 1 && objective.turn.value == 9);
        QVERIFY(run.file("shares.csv").find("\na,side,The Vale,7,") != std::string::npos);
        QVERIFY(run.file("objectives.csv").find("\na,The Vale,50,Last,7,1.0,") !=
                std::string::npos);
    }
};

}  // namespace

HEXMARCH_SUITE(ContentTest);
#include "content_test.moc"
