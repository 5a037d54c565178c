#pragma once

// How the people of cities change. With `people.enabled` off, only `resize_city` does anything.

#include "core/sim/economy/ledger.h"

namespace hexmarch {

/// One city's turn: its heads before, plus the first three, less the last two, are its heads after.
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

/// A phase of the turn: gives every city that has none its table.
void take_census(Game& game, PlayerId player);

/// For a change of size by fire or sword, which falls on all alike.
void resize_city(City& city, int size);

/// The young adults who go with a new soldier.
void levy(Game& game, CityId city, UnitTypeId type);
/// The young adults who are lost with a fallen one, from its owner's nearest city.
void mourn(Game& game, const Unit& fallen);

/// Wins over a share of those who follow another religion or none.
void convert_city(Game& game, CityId city, const std::string& religion);

}  // namespace hexmarch
