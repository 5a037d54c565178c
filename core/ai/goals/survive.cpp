#include "core/ai/goals.h"

namespace hexmarch::goal {

Option flee(const Outlook& out) {
    const Tile here = out.unit.at;
    if (out.threat[here] == 0) return out.rule_out("no threat");
    const std::string odds =
        out.say("threat {} against own strength {} and allies' {}", out.threat[here],
                power_of(out.view.rules(), out.unit), out.help(here));
    if (out.fear(here) == 0) return out.rule_out("holds firm: {}", odds);

    const Tile came_from = out.unit.trail.empty() ? Tile() : out.unit.trail.front();
    const Tile refuge =
        std::ranges::min(out.stops, {}, [&](const Stop& stop) {
            return std::tuple(out.danger(stop.at), stop.at == came_from, -out.help(stop.at));
        }).at;
    if (out.danger(refuge) >= out.danger(here)) return out.rule_out("cornered: {}", odds);
    return {{},
            out.fear(here),
            out.say("{}; threat {} at {}", odds, out.threat[refuge], refuge),
            refuge,
            {out.go(refuge)}};
}

Option heal(const Outlook& out) {
    const HealGoal& weights = out.weights.heal;
    const Tile here = out.unit.at;
    const int lost = unit_health - out.unit.hp;
    if (lost == 0) return out.rule_out("unhurt");
    if (out.danger(here) > weights.safe_percent) {
        return out.rule_out("not safe here: threat {}", out.threat[here]);
    }
    return {{},
            weights.base + weights.wounds * lost / unit_health,
            out.say("has lost {} health, and is safe here", lost),
            here,
            {out.stay()}};
}

}  // namespace hexmarch::goal
