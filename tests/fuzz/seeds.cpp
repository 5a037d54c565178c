#include "tests/fuzz/seeds.h"

#include "core/base/json.h"
#include "core/base/packing.h"
#include "core/base/platform/files.h"
#include "core/edit/edit_json.h"
#include "core/experiments/play/batch.h"
#include "core/io/export/export.h"
#include "core/io/import/unciv_text.h"
#include "core/io/revisions/journal.h"
#include "core/match/match.h"
#include "core/match/protocol/server.h"
#include "core/model/state_names.h"
#include "core/mods/loose_json.h"
#include "core/mods/mod_files.h"
#include "core/picture/map_picture.h"
#include "core/picture/png.h"
#include "core/rules/load.h"
#include "core/sandbox/replay_file.h"
#include "core/view/legal_orders.h"
#include "tests/core/io/unciv_samples.h"
#include "tests/fuzz/readers.h"
#include "tests/support/play.h"
#include "tests/support/random_edit.h"

namespace hexmarch::fuzz {
namespace {

using test::must;

std::string frozen(std::string_view name) {
    return must(read_file(std::filesystem::path("tests/compat") / name));
}

GameState frozen_game(std::string_view name) {
    return must(read_game(frozen(name), name, standard_rules())).state;
}

Value json_of(std::string_view text) {
    return must(parse_json(text, "a seed"));
}

/// What `save` writes to the path that it is given.
std::string saved_by(const auto& save) {
    const std::filesystem::path path = scratch_folder() / "seed";
    must(save(path));
    return must(read_file(path));
}

/// Adds the JSON on each line, which begins at its first brace.
void add_lines(Value::List& list, std::string_view text) {
    for (const auto part : std::views::split(text, '\n')) {
        const std::string_view line(part.begin(), part.end());
        if (!line.empty()) list.push_back(json_of(line.substr(line.find('{'))));
    }
}

std::vector<GameState> random_states() {
    std::vector<GameState> states;
    for (int seed = 0; seed < 12; ++seed) {
        Dice dice(seed, "fuzz");
        states.push_back(test::random_state(dice, 60));
    }
    return states;
}

Inputs exports(MapFormat format) {
    Inputs maps;
    for (const GameState& state : random_states()) {
        if (const Result<Exported> map = export_map(state, format)) maps.push_back(map->bytes);
    }
    return maps;
}

constexpr std::string_view small_experiment = R"({"name": "Small", "turns": 2, "checkpoint": 1,
    "world": {"size": "14x10", "players": 2, "shape": "region", "era": "classical", "land": 70,
              "wrap": false, "age": 40, "rainfall": 110, "temperature": -2, "camps": true},
    "seeds": {"from": 1, "to": 2}, "rotate_seats": true, "rules": {"diffusion": {"max": 50}},
    "variants": {"base": {"players": {"1": {"gold": 5}}}}, "sweep": {"barbarians.bounty": [10, 50]},
    "treatments": {"t": {"player": {"faith": 9}, "ai": {"empire": {"scout": 3}}, "prefer": ["honor"],
                         "grant": ["petra"], "ban": ["archer"]}},
    "measures": ["2.citizens@1"], "stop": {"bounds": [0, 0.05], "alpha": 0.1}})";

}  // namespace

Inputs scenario_seeds() {
    Inputs seeds{frozen("v1_by_hand.hexmarch"),       frozen("v1_every_field.hexmarch"),
                 frozen("v1_inside_a_turn.hexmarch"), frozen("v2_every_field.hexmarch"),
                 frozen("v2_unsaved.hexmarch"),       scenario_text(game_under_way())};
    std::ranges::transform(random_states(), std::back_inserter(seeds), scenario_text);
    return seeds;
}

Inputs civ5_seeds() {
    Inputs seeds = exports(MapFormat::civ5);
    seeds.push_back(must(export_map(game_under_way(), MapFormat::civ5)).bytes);
    return seeds;
}

Inputs unciv_seeds() {
    const Inputs packed = exports(MapFormat::unciv);
    Inputs seeds{
        test::old_unciv_map, test::unciv_game, packed.front(),
        "[" + test::unciv_game + R"(, {"units": {"Griffon": "knight", "Fighter": null}}])"};
    for (const std::string& map : packed)
        seeds.push_back(json_line(must(unciv::read_document(map))));
    return seeds;
}

Inputs png_seeds() {
    Inputs seeds;
    for (const int side : {8, 16, 40})
        seeds.push_back(
            must(picture::encode_png(picture::thumbnail(game_under_way(), side, side))));
    return seeds;
}

Inputs rules_seeds() {
    Inputs seeds;
    const Value rules = resolved_rules(*standard_rules());
    for (const Value::Member& section : *rules.as<Value::Object>())
        seeds.push_back(json_line(Value::object({section})));
    return seeds;
}

Inputs edit_seeds() {
    const GameState& state = game_under_way();
    const TileList capital = state.grid().within(state.cities.begin()->at, 1);
    Inputs seeds{"[" + clip_text(state, clip_of(state, capital)) + "]",
                 R"([{"type": "repair_start"},
            {"type": "regenerate", "tiles": {"around": [5, 3], "radius": 2}, "seed": 1,
             "parts": ["coasts", "relief", "rivers", "terrain", "features", "resources"]}])",
                 R"([{"type": "paint", "paint": {"road": "intact"}, "tiles": [
            {"line": [[0, 0], [5, 2]], "radius": 1}, {"rectangle": [[0, 0], [5, 2]]},
            {"fill": [4, 2], "like": "shore"},
            {"twins": [[1, 1]], "symmetry": "third_turn", "centre": [6, 5]}]}])"};
    std::array<int, std::variant_size_v<Edit>> of_kind{};
    Dice dice(0, "fuzz");
    for (int tries = 0; tries < 600; ++tries) {
        const Edit edit = test::random_edit(state, dice);
        if (of_kind[edit.index()] == 2 || !apply_edit(state, edit)) continue;
        ++of_kind[edit.index()];
        seeds.push_back(json_line(Value::List{edit_json(state, edit)}));
    }
    return seeds;
}

