#include "core/ai/aims.h"
#include "core/ai/appraisal.h"
#include "core/ai/empire.h"
#include "core/ai/empire/city_states.h"
#include "core/ai/operations/force.h"

namespace hexmarch::empire {
namespace {

/// Gathers the things that gold or faith could buy now.
class Market {
public:
    explicit Market(const Reasoner& reasoner)
        : reasoner_(reasoner),
          view_(reasoner.view),
          gold_(view_.me().gold - reasoner.ai.empire.reserve) {}

    Options options() && {
        if (offer_defence()) return std::move(options_);
        offer_missionary();
        if (gold_ <= 0) return std::move(options_);
        for (const Unit& unit : view_.units()) offer_upgrade(unit);
        for (const City& city : view_.cities()) {
            offer_item(city);
            if (reasoner_.is_due(reasoner_.ai.empire.review_turns, city.id.index()))
                offer_land(city);
        }
        offer_gifts();
        if (options_.empty()) offer_extra();
        return std::move(options_);
    }

private:
    void consider(std::string_view goal, Tile at, const Order& order, Score worth, int means,
                  const std::string& what) {
        const Allowed<Plan> plan = view_.check(order);
        if (!plan || plan->cost > means) return;
        std::string why = reasoner_.say("{} for {}; worth {}", what, plan->cost, worth.total());
        worth.set(worth.total() * 100 / (plan->cost + 1), "Its price: × 100/({} + 1)", plan->cost);
        worth.rank(100);
        worth.at_least(1);
        options_.push_back(scored(std::string(goal), worth, std::move(why), at, {order}));
    }

    /// Offers the whole treasury for the cities whose defence lacks soldiers. False if there is
    /// none.
    bool offer_defence() {
        bool needed = false;
        for (const Operation& defence : reasoner_.operations()) {
            const City* city = defence.kind == OperationKind::defend
                                   ? reasoner_.known.city(defence.goal)
                                   : nullptr;
            if (!city || city->owner != view_.player() || operations::is_ordered(defence) ||
                operations::shortfall_of(reasoner_, defence) == 0)
                continue;
            needed = true;
            gold_ = view_.me().gold;
            for (const Unit& unit : view_.units()) {
                if (reasoner_.distance(unit.at, city->at) <= defence.radius) offer_upgrade(unit);
            }
            for (const UnitTypeId id : reasoner_.rules.units.ids()) {
                const UnitType& type = reasoner_.rules[id];
                if (is_line_soldier(type) && type.cost > 0 && type.unit_class != UnitClass::siege)
                    offer_defender(*city, {id}, std::max(type.strength, type.ranged * 3 / 2));
            }
            for (const BuildingId id : reasoner_.rules.buildings.ids())
                offer_defender(*city, {.building = id}, 4 * city_strength_of(reasoner_.rules[id]));
        }
        return needed;
    }

    void offer_defender(const City& city, Item item, int strength) {
        if (strength <= 0 || view_.price_of(city, item) > gold_) return;
        Score worth = reasoner_.score_from(reasoner_.ai.empire.soldier);
        worth.scale(strength, worth.use(reasoner_.ai.empire.yardstick), "Its strength");
        consider("buy", city.at, order::Buy{city.id, item}, std::move(worth), gold_,
                 reasoner_.say("{} to defend {}", item, city));
    }

    void offer_upgrade(const Unit& unit) {
        const UnitTypeId next = view_.upgrade_of(unit.type);
        if (!next || !view_.knows(reasoner_.rules[next].tech) ||
            reasoner_.known.ground(unit.at).owner != unit.owner)
            return;
        const ResourceId needed = reasoner_.rules[next].resource;
        if (needed && needed != reasoner_.type_of(unit).resource && view_.spare(needed) < 1) return;
        Score worth = reasoner_.score_from(reasoner_.ai.empire.soldier);
        if (unit.role == Role::garrison) worth.scale(1, 4, "A garrison");
        consider("upgrade", unit.at, order::Upgrade{unit.id}, std::move(worth), gold_,
                 reasoner_.say("{} to {}", unit, next));
    }

    /// Buying is most useful where building would take longest.
    void offer_item(const City& city) {
        if (!item_in_hand(city)) return;
        const Item item = *item_in_hand(city);
        const int left = view_.cost_left(city, item);
        if (left * reasoner_.rules.cities.buy_percent / 100 > gold_ || left < 3 * city.size + 10)
            return;
        if (item.building &&
            (reasoner_.rules[item.building].wonder || reasoner_.rules[item.building].wins))
            return;
        Score worth = reasoner_.blank_score();
        worth.add(left * 10 / (5 + city.size), "Saves {} production at size {}", left, city.size);
        consider("buy", city.at, order::Buy{city.id, item}, std::move(worth), gold_,
                 reasoner_.say("{} in {}", item, city));
    }

