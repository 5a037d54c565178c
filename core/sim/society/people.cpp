#include "core/sim/society/people.h"

#include <map>

#include "core/sim/society/census.h"

namespace hexmarch {
namespace {

int per_thousand(int heads, std::int64_t rate) {
    return static_cast<int>(std::min<std::int64_t>(heads, (heads * rate + 500) / 1000));
}

int vacancies(const City& city) {
    return static_cast<int>(std::int64_t{city.size} * heads_per_citizen - heads_of(city.people));
}

auto identity(const Group& group) {
    return std::tie(group.culture, group.religion, group.occupation);
}

void absorb(Group& into, const Group& from) {
    if (from.heads() == 0) return;
    const std::int64_t heads = into.heads() + from.heads();
    into.health = static_cast<int>((std::int64_t{into.health} * into.heads() +
                                    std::int64_t{from.health} * from.heads() + heads / 2) /
                                   heads);
    for (const Age age : enum_values<Age>) into[age] += from[age];
}

void add_group(People& people, const Group& group) {
    const auto same = std::ranges::find(people, identity(group), identity);
    if (same != people.end()) {
        absorb(*same, group);
    } else if (group.heads() > 0) {
        people.push_back(group);
    }
}

/// Takes a share of every band out of `group`.
Group split(Group& group, std::int64_t rate) {
    Group part = group;
    for (const Age age : enum_values<Age>) group[age] -= part[age] = per_thousand(group[age], rate);
    return part;
}

/// For each group whose identity `change` alters, moves a share of its people to the altered group.
template <class Change>
void shift(People& people, std::int64_t rate, Change change) {
    People changed;
    for (Group& group : people) {
        Group label = group;
        change(label);
        if (identity(label) == identity(group)) continue;
        change(changed.emplace_back(split(group, rate)));
    }
    for (const Group& group : changed) add_group(people, group);
}

/// Takes up to `count` people out, from each band by its heads times `weight(age)`.
template <class Weight>
People take_out(People& people, int count, Weight weight) {
    std::vector<std::int64_t> weights;
    for (const Group& group : people) {
        for (const Age age : enum_values<Age>)
            weights.push_back(std::int64_t{group[age]} * weight(age));
    }
    const std::vector<int> shares = apportion(count, weights);
    auto share = shares.begin();
    People taken = people;
    for (std::size_t i = 0; i < people.size(); ++i) {
        for (const Age age : enum_values<Age>) {
            people[i][age] -= taken[i][age] = std::min(people[i][age], *share++);
        }
    }
    return taken;
}

People take_youths(People& people, int count) {
    return take_out(people, count, [](Age age) { return age == Age::youths ? 1 : 0; });
}

/// A tiny group joins the one most like it: by culture, then religion, then occupation, then size.
void merge_tiny_groups(People& people, int smallest) {
    while (people.size() > 1) {
        const auto least = std::ranges::min_element(people, {}, &Group::heads);
        if (least->heads() >= smallest) break;
        const Group tiny = std::move(*least);
        people.erase(least);
        absorb(*std::ranges::min_element(people, {},
                                         [&](const Group& other) {
                                             return std::tuple(other.culture != tiny.culture,
                                                               other.religion != tiny.religion,
                                                               other.occupation != tiny.occupation,
                                                               -other.heads());
                                         }),
               tiny);
    }
    std::ranges::sort(people, {}, identity);
}

/// Merges tiny groups and sets the city's religion to the one with most followers. A holy city
/// keeps its own.
void tidy(const PeopleRules& rules, City& city) {
    merge_tiny_groups(city.people, rules.smallest_group);
    if (city.holy) return;
    std::map<std::string_view, int> followers;
    for (const Group& group : city.people) followers[group.religion] += group.heads();
    city.religion = std::ranges::max_element(followers, {}, [](const auto& entry) {
                        return entry.second;
                    })->first;
}

int age_and_die(const Game& game, City& city, int surplus) {
    const PeopleRules& rules = game.rules().people;
    const std::int64_t before = heads_of(city.people);
    const int outlook = health_outlook(game, city, surplus);
    city.hungry = surplus < 0;
    for (Group& group : city.people) {
        const int gap = outlook - group.health;
        group.health += (gap + (gap < 0 ? -3 : 3)) / 4;
        int younger = 0;
        for (const Age age : enum_values<Age>) {
            const AgeBand& band = band_of(rules, age);
            const int usual = band.deaths * (200 - group.health) / (200 - rules.normal_health);
            group[age] -= per_thousand(group[age], usual + (city.hungry ? band.famine : 0));
            const int older = age == Age::elders ? 0 : per_thousand(group[age], band.ageing);
            group[age] += std::exchange(younger, older) - older;
        }
    }
    while (vacancies(city) < 0) {
        take_out(city.people, -vacancies(city),
                 [&](Age age) { return band_of(rules, age).famine; });
    }
    return static_cast<int>(before - heads_of(city.people));
}

/// Young adults go to the best-fed city in range, as far as it has room.
void migrate(Game& game, const Ledger& ledger, std::vector<Flows>& flows) {
    const PeopleRules& rules = game.rules().people;
    const auto plenty = [&](std::size_t i) {
        return std::int64_t{ledger.cities[i].food_surplus} * 100 / game[ledger.cities[i].city].size;
    };
    for (std::size_t from = 0; from < flows.size(); ++from) {
        const City& home = game[ledger.cities[from].city];
        std::size_t to = from;
        for (std::size_t other = 0; other < flows.size(); ++other) {
            const int distance = game.grid().distance(home.at, game[ledger.cities[other].city].at);
            if (distance <= rules.migration_range && plenty(other) > plenty(to)) to = other;
        }
        if (to == from) continue;
        const City& goal = game[ledger.cities[to].city];
        int youths = 0;
        for (const Group& group : home.people) youths += group.youths;
        const int wish = per_thousand(youths, rules.migration);
        People leaving;
        game.change(home.id, [&](City& city) {
            leaving = take_youths(city.people, std::min(wish, vacancies(goal)));
        });
        for (const Group& movers : leaving) {
            game.change(goal.id, [&](City& city) { add_group(city.people, movers); });
            flows[from].left += movers.heads();
            flows[to].arrived += movers.heads();
        }
    }
}

/// Children take their parents' culture and religion, and the occupation that the city calls for.
int give_birth(const Game& game, City& city) {
    People parents;
    std::vector<std::int64_t> weights;
    for (Group group : city.people) {
        group.occupation = {};
        group.children = group.elders = 0;
        add_group(parents, group);
    }
    for (const Group& community : parents) weights.push_back(community.heads());
    const int able = per_thousand(static_cast<int>(heads_of(parents)), game.rules().people.births);
    const int born = city.hungry ? 0 : std::min(able, vacancies(city));
    const std::vector<int> births = apportion(born, weights);
    const std::vector<std::int64_t> calls = callings(game, city);
    for (std::size_t i = 0; i < parents.size(); ++i) {
        const std::vector<int> children = apportion(births[i], calls);
        for (const Occupation occupation : enum_values<Occupation>) {
            add_group(city.people, {.culture = parents[i].culture,
                                    .religion = parents[i].religion,
                                    .occupation = occupation,
                                    .children = children[index_of(occupation)],
                                    .health = parents[i].health});
        }
    }
    return born;
}

/// Fills the city from the countryside with people like its own, or with the default people if none
/// are left.
void refill(const Game& game, City& city) {
    fit_people(city.people, city.size);
    city.people = people_of(game, city);
}

void convert_and_assimilate(const Game& game, City& city) {
    const PeopleRules& rules = game.rules().people;
    const std::string faith = city.holy ? city.religion : game[city.owner].religion;
    if (!faith.empty()) {
        const std::int64_t usual =
            std::max(1, value_at(rules.occupations, Occupation::clergy).share);
        const std::int64_t clergy = callings(game, city)[index_of(Occupation::clergy)];
        shift(city.people, rules.conversion * clergy / usual,
              [&](Group& g) { g.religion = faith; });
    }
    shift(city.people, rules.assimilation, [&](Group& group) { group.culture = city.owner; });
}

void lose_youths(Game& game, CityId id, int count) {
    game.change(id, [&](City& city) {
        city.people = people_of(game, city);
        take_youths(city.people, count);
        refill(game, city);
    });
}

}  // namespace

std::vector<Flows> advance_people(Game& game, const Ledger& ledger) {
    std::vector<Flows> flows(ledger.cities.size());
    if (!has_people(game)) {
        for (const CityAccount& account : ledger.cities) {
            game.change(account.city, [](City& city) { resize_city(city, city.size); });
        }
        return flows;
    }
    for (std::size_t i = 0; i < flows.size(); ++i) {
        const CityAccount& account = ledger.cities[i];
        game.change(account.city, [&](City& city) {
            flows[i].died = age_and_die(game, city, account.food_surplus);
        });
    }
    migrate(game, ledger, flows);
    for (std::size_t i = 0; i < flows.size(); ++i) {
        game.change(ledger.cities[i].city, [&](City& city) {
            flows[i].born = give_birth(game, city);
            flows[i].newcomers = vacancies(city);
            refill(game, city);
            convert_and_assimilate(game, city);
            tidy(game.rules().people, city);
        });
    }
    return flows;
}

void take_census(Game& game, PlayerId) {
    if (!has_people(game)) return;
    for (const City& city : game.state().cities) {
        if (city.people.empty()) game.set(city.id, &City::people, people_of(game, city));
    }
}

void resize_city(City& city, int size) {
    city.size = size;
    fit_people(city.people, size);
}

void levy(Game& game, CityId city, UnitTypeId type) {
    if (has_people(game) && !game.rules()[type].civilian()) {
        lose_youths(game, city, game.rules().people.recruits);
    }
}

void mourn(Game& game, const Unit& fallen) {
    const std::vector<CityId>& cities = game.holdings(fallen.owner).cities;
    if (!has_people(game) || cities.empty()) return;
    const CityId home = std::ranges::min(
        cities, {}, [&](CityId id) { return game.grid().distance(game[id].at, fallen.at); });
    lose_youths(game, home, game.rules().people.casualties);
}

void convert_city(Game& game, CityId id, const std::string& religion) {
    if (!has_people(game)) return game.set(id, &City::religion, religion);
    const PeopleRules& rules = game.rules().people;
    game.change(id, [&](City& city) {
        city.people = people_of(game, city);
        shift(city.people, 10 * rules.missionary_percent,
              [&](Group& group) { group.religion = religion; });
        tidy(rules, city);
    });
}

}  // namespace hexmarch
