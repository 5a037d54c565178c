#include "core/io/import/name_table.h"

#include <fnmatch.h>

#include "core/base/embedded.h"
#include "core/base/json.h"
#include "core/edit/keys.h"
#include "core/io/import/foreign_text.h"

namespace hexmarch {
namespace {

/// Every file of resources/import, by name.
const Value& all_tables() {
    static const Value tables = [] {
        Value files;
        for (const auto& [name, text] : embedded_import()) {
            files[name] = parse_json(text, name).value();
        }
        return files;
    }();
    return tables;
}

}  // namespace

NameTable::NameTable(std::string_view file, std::string_view section)
    : section_(*all_tables().find(file)->find(section)) {}

const Value& NameTable::nearest(std::string_view foreign) const {
    static const Value nothing;
    const Value* patterns = section_.find("nearest");
    if (!patterns) return nothing;
    const std::string name(bare(foreign));
    for (const auto& [pattern, value] : *patterns->as<Value::Object>()) {
        if (::fnmatch(pattern.c_str(), name.c_str(), 0) == 0) return value;
    }
    return nothing;
}

std::string NameTable::readable(std::string_view foreign) const {
    return title_case(bare(foreign));
}

std::string_view NameTable::bare(std::string_view foreign) const {
    for (const Value& entry : *section_.find("prefixes")->as<Value::List>()) {
        const std::string& prefix = *entry.as<std::string>();
        if (foreign.starts_with(prefix)) return foreign.substr(prefix.size());
    }
    return foreign;
}

std::string NameTable::same_key(std::string_view name) const {
    const Value* same = section_.find("same");
    const Value* key = same ? same->find(name) : nullptr;
    return key ? *key->as<std::string>() : key_from(name, "");
}

}  // namespace hexmarch
