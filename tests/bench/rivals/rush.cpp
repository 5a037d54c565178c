#include "tests/bench/rivals/rush.h"

namespace hexmarch::rivals {

Rush::Rush(Seat& seat) : Greedy(seat), campaign_(seat, {.wave = wave}) {
    first_techs_ = {"archery",      "mining",  "animal_husbandry", "the_wheel", "masonry",
                    "construction", "pottery", "calendar",         "trapping"};
    first_policies_ = {"honor", "warrior_code"};
}

void Rush::talk() {
    for (const PlayerId rival : seat_.view().rivals()) {
        if (!campaign_.is_besieging(rival)) befriend(rival, false);
    }
}

bool Rush::is_hurried(const City& city) const {
    return (city.size >= 3 && seat_.turn() < 70) || Greedy::is_hurried(city);
}

void Rush::wish(const City& city, const Stock& have, Wishes& wishes) const {
    const int turn = seat_.turn();
    const int shooters = have.of_all(bowmen);
    const int melee = have.of_all(footmen);
    const int scouts = campaign_.has_goal() ? (turn < 5 ? 1 : 0) : (turn > 28 ? 2 : 1);
    wishes.add_if(turn < 60 && have.of("scout") < scouts, {"scout"});
    wishes.add_if(turn < 12, {"monument"});
    if (melee == 0 || shooters < wave + (solvent_ ? 3 + turn / 50 : 0))
        wishes.add(melee < (shooters >= wave ? 2 : 1) ? footmen : bowmen);
    Greedy::wish(city, have, wishes);
}

void Rush::command() {
    if (!campaign_.advance()) Greedy::command();
}

}  // namespace hexmarch::rivals
