#include "core/sim/society/discontent.h"

#include "core/base/text.h"
#include "core/model/naming.h"
#include "core/sim/economy/rewards.h"
#include "core/sim/effects.h"
#include "core/sim/map/camps.h"
#include "core/sim/map/connections.h"
#include "core/sim/society/census.h"
#include "core/sim/society/court.h"
#include "core/sim/society/dilemmas.h"
#include "core/sim/society/happiness.h"
#include "core/sim/war/conquest.h"

namespace hexmarch {
namespace {

/// A mood passes only this far below where it began, so that it does not come and go every turn.
constexpr int lingering = 5;

/// What all the cities of a realm resent alike.
struct Complaints {
    int unhappiness = 0;
    Set<Occupation> angry;
};

Complaints complaints_of(const Game& game, PlayerId player) {
    Complaints found{std::max(0, -happiness(game, player))};
    if (has_people(game)) found.angry = groups_below(game, player, game.rules().unrest.angry_below);
    return found;
}

bool is_far(const Game& game, const City& city) {
    const Tile capital = game[game.holdings(city.owner).capital].at;
    return game.grid().distance(city.at, capital) >= game.rules().unrest.distance;
}

int rate_given(const Complaints& complaints, const Game& game, const City& city, Breakdown* why) {
    const UnrestRules& rules = game.rules().unrest;
    Tally tally(why, "Discontent each turn");
    tally.add(-rules.calm, "Time heals");
    tally.add(game.at(city.at).military ? -rules.garrison : 0, "A garrison");
    tally.add(std::int64_t{complaints.unhappiness} * rules.unhappiness_percent / 100,
              "An unhappy empire");
    for (const Occupation group : complaints.angry) {
        tally.add(rules.per_angry_group, "The {} are angry", key_of(group));
    }
    tally.add(city.hungry ? rules.hunger : 0, "Hunger");
    const auto [foreign, dissenting] = outsiders_of(game, city);
    const std::int64_t heads = std::int64_t{city.size} * heads_per_citizen;
    tally.add(city.puppet ? 0 : rules.foreigners * foreign / heads, "People of a foreign culture");
    tally.add(rules.dissenters * dissenting / heads, "People of another religion");
    if (is_far(game, city) && !is_connected(game, city)) {
        tally.add(rules.far_from_capital, "Far from the capital, with no road to it");
    }
    add_effects(tally, game, Stat::discontent, Situation::of(city));
    tally.at_most(rules.most_gain, "Maximum");
    return tally.finish();
}

/// The discontent at which a city in this mood takes its next step.
int limit_of(const UnrestRules& rules, Mood mood) {
    return std::array{rules.restless_at, rules.unrest_at, max_discontent}[index_of(mood)];
}

int turns_of_grace(const Game& game, const City& city) {
    if (city.mood == Mood::calm) return 0;
    return std::max(0, city.mood_since + game.rules().unrest.warning_turns - game.turn());
}

Event unrest_event(const Game& game, const City& city, EventDetail detail) {
    return {.kind = EventKind::unrest,
            .detail = detail,
            .player = city.owner,
            .at = city.at,
            .name = name_of(game.state(), city),
            .mood = city.mood};
}

void set_mood(Game& game, CityId id, Mood mood) {
    game.set(id, &City::mood, mood);
    game.set(id, &City::mood_since, game.turn());
}

/// The people that it was taken from, or else the owner of the nearest foreign city in range. A
/// capital never breaks away, nor does a city with a garrison.
PlayerId new_master_of(const Game& game, const City& city) {
    if (city.capital_of || city.id == game.holdings(city.owner).capital ||
        game.at(city.at).military)
        return {};
    const auto is_foreign = [&](PlayerId other) {
        return game.is_alive(other) && game.team_of(other) != game.team_of(city.owner);
    };
    if (city.taken_from && is_foreign(city.taken_from)) return city.taken_from;
    PlayerId neighbour;
    int nearest = is_far(game, city) ? game.rules().unrest.neighbour_range + 1 : 0;
    for (const City& other : game.state().cities) {
        const int distance = game.grid().distance(other.at, city.at);
        if (distance < nearest && is_foreign(other.owner)) {
            std::tie(neighbour, nearest) = std::pair(other.owner, distance);
        }
    }
    return neighbour;
}

void revolt(Game& game, CityId id) {
    const UnrestRules& rules = game.rules().unrest;
    const City& city = game[id];
    if (const PlayerId master = new_master_of(game, city)) {
        game.report(unrest_event(game, city, EventDetail::broke_away));
        return cede_city(game, id, master);
    }
    game.set(id, &City::discontent, rules.restless_at);
    set_mood(game, id, Mood::restless);
    raise_rebels(game, id, 1 + city.size / rules.citizens_per_rebel);
}

void change_mood(Game& game, CityId id, int rate) {
    const UnrestRules& rules = game.rules().unrest;
    const City& city = game[id];
    const std::size_t step = index_of(city.mood);
    if (step > 0 &&
        city.discontent < std::max(1, limit_of(rules, enum_values<Mood>[step - 1]) - lingering)) {
        set_mood(game, id, enum_values<Mood>[step - 1]);
        return game.report(unrest_event(game, city, EventDetail::calmed));
    }
    if (city.discontent < limit_of(rules, city.mood) || turns_of_grace(game, city) > 0) return;
    if (city.mood == Mood::unrest) return revolt(game, id);
    set_mood(game, id, enum_values<Mood>[step + 1]);
    Event warning = unrest_event(game, city, EventDetail::none);
    warning.amount = turns_to_next_step(game, city, rate).value_or(0);
    game.report(std::move(warning));
    if (city.mood == Mood::unrest) raise_dilemma(game, city.owner, DilemmaCause::unrest, id);
}

}  // namespace

int discontent_rate(const Game& game, const City& city, Breakdown* why) {
    return rate_given(complaints_of(game, city.owner), game, city, why);
}

std::optional<int> turns_to_next_step(const Game& game, const City& city, int rate) {
    const int lacking = limit_of(game.rules().unrest, city.mood) - city.discontent;
    const int grace = std::max(1, turns_of_grace(game, city));
    if (rate <= 0) return lacking <= rate * grace ? std::optional(grace) : std::nullopt;
    return std::max(grace, (lacking + rate - 1) / rate);
}

void add_discontent(Game& game, CityId id, int amount) {
    const int next = std::clamp(game[id].discontent + amount, 0, max_discontent);
    if (game.rules().unrest.enabled && next != game[id].discontent)
        game.set(id, &City::discontent, next);
}

void raise_rebels(Game& game, CityId id, int count) {
    const Ruleset& rules = game.rules();
    std::vector<UnitTypeId> arms = barbarian_arsenal(game);
    std::erase_if(arms,
                  [&](UnitTypeId type) { return rules[type].unit_class != UnitClass::melee; });
    if (arms.empty() || count <= 0) return;
    const UnitTypeId best =
        std::ranges::max(arms, {}, [&](UnitTypeId type) { return rules[type].strength; });
    Event rising = unrest_event(game, game[id], EventDetail::rebels);
    rising.amount = count;
    game.report(std::move(rising));
    spawn_units(game, barbarians, {.type = best, .near = game[id].at, .spawned = true}, count);
}

void advance_discontent(Game& game, PlayerId player) {
    if (!game.rules().unrest.enabled) return;
    const Complaints complaints = complaints_of(game, player);
    boost::container::small_vector<std::pair<CityId, int>, 16> rates;
    for (const CityId id : game.holdings(player).cities) {
        rates.emplace_back(id, rate_given(complaints, game, game[id], nullptr));
    }
    for (const auto& [id, rate] : rates) {
        add_discontent(game, id, rate);
        change_mood(game, id, rate);
    }
}

}  // namespace hexmarch
