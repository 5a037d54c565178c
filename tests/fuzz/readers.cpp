#include "tests/fuzz/readers.h"

#include <fstream>

#include <QTemporaryDir>

#include "core/base/json.h"
#include "core/base/packing.h"
#include "core/edit/edit_json.h"
#include "core/experiments/output/results.h"
#include "core/experiments/play/play_game.h"
#include "core/io/export/export.h"
#include "core/io/import/import.h"
#include "core/io/revisions/journal.h"
#include "core/match/match.h"
#include "core/match/protocol/server.h"
#include "core/model/compare.h"
#include "core/mods/import_rules.h"
#include "core/picture/png.h"
#include "core/rules/load.h"
#include "core/rules/pack.h"
#include "core/sandbox/arena.h"
#include "core/sandbox/replay_file.h"
#include "core/text/encyclopedia.h"
#include "core/worldgen/builder.h"
#include "core/worldgen/rework.h"
#include "core/worldgen/world.h"
#include "tests/fuzz/hosting.h"
#include "tests/fuzz/seeds.h"
#include "tests/support/play.h"

namespace hexmarch::fuzz {
namespace {

using test::must;

/// Larger games are read but not played: they would only slow the search.
bool is_small(const GameState& state) {
    return state.grid().width() * state.grid().height() <= 600;
}

void require_none(std::string_view what, const std::string& fault) {
    if (!fault.empty()) qFatal("%s", fmt::format("{}: {}", what, fault).c_str());
}

/// Whatever loads must be fit to check, export and play, and must then save and load unchanged.
void use(const GameState& state) {
    if (!is_small(state)) return;
    find_problems(state);
    std::ignore = export_map(state, format_for(state.grid()));
    Game game(state);
    PlayRecord record;
    play_rounds(game, 2, AtVictory::play_on, record);
    require_none("after play", test::fault_in(game));
    require_none("a save changed", first_difference(game.state(), test::reloaded(game.state())));
}

void use_as_world(const GameState& land) {
    if (!is_small(land)) return;
    const Result<worldgen::Built> built = worldgen::make_playable(land, {.players = 2});
    use(built ? built->state : land);
}

/// The values of a JSON list, or else the input's own lines.
std::vector<std::string> lines_of(std::string_view input) {
    std::vector<std::string> lines;
    const Value json = parse_json(input, {}).value_or(Value());
    if (const auto* items = json.as<Value::List>()) {
        std::ranges::transform(*items, std::back_inserter(lines), json_line);
    } else {
        for (const auto line : std::views::split(input, '\n'))
            lines.emplace_back(line.begin(), line.end());
    }
    return lines;
}

/// Not `write_file`, which waits for the disk.
std::filesystem::path as_file(std::string_view bytes, std::string_view name = "input") {
    const std::filesystem::path path = scratch_folder() / name;
    std::filesystem::create_directories(path.parent_path());
    std::ofstream(path, std::ios::binary) << bytes;
    return path;
}

Result<> try_scenario(std::string_view input) {
    return read_game(input, "input", standard_rules()).map([](const Opened& opened) {
        use(opened.state);
    });
}

Result<> try_civ5(std::string_view input) {
    return import_map(input, "input", standard_rules()).map([](const Imported& imported) {
        use(imported.opened.state);
    });
}

/// A list of two is a map and the choices of names for it.
Result<> try_unciv(std::string_view input) {
    const Value json = parse_json(input, {}).value_or(Value());
    const auto* pair = json.as<Value::List>();
    const bool chosen = pair && pair->size() == 2;
    return import_map(chosen ? json_line(pair->front()) : input, "input", standard_rules(),
                      Value::object(), chosen ? pair->back() : Value::object())
        .map([](const Imported& imported) { use(imported.opened.state); });
}

Result<> try_png(std::string_view input) {
    Result<Raster> heights = picture::decode_brightness(input);
    if (!heights) return failure(heights);
    if (heights->size() > 10'000) return {};
    const worldgen::Settings settings{
        .width = 8, .height = 8, .height_map = std::make_shared<Raster>(*std::move(heights))};
    return worldgen::generate_world(standard_rules(), settings)
        .map([](const worldgen::World& world) { use(world.state); });
}

Result<> try_rules(std::string_view input) {
    static const std::string game = scenario_text(game_under_way());
    const Result<Opened> opened = parse_json(input, "input").and_then([](const Value& patch) {
        return read_game(game, "game", standard_rules(), patch);
    });
    if (!opened) return failure(opened);
    use(opened->state);
    // The rest is slow, and so is tried on a share of the inputs.
    if (mix(0, input) % 8 != 0) return {};
    encyclopedia(*opened->state.rules);
    const auto world = worldgen::generate_world(opened->state.rules, {.width = 12, .height = 8});
    if (world) use_as_world(world->state);
    return {};
}

/// An object with the tables of a base ruleset, or else the text of an extension's Units.json.
Result<> try_mod(std::string_view input) {
    std::vector<mods::ModFiles> sources{{"input"}};
    const Value json = parse_json(input, {}).value_or(Value());
    if (const auto* tables = json.as<Value::Object>()) {
        for (const auto& [name, table] : *tables)
            sources[0].tables[name] = {name, json_line(table)};
    } else {
        sources[0].tables["Units"] = {"input", std::string(input)};
        sources.insert(sources.begin(), must(mods::read_mod_files(small_mod)));
    }
    return mods::import_rules(std::move(sources)).map([](const mods::ImportedRules& imported) {
        const RulesetPtr rules =
            must(stack_packs(standard_rules(), std::array{Pack{.parts = {imported.pack.rules}}}));
        encyclopedia(*rules);
        const auto world = worldgen::generate_world(rules, {.width = 12, .height = 8});
        if (world) use_as_world(world->state);
    });
}

Result<> try_icon(std::string_view input) {
    return Icon::from_bytes(std::string(input)).map([](const Icon& icon) {
        must(Icon::from_text(icon.text()));
    });
}

/// Each line is an edit, or else a clip as the clipboard holds it. The last gives the outcome.
Result<> try_edits(std::string_view input) {
    GameState state = game_under_way();
    const auto apply = [&](const Edit& edit) {
        return apply_edit(state, edit).map([&](Edited edited) { state = std::move(edited.state); });
    };
    Result<> outcome;
    for (const std::string& line : lines_of(input)) {
        if (const Result<Clipped> clipped = read_clip(state, line)) {
            for (const Edit& newcomer : clipped->newcomers) std::ignore = apply(newcomer);
            outcome = apply(edit::Paste{clipped->clip, state.grid().at(0, 0)});
        } else {
            outcome = parse_json(line, "input")
                          .and_then([&](const Value& json) {
                              return worldgen::read_any_edit(state, json);
                          })
                          .and_then(apply);
        }
        if (!is_small(state)) break;
    }
    if (outcome) use(state);
    return outcome;
}

Result<> serve(PlayerId seat, std::string_view input) {
    Server server(game_under_way(), {seat}, AtVictory::play_on);
    Result<> outcome;
    for (const std::string& line : lines_of(input) | std::views::take(20)) {
        const Value reply = must(parse_json(json_line(server.answer(line)), "the reply"));
        if (const Value* error = reply.find("error")) outcome = refuse("{}", json_line(*error));
    }
    require_none("after requests", test::fault_in(server.game()));
    return outcome;
}

Result<> try_requests(std::string_view input) {
    std::ignore = serve(barbarians, input);
    return serve(PlayerId(1), input);
}

/// Tried as it is, and with the checksums that would otherwise stop every change.
Result<> try_journal(std::string_view input) {
    std::ignore = last_revision(input, "input");
    std::string journal;
    for (const std::string& line : lines_of(input))
        journal += fmt::format("{:016x} {}\n", mix(0, line), line);
    std::ignore = last_revision(journal, "input");
    return last_state(journal, "input", standard_rules()).map(use);
}

Result<> try_match(std::string_view input) {
    return Match::open(as_file(input), standard_rules()).map([](Match match) {
        if (!is_small(match.game().state())) return;
        match.advance();
        SeatUpdate update = match.update(match.seat());
        const SeatView view(std::move(update.state));
        for (const NewsItem& item : update.briefing.news) std::ignore = view.describe(item.event);
        match.end_turn();
        require_none("after a turn", test::fault_in(match.game()));
        std::ignore = Replay(match.history()).state_at(match.history().last_turn());
    });
}

Result<> try_replay(std::string_view input) {
    const Result<Replayed> replayed = open_replay(as_file(input), standard_rules());
    if (!replayed) return failure(replayed);
    const Timeline& timeline = replayed->branch.timeline;
    use(timeline.game_at(timeline.end()).state());
    if (replayed->mismatch) return refuse("{}", replayed->mismatch->text());
    return {};
}

/// The inside of a history's entry, which no change to the packed text would reach.
Result<> try_round(std::string_view input) {
    return catching([&] {
        const UnpackedEntry round({.packed = pack(input)});
        const StepLog log = round.log(game_under_way());
        GameState after = game_under_way();
        round.apply_to(after, {standard_rules()});
        use(after);
        if (is_small(after)) std::ignore = explain_mismatch(game_under_way(), log, after);
    });
}

Result<> try_arena(std::string_view input) {
    Result<Arena> arena = open_arena(as_file(input), standard_rules());
    if (!arena) return failure(arena);
    if (!is_small(arena->start)) return {};
    arena->seeds = std::min(arena->seeds, 2);
    for (Expectation& expectation : arena->expectations)
        expectation.turns = std::min(expectation.turns, 3);
    return run_arena(*arena).map([](const std::vector<Verdict>&) {});
}

Result<> try_experiment(std::string_view input) {
    Result<experiments::Experiment> read =
        experiments::read_experiment(input, scratch_folder() / "input", standard_rules());
    if (!read) return failure(read);
    must(experiments::read_experiment(experiments::experiment_text(*read), "saved",
                                      standard_rules()));
    const worldgen::Settings world = must(experiments::settings_of(read->world, 0));
    const bool small =
        read->scenario ? is_small(*read->scenario) : world.width * world.height <= 200;
    if (!small || must(experiments::variants_of(*read)).size() > 4) return {};
    read->turns = std::min(read->turns, 2);
    read->checkpoint = std::min(read->checkpoint, read->turns);
    return experiments::Design::of(*std::move(read), standard_rules())
        .map([](const experiments::Design& design) {
            const experiments::Outline& outline = design.outline();
            experiments::play_game(design, outline.game_at(outline.games() - 1, {}),
                                   [] { return false; });
        });
}

/// The first line is a run's run.json, and the rest its games.jsonl.
Result<> try_results(std::string_view input) {
    const std::vector<std::string> lines = lines_of(input);
    std::string games;
    for (const std::string& line : lines | std::views::drop(1)) games += line + '\n';
    as_file(lines.empty() ? "" : lines.front(), "run/record/run.json");
    as_file(games, "run/record/games.jsonl");
    return experiments::Archive::open(scratch_folder() / "run")
        .and_then([](const experiments::Archive& archive) {
            return experiments::summarize(archive).and_then(
                [&](const experiments::Summary& summary) {
                    return experiments::write_results(archive, summary, archive.folder);
                });
        });
}

}  // namespace

std::span<const Reader> readers() {
    static constexpr std::array all{
        Reader{"scenario", try_scenario, scenario_seeds},
        Reader{"civ5", try_civ5, civ5_seeds},
        Reader{"unciv", try_unciv, unciv_seeds},
        Reader{"png", try_png, png_seeds},
        Reader{"rules", try_rules, rules_seeds},
        Reader{"mod", try_mod, mod_seeds},
        Reader{"icon", try_icon, icon_seeds},
        Reader{"edits", try_edits, edit_seeds},
        Reader{"serve", try_requests, request_seeds},
        Reader{"journal", try_journal, journal_seeds},
        Reader{"match", try_match, match_seeds},
        Reader{"replay", try_replay, replay_seeds},
        Reader{"round", try_round, round_seeds},
        Reader{"arena", try_arena, arena_seeds},
        Reader{"experiment", try_experiment, experiment_seeds},
        Reader{"results", try_results, results_seeds},
        Reader{"host", try_host, host_seeds},
        Reader{"feed", try_feed, feed_seeds},
        Reader{"message", try_message, message_seeds},
        Reader{"invite", try_invite, invite_seeds},
        Reader{"folder", try_folder, folder_seeds},
    };
    return all;
}

const GameState& game_under_way() {
    static const GameState state = [] {
        const worldgen::World world = must(worldgen::generate_world(
            standard_rules(),
            {.seed = 1, .width = 14, .height = 10, .shape = worldgen::Shape::region}));
        Game game(
            must(worldgen::make_playable(world.state, {.players = 2, .era = "classical"})).state);
        PlayRecord record;
        play_rounds(game, 25, AtVictory::play_on, record);
        return game.state();
    }();
    return state;
}

const std::filesystem::path& scratch_folder() {
    static const QTemporaryDir folder;
    static const std::filesystem::path path = folder.path().toStdString();
    return path;
}

}  // namespace hexmarch::fuzz
