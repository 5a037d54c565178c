#include "core/base/names.h"
#include "core/io/import/foreign_text.h"
#include "core/io/import/name_table.h"
#include "core/io/import/unciv_reading.h"

namespace hexmarch::unciv {
namespace {

/// How many things a value stands for. Defaults count as none, including their text forms in the
/// older dialect.
int things_in(const Value& value) {
    if (const auto* items = value.as<Value::List>()) return static_cast<int>(items->size());
    if (const auto* members = value.as<Value::Object>()) return static_cast<int>(members->size());
    static const Value::List defaults{Value(), false, 0, 0.0, "", "false", "0"};
    return std::ranges::count(defaults, value) > 0 ? 0 : 1;
}

void count_unread_in(const Value& value, const Value& keys, Notes& dropped) {
    if (const auto* items = value.as<Value::List>()) {
        for (const Value& item : *items) count_unread_in(item, keys, dropped);
    }
    if (!value.as<Value::Object>()) return;
    const Value& sections = foreign::embedded_table("unciv_keys.json");
    for (const auto& [key, member] : *value.as<Value::Object>()) {
        const Value::Member* known = find_member(keys, key);
        const Value* entry = known ? &known->value : keys.find("*");
        if (!entry) {
            constexpr std::size_t longest = 100;
            dropped.add("other_data", "the import does not know these keys",
                        repaired_text(key.substr(0, longest)), things_in(member));
        } else if (const auto* what = entry->as<std::string>()) {
            if (what->starts_with('@')) {
                count_unread_in(member, *sections.find(what->substr(1)), dropped);
            } else {
                dropped.add(*what, "Hexmarch has no place for them", known ? known->key : "",
                            things_in(member));
            }
        } else if (!entry->is_null()) {
            count_unread_in(member, *entry, dropped);
        }
    }
}

}  // namespace

void count_unread(const Cursor& root, Notes& dropped) {
    const Value& sections = foreign::embedded_table("unciv_keys.json");
    count_unread_in(root.value(), *sections.find(root.has("tileMap") ? "game" : "map"), dropped);
}

}  // namespace hexmarch::unciv
