#include "core/ai/goals.h"

namespace hexmarch::goal {
namespace {

Tile safest_stop(const Outlook& out) {
    const Tile came_from = out.unit.trail.empty() ? Tile() : out.unit.trail.front();
    return std::ranges::min(out.stops(), {},
                            [&](const Stop& stop) {
                                const bool pacing =
                                    out.unit.owner == barbarians && stop.at == came_from;
                                return std::tuple(out.danger(stop.at),
                                                  out.type.civilian() && !out.is_covered(stop.at),
                                                  pacing, -out.help(stop.at));
                            })
        .at;
}

}  // namespace

Option flee(const Outlook& out) {
    const Tile here = out.unit.at;
    if (out.threat(here) == 0) return out.rule_out("no threat");
    // What threatens a civilian is who can reach it, and not how strong they are.
    const std::string odds =
        out.type.civilian()
            ? out.say("{}", out.is_covered(here) ? "it is under cover"
                            : out.fear(here) > 0 ? "an enemy soldier could take it"
                                                 : "no enemy soldier can reach it yet")
            : out.say("threat {} against own strength {} and allies' {}", out.threat(here),
                      power_of(out.rules, out.unit), out.help(here));
    if (out.fear(here) == 0) return out.rule_out("holds firm: {}", odds);

    const Tile refuge = safest_stop(out);
    if (out.danger(refuge) >= out.danger(here)) return out.rule_out("cornered: {}", odds);
    return {{},
            out.fear(here),
            out.say("{}; threat {} at {}", odds, out.threat(refuge), refuge),
            refuge,
            {out.go(refuge)}};
}

Option retreat(const Outlook& out) {
    const CivilGoals& weights = out.weights.civil;
    const Tile here = out.unit.at;
    if (out.unit.hp > weights.retreat_health) return out.rule_out("fit to fight");
    if (out.threat(here) == 0 || out.known.city(here)) return out.rule_out("out of harm's way");
    const Tile refuge =
        std::ranges::min(out.stops(), {}, [&](const Stop& stop) {
            return std::tuple(!out.known.city(stop.at), out.threat(stop.at), -out.help(stop.at));
        }).at;
    if (refuge == here) return out.rule_out("nowhere in reach is safer");
    return {{},
            weights.retreat,
            out.say("has {} health left; threat {} here and {} at {}", out.unit.hp,
                    out.threat(here), out.threat(refuge), refuge),
            refuge,
            {out.go(refuge)}};
}

Option heal(const Outlook& out) {
    const HealGoal& weights = out.weights.heal;
    const Tile here = out.unit.at;
    const int lost = unit_health - out.unit.hp;
    if (lost == 0) return out.rule_out("unhurt");
    if (out.danger(here) > weights.safe_percent) {
        return out.rule_out("not safe here: threat {}", out.threat(here));
    }
    return {{},
            weights.base + weights.wounds * lost / unit_health,
            out.say("has lost {} health, and is safe here", lost),
            here,
            {out.stay()}};
}

}  // namespace hexmarch::goal
