#pragma once

#include "core/io/scenario.h"

namespace hexmarch {

/// A name in another program's map that the rules do not have as it is.
struct LooseName {
    std::string kind;  ///< "units", "resources" ...
    std::string name;
    int count = 0;
    std::string becomes;  ///< An id; empty if it is dropped.
};

struct Imported {
    Opened opened;
    std::vector<LooseName> names;
};

/// Whether the bytes are a map of Civilization V or of Unciv. `name` only serves to give a damaged
/// map a more useful error.
bool is_foreign_map(std::string_view bytes, std::string_view name);

/// Imports a map as a well formed state, and counts everything that was dropped or changed.
/// `choices` maps names to ours: {"units": {"Griffon": "knight", "Fireblast": null}}.
Result<Imported> import_map(std::string_view bytes, std::string_view name, const RulesetPtr& rules,
                            const Value& overrides = Value::object(),
                            const Value& choices = Value::object());

struct NameOption {
    std::string id;  ///< Empty for nothing.
    std::string name;
};
/// All that a name of this kind may become.
std::vector<NameOption> name_options(const Ruleset& rules, std::string_view kind);

}  // namespace hexmarch
