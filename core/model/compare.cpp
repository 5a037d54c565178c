#include "core/model/compare.h"

#include "core/base/content_hash.h"
#include "core/rules/identity.h"

namespace hexmarch {
namespace {

/// The path to the first difference below this point, which may be empty; nothing if equal.
template <class T>
std::optional<std::string> difference(const T& a, const T& b) {
    if constexpr (std::same_as<T, RulesetPtr>) {
        if (a == b || same_rules(*a, *b)) return {};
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

struct HashNames {
    const GameState& state;

    template <AnyId I>
    auto roster(I id) const -> decltype(state.roster(id)) {
        return state.roster(id);
    }

    std::uint64_t hash(const RulesetPtr&) const { return 0; }

    std::uint64_t hash(const Icon& art) const { return mix(0, art.text()); }

    std::uint64_t hash(const Grid& grid) const {
        const std::array sizes{grid.width(), grid.height(), static_cast<int>(grid.wraps())};
        return mix(content_hash(sizes, *this),
                   layout_names[static_cast<std::size_t>(grid.layout())]);
    }

    /// Tiles with the default value are skipped, so an all-default layer does not affect the hash.
    template <class T>
    std::uint64_t hash(const Layer<T>& layer) const {
        std::uint64_t hash = 0;
        for (const T* at = layer.begin(); at != layer.end();) {
            const T* end = std::find_if(at, layer.end(), [at](T value) { return value != *at; });
            if (*at != T()) {
                hash = mix(hash, content_hash(std::array{at - layer.begin(), end - at}, *this));
                hash = mix(hash, content_hash(*at, *this));
            }
            at = end;
        }
        return hash;
    }
};

}  // namespace

std::string state_hash(const GameState& state) {
    return fmt::format("{:016x}", content_hash(state, HashNames{state}));
}

std::string first_difference(const GameState& a, const GameState& b) {
    return difference(a, b).value_or(".").substr(1);
}

}  // namespace hexmarch
