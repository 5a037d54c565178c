// Which tiles and specialists' places each city's citizens take.

#include <fmt/ranges.h>

#include "core/ai/aims.h"
#include "core/ai/appraisal.h"
#include "core/ai/empire.h"
#include "core/ai/operations/force.h"

namespace hexmarch::empire {
namespace {

/// A place for one citizen: a tile, or a specialist's.
struct Workplace {
    Tile tile;
    SpecialistId specialist;
    int food = 0;
    std::int64_t worth = 0;  ///< Of all but the food.
    bool is_new = true;      ///< It is not a tile that the city has locked.
    std::uint64_t lot = 0;
};
using Workplaces = boost::container::small_vector<Workplace, 40>;

/// What a city is to put first.
struct Priority {
    std::string_view cause;
    int surplus = 0;  ///< The food that it should have to spare.
    int food_percent = 100;
    int production_percent = 100;
};

class Governor {
public:
    explicit Governor(const Reasoner& reasoner)
        : reasoner_(reasoner),
          view_(reasoner.view),
          weights_(reasoner.ai.citizens),
          appraisal_(reasoner),
          must_grow_(aims_of(view_).growth) {
        Score unread;
        for (const Yield yield : enum_values<Yield>)
            points_[yield] = appraisal_.of(enum_values<Stat>[index_of(yield)], unread);
    }

    Options options() && {
        for (const City& city : view_.cities()) {
            if (!city.puppet) govern(appraisal_.account_of(city));
        }
        if (option_.orders.empty()) return {};
        option_.why = fmt::format("{}", fmt::join(notes_, "; "));
        return {std::move(option_)};
    }

private:
    Priority priority_of(const City& city) const {
        const std::optional<Item> item = item_in_hand(city);
        const auto hasten = [&](std::string_view cause) {
            return Priority{cause, 0, weights_.idle_food_percent, weights_.haste_percent};
        };
        if (item && item->building && reasoner_.rules[item->building].wins)
            return hasten("its project wins the game");
        if (const Operation* defence =
                operations::find_running(reasoner_, OperationKind::defend, city.at);
            defence && operations::shortfall_of(reasoner_, *defence) > 0)
            return hasten("an army threatens it");
        if (item && item->unit && reasoner_.rules[item->unit].can(Ability::found_city))
            return {"it does not grow while it raises a settler", 0, 0, weights_.haste_percent};
        if (appraisal_.happiness < 0 && !must_grow_)
            return {"unhappy cities barely grow", 0, weights_.idle_food_percent};
        const int surplus = weights_.surplus + weighted(city.size, weights_.surplus_percent);
        return must_grow_ ? Priority{"an objective asks for large cities", 2 * surplus}
                          : Priority{"it has room to grow", surplus};
    }

    std::int64_t worth_without_food(const Yields& yields, const Priority& priority) const {
        std::int64_t worth = 0;
        for (const Yield yield : enum_values<Yield>) {
            const int percent = yield == Yield::food         ? 0
                                : yield == Yield::production ? priority.production_percent
                                                             : 100;
            worth += std::int64_t{weighted(yields[yield], points_[yield], 1)} * percent / 100;
        }
        return worth;
    }

    Workplaces workplaces_of(const City& city, const CityTiles& land,
                             const Priority& priority) const {
        Workplaces places;
        for (const Tile tile : view_.land_of(city)) {
            const Yields yields = land.yields(tile);
            places.push_back({tile,
                              {},
                              yields.food,
                              worth_without_food(yields, priority),
                              std::ranges::count(city.locked, tile) == 0,
                              mix(tie_key_, tile.index())});
        }
        for (const SpecialistId id : reasoner_.rules.specialists.ids()) {
            const int count =
                city.size < weights_.specialist_size ? 0 : view_.specialist_places(city, id);
            if (count == 0) continue;
            const Yields& yields = reasoner_.rules[id].yields;
            places.insert(places.end(), static_cast<std::size_t>(count),
                          {{},
                           id,
                           yields.food,
                           worth_without_food(yields, priority) + appraisal_.points_of(id)});
        }
        return places;
    }

