#include "core/model/people.h"

#include <numeric>

namespace hexmarch {

std::int64_t heads_of(const People& people) {
    std::int64_t total = 0;
    for (const Group& group : people) total += group.heads();
    return total;
}

std::vector<int> apportion(std::int64_t total, std::span<const std::int64_t> weights) {
    const std::int64_t all = std::accumulate(weights.begin(), weights.end(), std::int64_t{0});
    std::vector<int> shares;
    shares.reserve(weights.size());
    std::int64_t weight = 0;
    std::int64_t given = 0;
    for (const std::int64_t part : weights) {
        weight += part;
        const std::int64_t due = all == 0 ? 0 : total * weight / all;
        shares.push_back(static_cast<int>(due - std::exchange(given, due)));
    }
    return shares;
}

void fit_people(People& people, int size) {
    std::vector<std::int64_t> weights;
    for (const Group& group : people) {
        for (const Age age : enum_values<Age>) weights.push_back(group[age]);
    }
    const std::vector<int> shares = apportion(std::int64_t{size} * heads_per_citizen, weights);
    auto share = shares.begin();
    for (Group& group : people) {
        for (const Age age : enum_values<Age>) group[age] = *share++;
    }
    std::erase_if(people, [](const Group& group) { return group.heads() == 0; });
}

}  // namespace hexmarch
