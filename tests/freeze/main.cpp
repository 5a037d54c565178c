// Writes the histories, the journal, the arena and the host's folder of tests/compat in this
// build's format version: all of them, or those named.

#include "core/base/platform/files.h"
#include "core/io/file_names.h"
#include "core/io/revisions/journal.h"
#include "core/io/scenario.h"
#include "core/match/match.h"
#include "core/sandbox/arena.h"
#include "core/sandbox/replay_file.h"
#include "tests/games/host/venue.h"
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

/// Each field of a seat's record is in use. No logged command leaves anything to the AI.
void freeze_host() {
    Board board = three_towns();
    board.state.players[PlayerId(3)].control = Control::human;
    Venue venue(board.state, {.timer = 3600, .spectators = 1, .seed = hosts_seed});
    const auto ask = [](Visitor& visitor, std::string_view request) {
        if (visitor.ask(request).code() != "ok") qFatal("%s", visitor.reply["error"].c_str());
    };
    Visitor& rome = venue.connect();
    ask(rome, json_line(Value::object(
                  {{"do", "join"}, {"token", venue.token_of("rome")}, {"name", "Ægir 北方"}})));
    Visitor& egypt = venue.player("egypt");
    ask(venue.player("tyre"), R"({"do": "resign"})");
    ask(egypt, R"({"do": "chat", "text": "Saved"})");
    ask(rome, R"({"do": "end_turn", "id": 1})");
    ask(egypt, R"({"do": "end_turn"})");
    ask(egypt, R"({"do": "prepare", "order": {"type": "research", "tech": "agriculture"}})");
    ask(egypt, R"({"do": "hand_over", "turns": 3, "alarms": ["war"]})");
    venue.wait();
    ask(rome, R"({"do": "order", "order": {"type": "move", "unit": 1, "to": [3, 3]}, "id": 2})");
    ask(rome, R"({"do": "order", "order": {"type": "move", "unit": 1, "to": [4, 3]}, "id": 3})");
    ask(rome, R"({"do": "undo"})");
    ask(egypt, R"({"do": "prepare", "order": {"type": "set_focus", "city": 2, "focus": "faith"}})");
    ask(rome, R"({"do": "chat", "text": "Logged"})");

    const std::filesystem::path folder = sample("host");
    remove_all(folder);
    copy(venue.folder(), folder);
    Value guests = must(read_json_file(folder / "guests.json"));
    for (char digit = '0'; Value & guest : *guests["guests"].as<Value::List>())
        guest["token"] = std::string(hosting::token_digits, digit++);
    must(write_file(folder / "guests.json", json_text(guests)));
}

}  // namespace

int main(int count, char** arguments) {
    const std::vector<std::string_view> named(arguments + 1, arguments + count);
    const std::map<std::string_view, void (*)()> all{{"replay", freeze_replay},
                                                     {"match", freeze_match},
                                                     {"journal", freeze_journal},
                                                     {"arena", freeze_arena},
                                                     {"host", freeze_host}};
    for (const auto& [name, freeze] : all) {
        if (named.empty() || std::ranges::count(named, name) > 0) freeze();
    }
}
