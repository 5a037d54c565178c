#include "core/ai/appraisal.h"
#include "core/ai/empire.h"
#include "core/ai/sites.h"

namespace hexmarch::empire {
namespace {

struct Need {
    int worth = 0;
    std::string why;
};

/// What one city could make, and how much the empire needs each.
class Workshop {
public:
    Workshop(const Reasoner& mind, const Appraisal& appraisal, const CityAccount& account)
        : mind_(mind),
          view_(mind.view),
          appraisal_(appraisal),
          account_(account),
          city_(appraisal.city_of(account)) {}

    Options options() const {
        Options all;
        const auto offer = [&](Item item, const auto& kind) {
            if (!view_.can_build(city_, item)) return;
            const auto [worth, why] = need_of(kind);
            const int left = std::max(0, kind.cost - value_at(city_.progress, item));
            all.push_back(
                {kind.key,
                 score_of(std::int64_t{worth} * 100 / (left + 40), 300),
                 mind_.say("in {}: {}; worth {} for {} production", city_, why, worth, left),
                 city_.at,
                 {order::SetQueue{city_.id, {item}}}});
        };
        for (const BuildingId id : view_.rules().buildings.ids())
            offer({.building = id}, view_.rules()[id]);
        for (const UnitTypeId id : view_.rules().units.ids()) offer({id}, view_.rules()[id]);
        return all;
    }

private:
    /// Those in the field and those at the head of a queue.
    template <class Test>
    int count(Test test) const {
        int found = 0;
        for (const Unit& unit : view_.units()) found += test(view_.rules()[unit.type]) ? 1 : 0;
        for (const City& city : view_.cities()) {
            const UnitTypeId next = city.queue.empty() ? UnitTypeId() : city.queue.front().unit;
            found += next && test(view_.rules()[next]) ? 1 : 0;
        }
        return found;
    }
    int cities() const { return static_cast<int>(view_.holdings().cities.size()); }

    Need need_of(const Building& building) const {
        constexpr int specialist_worth = 120;
        if (building.wins) return {max_store / 100, mind_.say("wins the game")};
        int worth = appraisal_.of(building.effects, &account_) -
                    building.upkeep * appraisal_.of(Stat::gold);
        for (const auto& [kind, places] : building.specialists) worth += places * specialist_worth;
        if (!building.wonder) return {worth, mind_.say("its effects less its upkeep")};
        const bool racing = std::ranges::any_of(view_.cities(), [&](const City& city) {
            return !city.queue.empty() && city.queue.front().building &&
                   &view_.rules()[city.queue.front().building] == &building;
        });
        if (racing) return {0, mind_.say("another of our cities is building it")};
        return {worth * mind_.personality.wonders / 100, mind_.say("its effects")};
    }

    Need need_of(const UnitType& type) const {
        if (type.can(Ability::found_city)) return settlers();
        if (type.can(Ability::improve)) return type.sails ? boats() : workers();
        if (type.unit_class == UnitClass::recon) {
            const bool lacking = count([&](const UnitType& other) { return &other == &type; }) == 0;
            const bool early = view_.turn() < mind_.ai.empire.first_war_turn;
            return {lacking && early ? mind_.ai.empire.scout : 0, mind_.say("to explore")};
        }
        return type.civilian() || type.sails ? Need{0, mind_.say("no use is known for it")}
                                             : soldiers(type);
    }

    Need settlers() const {
        const int under_way =
            count([](const UnitType& type) { return type.can(Ability::found_city); });
        if (under_way > cities() / 4) return {0, mind_.say("enough are under way")};
        if (appraisal_.ledger.happiness < view_.rules().happiness.per_city * (under_way + 1)) {
            return {0, mind_.say("another city would make the people unhappy")};
        }
        if (city_sites(view_, city_.at, mind_.ai.goals.civil.site_radius - 2).empty()) {
            return {0, mind_.say("no good site is known nearby")};
        }
        return {mind_.ai.empire.settler * mind_.personality.expansion / 100 * 4 / (3 + cities()),
                mind_.say("there is good land nearby")};
    }

    Need workers() const {
        const int have =
            count([](const UnitType& type) { return type.can(Ability::improve) && !type.sails; });
        const int want = (cities() * mind_.ai.empire.workers_percent + 99) / 100;
        return {have < want ? mind_.ai.empire.worker : 0, mind_.say("{} of {} wanted", have, want)};
    }

