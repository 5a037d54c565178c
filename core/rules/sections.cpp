#include "core/rules/sections.h"

namespace hexmarch {

const std::vector<std::string_view>& table_names() {
    static const std::vector<std::string_view> names = [] {
        std::vector<std::string_view> found;
        const Ruleset empty;
        for_each_table(empty, [&](std::string_view name, const auto&) { found.push_back(name); });
        return found;
    }();
    return names;
}

}  // namespace hexmarch
