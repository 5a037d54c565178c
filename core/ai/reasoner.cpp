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

Reasoner::Reasoner(const PlayerView& seen, Explain explain, Command command)
    : view(seen),
      rules(seen.rules()),
      known(seen.known()),
      ai(seen.weights()),
      personality(personality_of(seen)),
      explain_(explain),
      command_(command) {}

const Operation* Reasoner::operation_of(UnitId unit) const {
    const Operation* found = nullptr;
    for (const Operation& operation : view.memory().operations) {
        if (!operation.is_running()) continue;
        const bool outranks = !found || (operation.directive && !found->directive);
        if (outranks && std::ranges::count(operation.force, unit) > 0) found = &operation;
    }
    return found;
}

const Operation* Reasoner::mission_of(const Unit& unit) const {
    const Operation* operation = operation_of(unit.id);
    if (!operation || is_automating() || operation->kind == OperationKind::escort) return nullptr;
    const bool peaceful =
        operation->kind == OperationKind::hold || operation->kind == OperationKind::go;
    return peaceful || !type_of(unit).civilian() ? operation : nullptr;
}

bool Reasoner::is_invaded(Tile city) const {
    return std::ranges::any_of(enemies_near(city, ai.goals.civil.doorstep),
                               [&](const Unit* enemy) { return !view.is_outlaw(enemy->owner); });
}

bool Reasoner::is_at_war() const {
    return view.has_enemy_rival();
}

boost::container::small_vector<const Unit*, 8> Reasoner::enemies_near(Tile centre,
                                                                      int radius) const {
    boost::container::small_vector<const Unit*, 8> enemies;
    for (const Tile tile : known.occupied_within(centre, radius, view.player())) {
        if (!view.shows_enemy(tile)) continue;
        if (const Unit* soldier = known.military(tile)) enemies.push_back(soldier);
    }
    return enemies;
}

}  // namespace hexmarch
