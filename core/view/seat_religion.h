#pragma once

// Pantheons, beliefs and the pressure of religions, as a seat knows them.

#include "core/view/seat_view.h"

namespace hexmarch {

struct CreedReport {
    Creed creed;  ///< Its founder is none if the seat has not met it.
    bool own = false;
    bool state_religion = false;
    int own_cities = 0;  ///< How many of the seat's cities follow it.
};

/// The seat's own first, then the religions, then the pantheons.
std::vector<CreedReport> known_creeds(const SeatView& view);

/// The beliefs of one kind that nobody has chosen.
struct BeliefShelf {
    BeliefKind kind{};
    bool due = false;  ///< The seat has room for one, though a pantheon must still be paid for.
    std::vector<BeliefId> beliefs;
};

/// Those that are due, or else those that come next.
std::vector<BeliefShelf> belief_shelves(const SeatView& view);

struct PantheonProgress {
    Breakdown cost;
    int faith = 0;
    std::optional<int> turns;  ///< 0 if it can be paid now, and nothing without faith to come.
};

/// Nothing once the seat has a pantheon, or if the rules have none.
std::optional<PantheonProgress> pantheon_progress(const SeatView& view);

struct PressureReport {
    std::string religion;
    Breakdown pressure;     ///< In thousandths of the city's people.
    bool converts = false;  ///< Only the strongest does.
};

/// What the city felt in the seat's last turn, the strongest first.
std::vector<PressureReport> pressures_on(const SeatView& view, const City& own);

}  // namespace hexmarch
