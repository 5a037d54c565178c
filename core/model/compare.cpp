#include "core/model/compare.h"

#include "core/model/hasher.h"

namespace hexmarch {
namespace {

/// The path to the first difference below this point, which may be empty; nothing if equal.
template <class T>
std::optional<std::string> difference(const T& a, const T& b) {
    if constexpr (std::same_as<T, RulesetPtr>) {
        if (a == b || (a->patch == b->patch && *a->base == *b->base)) return {};
    } else if constexpr (Described<T>) {
        std::optional<std::string> found;
        for_each_field<T>([&](const FieldInfo& info, auto member) {
            if (found) return;
            found = difference(a.*member, b.*member);
            if (found) found = fmt::format(".{}{}", info.key, *found);
        });
        return found;
    } else if (a == b) {
        return {};
    } else if constexpr (is_a<T, Layer> || is_a<T, Roster> || is_a<T, Entities> ||
                         is_a<T, std::vector>) {
        const auto [left, right] = std::ranges::mismatch(a, b);
        if (left != a.end() && right != b.end()) {
            return fmt::format("[{}]{}", left - a.begin(), *difference(*left, *right));
        }
        return a.size() == b.size() ? ".next_id" : ".size";
    }
    return "";
}

}  // namespace

std::string state_hash(const GameState& state) {
    Hasher hasher;
    hasher.add(state);
    return fmt::format("{:016x}", hasher.result());
}

std::string first_difference(const GameState& a, const GameState& b) {
    return difference(a, b).value_or(".").substr(1);
}

}  // namespace hexmarch
