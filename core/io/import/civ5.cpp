#include "core/io/import/civ5.h"

#include "core/io/import/civ5_import.h"
#include "core/io/import/foreign_text.h"
#include "core/rules/load.h"

namespace hexmarch::civ5 {
namespace {

/// The game options that have a counterpart, as changes to the rules.
Value options_patch(const File& file, Notes& dropped) {
    const NameTable options = table("options");
    Value patch = Value::object();
    for (const std::string& option : file.options) {
        const Value& change = options.nearest(option);
        if (change.is_null()) {
            dropped.add("options", "the rules have nothing like them", options.readable(option));
        } else {
            patch.compose(change);
        }
    }
    return patch;
}

void import_header(Import& import, std::string_view name) {
    const File& file = import.file;
    Header& header = import.state.header;
    header.name = file.title.empty() ? repaired_text(std::filesystem::path(name).stem().string())
                                     : without_text_key(file.title);
    header.description = file.description;
    header.turn = import.limited("settings", file.first_turn, 0, max_turn);

    const char* own_ending = "the rules decide how a game ends";
    if (!file.victories.empty()) import.dropped.add("settings", own_ending, "the victories");
    if (file.turn_limit != 0) import.dropped.add("settings", own_ending, "the turn limit");
    if (file.scatters_resources) {
        import.dropped.add("settings", "the map asks for resources to be scattered as play begins");
    }
}

}  // namespace

Result<Opened> import_map(std::string_view bytes, std::string_view name, const RulesetPtr& rules,
                          const Value& overrides) {
    const Result<File> file = parse(bytes, name);
    if (!file) return failure(file);

    Import import{*file};
    Value patch = options_patch(*file, import.dropped);
    patch.compose(overrides);
    const Result<RulesetPtr> patched = patch_rules(rules, patch);
    if (!patched) return failure(patched);
    import.state = GameState::empty(*patched, Map::filled(file->grid, {}));

    import_header(import, name);
    import_players(import);
    if (const Result<> land = import_land(import); !land) {
        return tl::unexpected(Error{land.error().cause, std::string(name)});
    }
    import_pieces(import);
    return Opened{std::move(import.state),
                  ImportReport{import.dropped.list(), import.changed.list()}};
}

}  // namespace hexmarch::civ5
