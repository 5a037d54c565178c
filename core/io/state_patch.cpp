#include "core/io/state_patch.h"

#include "core/io/columns.h"
#include "core/rules/compile.h"
#include "core/rules/identity.h"
#include "core/rules/load.h"

namespace hexmarch {
namespace {

/// The grid never differs, and the rules are patched separately first, since they define the names.
template <class T>
concept Patchable = !std::same_as<T, Grid> && !std::same_as<T, RulesetPtr>;

struct PatchWriter {
    StateNames names;

    template <class T>
    Value operator()(const T&, const T& after) const {
        return encode(after, names);
    }

    template <Described T>
    Value operator()(const T& before, const T& after) const {
        Value fields = Value::object();
        for_each_field<T>([&]<class Field>(const FieldInfo& info, Field T::*member) {
            if constexpr (Patchable<Field>) {
                if (before.*member == after.*member) return;
                fields[info.key] = (*this)(before.*member, after.*member);
            }
        });
        return fields;
    }

    /// The size, and then a first tile, a count and a value for each run.
    template <class T>
    Value operator()(const Layer<T>& before, const Layer<T>& after) const {
        const Layer<T> old = before.size() == after.size() ? before : Layer<T>(after.size());
        Value::List runs;
        runs.emplace_back(after.size());
        for (const T* at = after.begin();;) {
            at = std::mismatch(at, after.end(), old.begin() + (at - after.begin())).first;
            if (at == after.end()) return runs;
            const T* end = std::find_if(at, after.end(), [at](T value) { return value != *at; });
            runs.insert(runs.end(), {at - after.begin(), end - at, encode(*at, names)});
            at = end;
        }
    }

    /// Compared by position, since a player or a team keeps its position when its key changes.
    template <class I, class T>
    Value operator()(const Roster<I, T>& before, const Roster<I, T>& after) const {
        const T blank;
        Value::List entries;
        for (const I id : after.ids()) {
            entries.push_back((*this)(before.has(id) ? before[id] : blank, after[id]));
        }
        return entries;
    }

    template <class T>
    Value operator()(const std::vector<T>& before, const std::vector<T>& after) const {
        return ColumnWriter{names}(ColumnWriter::Rows<std::vector<T>>{{&before, &after}});
    }

    /// `changed` lists the ids of the rows in `columns`, each as the difference from the previous
    /// id.
    template <class T>
    Value operator()(const Entities<T>& before, const Entities<T>& after) const {
        Value::List gone;
        Value::List put;
        Value::List changed;
        ColumnWriter::Rows<T> rows;
        for (const T& old : before) {
            if (!after.find(old.id)) gone.emplace_back(old.id.value);
        }
        for (const T& now : after) {
            const T* old = before.find(now.id);
            if (!old) put.push_back(encode(now, names));
            if (!old || *old == now) continue;
            changed.emplace_back(now.id.value - (rows.empty() ? 0 : rows.back().first->id.value));
            rows.emplace_back(old, &now);
        }
        Value patch = Value::object({{"next", after.next_id().value}});
        patch["gone"] = std::move(gone);
        patch["put"] = std::move(put);
        patch["changed"] = std::move(changed);
        patch["columns"] = ColumnWriter{names}(rows);
        return patch;
    }
};

struct PatchReader {
    FileNames names;

    template <class T>
    void operator()(const Cursor& at, T& out, const FieldInfo& info) const {
        decode(at, out, names, info);
    }

    template <Described T>
    void operator()(const Cursor& at, T& out, const FieldInfo&) const {
        for_each_field<T>([&]<class Field>(const FieldInfo& info, Field T::*member) {
            if constexpr (Patchable<Field>) {
                if (at.has(info.key)) (*this)(at[info.key], out.*member, info);
            }
        });
    }

    template <class T>
    void operator()(const Cursor& at, Layer<T>& layer, const FieldInfo&) const {
        const std::int64_t size = at[0].integer(0, std::ssize(names.state.grid()));
        if (size != std::ssize(layer)) layer = Layer<T>(static_cast<std::size_t>(size));
        for (std::size_t i = 1; i < at.list().size(); i += 3) {
            const std::int64_t first = at[i].integer(0, size);
            const std::int64_t end = first + at[i + 1].integer(0, size - first);
            T value{};
            decode(at[i + 2], value, names, {.max = UINT16_MAX});
            for (const Tile tile : id_range<Tile>(first, end)) layer.set(tile, value);
        }
    }

    template <class I, class T>
    void operator()(const Cursor& at, Roster<I, T>& roster, const FieldInfo& info) const {
        for (const I id : roster.ids()) (*this)(at[id.index()], roster[id], info);
    }

