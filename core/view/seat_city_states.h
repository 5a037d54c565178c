#pragma once

// How a seat stands with the city-states that it has met.

#include "core/text/facts.h"
#include "core/view/seat_view.h"

namespace hexmarch {

struct QuestReport {
    std::string words;  ///< To follow "to".
    int reward = 0;
    int until = 0;
    Tile place;  ///< None if it has no place that the seat knows.
};

struct GoldGift {
    order::GiveGold order;
    Favour wins = Favour::neutral;  ///< What it wins, or keeps.
    Breakdown influence;
    /// How long drift would leave that favour; nothing for good, or if it wins none.
    std::optional<int> lasts;
};

struct CityStateReport {
    CityStateTie tie;
    Tile city;  ///< None until the seat has seen it.
    Facts for_friends;
    Facts for_ally;  ///< Besides those.
    Breakdown drift;
    Hundredths friends_at;
    Hundredths allies_at;      ///< As far as the seat can tell.
    std::optional<int> lasts;  ///< As in `GoldGift`, for the present favour.
    PlayerId ally;             ///< Perhaps the seat itself.
    Hundredths allys_influence;
    bool has_unmet_ally = false;  ///< Known only once the seat has enough to be its ally.
    Set<PlayerId> protectors;
    std::optional<QuestReport> quest;
    /// One for each favour within reach, and one that prolongs the present one. None in a war.
    std::vector<GoldGift> gifts;
};

/// The living ones, in the order in which the seat heard of them.
std::vector<PlayerId> met_city_states(const SeatView& view);
CityStateReport city_state_report(const SeatView& view, PlayerId city_state);
GoldGift gold_gift(const SeatView& view, PlayerId city_state, int gold);

}  // namespace hexmarch
