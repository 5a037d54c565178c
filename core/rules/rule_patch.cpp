#include "core/rules/rule_patch.h"

#include <charconv>

#include "core/base/codec.h"
#include "core/base/names.h"
#include "core/base/text.h"
#include "core/rules/ai_weights.h"
#include "core/rules/sections.h"

namespace hexmarch {
namespace {

template <class T>
concept AlwaysPresent =
    std::integral<T> || std::is_enum_v<T> || std::same_as<T, std::string> || Described<T>;

/// Drops the member `key` if it is null, or if `drop_within` leaves nothing of it.
template <class DropWithin>
void drop_from_member(Value& patch, std::string_view key, DropWithin drop_within) {
    const Value::Member* member = find_member(patch, key);
    if (!member || member->value == Value::object()) return;
    const std::string spelled = member->key;
    Value& part = patch[spelled];
    drop_within(part);
    if (part.is_null() || part == Value::object()) patch.erase(spelled);
}

template <class T>
void drop_reverts(Value& patch);

/// Keeps null entries, and also entries that were empty to begin with, since those add a new entry.
template <class Entry>
void drop_from_entries(Value& table) {
    if (!table.as<Value::Object>()) return;
    Value::Object kept;
    for (Value::Member& entry : *table.as<Value::Object>()) {
        const bool was_empty = entry.value == Value::object();
        drop_reverts<Entry>(entry.value);
        if (was_empty || entry.value != Value::object()) kept.push_back(std::move(entry));
    }
    *table.as<Value::Object>() = std::move(kept);
}

template <class T>
void drop_reverts(Value& patch) {
    if constexpr (Described<T>) {
        for_each_field<T>([&]<class Field>(const FieldInfo& info, Field T::*) {
            if constexpr (AlwaysPresent<Field>) {
                drop_from_member(patch, info.key, drop_reverts<Field>);
            } else if constexpr (MapLike<Field>) {
                if (const Value::Member* table = find_member(patch, info.key)) {
                    drop_from_entries<typename Field::mapped_type>(patch[table->key]);
                }
            }
        });
    }
}

/// Applies `change` to the item of `list` that `indices`, such as "[0]" or "[2][1]", leads to.
void patch_item(Value& list, std::string_view indices, const Cursor& change) {
    if (indices.empty()) return list.merge(with_whole_lists(change, list));
    auto* items = list.as<Value::List>();
    std::size_t index = 0;
    const auto [end, error] = std::from_chars(indices.begin() + 1, indices.end(), index);
    if (!items || error != std::errc() || end == indices.end() || *end != ']')
        change.fail("there is no such list");
    if (index >= items->size())
        change.fail("the list has {}, counted from 0", counted(std::ssize(*items), "item"));
    patch_item((*items)[index], {end + 1, indices.end()}, change);
}

}  // namespace

Value with_whole_lists(const Cursor& patch, const Value& rules) {
    if (!patch.value().as<Value::Object>()) return patch.value();
    Value whole = Value::object();
    whole.origin = patch.value().origin;
    for (const auto& [key, change] : patch.members()) {
        const std::string name = key.substr(0, key.find('['));
        const Value* old = rules.find(key);
        const Value* list = whole.find(name) ? whole.find(name) : rules.find(name);
        if (!old && name != key && list) {
            Value changed = *list;
            patch_item(changed, std::string_view(key).substr(name.size()), patch[key]);
            whole[name] = std::move(changed);
        } else {
            whole[key] = with_whole_lists(patch[key], old ? *old : Value());
        }
    }
    return whole;
}

/// Merging takes time quadratic in an object's size. A patch may remove a whole table and add
/// another.
void check_patch_size(const Cursor& patch) {
    constexpr std::size_t most_keys = 2 * max_table_entries;
    if (patch.members().size() > most_keys) {
        patch.fail("has {} keys; the limit is {}", patch.members().size(), most_keys);
    }
    for (const auto& [key, part] : patch.members()) {
        if (part.as<Value::Object>()) check_patch_size(patch[key]);
    }
}

Value without_reverts(Value patch) {
    drop_reverts<Ruleset>(patch);
    drop_from_member(patch, "ai", drop_reverts<AiWeights>);
    const Ruleset tables;
    for_each_table(tables, [&]<class I, class T>(std::string_view name, const Roster<I, T>&) {
        drop_from_member(patch, name, drop_from_entries<T>);
    });
    return patch;
}

}  // namespace hexmarch
