#include "core/io/import/name_table.h"

#include <fnmatch.h>

#include "core/base/embedded.h"
#include "core/base/json.h"
#include "core/base/keys.h"
#include "core/io/import/foreign_text.h"

namespace hexmarch::foreign {

const Value& embedded_table(std::string_view file) {
    static const Value tables = [] {
        Value files;
        for (const auto& [name, text] : embedded_import()) {
            files[name] = parse_json(text, name).value();
        }
        return files;
    }();
    return *tables.find(file);
}

NameTable::NameTable(std::string_view section)
    : section_(*embedded_table("names.json").find(section)) {}

std::string NameTable::same(std::string_view foreign) const {
    const std::string name = bare(foreign);
    const Value* entries = section_.find("same");
    for (const std::string_view spelling : {foreign, std::string_view(name)}) {
        if (entries && entries->find(spelling)) return *entries->find(spelling)->as<std::string>();
    }
    return key_from(name, "");
}

std::vector<std::string> NameTable::foreign_keys(std::string_view key) const {
    std::vector<std::string> keys;
    const Value* entries = section_.find("same");
    if (!entries) return keys;
    for (const auto& [foreign, ours] : *entries->as<Value::Object>()) {
        if (*ours.as<std::string>() == key) keys.push_back(key_from(foreign, ""));
    }
    return keys;
}

const Value& NameTable::nearest(std::string_view foreign) const {
    static const Value nothing;
    const Value* patterns = section_.find("nearest");
    if (!patterns) return nothing;
    const std::string name = bare(foreign);
    for (const auto& [pattern, value] : *patterns->as<Value::Object>()) {
        if (::fnmatch(pattern.c_str(), name.c_str(), 0) == 0) return value;
    }
    return nothing;
}

std::string NameTable::readable(std::string_view foreign) const {
    const bool constant = foreign.find('_') != foreign.npos;
    return constant ? title_case(bare(foreign)) : std::string(foreign);
}

std::string NameTable::bare(std::string_view foreign) const {
    std::string name = key_from(foreign, "");
    for (char& c : name) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    for (const Value& entry : *section_.find("prefixes")->as<Value::List>()) {
        const std::string& prefix = *entry.as<std::string>();
        if (name.starts_with(prefix)) return name.substr(prefix.size());
    }
    return name;
}

}  // namespace hexmarch::foreign
