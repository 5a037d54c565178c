#include "core/sim/society/census.h"

#include "core/sim/effects.h"

namespace hexmarch {

const AgeBand& band_of(const PeopleRules& rules, Age age) {
    return *std::array{&rules.children, &rules.youths, &rules.adults, &rules.elders}[index_of(age)];
}

int calling(const Game& game, const City& city, Occupation occupation) {
    Situation situation = Situation::of(city);
    situation.occupation = occupation;
    const int usual = value_at(game.rules().people.occupations, occupation).share;
    return std::clamp(with_effects(usual, game, Stat::calling, situation), 1, 10'000);
}

Callings callings(const Game& game, const City& city) {
    Callings shares{};
    for (const Occupation occupation : enum_values<Occupation>)
        shares[index_of(occupation)] = calling(game, city, occupation);
    return shares;
}

People people_of(const Game& game, const City& city) {
    if (!city.people.empty()) return city.people;
    const PeopleRules& rules = game.rules().people;
    std::array<std::int64_t, enum_values<Age>.size()> ages{};
    for (const Age age : enum_values<Age>) ages[index_of(age)] = band_of(rules, age).share;
    const std::vector<int> heads = apportion(city.size * heads_per_citizen, callings(game, city));

    People people;
    for (const Occupation occupation : enum_values<Occupation>) {
        const std::vector<int> bands = apportion(heads[index_of(occupation)], ages);
        people.push_back({city.taken_from ? city.taken_from : city.owner, city.religion, occupation,
                          bands[0], bands[1], bands[2], bands[3], rules.normal_health});
    }
    fit_people(people, city.size);
    return people;
}

int mean_health(const People& people) {
    std::int64_t sum = 0;
    for (const Group& group : people) sum += std::int64_t{group.health} * group.heads();
    return static_cast<int>(sum / std::max<std::int64_t>(1, heads_of(people)));
}

int health_outlook(const Game& game, const City& city, int surplus, Breakdown* why) {
    const PeopleRules& rules = game.rules().people;
    Tally tally(why, "Health is heading for");
    tally.add(rules.normal_health, "Normal");
    tally.add(surplus < 0 ? -rules.hunger_health : 0, "Hunger");
    tally.add(std::clamp(surplus, 0, rules.plenty_health), "Food to spare");
    tally.add(-std::max(0, city.size - rules.crowding_size), "Crowding");
    add_effects(tally, game, Stat::health, Situation::of(city));
    tally.at_least(0, "Minimum");
    tally.at_most(100, "Maximum");
    return tally.finish();
}

int spare_youths(const Game& game, const City& city, Breakdown* why) {
    int youths = 0;
    for_each_group(game, city, [&](const Group& group) { youths += group.youths; });
    Tally tally(why, "Young adults free to recruit");
    tally.add(youths, "Young adults");
    tally.add(-city.size * heads_per_citizen * game.rules().people.workforce_percent / 100,
              "Needed for work");
    tally.at_least(0, "Minimum");
    return tally.finish();
}

Allowed<> can_recruit(const Game& game, const City& city, UnitTypeId type) {
    if (!has_people(game) || !type || game.rules()[type].civilian()) return {};
    const int needed = game.rules().people.recruits;
    if (const int spare = spare_youths(game, city); spare < needed) {
        return refuse(RefusalCode::lacks_recruits,
                      {.city = city.id, .what = type, .amount = needed, .limit = spare});
    }
    return {};
}

Outsiders outsiders_of(const Game& game, const City& city) {
    const Player& owner = game[city.owner];
    Outsiders found;
    if (!has_people(game)) return found;
    for_each_group(game, city, [&](const Group& group) {
        if (!group.culture || game.team_of(group.culture) != owner.team)
            found.foreign += group.heads();
        if (!owner.religion.empty() && !group.religion.empty() &&
            group.religion != owner.religion) {
            found.dissenting += group.heads();
        }
    });
    return found;
}

int unrest(const Game& game, const City& city, Breakdown* why) {
    const PeopleRules& rules = game.rules().people;
    const auto [foreigners, dissenters] = outsiders_of(game, city);
    Tally tally(why, "Outsiders");
    tally.use_hundredths();
    tally.add(city.puppet ? 0 : -foreigners * rules.foreign_culture_percent / heads_per_citizen,
              "{} of a foreign culture", foreigners);
    if (city.taken_from)
        add_effects(tally, game, Stat::conquest_unhappiness, Situation::of(city), -100);
    tally.add(-dissenters * rules.foreign_religion_percent / heads_per_citizen,
              "{} of another religion", dissenters);
    return tally.finish();
}

}  // namespace hexmarch
