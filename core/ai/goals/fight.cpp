#include "core/ai/goals.h"

namespace hexmarch::goal {
namespace {

bool is_hopeless(const Outlook& outlook, const Forecast& odds) {
    if (odds.sure_kill() && !odds.may_die()) return false;
    return odds.may_die() ||
           odds.taken.likely * 100 > odds.dealt.likely * outlook.weights.attack.hopeless_percent;
}

Option weigh_attack(const Outlook& outlook, const Unit& enemy, const Strike& strike) {
    const AttackGoal& weights = outlook.weights.attack;
    const Forecast& odds = strike.forecast;
    if (is_hopeless(outlook, odds)) {
        if (odds.may_die()) {
            return outlook.rule_out("hopeless against {}: could take {} and die, with {} health",
                                    enemy, odds.taken.most, outlook.unit.hp);
        }
        return outlook.rule_out("hopeless against {}: would deal {} and take {}", enemy,
                                odds.dealt.likely, odds.taken.likely);
    }
    Option option{.target = enemy.at,
                  .orders = {order::Attack{outlook.unit.id, enemy.at, strike.from}}};
    if (odds.sure_kill()) {
        outlook.score_from(weights.safe_kill).add_to(option);
        option.why = outlook.say("a safe kill: deals at least {} to {}, which has {} health",
                                 odds.dealt.least, enemy, enemy.hp);
        return option;
    }
    if (outlook.unit.role == Role::explorer)
        return outlook.rule_out("an explorer picks no fight with {}", enemy);
    const std::int64_t ours = power_of(outlook.rules, outlook.unit) + outlook.help(strike.from);
    const std::int64_t theirs = outlook.threat(strike.from);
    Score score = outlook.score_from(weights.base);
    const int dealt = std::min(odds.dealt.likely, enemy.hp);
    const int trade = score.use(weights.per_damage) * (dealt - odds.taken.likely);
    score.add(trade, "Deals {} and takes {}", dealt, odds.taken.likely);
    const std::int64_t support = score.use(weights.support) * (ours - theirs) / (ours + theirs);
    score.add(support, "Ally {} against threat {}", ours, theirs);
    // Barbarians are easily replaced, but a civilization's soldier accepts a bad trade only with
    // allies nearby.
    if (outlook.view.kind().realm && trade <= 0 &&
        (ours < 2 * theirs || !is_line_soldier(outlook.type))) {
        return outlook.rule_out("a poor trade with {}: would deal {} and take {}", enemy, dealt,
                                odds.taken.likely);
    }
    score.at_least(1);
    if (score.total() >= weights.safe_kill)
        score.set(std::max(1, score.use(weights.safe_kill) - 1), "Less than a safe kill");
    score.add_to(option);
    option.why =
        outlook.say("would deal {} to {} and take {} ({:+}); ally {} against threat {} ({:+})",
                    dealt, enemy, odds.taken.likely, trade, ours, theirs, support);
    return option;
}

/// The damage that the soldiers near a city could do to it before they are spent.
int band_damage(const Outlook& outlook, const City& city) {
    const Grid& grid = outlook.view.grid();
    const auto& gates = grid.neighbours(city.at);
    int total = 0;
    for (const Tile tile :
         outlook.known.occupied_within(city.at, outlook.weights.sack_city.radius)) {
        const Unit* soldier = outlook.known.military(tile);
        if (!soldier || soldier->owner != outlook.unit.owner || outlook.known.has_camp(tile))
            continue;
        const Tile gate = std::ranges::min(gates, {}, [&](Tile near) {
            return near ? grid.distance(near, tile) : std::numeric_limits<int>::max();
        });
        const Forecast odds = outlook.view.forecast(*soldier, gate, city.at);
        const int blows = std::min(outlook.weights.sack_city.blows,
                                   (soldier->hp - 1) / std::max(1, odds.taken.likely));
        total += blows * std::min(odds.dealt.likely, city_health);
    }
    return total;
}

Option weigh_city(const Outlook& outlook, const City& city) {
    const SackGoal& weights = outlook.weights.sack_city;
    if (outlook.view.turn() < city.safe_until) {
        return outlook.rule_out("{} was sacked lately, and is safe until turn {}", city,
                                city.safe_until);
    }
    const Allowed<Strike> strike = outlook.view.best_strike(outlook.unit, outlook.stops(), city.at);
    const int gold = outlook.view.plunder_of(city);
    const bool survives = strike && !strike->forecast.may_die();
    const auto assault = [&] { return order::Attack{outlook.unit.id, city.at, strike->from}; };
    if (survives && !strike->forecast.ranged && strike->forecast.dealt.likely >= city.hp) {
        return scored(outlook.score_from(weights.breach),
                      outlook.say("one blow should breach {}, with {} gold at stake", city, gold),
                      city.at, {assault()});
    }
    if (outlook.type.ranged > 0 && city.hp == 1) {
        return outlook.rule_out("{} is breached; only a melee unit can sack it", city);
    }

    const int damage = band_damage(outlook, city);
    if (damage * 100 < city.hp * weights.needed_percent) {
        return outlook.rule_out(
            "{} has {} health; the band here could deal about {}, less than the {}% needed", city,
            city.hp, damage, weights.needed_percent);
    }
    Score score = outlook.score_from(weights.base);
    score.add(score.use(weights.odds) * std::min(damage, city.hp) / city.hp,
              "The band could deal {} of {}", damage, city.hp);
    score.add(std::min(gold, score.use(weights.gold)), "Plunder of {} gold", gold);
    const auto reasons = [&](std::string_view act) {
        return outlook.say("{} {}: the band could deal {} of its {} health, for {} gold", act, city,
                           damage, city.hp, gold);
    };
    if (survives) return scored(score, reasons("assaults"), city.at, {assault()});
    if (strike) return outlook.rule_out("too weak to survive an assault on {}", city);

    const auto at_gate = [&](Tile tile) {
        return outlook.view.grid().distance(tile, city.at) == 1 && outlook.walker.can_stop(tile);
    };
    const auto route = outlook.walker.route_to_nearest(at_gate, weights.radius);
    const Tile stop =
        route && !route->path.empty() ? outlook.step_along(*route, score.value()) : Tile();
    if (!stop) return outlook.rule_out("no safe way up to {}", city);
    return scored(score, reasons("gathers at"), city.at, {outlook.go(stop)});
}

}  // namespace

Option attack(const Outlook& outlook) {
    std::optional<Option> best;
    const int range = outlook.horizon + std::max(0, outlook.view.attack_range(outlook.unit) - 1);
    for (const Unit* enemy : outlook.enemies_near(outlook.unit.at, range)) {
        if (outlook.known.city(enemy->at)) continue;
        if (const Allowed<Strike> strike =
                outlook.view.best_strike(outlook.unit, outlook.stops(), enemy->at)) {
            keep_better(best, weigh_attack(outlook, *enemy, *strike));
        }
    }
    return best ? *std::move(best)
                : outlook.rule_out("no enemy soldier in reach that it could attack");
}

Option sack_city(const Outlook& outlook) {
    std::optional<Option> best;
    for (const Tile tile :
         outlook.known.occupied_within(outlook.unit.at, outlook.weights.sack_city.radius)) {
        const City* city = outlook.known.city(tile);
        if (city && outlook.view.is_enemy(city->owner))
            keep_better(best, weigh_city(outlook, *city));
    }
    return best ? *std::move(best) : outlook.rule_out("no city in sight nearby");
}

}  // namespace hexmarch::goal