    /// The best places, with food counted for more and more until there is enough of it.
    Workplaces choose(const City& city, const CityAccount& account,
                      const Priority& priority) const {
        const CityTiles land = view_.tiles_of(city);
        Workplaces places = workplaces_of(city, land, priority);
        const auto taken = std::min<std::ptrdiff_t>(city.size, std::ssize(places));
        std::int64_t other_food =
            account.yields.food - std::int64_t{city.size} * reasoner_.rules.cities.food_per_citizen;
        for (const Tile tile : account.citizens.tiles)
            other_food -= tile == city.at ? 0 : land.yields(tile).food;

        std::int64_t point = weighted(points_.food, priority.food_percent);
        for (int round = 0;;
             ++round, point = std::max<std::int64_t>(points_.food / 2 + 1, point * 3 / 2)) {
            // Of equal tiles it keeps those that it has, and chance decides between the rest.
            std::ranges::sort(places, {}, [&](const Workplace& place) {
                return std::tuple(-place.worth - place.food * point, place.is_new, place.specialist,
                                  place.lot);
            });
            std::int64_t surplus = other_food;
            for (const Workplace& place : places | std::views::take(taken)) surplus += place.food;
            const bool dear = round >= weights_.food_rounds;
            if (surplus >= (dear ? 0 : priority.surplus) || round > weights_.food_rounds + 6) break;
        }
        places.resize(static_cast<std::size_t>(taken));
        return places;
    }

    void govern(const CityAccount& account) {
        const City& city = appraisal_.city_of(account);
        const Priority priority = priority_of(city);
        const Workplaces chosen = choose(city, account, priority);

        std::vector<Order>& orders = option_.orders;
        const std::size_t before = orders.size();
        for (const Tile tile : city.locked) {
            if (std::ranges::count(chosen, tile, &Workplace::tile) == 0)
                orders.emplace_back(order::LockTile{city.id, tile, true});
        }
        for (const Workplace& place : chosen) {
            if (place.tile && std::ranges::count(city.locked, place.tile) == 0)
                orders.emplace_back(order::LockTile{city.id, place.tile});
        }
        for (const SpecialistId id : reasoner_.rules.specialists.ids()) {
            const auto count =
                static_cast<int>(std::ranges::count(chosen, id, &Workplace::specialist));
            if (count != value_at(city.specialists, id))
                orders.emplace_back(order::SetSpecialists{city.id, id, count});
        }
        if (orders.size() > before && reasoner_.explains())
            notes_.push_back(reasoner_.say("{} aims at {} spare food, as {}", city,
                                           priority.surplus, priority.cause));
    }

    const Reasoner& reasoner_;
    const PlayerView& view_;
    const CitizenWeights& weights_;
    const Appraisal appraisal_;
    const bool must_grow_;
    const std::uint64_t tie_key_ = view_.tie_key();
    Yields points_;  ///< The worth of one of each yield.
    Option option_{"citizens", indifference};
    std::vector<std::string> notes_;
};

}  // namespace

Options focus(const Reasoner& reasoner) {
    if (!reasoner.is_due(reasoner.ai.empire.review_turns) ||
        reasoner.view.holdings().cities.empty())
        return {};
    for (const City& city : reasoner.view.cities()) {
        if (!city.puppet || reasoner.view.turn() < city.resists_until) continue;
        // The foreign people of a city of this size would cost at most so much.
        const int cost = weighted(city.size, reasoner.rules.people.foreign_culture_percent);
        if (const int spare = reasoner.view.happiness();
            spare - cost >= reasoner.ai.society.puppet_below) {
            return {{"annex",
                     indifference,
                     reasoner.say("a happiness of {} can bear {}", spare, city),
                     city.at,
                     {order::Annex{city.id}}}};
        }
    }
    return Governor(reasoner).options();
}

}  // namespace hexmarch::empire
