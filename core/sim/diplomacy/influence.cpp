#include "core/sim/diplomacy/influence.h"

#include "core/sim/effects.h"

namespace hexmarch {
namespace {

bool are_living_in_peace(const Game& game, PlayerId player, PlayerId city_state) {
    return game.is_alive(player) && game.is_alive(city_state) && !game.at_war(player, city_state);
}

/// Null unless the two are alive and at peace.
const CityStateTie* live_tie(const Game& game, PlayerId player, PlayerId city_state) {
    const CityStateTie* tie = game[player].abroad.tie_with(city_state);
    return tie && are_living_in_peace(game, player, city_state) ? tie : nullptr;
}

/// Whoever has most influence, if that is enough. The ally keeps its place in a tie.
PlayerId rightful_ally(const Game& game, PlayerId city_state) {
    PlayerId best;
    std::pair<Hundredths, bool> most{{Hundredths::whole(game.rules().influence.ally_at).count - 1},
                                     true};
    for (const PlayerId player : game.state().civilized_players()) {
        const CityStateTie* tie = live_tie(game, player, city_state);
        if (!tie) continue;
        if (const std::pair claim(tie->influence, tie->favour == Favour::allied); claim > most) {
            std::tie(best, most) = std::pair(player, claim);
        }
    }
    return best;
}

void uphold_favours_of(Game& game, PlayerId city_state) {
    const PlayerId ally = rightful_ally(game, city_state);
    const Hundredths friendship = Hundredths::whole(game.rules().influence.friend_at);
    for (const PlayerId player : game.state().civilized_players()) {
        const CityStateTie* tie = game[player].abroad.tie_with(city_state);
        if (!tie) continue;
        const bool is_friend = tie->influence >= friendship && live_tie(game, player, city_state);
        const Favour due = player == ally ? Favour::allied
                           : is_friend    ? Favour::friendly
                                          : Favour::neutral;
        if (due == tie->favour) continue;
        change_tie(game, player, city_state, [&](CityStateTie& changed) { changed.favour = due; });
        game.report({.kind = EventKind::city_state,
                     .detail = EventDetail::favour_changed,
                     .player = player,
                     .other = city_state,
                     .favour = due});
    }
}

/// The favour that a tie would have if no other player vied for the city-state.
Favour unrivalled_favour(const Game& game, PlayerId player, const CityStateTie& tie) {
    const InfluenceRules& rules = game.rules().influence;
    const Favour earned = tie.influence >= Hundredths::whole(rules.ally_at)     ? Favour::allied
                          : tie.influence >= Hundredths::whole(rules.friend_at) ? Favour::friendly
                                                                                : Favour::neutral;
    return earned != Favour::neutral && are_living_in_peace(game, player, tie.with)
               ? earned
               : Favour::neutral;
}

int influence_for(const Game& game, PlayerId player, Tally& tally) {
    add_effects(tally, game, Stat::influence_gain, {player}, 100);
    tally.at_least(0, "Minimum");
    return tally.finish();
}

}  // namespace

PlayerId ally_of(const Game& game, PlayerId city_state) {
    for (const PlayerId player : game.state().civilized_players()) {
        const CityStateTie* tie = game[player].abroad.tie_with(city_state);
        if (tie && tie->favour == Favour::allied) return player;
    }
    return {};
}

Set<PlayerId> protectors_of(const Game& game, PlayerId city_state) {
    Set<PlayerId> found;
    for (const PlayerId player : game.state().civilized_players()) {
        const CityStateTie* tie = live_tie(game, player, city_state);
        found.set(player, tie && tie->protects);
    }
    return found;
}

int influence_for_gold(const Game& game, PlayerId player, int gold, Breakdown* why) {
    const int price = game.rules().influence.gold_per_point;
    Tally tally(why, "Influence for {} gold", gold);
    tally.use_hundredths();
    tally.add(std::int64_t{gold} * 100 / price, "A point for every {} gold", price);
    return influence_for(game, player, tally);
}

int influence_for_unit(const Game& game, const Unit& soldier, Breakdown* why) {
    const UnitType& type = game.type_of(soldier);
    const int price = game.rules().influence.production_per_point;
    Tally tally(why, "Influence for a gift of {}", type.name);
    tally.use_hundredths();
    tally.add(type.cost * 100 / price, "A point for every {} of its cost", price);
    tally.percent(soldier.hp - unit_health, "Wounds");
    return influence_for(game, soldier.owner, tally);
}

int influence_drift(const Game& game, PlayerId player, const CityStateTie& tie, Breakdown* why) {
    const InfluenceRules& rules = game.rules().influence;
    const int rest = std::clamp(with_effects(tie.protects ? rules.protected_rest : 0, game,
                                             Stat::resting_influence, {player}),
                                rules.least, rules.most);
    const std::int64_t gap = Hundredths::whole(rest).count - tie.influence.count;
    Tally tally(why, "Influence each turn");
    tally.use_hundredths();
    if (game.at_war(player, tie.with) && !tie.allys_war) return tally.finish();
    tally.add(gap < 0 ? -rules.drift : rules.drift, "Toward its resting point of {}", rest);
    if (gap < 0) add_effects(tally, game, Stat::influence_drift, {player}, -1);
    tally.at_least(std::min<std::int64_t>(gap, 0), "It stops there");
    tally.at_most(std::max<std::int64_t>(gap, 0), "It stops there");
    return tally.finish();
}

Hundredths influence_needed(const Game& game, PlayerId player, PlayerId city_state, Favour favour) {
    const InfluenceRules& rules = game.rules().influence;
    if (favour != Favour::allied) return Hundredths::whole(rules.friend_at);
    const Hundredths usual = Hundredths::whole(rules.ally_at);
    const PlayerId ally = ally_of(game, city_state);
    if (!ally || ally == player) return usual;
    return std::max(usual, {game[ally].abroad.tie_with(city_state)->influence.count + 1});
}

void add_influence(Game& game, PlayerId player, PlayerId city_state, int hundredths) {
    const InfluenceRules& rules = game.rules().influence;
    if (hundredths == 0) return;
    change_tie(game, player, city_state, [&](CityStateTie& tie) {
        tie.influence = std::clamp({tie.influence.count + hundredths},
                                   Hundredths::whole(rules.least), Hundredths::whole(rules.most));
    });
    uphold_favours_of(game, city_state);
}

void thank_for_kill(Game& game, PlayerId player, Tile at) {
    const InfluenceRules& rules = game.rules().influence;
    if (rules.barbarian_kill == 0) return;
    for (const PlayerId city_state : game.caches().minors) {
        const CityId city = game.holdings(city_state).capital;
        if (!city || !live_tie(game, player, city_state) ||
            game.grid().distance(game[city].at, at) > rules.guarded_radius)
            continue;
        game.report({.kind = EventKind::city_state,
                     .detail = EventDetail::influence_gained,
                     .player = player,
                     .other = city_state,
                     .at = at,
                     .amount = rules.barbarian_kill});
        add_influence(game, player, city_state, 100 * rules.barbarian_kill);
    }
}

void uphold_favours(Game& game) {
    // This follows most orders, and nearly always finds nothing to do.
    Set<PlayerId> allied;
    Set<PlayerId> in_doubt;
    for (const PlayerId player : game.state().civilized_players()) {
        for (const CityStateTie& tie : game[player].abroad.city_states) {
            const bool is_ally = tie.favour == Favour::allied;
            if (tie.favour != unrivalled_favour(game, player, tie) ||
                (is_ally && allied.contains(tie.with)))
                in_doubt.insert(tie.with);
            if (is_ally) allied.insert(tie.with);
        }
    }
    for (const PlayerId city_state : in_doubt& game.caches().minors)
        uphold_favours_of(game, city_state);
}

}  // namespace hexmarch
