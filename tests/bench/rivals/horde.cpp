#include "tests/bench/rivals/horde.h"

namespace hexmarch::rivals {
namespace {

constexpr int horde_cities = 4;
constexpr int arming_turn = 55;  ///< It arms then, however few cities it has.
constexpr int horde_wave = 6;

const Keys engines{"trebuchet", "catapult"};
const Keys riders{"knight", "horseman"};
const Keys heavy_footmen{"longswordsman", "pikeman", "swordsman", "spearman", "warrior"};
const Keys best_shooters{"crossbowman", "composite_bowman", "chariot_archer", "archer"};

bool has_loot(const PlayerView& view, Tile tile) {
    if (!view.known().sees(tile)) return false;
    const Ground ground = view.known().ground(tile);
    return ground.owner && view.is_enemy(ground.owner) && ground.working_improvement();
}

}  // namespace

Horde::Horde(Seat& seat)
    : Greedy(seat), campaign_(seat, {.wave = horde_wave, .takes_provinces = true}) {
    // clang-format off
    first_techs_ = {
        "pottery", "mining", "animal_husbandry", "archery", "the_wheel", "calendar", "trapping",
        "masonry", "construction", "bronze_working", "mathematics", "horseback_riding", "writing",
        "currency", "iron_working", "engineering", "guilds", "machinery", "drama",
        "civil_service", "chivalry", "metal_casting", "physics"};
    first_policies_ = {
        "liberty", "republic", "collective_rule", "citizenship", "honor", "warrior_code",
        "military_tradition", "meritocracy"};
    // clang-format on
}

void Horde::talk() {
    adopt_civics({"apprenticeship"});
    for (const PlayerId rival : seat_.view().rivals()) {
        if (!campaign_.is_besieging(rival)) befriend(rival, false);
    }
}

bool Horde::is_arming() const {
    return city_count() >= horde_cities || seat_.turn() >= arming_turn || at_war_;
}

void Horde::wish_for_soldiers(const Stock& have, Wishes& wishes) const {
    const int shooters = have.of_all(best_shooters) + have.of_all(engines);
    const int melee = have.of_all(heavy_footmen) + have.of_all(riders);
    if (shooters >= horde_wave + 1 + (solvent_ ? seat_.turn() / 12 : 0) && melee >= 3) return;
    if (3 * melee < shooters) {
        wishes.add_if(have.of_all(riders) < 2, riders);
        wishes.add(heavy_footmen);
    }
    wishes.add_if(3 * have.of_all(engines) < shooters, engines);
    wishes.add(best_shooters);
}

void Horde::wish(const City& city, const Stock& have, Wishes& wishes) const {
    const int turn = seat_.turn();
    const int planned = city_count() + have.of("settler");
    wishes.add_if(turn < 90 && !campaign_.has_goal() && have.of("scout") < (turn < 40 ? 1 : 2),
                  {"scout"});
    wishes.add_if(turn < 12, {"monument"});
    wishes.add_if(turn > 10 && have.of("worker") == 0, {"worker"});
    wishes.add_if(have.of_all(best_shooters) < std::min(planned, 2), best_shooters);
    wishes.add_if(planned < horde_cities && !at_war_ && can_afford_settler(city, have),
                  {"settler"});
    if (is_arming()) {
        wishes.add_if(have.of("worker") < std::min(city_count() - 1, 3), {"worker"});
        wishes.add_if(happiness_ < -3, {"circus", "colosseum"});
        wishes.add_if(turn > 100 && city.size >= 4, {"library", "market"});
        wish_for_soldiers(have, wishes);
    }
    Greedy::wish(city, have, wishes);
}

/// Steals a civilian or pillages, if that can be done this turn without much danger. Any unit
/// pillages where it stands to heal, but only riders go out of their way.
void Horde::raid(const Unit& unit) {
    const PlayerView view = seat_.view();
    if (unit.hp <= 75 && has_loot(view, unit.at)) seat_.order(order::Pillage{unit.id});
    if (seat_.rules()[unit.type].unit_class != UnitClass::mounted || campaign_.is_storming())
        return;

    Tile best;
    int most = 0;
    for (const Stop& stop : view.walker(*seat_.find(unit.id)).reach()) {
        int gain = stop.seizes ? 5 : stop.moves_left > 0 && has_loot(view, stop.at) ? 2 : 0;
        for (const auto& [at, hp] : field_.foes) {
            if (seat_.distance(at, stop.at) <= 2) gain -= unit.hp > 60 ? 1 : 3;
        }
        if (gain <= most) continue;
        best = stop.at;
        most = gain;
    }
    if (!best) return;
    seat_.order(order::Move{unit.id, best});
    if (has_loot(view, best)) seat_.order(order::Pillage{unit.id});
}

void Horde::command() {
    marching_ = marching_ || std::ssize(field_.army) > horde_wave;
    if (marching_) {
        for (const Unit& unit : field_.army) raid(unit);
        if (campaign_.advance()) return;
        look();
    }
    Greedy::command();
}

}  // namespace hexmarch::rivals
