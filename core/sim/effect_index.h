#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/model/game_state.h"

namespace hexmarch {

/// An effect in force, and where it comes from.
struct ActiveEffect {
    const Effect* effect = nullptr;
    std::string_view source;
    CityId city;  ///< The city of the building that gives it.
    bool operator==(const ActiveEffect&) const = default;
};

/// What the effects on one statistic come to.
struct EffectSum {
    std::int64_t added = 0;
    std::int64_t percent = 0;
    bool has_sums = false;  ///< Even those that come to nothing start a new base for percentages.

    void take(EffectOp op, int amount) {
        (op == EffectOp::add ? added : percent) += amount;
        has_sums |= op == EffectOp::add;
    }
};

/// All that one player's techs, buildings, policies, civics and traits do, by statistic.
class EffectIndex {
public:
    EffectIndex() = default;
    EffectIndex(const GameState& state, PlayerId player, std::span<const CityId> cities);
    explicit EffectIndex(std::span<const ActiveEffect> found);

    /// Takes in a building that the city has just gained, far sooner than a new index is made. The
    /// index must have been made from cities in the order of their ids.
    void add_building(const GameState& state, const City& city, BuildingId building);

    std::span<const ActiveEffect> operator[](Stat stat) const {
        return {effects_.begin() + starts_[index_of(stat)],
                effects_.begin() + starts_[index_of(stat) + 1]};
    }

    bool has_for_empire(Stat stat) const { return !shelf(stat, Shelf::empire).empty(); }
    bool has_for_cities(Stat stat) const {
        return !shelf(stat, Shelf::cities).empty() || !shelf(stat, Shelf::local).empty();
    }
    /// Calls `visit(active, conditional)` for each effect of scope empire. One that is not
    /// conditional applies whatever the situation.
    template <class Visit>
    void for_empire(Stat stat, Visit visit) const {
        for (const Entry& entry : shelf(stat, Shelf::empire))
            visit(effects_[entry.position], entry.conditional);
    }
    /// The same for the effects whose scope is one city, in the order of `operator[]`. The time
    /// that it takes does not depend on what other cities have built.
    template <class Visit>
    void for_city(Stat stat, CityId city, bool capital, Visit visit) const {
        std::span<const Entry> shared = shelf(stat, Shelf::cities);
        const std::span<const Entry> locals = shelf(stat, Shelf::local);
        auto local = std::ranges::lower_bound(locals, city, {}, &Entry::city);
        for (;;) {
            const bool more = local != locals.end() && local->city == city;
            if (!more && shared.empty()) return;
            const bool is_local =
                more && (shared.empty() || local->position < shared.front().position);
            const Entry& entry = is_local ? *local++ : shared.front();
            if (!is_local) shared = shared.subspan(1);
            if (capital || !entry.capital_only) visit(effects_[entry.position], entry.conditional);
        }
    }
    /// Adds up the effects of `for_city`, or with no city those of `for_empire`. One whose amount
    /// depends on the situation is left to `weigh(sum, effect, conditional)`.
    template <class Weigh>
    EffectSum add_up(Stat stat, std::optional<CityId> city, bool capital, Weigh weigh) const {
        EffectSum sum;
        const auto take = [&](const Entry& entry) {
            if (entry.fixed) return sum.take(entry.op, entry.amount);
            weigh(sum, *effects_[entry.position].effect, entry.conditional);
        };
        for (const Entry& entry : shelf(stat, city ? Shelf::cities : Shelf::empire)) {
            if (capital || !entry.capital_only) take(entry);
        }
        if (!city) return sum;
        const std::span<const Entry> locals = shelf(stat, Shelf::local);
        for (auto local = std::ranges::lower_bound(locals, *city, {}, &Entry::city);
             local != locals.end() && local->city == *city; ++local)
            take(*local);
        return sum;
    }

    bool operator==(const EffectIndex&) const = default;

private:
    enum class Shelf : std::uint8_t { empire, cities, local };
    static constexpr std::size_t shelves = 3;

    struct Entry {
        CityId city;
        std::uint32_t position = 0;  ///< In `effects_`.
        bool conditional = false;
        bool capital_only = false;
        bool fixed = false;  ///< It always applies, and always by `amount`.
        EffectOp op{};
        int amount = 0;
        bool operator==(const Entry&) const = default;
    };

    static std::size_t shelf_number(Stat stat, Shelf shelf) {
        return index_of(stat) * shelves + static_cast<std::size_t>(shelf);
    }
    std::span<const Entry> shelf(Stat stat, Shelf which) const {
        const std::size_t number = shelf_number(stat, which);
        return {entries_.data() + shelf_starts_[number],
                entries_.data() + shelf_starts_[number + 1]};
    }
    static std::size_t shelf_number(const Effect& effect);
    Entry entry_at(std::uint32_t position) const;
    void fill_shelves();
    void insert(std::uint32_t position, const ActiveEffect& active);

    std::vector<ActiveEffect> effects_;
    std::array<int, enum_values<Stat>.size() + 1> starts_{};
    std::vector<Entry> entries_;  ///< By statistic and shelf, and the local shelf by city.
    std::array<int, enum_values<Stat>.size() * shelves + 1> shelf_starts_{};
};

}  // namespace hexmarch
