#include "tests/bench/rivals/field.h"

namespace hexmarch::rivals {

bool is_shooter(const UnitType& type) {
    return type.unit_class == UnitClass::ranged || type.unit_class == UnitClass::siege;
}

bool is_melee(const UnitType& type) {
    return type.unit_class == UnitClass::melee || type.unit_class == UnitClass::mounted;
}

Field::Field(const PlayerView& view) {
    for (const Unit& unit : view.units()) {
        units.push_back(unit);
        const UnitType& type = view.rules()[unit.type];
        if (is_shooter(type) || is_melee(type)) army.push_back(unit);
    }
    for (const auto [at, owner] : view.known_cities()) {
        if (owner == view.player()) continue;
        const City* seen = view.known().city(at);
        towns[at] = {owner, seen ? seen->hp : city_health, view.is_enemy(owner),
                     view.is_minor(owner) || (seen && !seen->capital_of)};
    }
    for (const Tile tile : view.grid().tiles()) {
        const Unit* soldier = view.known().military(tile);
        if (soldier && view.is_enemy(soldier->owner)) foes[tile] = soldier->hp;
    }
}

int Field::health_at(Tile tile) const {
    const auto town = towns.find(tile);
    return town != towns.end() ? town->second.hp : value_at(foes, tile);
}

}  // namespace hexmarch::rivals
