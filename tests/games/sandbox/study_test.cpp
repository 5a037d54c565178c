#include "core/base/json.h"
#include "core/io/scenario.h"
#include "core/rules/tuning.h"
#include "core/sandbox/diffusion_study.h"
#include "core/sandbox/series.h"
#include "core/sim/economy/diffusion.h"
#include "core/sim/map/camps.h"
#include "tests/games/sandbox/raid.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

/// With a `diffusion.max` of 100, so that a bonus is the mean of the scores.
GameState amber_marches() {
    GameState state =
        must(open_game("resources/scenarios/the_amber_marches.hexmarch", standard_rules())).state;
    state.rules = must(patch_rules(state.rules, must(parse_setting("diffusion.max=100"))));
    return state;
}

class StudyTest : public QObject {
    Q_OBJECT

private slots:
    void a_city_state_has_no_line_and_no_part_in_the_gap_or_in_diffusion() {
        Board board = Board::meadow(20, 8);
        const PlayerId ugarit = board.player("ugarit");
        const PlayerId rome = board.player("rome");
        const PlayerId tyre = board.player("tyre");
        for (int x = 2; const PlayerId each : {ugarit, rome, tyre})
            board.city(each, std::exchange(x, x + 7), 4);
        for (const PlayerKindId kind : board.rules().player_kinds.ids()) {
            if (board.rules()[kind].minor) board.state.players[ugarit].kind = kind;
        }
        board.teach(rome, {"pottery", "mining", "archery"});
        board.teach(tyre, {"pottery", "mining"});
        const Sandbox sandbox(board.state);
        const std::vector<SeriesLine> lines = series_of(sandbox.timeline(), "techs");
        QCOMPARE(lines.size(), 2);
        QCOMPARE(lines[0].player, "rome");
        QCOMPARE(lines[0].values, std::vector{3});
        QCOMPARE(series_of(sandbox.timeline(), "tech_gap")[0].values, std::vector{1});
        QCOMPARE(diffusion_intakes(Game(board.state)).size(), 2);
    }

    void the_shares_of_a_team_add_up_to_its_bonus() {
        const Game game(amber_marches());
        const std::vector<Intake> intakes = diffusion_intakes(game);
        const Intake& rome = intakes.front();
        QCOMPARE(rome.bonus.count, 5600);
        // Greece 126, Phoenicia 45 and Gaul 54 of 225.
        QCOMPARE(rome.shares.size(), 3U);
        QCOMPARE(rome.shares[0].bonus.count, 3136);
        for (const Intake& intake : intakes) {
            std::int64_t points = 0;
            std::int64_t science = 0;
            for (const Intake::Share& share : intake.shares) {
                points += share.bonus.count;
                science += share.science.count;
            }
            QCOMPARE(points, intake.bonus.count);
            QCOMPARE(science * 100, intake.science * intake.bonus.count);
        }
    }

    void a_what_if_is_what_its_edit_brings_about() {
        const Game game(amber_marches());
        const PlayerId rome(1);
        const TechId tech = studied_tech(game.state(), rome);
        std::vector<WhatIf> trials = what_if_models(game, rome, tech);
        QCOMPARE(trials.size(), 4U);
        QVERIFY(trials.front().ours == research_prospect(game, rome, tech));
        QCOMPARE(trials.back().ours.bonus, 0);
        QVERIFY(trials.back().ours.turns > trials.front().ours.turns);

        const std::vector<WhatIf> greek = what_if_treaties(game, rome, tech, TeamId(2));
        QCOMPARE(std::ranges::find(greek, "Cancel open borders", &WhatIf::label)->ours.bonus, 24);
        QCOMPARE(greek.back().label, "Go to war");
        trials.insert(trials.end(), greek.begin(), greek.end());
        for (const WhatIf& trial : trials) {
            const Game after(must(apply_edit(game.state(), trial.edit)).state);
            QCOMPARE(diffusion_bonus(after, rome, tech), trial.ours.bonus);
        }
    }

    void every_listed_rule_is_changed_alone_by_its_patch() {
        const RulesetPtr standard = standard_rules();
        const std::vector<Rule> rules = list_rules(*standard, *standard);
        for (const char* path : {"diffusion.model", "ai.goals.attack.base", "units.scout.sight"}) {
            QCOMPARE(std::ranges::count(rules, path, &Rule::path), 1);
        }
        int in_lists = 0;
        for (std::size_t i = 0; i < rules.size(); i += 17) {
            const auto* number = rules[i].value.as<std::int64_t>();
            if (!number) continue;
            const auto tuned =
                patch_rules(standard, patch_for_rule(*standard, rules[i], *number + 1));
            if (!tuned) continue;  // It was at the top of its range.
            std::vector<Rule> changed = list_rules(**tuned, *standard);
            std::erase_if(changed, [](const Rule& rule) { return rule.value == rule.before; });
            QCOMPARE(changed.size(), 1U);
            QCOMPARE(changed.front().path, rules[i].path);
            in_lists += rules[i].path.ends_with(".amount") ? 1 : 0;
        }
        QVERIFY(in_lists > 0);
    }

    void the_changes_are_the_smallest_patch() {
        RulesetPtr tuned = standard_rules();
        for (const char* rule :
             {"diffusion.max=30", "barbarians.bounty=99", "units.warrior.ranged=null"}) {
            tuned = must(patch_rules(tuned, must(parse_setting(rule))));
        }
        const Value back = Value::object({{"bounty", standard_rules()->barbarians.bounty}});
        tuned = must(patch_rules(tuned, Value::object({{"barbarians", back}})));
        QCOMPARE(json_line(rule_changes(*standard_rules(), *tuned)),
                 "{\"diffusion\": {\"max\": 30}}");
    }

    void a_tile_is_a_camp_site_exactly_when_nothing_is_said_against_it() {
        const Game game(amber_marches());
        const std::vector<Tile> sites = camp_sites(game);
        QVERIFY(!sites.empty());
        for (const Tile tile : game.grid().tiles()) {
            QCOMPARE(camp_objections(game, tile).empty(), std::ranges::binary_search(sites, tile));
        }

        const Raid raid;
        const std::vector<CampObjection> objections =
            camp_objections(Game(raid.state), raid.at(3, 3));
        QCOMPARE(objections.size(), 1U);
        QVERIFY(objections.front().text.starts_with("2 tiles from the camp at (1, 3) (needs"));
    }
};

}  // namespace

HEXMARCH_SUITE(StudyTest);
#include "study_test.moc"
