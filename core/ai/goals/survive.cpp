#include "core/ai/goals.h"

namespace hexmarch::goal {
namespace {

Tile safest_stop(const Outlook& outlook) {
    const Tile came_from = outlook.unit.trail.empty() ? Tile() : outlook.unit.trail.front();
    return std::ranges::min(
               outlook.stops(), {},
               [&](const Stop& stop) {
                   const bool pacing = !outlook.view.kind().realm && stop.at == came_from;
                   return std::tuple(outlook.danger(stop.at),
                                     outlook.type.civilian() && !outlook.is_covered(stop.at),
                                     pacing, -outlook.help(stop.at));
               })
        .at;
}

/// A soldier that runs to and fro between enemies whom it sees by turns gains nothing by it.
bool is_hemmed_in(const Outlook& outlook, Tile refuge) {
    return !outlook.type.civilian() && outlook.view.kind().realm && has_come_back(outlook.unit) &&
           is_pacing(outlook.unit, refuge) && outlook.enemies_near(outlook.unit.at, 1).empty();
}

}  // namespace

Option flee(const Outlook& outlook) {
    const Tile here = outlook.unit.at;
    if (outlook.threat(here) == 0) return outlook.rule_out("no threat");
    // What threatens a civilian is who can reach it, and not how strong they are.
    const std::string odds =
        outlook.type.civilian()
            ? outlook.say("{}", outlook.is_covered(here) ? "it is under cover"
                                : outlook.fear(here) > 0 ? "an enemy soldier could take it"
                                                         : "no enemy soldier can reach it yet")
            : outlook.say("threat {} against own strength {} and allies' {}", outlook.threat(here),
                          power_of(outlook.rules, outlook.unit), outlook.help(here));
    if (outlook.fear(here) == 0) return outlook.rule_out("holds firm: {}", odds);

    const Tile refuge = safest_stop(outlook);
    if (outlook.danger(refuge) >= outlook.danger(here) || is_hemmed_in(outlook, refuge))
        return outlook.rule_out("cornered: {}", odds);
    return scored(outlook.weigh_fear(here, outlook.blank_score()),
                  outlook.say("{}; threat {} at {}", odds, outlook.threat(refuge), refuge), refuge,
                  {outlook.go(refuge)});
}

Option retreat(const Outlook& outlook) {
    const CivilGoals& weights = outlook.weights.civil;
    const Tile here = outlook.unit.at;
    if (outlook.unit.hp > weights.retreat_health) return outlook.rule_out("fit to fight");
    if (outlook.threat(here) == 0 || outlook.known.city(here))
        return outlook.rule_out("out of harm's way");
    const Tile refuge = std::ranges::min(outlook.stops(), {}, [&](const Stop& stop) {
                            return std::tuple(!outlook.known.city(stop.at), outlook.threat(stop.at),
                                              -outlook.help(stop.at));
                        }).at;
    if (refuge == here || is_hemmed_in(outlook, refuge))
        return outlook.rule_out("nowhere in reach is safer");
    return scored(outlook.score_from(weights.retreat),
                  outlook.say("has {} health left; threat {} here and {} at {}", outlook.unit.hp,
                              outlook.threat(here), outlook.threat(refuge), refuge),
                  refuge, {outlook.go(refuge)});
}

Option heal(const Outlook& outlook) {
    const HealGoal& weights = outlook.weights.heal;
    const Tile here = outlook.unit.at;
    const int lost = unit_health - outlook.unit.hp;
    if (lost == 0) return outlook.rule_out("unhurt");
    if (outlook.danger(here) > weights.safe_percent) {
        return outlook.rule_out("not safe here: threat {}", outlook.threat(here));
    }
    Score score = outlook.score_from(weights.base);
    score.add(score.use(weights.wounds) * lost / unit_health, "{} health lost", lost);
    return scored(score, outlook.say("has lost {} health, and is safe here", lost), here,
                  {outlook.stay()});
}

}  // namespace hexmarch::goal
