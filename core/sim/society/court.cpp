#include "core/sim/society/court.h"

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/sim/effects.h"
#include "core/sim/society/census.h"
#include "core/sim/society/dilemmas.h"

namespace hexmarch {
namespace {

constexpr int indifferent = 50;

std::int64_t count_since(const std::vector<int>& turns, int first) {
    return std::ranges::count_if(turns, [first](int turn) { return turn >= first; });
}

bool is_regency(const Game& game, PlayerId player) {
    const Person& ruler = game[player].ruler;
    return !ruler.name.empty() && ruler.age < game.rules().people.rulers.adulthood;
}

/// Creates a person whose name differs from that of `kin`, unless the rules have no other name.
Person new_person(const Ruleset& rules, CivilizationId civilization, Dice dice, const Person& kin,
                  int youngest, int oldest) {
    const RulerRules& court = rules.people.rulers;
    std::vector<std::string> names = civilization ? rules[civilization].leaders : court.names;
    std::erase(names, kin.name);
    if (names.empty()) {
        names = court.names;
        std::erase(names, kin.name);
    }
    Person person{names.empty() ? kin.name : dice.pick(names), dice.between(youngest, oldest)};
    for (int i = 0; i < court.traits && rules.ruler_traits.size() > 0; ++i) {
        person.traits.insert(RulerTraitId(dice.below(static_cast<int>(rules.ruler_traits.size()))));
    }
    return person;
}

/// What every interest group judges a ruler by.
struct Grievances {
    int wars = 0;
    std::int64_t broken_treaties = 0;
    std::int64_t hungry_cities = 0;
};

Grievances grievances_against(const Game& game, PlayerId player) {
    const Set<TeamId>& enemies = game.caches().enemies[game.team_of(player).index()];
    return {(enemies & game.living_teams()).size(),
            count_since(game[player].broken_treaties,
                        game.turn() - game.rules().people.treaty_memory + 1),
            std::ranges::count_if(game.holdings(player).cities,
                                  [&](CityId id) { return game[id].hungry; })};
}

int approval_given(const Grievances& grievances, const Game& game, PlayerId player,
                   Occupation group, Breakdown* why) {
    const InterestGroup cares = value_at(game.rules().people.occupations, group);
    const auto [wars, broken, hungry] = grievances;
    Tally tally(why, "Approval of the {}", why ? key_of(group) : "");
    tally.add(indifferent, "Indifferent");
    tally.add(wars * cares.war, "Wars: {}", wars);
    tally.add(broken * cares.broken_treaty, "Broken treaties: {}", broken);
    tally.add(hungry == 0 ? 0 : hungry * cares.hunger / std::ssize(game.holdings(player).cities),
              "Hungry cities: {}", hungry);
    add_effects(tally, game, Stat::approval, {.player = player, .occupation = group});
    tally.at_least(0, "Minimum");
    tally.at_most(100, "Maximum");
    return tally.finish();
}

}  // namespace

int approval(const Game& game, PlayerId player, Occupation group, Breakdown* why) {
    return approval_given(grievances_against(game, player), game, player, group, why);
}

Set<Occupation> groups_below(const Game& game, PlayerId player, int least) {
    const Grievances grievances = grievances_against(game, player);
    Set<Occupation> below;
    for (const Occupation group : enum_values<Occupation>) {
        below.set(group, approval_given(grievances, game, player, group, nullptr) < least);
    }
    return below;
}

int court_happiness(const Game& game, PlayerId player, Breakdown* why) {
    std::array<std::int64_t, enum_values<Occupation>.size()> heads{};
    for (const CityId id : game.holdings(player).cities) {
        for_each_group(game, game[id], [&](const Group& group) {
            heads[index_of(group.occupation)] += group.heads();
        });
    }
    const Grievances grievances = grievances_against(game, player);
    Tally tally(why, "Interest groups");
    tally.use_hundredths();
    for (const Occupation group : enum_values<Occupation>) {
        const int mood = approval_given(grievances, game, player, group, nullptr);
        tally.add((mood - indifferent) * heads[index_of(group)] / heads_per_citizen,
                  "{}, approval {}", why ? humanize(key_of(group)) : "", mood);
    }
    if (is_regency(game, player)) {
        tally.add(-100 * game.rules().people.rulers.regency_unhappiness, "A child on the throne");
    }
    return tally.finish();
}

int acts_left(const Game& game, PlayerId player, Breakdown* why) {
    const RulerRules& rules = game.rules().people.rulers;
    Tally tally(why, "Great acts of state left");
    tally.add(rules.acts, "In any {} turns", rules.span);
    add_effects(tally, game, Stat::acts_of_state, {player});
    tally.add(is_regency(game, player) ? -1 : 0, "A child on the throne");
    tally.at_least(1, "Minimum");
    tally.add(-count_since(game[player].great_acts, game.turn() - rules.span + 1), "Already made");
    tally.at_least(0, "Minimum");
    return tally.finish();
}

Allowed<> can_make_great_act(const Game& game, PlayerId player) {
    if (!has_people(game) || acts_left(game, player) > 0) return {};
    return refuse(RefusalCode::no_great_act_left);
}

void note_great_act(Game& game, PlayerId player) {
    if (!has_people(game)) return;
    game.change(player, [&](Player& realm) { realm.great_acts.push_back(game.turn()); });
}

void note_broken_treaty(Game& game, PlayerId player) {
    if (!has_people(game)) return;
    game.change(player, [&](Player& realm) { realm.broken_treaties.push_back(game.turn()); });
}

void fill_court(Game& game, PlayerId id) {
    if (!has_people(game) || game.holdings(id).cities.empty()) return;
    const Ruleset& rules = game.rules();
    const int adult = rules.people.rulers.adulthood;
    game.change(id, [&](Player& player) {
        if (player.ruler.name.empty()) {
            player.ruler = new_person(rules, player.civilization, game.dice("ruler", id.value),
                                      player.heir, adult, 2 * adult);
            const bool founder = game.turn() == 0 && player.civilization &&
                                 !rules[player.civilization].leaders.empty();
            if (founder) player.ruler.name = rules[player.civilization].leaders.front();
        }
        // An adult ruler's heir is a child; a child ruler's heir is a sibling.
        if (player.heir.name.empty()) {
            player.heir =
                new_person(rules, player.civilization, game.dice("heir", id.value), player.ruler, 0,
                           std::clamp(player.ruler.age - adult, 0, adult));
        }
    });
}

void age_court(Game& game, PlayerId id) {
    if (!has_people(game)) return;
    const PeopleRules& rules = game.rules().people;
    game.change(id, [&](Player& player) {
        std::erase_if(player.great_acts,
                      [&](int turn) { return turn + rules.rulers.span <= game.turn(); });
        std::erase_if(player.broken_treaties,
                      [&](int turn) { return turn + rules.treaty_memory <= game.turn(); });
    });

    Dice dice = game.dice("death", id.value);
    const auto dies = [&](Person& person) {
        if (person.name.empty()) return false;
        if (person.age == field_info<&Person::age>.max) return true;
        return dice.below(1000) <
               (++person.age - rules.rulers.old_age) * rules.rulers.deaths_per_year;
    };
    std::optional<Person> dead;
    game.change(id, [&](Player& player) {
        if (dies(player.heir)) player.heir = {};
        if (dies(player.ruler)) dead = std::exchange(player.ruler, std::exchange(player.heir, {}));
    });
    if (!dead) return;
    fill_court(game, id);
    game.report({.kind = EventKind::succession,
                 .player = id,
                 .amount = dead->age,
                 .name = dead->name,
                 .quote = game[id].ruler.name});
    raise_dilemma(game, id, DilemmaCause::succession);
}

void depose_ruler(Game& game, PlayerId id) {
    game.change(id, [](Player& player) { player.heir = std::exchange(player.ruler, {}); });
    fill_court(game, id);  // The new ruler's name differs from that of the one who stands as heir.
    game.set(id, &Player::heir, {});
    fill_court(game, id);
}

}  // namespace hexmarch
