#include "core/ai/empire.h"
#include "core/ai/empire/needs.h"
#include "core/ai/operations/force.h"

namespace hexmarch::empire {
namespace {

/// What one city could make, and how much the empire needs each.
class Workshop {
public:
    Workshop(const Reasoner& reasoner, const Appraisal& appraisal, const City& city)
        : reasoner_(reasoner),
          view_(reasoner.view),
          appraisal_(appraisal),
          account_(appraisal.account_of(city)),
          city_(city),
          needs_(reasoner, appraisal) {}

    Options options() const {
        const int& overhead = reasoner_.ai.empire.overhead;
        Options all;
        const auto offer = [&](Item item, const std::string& key, Need need) {
            const int worth = need.worth.value();
            if (worth <= 0 && !reasoner_.explains()) return;
            const int left = view_.cost_left(city_, item);
            Score score = std::move(need.worth);
            if (worth > 0) {
                score.set(score.total() * 100 / (left + score.use(overhead)),
                          "Its cost: × 100/({} + {})", left, overhead);
                score.rank(300);
            }
            score.at_least(worth > 0 ? 1 : 0);
            all.push_back(scored(key, score,
                                 reasoner_.say("in {}: {}; worth {} for {} production", city_,
                                               need.why, worth, left),
                                 city_.at, {order::SetQueue{city_.id, {item}}}));
        };
        for (const BuildingId id : reasoner_.rules.buildings.ids()) {
            if (view_.knows(reasoner_.rules[id].tech) && view_.can_build(city_, {.building = id}))
                offer({.building = id}, reasoner_.rules[id].key, need_of(id));
        }
        for (const UnitTypeId id : reasoner_.rules.units.ids()) {
            if (!view_.knows(reasoner_.rules[id].tech) || !view_.can_build(city_, {id})) continue;
            Need need = needs_.of(id, city_);
            if (need.worth.total() > 0 && !view_.can_recruit(city_, id))
                need = {{}, reasoner_.say("it has no recruits to spare")};
            discount_if_slow(need, id);
            offer({id}, reasoner_.rules[id].key, std::move(need));
        }
        return all;
    }

private:
    /// A unit serves the whole empire, and counts as had from when a city begins it.
    void discount_if_slow(Need& need, UnitTypeId id) const {
        const int& usual = reasoner_.ai.empire.unit_turns;
        if (need.worth.total() <= 0 || view_.holdings().cities.size() < 2) return;
        if (const int turns = turns_for({id}); turns > usual)
            need.worth.scale(need.worth.use(usual), turns, "The city is slow to make it");
    }

    int turns_for(Item item) const {
        return view_.cost_left(city_, item) / std::max(1, account_.yields.production) + 1;
    }

    bool is_begun_elsewhere(BuildingId id) const {
        return std::ranges::any_of(view_.cities(), [&](const City& city) {
            return &city != &city_ && !city.queue.empty() && city.queue.front().building == id;
        });
    }

    /// Whether a rival that is free to attack has a city near, or this is the capital of a player
    /// who knows of such a rival at all.
    bool is_exposed() const {
        const auto is_hostile = [&](PlayerId other) {
            return !view_.is_ally(other) && is_free_to_attack(reasoner_, other);
        };
        if (city_.id == view_.holdings().capital)
            return std::ranges::any_of(view_.rivals(), is_hostile);
        return std::ranges::any_of(view_.known_cities(), [&](const KnownCity& other) {
            return reasoner_.distance(other.at, city_.at) <= reasoner_.ai.operations.watch_radius &&
                   is_hostile(other.owner);
        });
    }

    void add_defence(Score& worth, const Building& building) const {
        const EmpireWeights& weights = reasoner_.ai.empire;
        const std::int64_t points = building.wonder ? 0 : city_strength_of(building);
        if (points <= 0) return;
        const bool capital = city_.id == view_.holdings().capital;
        if (operations::find_running(reasoner_, OperationKind::defend, city_.at)) {
            worth.add(points * worth.use(weights.walls) * worth.use(weights.siege_percent) *
                          (capital ? 2 : 1) / 50,
                      "An army is near");
        } else if (is_exposed()) {
            worth.add(points * worth.use(weights.walls) * (capital ? 2 : 1),
                      "A rival could reach it");
        }
    }