    /// Version 1 has the whole list.
    template <class T>
    void operator()(const Cursor& at, std::vector<T>& list, const FieldInfo& info) const {
        if (at.value().as<Value::List>()) return decode(at, list, names, info);
        ColumnReader{names}(at, std::vector<std::vector<T>*>{&list}, info);
    }

    template <class T>
    void read_columns(const Cursor& at, Entities<T>& entities) const {
        const Cursor changed = at["changed"];
        std::vector<T*> rows;
        std::int64_t id = 0;
        for (std::size_t i = 0; i < changed.list().size(); ++i) {
            id += changed[i].integer(i == 0 ? 0 : 1, max_entity_id - id);
            rows.push_back(entities.find(typename Entities<T>::id_type(id)));
            if (!rows.back()) changed[i].fail("there is no id {}", id);
        }
        if (at["columns"].has("id")) at["columns"]["id"].fail("an id cannot change");
        ColumnReader{names}(at["columns"], rows, {});
    }

    /// Version 1 has no columns, and stores each changed entry in full.
    template <class T>
    void operator()(const Cursor& at, Entities<T>& entities, const FieldInfo&) const {
        using I = typename Entities<T>::id_type;
        if (at.has("columns")) read_columns(at, entities);
        const Cursor put = at["put"];
        const I next(at["next"].integer(0, max_entity_id + 1));
        const auto gone = decode_entry<std::vector<I>>(at["gone"], names, {});
        entities.erase_if([&](const T& old) { return std::ranges::binary_search(gone, old.id); });
        if (next < entities.next_id()) {  // An undo can lower the next id.
            for (T& kept : std::exchange(entities, {})) entities.add(std::move(kept));
        }
        for (std::size_t i = 0; i < put.list().size(); ++i) {
            T now = decode_entry<T>(put[i], names, {});
            if (T* old = entities.find(now.id)) {
                *old = std::move(now);
            } else {
                entities.add(std::move(now));
            }
        }
        entities.skip_to(next);
    }
};

/// Gives the roster its new length and ids, by which the rest of the patch refers to it.
template <class I, class T>
void rename_entries(Roster<I, T>& roster, const Cursor& patch, std::string_view section) {
    if (!patch.has(section)) return;
    const Cursor entries = patch[section];
    if (entries.list().size() > max_players + 1) entries.fail("there are too many");
    while (roster.size() > entries.list().size()) roster.erase(I(roster.size() - 1));
    while (roster.size() < entries.list().size()) roster.add({});
    for (const I id : roster.ids()) {
        if (entries[id.index()].has("id")) roster[id].key = entries[id.index()]["id"].text();
    }
}

/// Whether each layer in `parts` has an entry for every tile. Those of a survey may be empty.
template <Described T>
bool covers(const T& parts, const Grid& grid) {
    bool whole = true;
    for_each_field<T>([&]<class Field>(const FieldInfo&, Field T::*member) {
        if constexpr (is_a<Field, Layer>) {
            const std::size_t size = (parts.*member).size();
            whole &= size == grid.size() || (size == 0 && std::same_as<T, Survey>);
        }
    });
    return whole;
}

bool has_whole_layers(const GameState& state) {
    const auto is_whole = [&](const auto& parts) { return covers(parts, state.grid()); };
    return is_whole(state.map) && is_whole(state.map.survey) &&
           std::ranges::all_of(state.teams, is_whole);
}

}  // namespace

Value state_patch(const GameState& before, const GameState& after) {
    Value patch = PatchWriter{{after}}(before, after);
    if (!before.rules->base->same_as(*after.rules->base)) {
        patch.compose(ruleset_keys(*after.rules));
    } else if (before.rules->patch != after.rules->patch) {
        patch["rules"] = after.rules->patch;
    }
    return patch;
}

void apply_state_patch(GameState& state, const Cursor& patch, const RulesetPtr& rules) {
    if (patch.has("ruleset")) {
        state.rules = read_ruleset_keys(patch, newest_ruleset, rules);
    } else if (patch.has("rules")) {
        const RulesetPtr base = or_fail(compile_rules(state.rules->base));
        state.rules = or_fail(patch_rules(base, patch["rules"].value()));
    }
    rename_entries(state.players, patch, "players");
    rename_entries(state.teams, patch, "teams");
    PatchReader{{{state}}}(patch, state, {});
    if (!has_whole_layers(state)) patch.fail("a layer needs one entry for each tile");
}

}  // namespace hexmarch
