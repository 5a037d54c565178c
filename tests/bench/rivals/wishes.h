#pragma once

// What bots build, named by the keys of the standard rules. A key that the rules lack is skipped.

#include <map>
#include <string_view>
#include <vector>

#include "core/model/pieces.h"
#include "core/rules/ruleset.h"

namespace hexmarch::rivals {

using Keys = std::vector<std::string_view>;

inline const Keys bowmen{"crossbowman", "composite_bowman", "archer"};
inline const Keys footmen{"pikeman", "swordsman", "spearman", "warrior"};

/// The units that a player has, and the units and buildings that it has on order. A
/// civilization's own counts as the one that it replaces.
class Stock {
public:
    void add(const Ruleset& rules, Item item) {
        const auto count = [&](const auto& entry) {
            ++counts_[entry.unique_to && entry.replaces ? rules[entry.replaces].key : entry.key];
        };
        item.unit ? count(rules[item.unit]) : count(rules[item.building]);
    }
    int of(std::string_view key) const {
        const auto found = counts_.find(key);
        return found == counts_.end() ? 0 : found->second;
    }
    int of_all(const Keys& keys) const {
        int sum = 0;
        for (const std::string_view key : keys) sum += of(key);
        return sum;
    }

private:
    std::map<std::string_view, int> counts_;
};

/// What a city should make, best first.
struct Wishes {
    Keys keys;

    void add(const Keys& more) { keys.insert(keys.end(), more.begin(), more.end()); }
    void add_if(bool wanted, const Keys& more) {
        if (wanted) add(more);
    }
};

}  // namespace hexmarch::rivals
