#include "app/cli/context.h"

#include <iostream>

#include "app/cli/readable.h"
#include "core/base/json.h"
#include "core/io/stored_game.h"
#include "core/model/state_names.h"
#include "core/rules/load.h"
#include "core/rules/tuning.h"

namespace hexmarch::cli {

Result<RulesetPtr> Context::rules() const {
    return patch_rules(base, overrides);
}

Result<Opened> Context::open(const std::string& file) const {
    Result<StoredGame> stored = open_stored_game(file, base, overrides);
    if (!stored) return failure(stored);
    opened_saved_game |= stored->history.has_value();
    if (const auto& report = stored->opened.report;
        report && !(report->dropped.empty() && report->changed.empty())) {
        std::cerr << "hexmarch-cli: some of " << plain(file)
                  << " was dropped or changed on the way in; `import` lists what\n";
    }
    return std::move(stored->opened);
}

Result<Context> make_context(const std::vector<std::string>& rules, const std::string& patch_file,
                             const std::vector<std::string>& settings) {
    const Result<RulesetPtr> base = choose_rules(rules);
    if (!base) return failure(base);
    const Result<Value> changes = patch_file.empty() ? Value::object() : open_patch(patch_file);
    if (!changes) return failure(changes);
    Context context{*base, *changes};
    for (const std::string& setting : settings) {
        const Result<Value> patch = parse_setting(setting);
        if (!patch) return failure(patch);
        context.overrides.compose(*patch);
    }
    return context;
}

Result<> check_turns(const GameState& state, int more) {
    const int end = state.header.turn + more;
    if (end <= max_turn) return {};
    return refuse("the game would reach turn {}; the limit is {}", end, max_turn);
}

Result<Tile> look_up_tile(const GameState& state, const std::string& text) {
    const Result<Value> pair = parse_json("[" + text + "]", {});
    if (!pair) return refuse("\"{}\" is no tile; write its column and row, such as 4,2", text);
    return catching([&] { return decode_entry<Tile>(Cursor(*pair), StateNames{state}, {}); })
        .map_error([](const Error& error) { return Error{error.cause}; });
}

}  // namespace hexmarch::cli
