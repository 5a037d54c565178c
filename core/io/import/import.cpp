#include "core/io/import/import.h"

#include "core/base/encoding.h"
#include "core/base/keys.h"
#include "core/io/import/civ5.h"
#include "core/io/import/foreign_text.h"
#include "core/io/import/stages.h"
#include "core/io/import/unciv.h"
#include "core/rules/load.h"

namespace hexmarch {
namespace foreign {
namespace {

/// The game options that have a counterpart, as changes to the rules.
Value options_patch(const Source& source, Notes& dropped) {
    const NameTable options("options");
    Value patch = Value::object();
    for (const Name option : source.options) {
        const Value& change = options.nearest(*option);
        if (change.is_null()) {
            dropped.add("options", "the rules have nothing like them", options.readable(*option));
        } else {
            patch.compose(change);
        }
    }
    return patch;
}

Imported import_source(const Source& source, std::string_view name, const RulesetPtr& rules,
                       const Value& overrides, const Value& choices) {
    Notes dropped = source.dropped;
    Value patch = options_patch(source, dropped);
    patch.compose(overrides);
    const Result<RulesetPtr> patched = patch_rules(rules, patch);
    if (!patched) throw ReadFailure{patched.error()};

    Import import{source, GameState::empty(*patched, Map::filled(source.grid, {})),
                  Counterparts(**patched, choices), std::move(dropped), source.changed};
    Header& header = import.state.header;
    header.name = source.title.empty() ? repaired_text(std::filesystem::path(name).stem().string())
                                       : source.title;
    header.description = source.description;
    header.turn = import.limited("settings", source.turn, 0, max_turn);
    import_players(import);
    import_land(import);
    import_rivers(import);
    import_starts(import);
    import_pieces(import);
    import_deals(import);
    return {{std::move(import.state), ImportReport{import.dropped.list(), import.changed.list()}},
            import.counterparts.loose_names()};
}

}  // namespace

Name Source::name(std::string_view text) {
    constexpr std::size_t longest = 100;
    text = text.substr(0, longest);
    const auto known = names.find(text);
    return known != names.end() ? &*known : &*names.insert(repaired_text(text)).first;
}

}  // namespace foreign

bool is_foreign_map(std::string_view bytes, std::string_view name) {
    return civ5::recognises(bytes) || unciv::recognises(bytes) ||
           (key_from(name, "").ends_with("_civ5map") && !looks_like_json(bytes));
}

Result<Imported> import_map(std::string_view bytes, std::string_view name, const RulesetPtr& rules,
                            const Value& overrides, const Value& choices) {
    Result<Imported> imported = catching([&] {
        const bool is_unciv = !civ5::recognises(bytes) && unciv::recognises(bytes);
        const foreign::Source source = is_unciv ? unciv::parse(bytes) : civ5::parse(bytes);
        return foreign::import_source(source, name, rules, overrides, choices);
    });
    if (!imported && imported.error().file.empty()) imported.error().file = name;
    return imported;
}

}  // namespace hexmarch
