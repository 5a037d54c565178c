#include "core/sim/society/happiness.h"

#include "core/sim/economy/resources.h"
#include "core/sim/effects.h"
#include "core/sim/society/census.h"
#include "core/sim/society/court.h"

namespace hexmarch {
namespace {

int luxury_happiness(const Game& game, PlayerId player, Breakdown* why) {
    const Ruleset& rules = game.rules();
    Tally tally(why, "Luxuries");
    const Holdings& held = game.holdings(player);
    const bool boosted = rules.stats_in_use.contains(Stat::supply);
    const int each =
        with_effects(rules.happiness.per_luxury, game, Stat::luxury_happiness, {player});
    for (const ResourceId id : rules.resources.ids()) {
        const bool supplied =
            boosted || held.resources[id.index()] > 0 || held.net_imports[id.index()] > 0;
        if (supplied && rules[id].kind == ResourceKind::luxury &&
            resource_supply(game, player, id) > 0) {
            tally.add(each, "{}", rules[id].name);
        }
    }
    return tally.finish();
}

/// Summed in hundredths, so that a small percentage counts across the empire.
int mood_of_people(const Game& game, PlayerId player, Breakdown* why) {
    Tally tally(why, "The people");
    tally.use_hundredths();
    for (const CityId id : game.holdings(player).cities) {
        const City& city = game[id];
        tally.add_part([&](Breakdown* row) {
            Tally local(row, "{}", row ? name_of(game.state(), city) : "");
            local.use_hundredths();
            local.add(-city.size * game.rules().happiness.citizen_percent, "Size {}", city.size);
            add_effects(local, game, Stat::citizen_unhappiness, Situation::of(city), -100);
            if (has_people(game))
                local.add_part([&](Breakdown* part) { return unrest(game, city, part); });
            return local.finish();
        });
    }
    if (has_people(game)) {
        tally.add_part([&](Breakdown* row) { return court_happiness(game, player, row); });
    }
    tally.add(-(tally.so_far() % 100), "Rounding");
    return tally.finish() / 100;
}

int lengthened(const Game& game, PlayerId player, int turns, Breakdown* why) {
    Tally tally(why, "Turns of a golden age");
    tally.add(turns, "Base");
    add_effects(tally, game, Stat::golden_age_length, {player});
    tally.at_least(1, "Minimum");
    return tally.finish();
}

/// A cost in happiness after the effects on it, as a negative number.
int burden(const Game& game, const City& city, int base, Stat stat) {
    if (!game.rules().stats_in_use.contains(stat)) return -base;
    return -std::max(0, with_effects(base, game, stat, Situation::of(city)));
}

int add_up_happiness(const Game& game, PlayerId player, Breakdown* why) {
    const HappinessRules& rules = game.rules().happiness;
    Tally tally(why, "Happiness");
    add_effects(tally, game, Stat::happiness, {player});
    tally.add_part([&](Breakdown* row) { return luxury_happiness(game, player, row); });
    for (const CityId id : game.holdings(player).cities) {
        const City& city = game[id];
        tally.add_part([&](Breakdown* row) {
            Tally local(row, "{}", row ? name_of(game.state(), city) : "");
            add_effects(local, game, Stat::happiness, Situation::of(city));
            local.add(burden(game, city, rules.per_city, Stat::city_unhappiness),
                      "One more city to govern");
            // With the people model on, a conquest causes unrest instead of this penalty.
            if (city.taken_from && !has_people(game))
                local.add(burden(game, city, rules.per_occupied_city, Stat::conquest_unhappiness),
                          "Conquered");
            return local.finish();
        });
    }
    tally.add_part([&](Breakdown* row) { return mood_of_people(game, player, row); });
    return tally.finish();
}

}  // namespace

int happiness(const Game& game, PlayerId player, Breakdown* why) {
    if (why) return add_up_happiness(game, player, why);
    // Every forecast of an attack asks, and one decision makes many forecasts.
    struct Answer {
        GameRevision revision;
        PlayerId player;
        int happiness = 0;
    };
    thread_local Answer last;
    if (last.revision != game.revision() || last.player != player) {
        last = {game.revision(), player, add_up_happiness(game, player, nullptr)};
    }
    return last.happiness;
}

bool is_miserable(const Game& game, PlayerId player) {
    return happiness(game, player) <= -game.rules().happiness.misery;
}

int golden_age_length(const Game& game, PlayerId player, Breakdown* why) {
    return lengthened(game, player, game.rules().golden_age.turns, why);
}

void begin_golden_age(Game& game, PlayerId player, int base_turns) {
    const int turns = lengthened(game, player, base_turns, nullptr);
    deposit(game, player, &Player::golden_age_turns, turns);
    game.report({.kind = EventKind::golden_age, .player = player, .amount = turns});
}

void advance_golden_age(Game& game, PlayerId id, int happiness) {
    const Player& player = game[id];
    if (player.golden_age_turns > 0) return deposit(game, id, &Player::golden_age_turns, -1);
    if (game.holdings(id).cities.empty()) return;
    deposit(game, id, &Player::golden_age_points, happiness);
    const int needed = game.rules().costs.golden_ages[player.golden_ages];
    if (player.golden_age_points < needed) return;
    deposit(game, id, &Player::golden_age_points, -needed);
    deposit(game, id, &Player::golden_ages, 1);
    begin_golden_age(game, id, game.rules().golden_age.turns);
}

}  // namespace hexmarch
