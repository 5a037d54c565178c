#pragma once

// The government of a seat's cities: their discontent, what they can sell, and the decrees in
// force.

#include "core/text/facts.h"
#include "core/view/seat_view.h"

namespace hexmarch {

struct DiscontentReport {
    CityId city;
    Mood mood = Mood::calm;
    int discontent = 0;
    Breakdown rate;
    std::optional<int> turns;  ///< Until its next step; nothing if it takes none at this rate.
    /// "Falls into unrest in 6 turns", "Calming down".
    std::string outlook;
    /// What its mood does, and what the steps are.
    std::string meaning;
};

/// Nothing if the rules have no unrest.
std::optional<DiscontentReport> discontent_of(const SeatView& view, const City& own);
/// The cities that are not calm or whose discontent grows, the worst first.
std::vector<DiscontentReport> troubled_cities(const SeatView& view);

/// 0 if the city does not resist.
int turns_of_resistance(const SeatView& view, const City& own);

/// Nothing for a building that can never be sold. `order::SellBuilding` may still be refused now.
std::optional<Breakdown> sale_of(const SeatView& view, const City& own, BuildingId building);

struct DecreeReport {
    std::string title;
    std::string answer;
    Facts effects;  ///< The lasting ones.
    int until = 0;
    int turns_left = 0;
};

/// The first to end comes first.
std::vector<DecreeReport> decrees_in_force(const SeatView& view);

}  // namespace hexmarch
