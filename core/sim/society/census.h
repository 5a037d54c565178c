#pragma once

// Figures derived from a city's population. people.h changes the population.

#include "core/base/breakdown.h"
#include "core/sim/game.h"

namespace hexmarch {

inline bool has_people(const Game& game) {
    return game.rules().people.enabled;
}

const AgeBand& band_of(const PeopleRules& rules, Age age);

/// The weight with which the city's young take up an occupation.
int calling(const Game& game, const City& city, Occupation occupation);
using Callings = std::array<std::int64_t, enum_values<Occupation>.size()>;
Callings callings(const Game& game, const City& city);

/// The city's population table. If it was never counted, everyone has the city's religion and the
/// culture of its owner, or of the player it was taken from.
People people_of(const Game& game, const City& city);
/// Visits each group of `people_of`, without copying a table that the city has.
template <class Visit>
void for_each_group(const Game& game, const City& city, Visit visit) {
    if (city.people.empty()) {
        for (const Group& group : people_of(game, city)) visit(group);
    }
    for (const Group& group : city.people) visit(group);
}

int mean_health(const People& people);
/// What the city's health moves toward, with this much food to spare.
int health_outlook(const Game& game, const City& city, int surplus, Breakdown* why = nullptr);

/// The young adults that it could give to the army now.
int spare_youths(const Game& game, const City& city, Breakdown* why = nullptr);
Allowed<> can_recruit(const Game& game, const City& city, UnitTypeId type);

/// The heads of a foreign culture, and those of a religion other than the state's.
struct Outsiders {
    std::int64_t foreign = 0;
    std::int64_t dissenting = 0;
};
Outsiders outsiders_of(const Game& game, const City& city);
/// The unhappiness, negative and in hundredths, of people of a foreign culture or religion.
int unrest(const Game& game, const City& city, Breakdown* why = nullptr);

}  // namespace hexmarch
