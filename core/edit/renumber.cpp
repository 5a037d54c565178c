#include "core/edit/renumber.h"

#include "core/base/codec.h"
#include "core/rules/likeness.h"

namespace hexmarch {
namespace {

template <class T>
concept KeyedId = AnyId<T> && requires(const GameState& state, T id) {
    state.roster(id);
};

struct Renumbering {
    const GameState& state;
    const GameState& old;

    template <KeyedId I>
    I moved(I id) const {
        if (!id) return id;
        const std::string& key = old.roster(id)[id].key;
        const auto& roster = state.roster(id);
        const I found = roster.has(id) && roster[id].key == key ? id : roster.find(key);
        if constexpr (std::same_as<I, TerrainId>) {
            if (!found) return terrain_most_like(*state.rules, (*old.rules)[id]);
        }
        return found;
    }

    template <KeyedId I>
    void walk(Layer<I>& layer) const {
        std::vector<I> table;
        for (const I id : old.roster(I()).ids()) table.push_back(moved(id));
        for (const Tile tile : state.grid().tiles()) {
            if (const I id = layer[tile]) layer.set(tile, table[id.index()]);
        }
    }

    template <KeyedId I>
    void walk(Set<I>& set) const {
        for (const I id : Set<I>(std::exchange(set, {}))) {
            if (const I kept = moved(id)) set.insert(kept);
        }
    }

    template <class T>
    void walk(T& value) const {
        if constexpr (KeyedId<T>) {
            value = moved(value);
        } else if constexpr (Described<T>) {
            for_each_field<T>([&](const FieldInfo&, auto member) { walk(value.*member); });
        } else if constexpr (is_a<T, std::optional>) {
            if (value) walk(*value);
        } else if constexpr (is_a<T, std::variant>) {
            std::visit([&](auto& chosen) { walk(chosen); }, value);
        } else if constexpr (MapLike<T>) {
            for (auto [key, entry] : T(std::exchange(value, {}))) {
                walk(key);
                walk(entry);
                if (key != typename T::key_type()) value.emplace(key, entry);
            }
        } else if constexpr (is_a<T, std::vector> || is_a<T, Roster> || is_a<T, Entities>) {
            for (auto& entry : value) walk(entry);
        }
    }
};

}  // namespace

void renumber(GameState& state, const GameState& old) {
    Renumbering{state, old}.walk(state);
}

}  // namespace hexmarch
