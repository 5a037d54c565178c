#include "core/ai/reasoner.h"

namespace hexmarch {
namespace {

const Personality& personality_of(const PlayerView& view) {
    static const Personality usual;
    const Player& me = view.me();
    const PersonalityId id = me.personality || !me.civilization
                                 ? me.personality
                                 : view.rules()[me.civilization].personality;
    return id ? view.rules()[id] : usual;
}

}  // namespace

Reasoner::Reasoner(const PlayerView& seen, Explain explain)
    : view(seen),
      rules(seen.rules()),
      known(seen.known()),
      ai(seen.weights()),
      personality(personality_of(seen)),
      explain_(explain) {}

bool Reasoner::is_at_war() const {
    return std::ranges::any_of(view.rivals(), [&](PlayerId rival) { return view.is_enemy(rival); });
}

boost::container::small_vector<const Unit*, 8> Reasoner::enemies_near(Tile centre,
                                                                      int radius) const {
    boost::container::small_vector<const Unit*, 8> enemies;
    for (const Tile tile : view.grid().within(centre, radius)) {
        if (!view.shows_enemy(tile)) continue;
        if (const Unit* soldier = known.military(tile)) enemies.push_back(soldier);
    }
    return enemies;
}

}  // namespace hexmarch
