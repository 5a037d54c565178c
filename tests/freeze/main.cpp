// Writes the histories, the journal and the arena of tests/compat in this build's format version.

#include "core/io/file_names.h"
#include "core/io/revisions/journal.h"
#include "core/io/scenario.h"
#include "core/match/match.h"
#include "core/sandbox/arena.h"
#include "core/sandbox/replay_file.h"
#include "tests/games/sandbox/raid.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

std::string sample(std::string_view name) {
    return fmt::format("tests/compat/v{}_{}", format_version, name);
}

/// The add-on is not kept, so the samples open only if they carry it.
GameState modded_world() {
    const RulesetPtr rules = must(load_rules("tests/freeze/add_on"));
    return must(read_game(scenario_text(ai_world(2)), "world", rules)).state;
}

void freeze_replay() {
    Sandbox sandbox(modded_world());
    for (int round = 0; round < 20; ++round) {
        if (round == 6) {
            sandbox.step_decision();
            must(sandbox.change(setting("diffusion.max=30")));
        }
        if (round == 12) {
            must(sandbox.change({"Label", {edit::PutLabel{{Tile(3), "Cold Sea"}}}}));
            sandbox.bookmark("Ægir \"北方\"");
        }
        sandbox.step_round();
    }
    sandbox.step_turn();
    must(save_replay(sandbox.branch(), sample("changed.hexreplay")));
}

void freeze_match() {
    Match match = must(Match::begin(modded_world()));
    for (match.advance(); match.game().turn() < 42; match.advance()) match.autoplay_turn();
    must(match.save(sample("match.hexmarch")));
}

void freeze_journal() {
    Journal journal(sample("unsaved.journal"));
    GameState state = modded_world();
    must(journal.record({.title = "Unsaved", .label = "Open"}, state));
    for (const Edit& edit : std::vector<Edit>{
             edit::PutLabel{{Tile(3), "Cold Sea"}}, edit::Remove{state.units.begin()->id},
             edit::PatchRules{must(parse_setting("barbarians.bounty=50"))}}) {
        state = must(apply_edit(state, edit)).state;
        must(journal.record({.title = "Unsaved", .label = "Edit"}, state));
    }
    must(save_game(state, sample("unsaved.hexmarch")));
}

void freeze_arena() {
    const RulesetPtr rules = built_in_rules(newest_ruleset);
    const Arena arena = must(open_arena("tests/compat/v1_raid.hexarena", rules));
    must(save_arena(arena, sample("raid.hexarena")));
}

}  // namespace

int main() {
    freeze_replay();
    freeze_match();
    freeze_journal();
    freeze_arena();
}
