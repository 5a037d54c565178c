#include "core/sim/society/people.h"

#include <numeric>

#include "core/sim/society/census.h"

namespace hexmarch {
namespace {

using FewGroups = boost::container::small_vector<Group, 16>;

int per_thousand(int heads, std::int64_t rate) {
    return static_cast<int>(std::min<std::int64_t>(heads, (heads * rate + 500) / 1000));
}

int vacancies(const City& city) {
    return static_cast<int>(std::int64_t{city.size} * heads_per_citizen - heads_of(city.people));
}

/// The order of a city's groups.
bool comes_before(const Group& a, const Group& b) {
    if (a.culture != b.culture) return a.culture < b.culture;
    const int by_religion = a.religion.compare(b.religion);
    return by_religion != 0 ? by_religion < 0 : a.occupation < b.occupation;
}

void absorb(Group& into, const Group& from) {
    if (from.heads() == 0) return;
    const std::int64_t heads = into.heads() + from.heads();
    into.health = static_cast<int>((std::int64_t{into.health} * into.heads() +
                                    std::int64_t{from.health} * from.heads() + heads / 2) /
                                   heads);
    for (const Age age : enum_values<Age>) into[age] += from[age];
}

void add_group(auto& people, const Group& group) {
    if (group.heads() == 0) return;
    const auto same = std::ranges::find_if(people, [&](const Group& other) {
        return other.occupation == group.occupation && other.culture == group.culture &&
               other.religion == group.religion;
    });
    if (same != people.end()) {
        absorb(*same, group);
    } else {
        people.push_back(group);
    }
}

/// Takes a share of every band out of `group`.
Group split(Group& group, std::int64_t rate) {
    Group part = group;
    for (const Age age : enum_values<Age>) group[age] -= part[age] = per_thousand(group[age], rate);
    return part;
}

/// Gives a share of the people of every group this culture or religion.
template <class Trait>
void shift(People& people, std::int64_t rate, Trait Group::*trait, const Trait& value) {
    FewGroups changed;
    for (Group& group : people) {
        // Where even the whole group would give no one, neither does any of its bands.
        if (per_thousand(group.heads(), rate) == 0 || group.*trait == value) continue;
        changed.emplace_back(split(group, rate)).*trait = value;
    }
    for (const Group& group : changed) add_group(people, group);
}

/// Takes up to `count` people out, from each band by its heads times `weight(age)`.
template <class Weight>
FewGroups take_out(People& people, int count, Weight weight) {
    const auto weight_of = [&](const Group& group, Age age) {
        return std::int64_t{group[age]} * weight(age);
    };
    std::int64_t all = 0;
    for (const Group& group : people) {
        for (const Age age : enum_values<Age>) all += weight_of(group, age);
    }
    Apportioner losses(count, all);
    FewGroups taken;
    for (Group& group : people) {
        Group& part = taken.emplace_back(group);
        for (const Age age : enum_values<Age>) {
            part[age] = std::min(group[age], losses.share(weight_of(group, age)));
            group[age] -= part[age];
        }
    }
    return taken;
}

FewGroups take_youths(People& people, int count) {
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
    if (!std::ranges::is_sorted(people, comes_before)) std::ranges::sort(people, comes_before);
}

/// Merges tiny groups and sets the city's religion to the one with most followers. A holy city
/// keeps its own.
void tidy(const PeopleRules& rules, City& city) {
    merge_tiny_groups(city.people, rules.smallest_group);
    if (city.holy) return;
    struct Flock {
        std::string_view religion;
        int heads = 0;
    };
    boost::container::small_vector<Flock, 4> flocks;
    for (const Group& group : city.people) {
        const auto known =
            std::ranges::find(flocks, std::string_view(group.religion), &Flock::religion);
        (known == flocks.end() ? flocks.emplace_back(Flock{group.religion}) : *known).heads +=
            group.heads();
    }
    city.religion = std::ranges::min(flocks, {}, [](const Flock& flock) {
                        return std::pair(-flock.heads, flock.religion);
                    }).religion;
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
    struct Lure {
        Tile at;
        std::int64_t plenty = 0;
    };
    std::vector<Lure> lures;
    lures.reserve(ledger.cities.size());
    for (const CityAccount& account : ledger.cities) {
        const City& city = game[account.city];
        lures.push_back({city.at, std::int64_t{account.food_surplus} * 100 / city.size});
    }
    for (std::size_t from = 0; from < flows.size(); ++from) {
        const City& home = game[ledger.cities[from].city];
        std::size_t to = from;
        for (std::size_t other = 0; other < lures.size(); ++other) {
            if (lures[other].plenty > lures[to].plenty &&
                game.grid().distance(home.at, lures[other].at) <= rules.migration_range) {
                to = other;
            }
        }
        if (to == from) continue;
        const City& goal = game[ledger.cities[to].city];
        int youths = 0;
        for (const Group& group : home.people) youths += group.youths;
        const int wish = per_thousand(youths, rules.migration);
        if (std::min(wish, vacancies(goal)) == 0) continue;
        FewGroups leaving;
        game.change(home.id, [&](City& city) {
            leaving = take_youths(city.people, std::min(wish, vacancies(goal)));
        });
        game.change(goal.id, [&](City& city) {
            for (const Group& movers : leaving) {
                add_group(city.people, movers);
                flows[from].left += movers.heads();
                flows[to].arrived += movers.heads();
            }
        });
    }
}

/// Children take their parents' culture and religion, and the occupation that the city calls for.
int give_birth(const Game& game, City& city) {
    if (city.hungry) return 0;
    FewGroups parents;
    int all_parents = 0;
    for (Group group : city.people) {
        group.occupation = {};
        group.children = group.elders = 0;
        add_group(parents, group);
        all_parents += group.heads();
    }
    const int born =
        std::min(per_thousand(all_parents, game.rules().people.births), vacancies(city));
    const Callings calls = callings(game, city);
    const std::int64_t all_calls = std::accumulate(calls.begin(), calls.end(), std::int64_t{0});
    Apportioner births(born, all_parents);
    for (const Group& community : parents) {
        Apportioner children(births.share(community.heads()), all_calls);
        Group newborn{.culture = community.culture,
                      .religion = community.religion,
                      .health = community.health};
        for (const Occupation occupation : enum_values<Occupation>) {
            newborn.occupation = occupation;
            newborn.children = children.share(calls[index_of(occupation)]);
            add_group(city.people, newborn);
        }
    }
    return born;
}

/// Gives the city a population table if it has none.
void count_people(const Game& game, City& city) {
    if (city.people.empty()) city.people = people_of(game, city);
}

/// Fills the city from the countryside with people like its own, or with the default people if none
/// are left.
void refill(const Game& game, City& city) {
    fit_people(city.people, city.size);
    count_people(game, city);
}

void convert_and_assimilate(const Game& game, City& city) {
    const PeopleRules& rules = game.rules().people;
    const std::string& faith = city.holy ? city.religion : game[city.owner].religion;
    if (!faith.empty()) {
        const std::int64_t usual =
            std::max(1, value_at(rules.occupations, Occupation::clergy).share);
        const std::int64_t clergy = calling(game, city, Occupation::clergy);
        shift(city.people, rules.conversion * clergy / usual, &Group::religion, faith);
    }
    shift(city.people, rules.assimilation, &Group::culture, city.owner);
}

void lose_youths(Game& game, CityId id, int count) {
    game.change(id, [&](City& city) {
        count_people(game, city);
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
    win_converts(game, id, religion, 10 * game.rules().people.missionary_percent);
}

void win_converts(Game& game, CityId id, const std::string& religion, int thousandths) {
    game.change(id, [&](City& city) {
        count_people(game, city);
        shift(city.people, thousandths, &Group::religion, religion);
        tidy(game.rules().people, city);
    });
}

}  // namespace hexmarch