    /// With gold to spare, one city each turn may buy what it would build next.
    void offer_extra() {
        const std::vector<CityId>& cities = view_.holdings().cities;
        if (cities.empty() || gold_ < reasoner_.ai.empire.windfall) return;
        const City& city = view_[cities[static_cast<std::size_t>(view_.turn()) % cities.size()]];
        const Options wishes = production_options(reasoner_, city);
        const auto best = std::ranges::max_element(wishes, {}, &Option::score);
        if (best == wishes.end() || best->score < indifference) return;
        const Item item = item_of(*best);
        Score worth = reasoner_.blank_score();
        worth.append(*best);
        consider("buy", city.at, order::Buy{city.id, item}, std::move(worth), gold_,
                 reasoner_.say("{} in {}", item, city));
    }

    /// Whether the luxury is already improved, or lies in the empire's land waiting for a worker.
    bool has_or_owns(ResourceId luxury) const {
        const auto is_ours = [&](Tile tile) {
            const Ground ground = reasoner_.ground_in_sight(tile);
            return ground.resource == luxury && ground.owner == view_.player();
        };
        return view_.holdings().resources[luxury.index()] > 0 ||
               std::ranges::any_of(view_.cities(), [&](const City& city) {
                   return std::ranges::any_of(
                       view_.grid().within(city.at, reasoner_.rules.cities.work_radius), is_ours);
               });
    }

    /// A luxury that the empire lacks, or a tile that beats the poorest that the city works.
    void offer_land(const City& city) {
        const EmpireWeights& weights = reasoner_.ai.empire;
        int poorest = std::numeric_limits<int>::max();
        for (const Tile tile : city.locked)
            poorest = std::min(poorest, worth_of(view_.yields_of(reasoner_.known.ground(tile))));
        for (const Tile tile : view_.grid().within(city.at, reasoner_.rules.cities.work_radius)) {
            if (reasoner_.known.footing(tile).owner || !reasoner_.known.sees(tile)) continue;
            const Ground ground = reasoner_.known.ground(tile);
            const order::BuyTile order{city.id, tile};
            if (ground.resource && reasoner_.rules[ground.resource].kind == ResourceKind::luxury &&
                !has_or_owns(ground.resource)) {
                consider("buy_tile", tile, order,
                         reasoner_.score_from(weights.worker).halved("A luxury"), gold_,
                         reasoner_.say("{} at {}", ground.resource, tile));
            } else if (const int gain = worth_of(view_.yields_of(ground)) - poorest;
                       gain >= weights.tile_gain) {
                Score worth = reasoner_.blank_score();
                worth.add(std::int64_t{gain} * worth.use(weights.yardstick),
                          "A gain of {} on its poorest tile", gain);
                consider("buy_tile", tile, order, std::move(worth), gold_,
                         reasoner_.say("{} for {}", tile, city));
            }
        }
    }

    /// A gift buys a favour with some turns to spare, or renews one that is about to lapse.
    void offer_gifts() {
        const int margin = reasoner_.ai.city_states.margin;
        std::optional<Appraisal> appraisal;
        for (const CityStateTie& tie : view_.me().abroad.city_states) {
            if (!reasoner_.is_due(reasoner_.ai.empire.review_turns, tie.with.index()) ||
                view_.is_enemy(tie.with) || !view_.is_alive(tie.with))
                continue;
            for (const Favour favour : {Favour::friendly, Favour::allied}) {
                const int least = reasoner_.rules.influence.gold_per_point;
                const bool safe =
                    favour < tie.favour ||
                    (favour == tie.favour && view_.gold_for(tie, favour, margin / 3) == least);
                const int gold = view_.gold_for(tie, favour, margin);
                // An ally that it has not met has an influence that it cannot know.
                const bool blind = favour > tie.favour && view_.gold_for(tie, favour) == least;
                if (safe || blind || gold > gold_) continue;
                if (!appraisal) appraisal.emplace(reasoner_);
                consider("give_gold", {}, order::GiveGold{tie.with, gold},
                         worth_of_favour(reasoner_, *appraisal, tie, favour), gold_,
                         reasoner_.say("to be {} with {}", key_of(favour), tie.with));
            }
        }
    }

    void offer_missionary() {
        const Player& me = view_.me();
        const auto unconverted = [&](const City& city) {
            return city.religion != me.religion && !city.holy;
        };
        if (me.religion.empty() || std::ranges::none_of(view_.cities(), unconverted)) return;
        for (const UnitTypeId id : reasoner_.rules.units.ids()) {
            const UnitType& type = reasoner_.rules[id];
            if (type.faith_cost == 0 || type.faith_cost > me.faith ||
                !type.can(Ability::spread_religion))
                continue;
            if (std::ranges::count(view_.units(), id, &Unit::type) > 0) continue;
            Score worth = reasoner_.blank_score();
            worth.add(type.faith_cost, "The faith that it costs");
            for (const City& city : view_.cities()) {
                if (city.religion != me.religion) continue;
                consider("buy", city.at, order::Buy{city.id, {id}}, worth, me.faith,
                         reasoner_.say("{} in {}, with faith,", id, city));
            }
        }
    }