Inputs request_seeds() {
    Inputs seeds{
        R"([{"do": "view"}, {"do": "map"}, {"do": "legal"}, {"do": "end_turn"}])",
        R"([{"do": "explain", "topic": "tile", "at": [2, 2], "id": 7}, {"do": "state"}])",
        R"([{"do": "explain", "topic": "diffusion", "tech": "writing"}, {"do": "reset", "seed": 2}])"};
    const Server server(game_under_way(), {PlayerId(1)}, AtVictory::play_on);
    const PlayerView view(server.game(), PlayerId(1));
    const auto add = [&](std::vector<Order> orders) {
        std::array<bool, std::variant_size_v<Order>> seen{};
        for (const Order& order : legal_among(view, std::move(orders))) {
            if (std::exchange(seen[order.index()], true)) continue;
            const Value json = encode(order, StateNames{server.game().state()});
            seeds.push_back(
                json_line(Value::List{Value::object({{"do", "check"}, {"order", json}}),
                                      Value::object({{"do", "order"}, {"order", json}})}));
        }
    };
    add(conceivable_orders(view));
    for (const City& city : view.cities()) add(conceivable_orders(view, city));
    for (const Unit& unit : view.units()) add(conceivable_orders(view, unit));
    return seeds;
}

Inputs journal_seeds() {
    Inputs seeds;
    for (int seed = 0; seed < 8; ++seed) {
        Dice dice(seed, "fuzz");
        GameState state = test::random_state(dice, 20);
        Value::List entries;
        add_lines(entries, saved_by([&](const std::filesystem::path& path) {
                      Journal journal(path);
                      for (int edits = 0; edits < 12; ++edits) {
                          must(journal.record({"file", "title", "label"}, state));
                          const auto edited = apply_edit(state, test::random_edit(state, dice));
                          if (edited) state = edited->state;
                      }
                      return Result<>();
                  }));
        seeds.push_back(json_line(entries));
    }
    return seeds;
}

Inputs match_seeds() {
    Inputs seeds;
    for (const GameState& start : {frozen_game("v1_by_hand.hexmarch"), game_under_way()}) {
        Match match = must(Match::begin(start));
        for (int turn = 0; turn < 3; ++turn) {
            match.advance();
            match.autoplay_turn();
        }
        match.advance();
        seeds.push_back(saved_by([&](const auto& path) { return match.save(path); }));
    }
    return seeds;
}

Inputs replay_seeds() {
    Game game(game_under_way());
    Branch branch{"Main", Timeline(game), {{{0, 1}, "Early"}}};
    must(branch.timeline.extend(game, Changed{"Wrap", {edit::SetWrap{}}}));
    while (branch.timeline.rounds() < 3) must(branch.timeline.extend(game, next_step(game)));
    return {frozen("v1_raid.hexreplay"),
            saved_by([&](const auto& path) { return save_replay(branch, path); })};
}

Inputs round_seeds() {
    Inputs seeds;
    for (const bool changed : {false, true}) {
        Game game(game_under_way());
        History history(game.state());
        const auto take = [&](const TimelineStep& step) {
            Events events;
            must(history.take(game, step, events));
        };
        if (changed) take(Changed{"Wrap", {edit::SetWrap{}}});
        while (game.turn() == history.first_turn()) take(next_step(game));
        for (const HistoryEntry& entry : history.entries)
            seeds.push_back(must(unpack(entry.packed)));
    }
    return seeds;
}

Inputs mod_seeds() {
    const mods::ModFiles files = must(mods::read_mod_files(small_mod));
    Value tables = Value::object();
    for (const auto& [name, file] : files.tables)
        tables[name] = must(mods::parse_loose_json(file.bytes, name));
    return {json_line(tables), files.tables.at("Units").bytes};
}

Inputs icon_seeds() {
    Inputs seeds = png_seeds();
    seeds.emplace_back(
        R"x(<svg xmlns="http://www.w3.org/2000/svg"><style>g {fill: url(#a)}</style><g id="a"/><use href="#a"/></svg>)x");
    return seeds;
}

Inputs arena_seeds() {
    return {frozen("v1_raid.hexarena")};
}

Inputs experiment_seeds() {
    return {frozen("v1_experiment.json"), std::string(small_experiment),
            R"({"seeds": {"from": 1, "to": 1}, "turns": 2, "rotate_seats": true, "scenario": )" +
                frozen("v1_by_hand.hexmarch") + "}"};
}

Inputs results_seeds() {
    const experiments::Design design = must(experiments::Design::of(
        must(experiments::read_experiment(small_experiment, "seed", standard_rules())),
        standard_rules()));
    const std::filesystem::path folder = scratch_folder() / "seed_run";
    must(experiments::run_batch(design, folder, {.jobs = 1}));
    Value::List lines{json_of(must(read_file(folder / "record" / "run.json")))};
    add_lines(lines, must(read_file(folder / "record" / "games.jsonl")));
    return {json_line(lines)};
}

}  // namespace hexmarch::fuzz
