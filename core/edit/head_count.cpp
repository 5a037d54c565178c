#include "core/edit/head_count.h"

namespace hexmarch {

Result<People> with_group(People people, std::size_t position, const Group& group, int size) {
    const int heads = size * heads_per_citizen;
    if (group.heads() > heads) {
        return refuse("a city of size {} has {} people in all, not {}", size, heads, group.heads());
    }
    people.resize(std::max(people.size(), position + 1));
    people[position] = {};
    std::vector<std::int64_t> weights;
    for (const Group& other : people) {
        for (const Age age : enum_values<Age>) weights.push_back(other[age]);
    }
    const std::vector<int> shares = apportion(heads - group.heads(), weights);
    auto share = shares.begin();
    for (Group& other : people) {
        for (const Age age : enum_values<Age>) other[age] = *share++;
    }
    people[position] = group;
    fit_people(people, size);  // Resizes a lone group, and drops groups left empty.
    return people;
}

}  // namespace hexmarch
