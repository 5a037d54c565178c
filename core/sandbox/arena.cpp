#include "core/sandbox/arena.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/io/scenario_reader.h"
#include "core/io/scenario_writer.h"
#include "core/model/state_names.h"
#include "core/sandbox/envelope.h"
#include "core/sandbox/lookout.h"

namespace hexmarch {
namespace {

Result<> check_arena(const Arena& arena) {
    if (arena.expectations.empty()) return refuse("an arena needs something to expect");
    for (const Expectation& expectation : arena.expectations) {
        if (const Result<> fits = check_watch(arena.start, expectation.what); !fits) {
            return refuse("\"{}\" does not fit the arena's start: {}",
                          describe(arena.start, expectation), fits.error().cause);
        }
    }
    return {};
}

std::vector<Verdict> play_arena(GameState start, std::span<const Expectation> expectations,
                                const std::stop_token& stop) {
    Game game(std::move(start));
    std::vector<std::optional<Verdict>> sighted(expectations.size());
    std::vector<Lookout> lookouts;
    for (const Expectation& expectation : expectations) lookouts.emplace_back(expectation.what);
    int played = 0;
    const auto open = [&](std::size_t i) { return !sighted[i] && played < expectations[i].turns; };
    const auto all = std::views::iota(std::size_t{0}, expectations.size());
    const auto watch = [&](const auto& look) {
        for (const std::size_t i : all) {
            const std::optional<Sighting> seen = open(i) ? look(lookouts[i]) : std::nullopt;
            if (!seen) continue;
            sighted[i] = {
                !expectations[i].never,
                fmt::format("turn {} of {}: {}", played + 1, expectations[i].turns, seen->text),
                seen->at};
        }
    };
    while (std::ranges::any_of(all, open) && !stop.stop_requested()) {
        const TimelineStep step = next_step(game);
        if (const auto* decided = std::get_if<Decided>(&step)) {
            watch([&](const Lookout& lookout) { return lookout.before(game.state(), *decided); });
        }
        const bool last = ends_round(game, step);
        Events events;
        sure(take_step(game, step, &events));
        watch([&](Lookout& lookout) { return lookout.after(game, step, events); });
        if (last) ++played;
    }

    std::vector<Verdict> verdicts;
    for (const std::size_t i : all) {
        verdicts.push_back(sighted[i].value_or(Verdict{
            expectations[i].never, "not seen in " + counted(expectations[i].turns, "turn")}));
    }
    return verdicts;
}

}  // namespace

std::string describe(const GameState& state, const Expectation& expectation) {
    return fmt::format("{} {}: {}", expectation.never ? "Never in" : "Within",
                       counted(expectation.turns, "turn"), describe(state, expectation.what));
}

Result<std::vector<Verdict>> run_arena(const Arena& arena, const std::stop_token& stop) {
    if (const Result<> fits = check_arena(arena); !fits) return failure(fits);
    GameState start = arena.start;
    std::vector<Verdict> verdicts = play_arena(start, arena.expectations, stop);
    for (int more = 1; more < arena.seeds && !stop.stop_requested(); ++more) {
        start.header.seed = start.header.seed % INT64_MAX + 1;
        const std::vector<Verdict> others = play_arena(start, arena.expectations, stop);
        for (std::size_t i = 0; i < verdicts.size(); ++i) {
            if (!verdicts[i].met || others[i].met) continue;
            verdicts[i] = others[i];
            verdicts[i].text = fmt::format("with seed {}, {}", start.header.seed, others[i].text);
        }
    }
    if (stop.stop_requested()) return refuse("the arena was stopped");
    return verdicts;
}

Result<> save_arena(const Arena& arena, const std::filesystem::path& path) {
    if (Result<> fits = check_arena(arena); !fits) return fits;
    return write_document(path, SizeLimit::max_file_bytes, [&](DocumentWriter& file) {
        file.put_format(arena_format);
        file.put("seeds", arena.seeds);
        file.put("expect", encode(arena.expectations, StateNames{arena.start}), 1);
        put_scenario(file, "start", arena.start);
    });
}

Result<Arena> open_arena(const std::filesystem::path& path, const RulesetPtr& rules,
                         const Value& overrides) {
    const Result<Value> document = read_json_file(path);
    if (!document) return failure(document);
    return catching([&] {
        const Cursor root(*document);
        check_envelope(root, arena_format);
        root.allow_only(
            std::array<std::string_view, 5>{"format", "version", "seeds", "expect", "start"});
        Arena arena{read_embedded_scenario(root["start"], rules, overrides)};
        if (root.has("seeds"))
            arena.seeds = static_cast<int>(root["seeds"].integer(1, Arena::most_seeds));
        const Cursor list = root["expect"];
        decode(list, arena.expectations, StateNames{arena.start});
        for (std::size_t i = 0; i < arena.expectations.size(); ++i) {
            const Result<> fits = check_watch(arena.start, arena.expectations[i].what);
            if (!fits) list[i].fail("{}", fits.error().cause);
        }
        if (arena.expectations.empty()) list.fail("an arena needs something to expect");
        return arena;
    });
}

}  // namespace hexmarch
