#pragma once

// The road to a victory by capitals, where the rules let a beaten team capitulate.

#include "core/ai/strength.h"

namespace hexmarch {

/// A master with its vassals, or a free team alone, as far as the player has met them.
struct Bloc {
    TeamId head;
    Set<TeamId> teams;

    int vassals() const { return teams.size() - 1; }
};
Bloc bloc_of(const Reasoner& reasoner, PlayerId member);

/// The player's army against those of all the others in the bloc.
Balance balance_with(const Reasoner& reasoner, const Bloc& bloc);

/// Whether the player puts conquest before the other victories: by its nature, or because it has a
/// vassal or a rival's capital already.
bool is_warlord(const Reasoner& reasoner);

/// The player's damaged cities that soldiers of these teams stand before.
int cities_besieged_by(const Reasoner& reasoner, const Set<TeamId>& teams);

/// How badly the war with a rival's bloc is going. Above 0, the player would capitulate.
Score plight_before(const Reasoner& reasoner, PlayerId rival);

}  // namespace hexmarch
