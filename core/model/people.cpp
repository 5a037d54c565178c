#include "core/model/people.h"

#include <numeric>

namespace hexmarch {

std::int64_t heads_of(const People& people) {
    std::int64_t total = 0;
    for (const Group& group : people) total += group.heads();
    return total;
}

std::vector<int> apportion(std::int64_t total, std::span<const std::int64_t> weights) {
    Apportioner split(total, std::accumulate(weights.begin(), weights.end(), std::int64_t{0}));
    std::vector<int> shares;
    shares.reserve(weights.size());
    for (const std::int64_t weight : weights) shares.push_back(split.share(weight));
    return shares;
}

void fit_people(People& people, int size) {
    const std::int64_t wanted = std::int64_t{size} * heads_per_citizen;
    if (const std::int64_t heads = heads_of(people); heads != wanted) {
        Apportioner split(wanted, heads);
        for (Group& group : people) {
            for (const auto band : Group::bands) group.*band = split.share(group.*band);
        }
    }
    std::erase_if(people, [](const Group& group) { return group.heads() == 0; });
}

}  // namespace hexmarch
