#pragma once

#include <algorithm>
#include <ranges>
#include <type_traits>
#include <utility>
#include <vector>

namespace hexmarch {

/// A stable sort by a key that is costly, and so is worked out only once for each item.
template <std::ranges::random_access_range Items, class KeyOf>
void sort_by_costly_key(Items& items, KeyOf key_of) {
    using Item = std::ranges::range_value_t<Items>;
    using Keyed = std::pair<std::invoke_result_t<KeyOf, const Item&>, Item>;
    std::vector<Keyed> keyed;
    keyed.reserve(items.size());
    for (const Item& item : items) keyed.emplace_back(key_of(item), item);
    std::ranges::stable_sort(keyed,
                             [](const Keyed& a, const Keyed& b) { return a.first < b.first; });
    std::ranges::copy(keyed | std::views::values, items.begin());
}

}  // namespace hexmarch
