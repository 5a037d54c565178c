#pragma once

#include <ranges>
#include <vector>

#include <queue>

namespace hexmarch::worldgen {

/// Where water goes, on any graph of heights.
struct Drainage {
    static constexpr int nowhere = -1;

    std::vector<int> order;     ///< The nodes that drain, each after the one it drains into.
    std::vector<int> receiver;  ///< Nowhere for an outlet, and for a node that reaches none.
    std::vector<float> level;   ///< The height with hollows filled: always above the receiver's.

    /// What passes through each node, given what falls on each.
    std::vector<float> gather(std::vector<float> rain) const {
        for (const int node : order | std::views::reverse) rain[receiver[node]] += rain[node];
        return rain;
    }
};

/// Floods upward from the outlets, lowest ground first, so every hollow spills over its lowest lip.
/// `around(node, visit)` visits a node's neighbours. Each step falls by at least `fall`.
template <class IsOutlet, class Around>
Drainage drain(const std::vector<float>& height, float fall, IsOutlet is_outlet, Around around) {
    const int size = static_cast<int>(height.size());
    Drainage result{.receiver = std::vector(size, Drainage::nowhere), .level = height};
    using Entry = std::pair<float, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    std::vector<char> reached(size);
    for (int node = 0; node < size; ++node) reached[node] = is_outlet(node);
    for (int node = 0; node < size; ++node) {
        bool shore = false;
        if (reached[node]) around(node, [&](int next) { shore |= !reached[next]; });
        if (shore) open.emplace(height[node], node);
    }
    while (!open.empty()) {
        const int node = open.top().second;
        open.pop();
        around(node, [&](int next) {
            if (reached[next]) return;
            reached[next] = true;
            result.order.push_back(next);
            result.receiver[next] = node;
            result.level[next] = std::max(height[next], result.level[node] + fall);
            open.emplace(height[next], next);
        });
    }
    return result;
}

}  // namespace hexmarch::worldgen