    const Reasoner& reasoner_;
    const PlayerView& view_;
    int gold_;
    Options options_;
};

/// A treasury that will be empty this turn sells a building that is worth less than its upkeep.
Options sell_off(const Reasoner& reasoner) {
    const PlayerView& view = reasoner.view;
    if (reasoner.rules.economy.sale_percent == 0 ||
        view.me().gold >= std::ssize(view.holdings().units) ||
        !reasoner.is_due(reasoner.ai.empire.audit_turns))
        return {};
    const Appraisal appraisal(reasoner);
    Options options;
    if (!appraisal.is_going_broke()) return options;
    for (const City& city : view.cities()) {
        const CityAccount account = appraisal.account_of(city);
        for (const BuildingId id : city.buildings) {
            const Building& building = reasoner.rules[id];
            const order::SellBuilding sale{city.id, id};
            if (!view.check(sale) || !building.specialists.empty() ||
                aims_of(view).buildings.contains(id))
                continue;
            Score gain = reasoner.blank_score();
            gain.add(std::int64_t{building.upkeep} * appraisal.of(Stat::gold, gain), "Its upkeep");
            gain.add(-gain.use(appraisal.of(building.effects, &account)), "What it gives");
            if (gain.total() <= 0) continue;
            gain.rank(100);
            options.push_back(scored("sell_building", gain,
                                     reasoner.say("{} in {} costs more than it gives", id, city),
                                     city.at, {sale}));
        }
    }
    return options;
}

/// The rules would disband the dearest units of a bankrupt, so it lets the cheapest go first.
Options retrench(const Reasoner& reasoner) {
    const PlayerView& view = reasoner.view;
    if (view.me().gold >= std::ssize(view.holdings().units) || view.holdings().cities.empty())
        return {};
    std::int64_t payroll = -reasoner.rules.economy.free_units;
    std::vector<const Unit*> paid;
    const Aims aims = aims_of(view);
    for (const Unit& unit : view.units()) {
        const int upkeep = reasoner.type_of(unit).upkeep;
        payroll += upkeep;
        const Operation* operation = reasoner.operation_of(unit.id);
        if (upkeep > 0 && !is_precious(view, unit.id) && !aims.units.contains(unit.type) &&
            !(operation && operations::is_ordered(*operation)))
            paid.push_back(&unit);
    }
    if (payroll <= 0 || paid.empty()) return {};
    const int loss = -view.income(view.ledger(), Yield::gold);
    std::int64_t to_save = std::min<std::int64_t>(payroll, loss - view.me().gold);
    if (to_save <= 0) return {};

    std::vector<std::tuple<bool, int, UnitId>> ranked;
    for (const Unit* unit : paid) {
        const UnitType& type = reasoner.type_of(*unit);
        const bool busy =
            unit->job || !reasoner.enemies_near(unit->at, reasoner.ai.tactics.contact).empty();
        ranked.emplace_back(busy, type.cost / type.upkeep, unit->id);
    }
    std::ranges::sort(ranked);
    Option cuts{"disband", indifference,
                reasoner.say("{} gold cannot bear a loss of {} a turn, so it lets go of",
                             view.me().gold, loss)};
    for (const UnitId id : ranked | std::views::elements<2>) {
        if (to_save <= 0) break;
        cuts.why += reasoner.say("{} {}", cuts.orders.empty() ? "" : ",", view[id]);
        cuts.target = view[id].at;
        cuts.orders.emplace_back(order::Disband{id});
        to_save -= reasoner.type_of(view[id]).upkeep;
    }
    return {std::move(cuts)};
}

}  // namespace

Options spending(const Reasoner& reasoner) {
    return Market(reasoner).options();
}

Options thrift(const Reasoner& reasoner) {
    if (Options sales = sell_off(reasoner); !sales.empty()) return sales;
    if (Options cuts = retrench(reasoner); !cuts.empty()) return cuts;
    const int audit_turns = reasoner.ai.empire.audit_turns;
    if (!reasoner.is_due(audit_turns)) return {};
    const PlayerView& view = reasoner.view;
    const auto is_idle = [&](const Unit& unit) { return reasoner.is_idle_worker(unit); };
    const auto idle_workers = std::ranges::count_if(view.units(), is_idle);
    Options options;
    for (const Unit& unit : view.units()) {
        const UnitType& type = reasoner.type_of(unit);
        const bool spent =
            unit.role == Role::guard && type.unit_class == UnitClass::recon && view.can_embark();
        const bool waiting_settler = type.can(Ability::found_city) &&
                                     !view.holdings().cities.empty() &&
                                     reasoner.is_due(3 * audit_turns);
        const bool useless = unit.stance == Stance::asleep && type.civilian() && !is_idle(unit) &&
                             !type.can(Ability::lead) && !type.can(Ability::hurry_production) &&
                             (!type.can(Ability::found_city) || waiting_settler);
        if (!spent && !useless && !(is_idle(unit) && idle_workers > 1)) continue;
        if (reasoner.operation_of(unit.id) || is_precious(view, unit.id) ||
            aims_of(view).units.contains(unit.type))
            continue;
        options.push_back({"disband",
                           indifference + 1 + type.upkeep,
                           reasoner.say("{} has no work, and costs {} a turn", unit, type.upkeep),
                           unit.at,
                           {order::Disband{unit.id}}});
    }
    return options;
}

}  // namespace hexmarch::empire
