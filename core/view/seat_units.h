#pragma once

// What a seat's unit could do where it stands, besides moving and fighting.

#include "core/view/seat_view.h"

namespace hexmarch {

enum class WorkKind : std::uint8_t {
    build,
    repair,
    road,
    clear,
    create,  ///< Done at once, and spends the unit.
};

struct WorkOffer {
    order::Build order;
    WorkKind kind{};
    int turns = 0;
    FeatureId cleared;  ///< What the work removes.
    int timber = 0;     ///< The production that this gives the tile's city.
};

/// The work that the unit could begin here, and what it can be spent to create even if not here.
std::vector<WorkOffer> work_offers(const SeatView& view, const Unit& own);
bool builds_roads(const SeatView& view, const Unit& own);

/// What `order::UseAbility` does.
enum class AbilityUse : std::uint8_t {
    found_religion,
    enhance_religion,
    spread_religion,
    discover_tech,
    trade,
    hurry,
    bestow,
};

struct AbilityOffer {
    AbilityUse use{};
    std::string words;
};

/// Nothing for a unit that has no ability to spend.
std::optional<AbilityOffer> ability_offer(const SeatView& view, const Unit& own);

/// The tiles of the neighbours that it could change places with now.
std::vector<Tile> swap_places(const SeatView& view, const Unit& own);
/// At its present rate; nothing if it does not heal here.
std::optional<int> turns_to_heal(const SeatView& view, const Unit& own);

struct SoldierGift {
    PlayerId city_state;
    Breakdown influence;
};

/// Nothing unless it is a soldier on the land of a city-state that is no enemy.
std::optional<SoldierGift> soldier_gift(const SeatView& view, const Unit& own);

}  // namespace hexmarch
