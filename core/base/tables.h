#pragma once

#include <algorithm>
#include <cassert>
#include <string_view>
#include <utility>
#include <vector>

#include <boost/container/flat_map.hpp>

#include "core/base/set.h"

namespace hexmarch {

/// Things with a text `key`, whose id is their position: rule definitions, players and teams.
template <AnyId I, class T>
class Roster {
public:
    using value_type = T;
    using id_type = I;

    const T& operator[](I id) const { return items_[id.index()]; }
    T& operator[](I id) { return items_[id.index()]; }
    bool has(I id) const { return id.index() < items_.size(); }
    std::size_t size() const { return items_.size(); }
    auto ids() const { return id_range<I>(0, size()); }

    I find(std::string_view key) const {
        for (std::size_t i = 0; i < items_.size(); ++i) {
            if (items_[i].key == key) return I(i);
        }
        return {};
    }
    I add(T item) {
        items_.push_back(std::move(item));
        return I(items_.size() - 1);
    }
    /// Later entries move down by one, so the caller renumbers whatever refers to them.
    void erase(I id) { items_.erase(items_.begin() + id.value); }

    auto begin() const { return items_.begin(); }
    auto end() const { return items_.end(); }
    auto begin() { return items_.begin(); }
    auto end() { return items_.end(); }
    bool operator==(const Roster&) const = default;

private:
    std::vector<T> items_;
};

/// Objects that are created and destroyed in play, sorted by `id`. Ids are never reused. Adding or
/// erasing invalidates references, so hold ids across such a change.
template <class T>
class Entities {
public:
    using value_type = T;
    using id_type = decltype(T::id);

    const T* find(id_type id) const {
        const std::size_t place = place_of(id);
        return place < items_.size() && items_[place].id == id ? &items_[place] : nullptr;
    }
    T* find(id_type id) { return const_cast<T*>(std::as_const(*this).find(id)); }
    const T& operator[](id_type id) const {
        assert(find(id));
        return items_[place_of(id)];
    }
    T& operator[](id_type id) { return const_cast<T&>(std::as_const(*this)[id]); }

    /// Adds `item` under its own id, which must be free, or under a new one if it has none.
    T& add(T item) {
        if (!item.id) item.id = next_;
        assert(!find(item.id));
        skip_to(id_type(item.id.value + 1));
        const std::size_t place = place_of(item.id);
        items_.insert(items_.begin() + static_cast<std::ptrdiff_t>(place), std::move(item));
        note_places(place);
        return items_[place];
    }
    void erase(id_type id) {
        if (!find(id)) return;
        const std::size_t place = place_of(id);
        items_.erase(items_.begin() + static_cast<std::ptrdiff_t>(place));
        note_places(place);
    }
    template <class Test>
    void erase_if(Test test) {
        if (std::erase_if(items_, test) > 0) note_places(0);
    }

    id_type next_id() const { return next_; }
    /// Marks every id below `next` as used.
    void skip_to(id_type next) { next_ = std::max(next_, next); }

    std::size_t size() const { return items_.size(); }
    bool empty() const { return items_.empty(); }
    auto begin() const { return items_.begin(); }
    auto end() const { return items_.end(); }
    auto begin() { return items_.begin(); }
    auto end() { return items_.end(); }
    bool operator==(const Entities& other) const {
        return items_ == other.items_ && next_ == other.next_;
    }

private:
    /// Where the item is, or would go.
    std::size_t place_of(id_type id) const {
        if (!hints_.empty()) {
            const std::size_t hint = hints_[id.index() & (hints_.size() - 1)];
            if (hint < items_.size() && items_[hint].id == id) return hint;
        }
        const auto it = std::ranges::lower_bound(items_, id, {}, &T::id);
        return static_cast<std::size_t>(it - items_.begin());
    }
    void note_places(std::size_t from) {
        if (hints_.size() < 4 * items_.size()) {
            hints_.assign(std::bit_ceil(4 * items_.size()), 0);
            from = 0;
        }
        for (; from < items_.size(); ++from) {
            hints_[items_[from].id.index() & (hints_.size() - 1)] =
                static_cast<std::uint32_t>(from);
        }
    }

    std::vector<T> items_;
    /// Cached positions, indexed by the low bits of the id, so that most lookups need no search.
    std::vector<std::uint32_t> hints_;
    id_type next_{1};
};

template <class Key, class T>
using SmallMap = boost::container::flat_map<Key, T>;

/// The value under `key`, or zero.
template <class Key, class T>
T value_at(const SmallMap<Key, T>& map, const Key& key) {
    const auto it = map.find(key);
    return it == map.end() ? T{} : it->second;
}

}  // namespace hexmarch