    Need boats() const {
        const auto grounds =
            std::ranges::count_if(view_.grid().within(city_.at, 2), [&](Tile tile) {
                const Ground ground =
                    view_.known().has_explored(tile) ? view_.known().ground(tile) : Ground();
                return ground.owner == city_.owner && ground.resource &&
                       view_.rules()[ground.resource].water && !ground.working_improvement();
            });
        const bool lacking =
            count([](const UnitType& type) { return type.sails && type.civilian(); }) == 0;
        return {grounds > 0 && lacking ? mind_.ai.empire.worker / 2 : 0,
                mind_.say("{} fishing grounds lie idle", grounds)};
    }

    Need soldiers(const UnitType& type) const {
        const int have = count(is_line_soldier);
        const int shooters = count(
            [&](const UnitType& other) { return is_line_soldier(other) && other.ranged > 0; });
        const bool war = std::ranges::any_of(view_.rivals(),
                                             [&](PlayerId other) { return view_.is_enemy(other); });
        const int want = 1 + cities() * mind_.ai.empire.soldiers_percent * mind_.personality.army /
                                 (war ? 5000 : 10'000);
        const std::string why = mind_.say("{} of {} soldiers wanted", have, want);
        const bool broke = appraisal_.gold_income < 0 && view_.me().gold < mind_.ai.empire.reserve;
        if (have >= want || (broke && have >= cities())) return {0, why};
        // Strong units for their cost, and about as many who shoot as who do not.
        const int strength = std::max(type.strength, type.ranged * 6 / 5);
        const bool in_balance = (type.ranged > 0) == (2 * shooters < have);
        const int urgency = (have < cities() ? 2 : 1) + (war ? 1 : 0);
        return {mind_.ai.empire.soldier * urgency * strength / (in_balance ? 12 : 20), why};
    }

    const Reasoner& mind_;
    const PlayerView& view_;
    const Appraisal& appraisal_;
    const CityAccount& account_;
    const City& city_;
};

}  // namespace

Options production(const Reasoner& mind) {
    std::optional<Appraisal> appraisal;
    std::size_t index = 0;
    for (const City& city : mind.view.cities()) {
        const std::size_t place = index++;
        if (!city.queue.empty() || city.razing) continue;
        if (!appraisal) appraisal.emplace(mind);
        Options options = Workshop(mind, *appraisal, appraisal->ledger.cities[place]).options();
        if (std::ranges::any_of(options, [](const Option& option) { return option.score > 0; }))
            return options;
    }
    return {};
}

Options production_options(const Reasoner& mind, const City& city) {
    const Appraisal appraisal(mind);
    const auto account = std::ranges::find(appraisal.ledger.cities, city.id, &CityAccount::city);
    return Workshop(mind, appraisal, *account).options();
}

Options spending(const Reasoner& mind) {
    const PlayerView& view = mind.view;
    const int gold = view.me().gold - mind.ai.empire.reserve;
    Options options;
    const auto consider = [&](std::string_view goal, Tile at, const Order& order, int worth,
                              const std::string& what) {
        const Result<Plan> plan = view.check(order);
        if (!plan || plan->cost > gold) return;
        options.push_back({std::string(goal),
                           std::max(1, score_of(std::int64_t{worth} * 100 / (plan->cost + 1), 100)),
                           mind.say("{} for {}", what, plan->cost),
                           at,
                           {order}});
    };
    for (const Unit& unit : view.units()) {
        const UnitTypeId next = view.rules()[unit.type].upgrade;
        if (gold <= 0 || !next || !view.me().techs.contains(view.rules()[next].tech)) continue;
        consider("upgrade", unit.at, order::Upgrade{unit.id}, mind.ai.empire.soldier,
                 mind.say("{} to {}", unit, next));
    }
    for (const City& city : view.cities()) {
        if (gold <= 0 || city.queue.empty()) continue;
        const Item item = city.queue.front();
        const int cost =
            item.unit ? view.rules()[item.unit].cost : view.rules()[item.building].cost;
        if (value_at(city.progress, item) * 2 > cost || gold < cost) continue;
        consider("buy", city.at, order::Buy{city.id, item}, cost, mind.say("{} in {}", item, city));
    }
    return options;
}

}  // namespace hexmarch::empire
