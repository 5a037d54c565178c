#pragma once

// How the people of cities change. With `people.enabled` off, only `resize_city` does anything.

#include "core/sim/economy/ledger.h"

namespace hexmarch {

/// A city's population changes in one turn. The first three add to it and the last two subtract.
struct Flows {
    int born = 0;
    int newcomers = 0;  ///< From the countryside, when births cannot fill the city's size.
    int arrived = 0;
    int died = 0;
    int left = 0;
};

/// People age, die, move, are born, convert and assimilate, and each table comes to match the size
/// that its city has just grown or starved to. The flows are in the order of the ledger's cities.
std::vector<Flows> advance_people(Game& game, const Ledger& ledger);

/// A phase of the turn: creates the population table of every city that has none.
void take_census(Game& game, PlayerId player);

/// Changes a city's size after violence, which affects all groups equally.
void resize_city(City& city, int size);

/// Takes the young adults for a new soldier from the city.
void levy(Game& game, CityId city, UnitTypeId type);
/// Takes the young adults lost with a fallen soldier from its owner's nearest city.
void mourn(Game& game, const Unit& fallen);

/// Wins over a share of those who follow another religion or none.
void convert_city(Game& game, CityId city, const std::string& religion);

/// The same for any share of them.
void win_converts(Game& game, CityId city, const std::string& religion, int thousandths);

}  // namespace hexmarch