    Need need_of(BuildingId id) const {
        const Building& building = reasoner_.rules[id];
        const EmpireWeights& weights = reasoner_.ai.empire;
        if ((building.wonder || building.limit == 1) && is_begun_elsewhere(id))
            return {{}, reasoner_.say("another of our cities is building it")};
        if (building.wonder && turns_for({.building = id}) > weights.wonder_turns &&
            !needs_.aims().buildings.contains(id))
            return {{},
                    reasoner_.say("it would take {} turns, and {} is the most",
                                  turns_for({.building = id}), weights.wonder_turns)};
        if (building.wins) {
            return {{}, reasoner_.say("the most productive city builds it")};
        }
        Score worth = appraisal_.of(building.effects, &account_);
        for (const auto& [kind, places] : building.specialists)
            worth.add(places * (worth.use(weights.specialist) +
                                std::int64_t{weighted(appraisal_.points_of(kind),
                                                      worth.use(weights.place_percent))}),
                      "Places for specialists");
        add_defence(worth, building);
        if (needs_.aims().buildings.contains(id))
            worth.add(worth.use(weights.objective), "An objective");
        worth.bound();
        const int gain = worth.value();
        const int upkeep = building.upkeep == 0
                               ? 0
                               : weighted(building.upkeep, appraisal_.of(Stat::gold, worth), 1);
        worth.add(-upkeep, "Upkeep of {} gold", building.upkeep);
        if (!building.wonder) {
            return {std::move(worth),
                    reasoner_.say("what it gives counts {}, and its upkeep {}{}", gain, -upkeep,
                                  upkeep > 0 && appraisal_.income(Yield::gold) < 0
                                      ? " while the treasury loses gold"
                                      : "")};
        }
        if (needs_.peril_of(city_) > 0) return {{}, reasoner_.say("an army is near")};
        if (needs_.lacks_soldiers()) return {{}, reasoner_.say("the cities need garrisons first")};
        worth.scale(worth.use(weights.wonder_percent), 100, "A wonder");
        worth.bound();
        const int gives = worth.value();
        worth.add(worth.use(weights.wonder_renown), "Renown");
        worth.scale(reasoner_.while_young(worth.use(reasoner_.ai.youth.wonder_percent)), 100,
                    "A young empire");
        worth.bound();
        worth.scale(worth.use(reasoner_.personality.wonders), 100, "Liking for wonders");
        worth.bound();
        return {
            std::move(worth),
            reasoner_.say("what it gives counts {}, and its renown {}; wonders are liked at {}%",
                          gives, weights.wonder_renown, reasoner_.personality.wonders)};
    }

    const Reasoner& reasoner_;
    const PlayerView& view_;
    const Appraisal& appraisal_;
    const CityAccount account_;
    const City& city_;
    const UnitNeeds needs_;
};

/// Once a victory's project is open, the most productive city drops whatever it is doing for it.
Options capstone(const Reasoner& reasoner) {
    const PlayerView& view = reasoner.view;
    const bool near = view.me().techs.size() == std::ssize(reasoner.rules.techs) ||
                      view.finished_trees() >= reasoner.rules.victory.culture_trees;
    if (!near || view.holdings().cities.empty()) return {};
    const auto is_project = [&](BuildingId id) { return id && reasoner.rules[id].wins; };
    const auto has_begun = [&](const City& city) {
        return std::ranges::any_of(city.buildings, is_project) ||
               (!city.queue.empty() && is_project(city.queue.front().building));
    };
    if (std::ranges::any_of(view.cities(), has_begun)) return {};
    for (const BuildingId id : reasoner.rules.buildings.ids()) {
        const Item project{.building = id};
        if (!is_project(id) || std::ranges::none_of(view.cities(), [&](const City& city) {
                return view.can_build(city, project);
            }))
            continue;
        Options options;
        for (const CityAccount& account : view.ledger().cities) {
            const City& city = view[account.city];
            if (!view.can_build(city, project)) continue;
            options.push_back({reasoner.rules[id].key,
                               std::max(1, score_of(account.yields.production, 10)),
                               reasoner.say("wins the game; {} makes {} production", city,
                                            account.yields.production),
                               city.at,
                               {order::SetQueue{city.id, {project}}}});
        }
        if (!options.empty()) return options;
    }
    return {};
}

bool is_defence(const Ruleset& rules, Item item) {
    return item.unit ? is_line_soldier(rules[item.unit])
                     : !rules[item.building].wonder && city_strength_of(rules[item.building]) > 0;
}

/// A city whose defence lacks soldiers sets other work aside, and takes it up again later.
Options reconsider(const Reasoner& reasoner) {
    for (const Operation& defence : reasoner.operations()) {
        const City* city =
            defence.kind == OperationKind::defend ? reasoner.known.city(defence.goal) : nullptr;
        if (!city || city->owner != reasoner.view.player() || defence.directive) continue;
        const std::optional<Item> item = item_in_hand(*city);
        if (!item || is_defence(reasoner.rules, *item) ||
            (item->building && reasoner.rules[item->building].wins) ||
            operations::shortfall_of(reasoner, defence) == 0)
            continue;
        Options options = production_options(reasoner, *city);
        const auto best = std::ranges::max_element(options, {}, &Option::score);
        if (best != options.end() && best->score > 0 && is_defence(reasoner.rules, item_of(*best)))
            return options;
    }
    return {};
}

}  // namespace

Item item_of(const Option& production) {
    return std::get<order::SetQueue>(production.orders.front()).items.front();
}

Options production(const Reasoner& reasoner) {
    if (Options project = capstone(reasoner); !project.empty()) return project;
    if (Options defence = reconsider(reasoner); !defence.empty()) return defence;
    std::optional<Appraisal> appraisal;
    for (const City& city : reasoner.view.cities()) {
        if (item_in_hand(city) || city.razing || city.puppet) continue;
        if (!appraisal) appraisal.emplace(reasoner);
        Options options = Workshop(reasoner, *appraisal, city).options();
        if (std::ranges::any_of(options, [](const Option& option) { return option.score > 0; }))
            return options;
    }
    return {};
}

Options production_options(const Reasoner& reasoner, const City& city) {
    const Appraisal appraisal(reasoner);
    return Workshop(reasoner, appraisal, city).options();
}

}  // namespace hexmarch::empire
