#include "core/ai/empire.h"

namespace hexmarch::empire {
namespace {

constexpr int review_turns = 4;

/// Gathers the things that gold or faith could buy now.
class Market {
public:
    explicit Market(const Reasoner& reasoner)
        : reasoner_(reasoner),
          view_(reasoner.view),
          gold_(view_.me().gold - reasoner.ai.empire.reserve) {}

    Options options() && {
        offer_missionary();
        if (gold_ <= 0) return std::move(options_);
        for (const Unit& unit : view_.units()) offer_upgrade(unit);
        for (const City& city : view_.cities()) {
            offer_item(city);
            if (reasoner_.is_due(review_turns, city.id.index())) offer_luxury(city);
        }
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

    void offer_upgrade(const Unit& unit) {
        const UnitTypeId next = reasoner_.type_of(unit).upgrade;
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
        constexpr int small_item = 40;
        const std::vector<CityId>& cities = view_.holdings().cities;
        if (cities.empty() || gold_ < small_item * reasoner_.rules.cities.buy_percent / 100) return;
        const City& city = view_[cities[static_cast<std::size_t>(view_.turn()) % cities.size()]];
        const Options wishes = production_options(reasoner_, city);
        const auto best = std::ranges::max_element(wishes, {}, &Option::score);
        if (best == wishes.end() || best->score < indifference) return;
        const Item item = std::get<order::SetQueue>(best->orders.front()).items.front();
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

    void offer_luxury(const City& city) {
        for (const Tile tile : view_.grid().within(city.at, reasoner_.rules.cities.work_radius)) {
            const Ground ground = reasoner_.ground_in_sight(tile);
            if (ground.owner || !ground.resource ||
                reasoner_.rules[ground.resource].kind != ResourceKind::luxury ||
                has_or_owns(ground.resource)) {
                continue;
            }
            consider("buy_tile", tile, order::BuyTile{city.id, tile},
                     reasoner_.score_from(reasoner_.ai.empire.worker).halved("A luxury"), gold_,
                     reasoner_.say("{} at {}", ground.resource, tile));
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

}  // namespace

Options spending(const Reasoner& reasoner) {
    return Market(reasoner).options();
}

Options focus(const Reasoner& reasoner) {
    if (!reasoner.is_due(review_turns) || reasoner.view.holdings().cities.empty()) return {};
    const int happiness = reasoner.view.happiness();
    const int gold = reasoner.view.me().gold;
    const auto all_on = [&](Focus focus, int score, std::string why) {
        Option option{std::string(key_of(focus)), score, std::move(why)};
        for (const City& city : reasoner.view.cities()) {
            if (city.focus != focus) option.orders.emplace_back(order::SetFocus{city.id, focus});
        }
        return option;
    };
    Options options{
        all_on(Focus::balanced, indifference, reasoner.say("the cities grow and build alike")),
        all_on(Focus::production, happiness < 0 ? indifference + 100 : 1,
               reasoner.say("happiness is {}, so the cities {}", happiness,
                            happiness < 0 ? "barely grow" : "can still grow")),
        all_on(Focus::gold, gold == 0 ? indifference + 200 : 1,
               gold == 0 ? reasoner.say("the treasury is empty")
                         : reasoner.say("the treasury still holds {}", gold))};
    return std::ranges::max_element(options, {}, &Option::score)->orders.empty() ? Options()
                                                                                 : options;
}

Options thrift(const Reasoner& reasoner) {
    constexpr int audit_turns = 6;
    if (!reasoner.is_due(audit_turns)) return {};
    const PlayerView& view = reasoner.view;
    const auto is_idle = [&](const Unit& unit) { return reasoner.is_idle_worker(unit); };
    const auto idle_workers = std::ranges::count_if(view.units(), is_idle);
    Options options;
    for (const Unit& unit : view.units()) {
        const UnitType& type = reasoner.type_of(unit);
        const bool spent =
            unit.role == Role::guard && type.unit_class == UnitClass::recon && view.can_embark();
        const bool useless = unit.stance == Stance::asleep && reasoner.is_due(4 * audit_turns) &&
                             !type.great && !is_idle(unit) && type.civilian() &&
                             !type.can(Ability::found_city);
        if (!spent && !useless && !(is_idle(unit) && idle_workers > 1)) continue;
        options.push_back({"disband",
                           indifference + 1 + type.upkeep,
                           reasoner.say("{} has no work, and costs {} a turn", unit, type.upkeep),
                           unit.at,
                           {order::Disband{unit.id}}});
    }
    return options;
}

}  // namespace hexmarch::empire
