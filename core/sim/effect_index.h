#pragma once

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

/// All that one player's techs, buildings, policies, civics and traits do, by statistic.
class EffectIndex {
public:
    EffectIndex() = default;
    EffectIndex(const GameState& state, PlayerId player, std::span<const CityId> cities);
    explicit EffectIndex(std::span<const ActiveEffect> found);

    std::span<const ActiveEffect> operator[](Stat stat) const {
        return {effects_.begin() + starts_[index_of(stat)],
                effects_.begin() + starts_[index_of(stat) + 1]};
    }
    bool operator==(const EffectIndex&) const = default;

private:
    std::vector<ActiveEffect> effects_;
    std::array<int, enum_values<Stat>.size() + 1> starts_{};
};

}  // namespace hexmarch
