#include "core/sim/orders.h"

#include "core/sim/aftermath.h"
#include "core/sim/diplomacy/city_states.h"
#include "core/sim/diplomacy/diplomacy.h"
#include "core/sim/diplomacy/war.h"
#include "core/sim/economy/cities.h"
#include "core/sim/economy/citizens.h"
#include "core/sim/economy/production.h"
#include "core/sim/economy/research.h"
#include "core/sim/economy/sale.h"
#include "core/sim/map/borders.h"
#include "core/sim/map/discoveries.h"
#include "core/sim/map/movement.h"
#include "core/sim/map/road_to.h"
#include "core/sim/map/swap.h"
#include "core/sim/map/units.h"
#include "core/sim/map/work.h"
#include "core/sim/society/beliefs.h"
#include "core/sim/society/great_people.h"
#include "core/sim/society/society.h"
#include "core/sim/story/choice.h"
#include "core/sim/war/attack.h"
#include "core/sim/war/conquest.h"
#include "core/sim/war/occupation.h"
#include "core/text/refusal_words.h"

namespace hexmarch {
namespace {

/// Whether this is an optional tile that the order leaves empty: Attack's `from` or Assign's
/// `target`.
template <class T>
bool is_left_open(const T& order, std::string_view field) {
    if constexpr (std::same_as<T, order::Attack>) return field == "from" && !order.from;
    if constexpr (std::same_as<T, order::Assign>) return field == "target" && !order.target;
    return false;
}

/// Whether everything that a value names exists, and every unit and city is the player's own.
/// Each order's own check can then take that for granted.
class Vetting {
public:
    Vetting(const Game& game, PlayerId player)
        : state_(game.state()), known_(game, player), player_(player) {}

    bool operator()(UnitId id, const FieldInfo&) const { return owns(state_.units.find(id)); }
    bool operator()(CityId id, const FieldInfo&) const { return owns(state_.cities.find(id)); }
    /// An unexplored tile is accepted even if it is void, since the player cannot know that.
    bool operator()(Tile tile, const FieldInfo&) const {
        return state_.grid().has(tile) && (state_.map.exists(tile) || !known_.has_explored(tile));
    }
    bool operator()(Item item, const FieldInfo& info) const {
        return item.unit ? !item.building && (*this)(item.unit, info)
                         : (*this)(item.building, info);
    }

    template <class T>
    bool operator()(const T& value, const FieldInfo& info) const {
        if constexpr (std::same_as<T, int>) {
            return value >= info.min && value <= info.max;
        } else if constexpr (DescribedEnum<T>) {
            return index_of(value) < enum_values<T>.size();
        } else if constexpr (requires { state_.roster(value); }) {
            return state_.roster(value).has(value);
        } else if constexpr (Described<T>) {
            return faulty_field(value).empty();
        } else if constexpr (is_a<T, std::pair>) {
            return (*this)(value.first, info) && (*this)(value.second, info);
        } else if constexpr (std::ranges::range<T> && !std::same_as<T, std::string>) {
            return std::ranges::all_of(value,
                                       [&](const auto& part) { return (*this)(part, info); });
        } else {
            return true;
        }
    }

    template <Described T>
    std::string_view faulty_field(const T& value) const {
        std::string_view faulty;
        for_each_field<T>([&](const FieldInfo& info, auto member) {
            if (is_left_open(value, info.key)) return;
            if (faulty.empty() && !(*this)(value.*member, info)) faulty = info.key;
        });
        return faulty;
    }

private:
    bool owns(const auto* piece) const { return piece && piece->owner == player_; }

    const GameState& state_;
    Knowledge known_;
    PlayerId player_;
};

template <class T, class... Kinds>
constexpr bool is_any_of = (std::same_as<T, Kinds> || ...);

/// What the kind of player, or the state of a city, rules out before the order is looked at.
template <class T>
Allowed<> is_entitled(const Game& game, PlayerId player) {
    using namespace order;
    if (!game.kind_of(player).realm &&
        !is_any_of<T, Move, Attack, Pillage, Hold, Disband, Choose>) {
        return refuse(RefusalCode::not_for_barbarians);
    }
    if (is_any_of<T, Propose, DeclareWar, AdoptPolicy, AdoptBelief, GiveGold, GiveUnit, Protect> &&
        !game.is_major(player)) {
        return refuse(RefusalCode::not_for_city_states);
    }
    return {};
}

template <class T>
Allowed<> is_obeyed(const Game& game, const T& given) {
    using namespace order;
    constexpr bool trades = is_any_of<T, Buy, BuyTile, SellBuilding>;
    if constexpr (trades || is_any_of<T, SetQueue, SetFocus, LockTile, SetSpecialists>) {
        const City& city = game[given.city];
        if (city.puppet) return refuse(RefusalCode::puppet_city, {.city = city.id});
        if (trades && is_resisting(game, city)) {
            return refuse(RefusalCode::city_resists,
                          {.city = city.id, .limit = city.resists_until});
        }
    }
    return {};
}

/// Holding, assigning and moving to an empty tile, which are most orders, take nothing from anyone.
template <class T>
bool is_harmless(const Game& game, const T& given) {
    if constexpr (std::same_as<T, order::Move>) return game.at(given.to) == Occupants();
    return is_any_of<T, order::Hold, order::Assign>;
}

template <class T>
void obey(Game& game, PlayerId player, const T& given, const Plan& plan) {
    const Occasion occasion{game.living_teams(), player, std::same_as<T, order::Attack>,
                            is_harmless(game, given)};
    carry_out(game, player, given, plan);
    find_natural_wonders(game, player);
    greet_city_states(game, player);
    if (!occasion.harmless || !game.state().story.empty()) run_aftermath(game, occasion);
}

void obey(Game& game, PlayerId player, const order::Choose& given, const Plan&) {
    settle_choice(game, player, given.option);
}

}  // namespace

Allowed<Plan> plan_order(const Game& game, PlayerId player, const Order& order) {
    if (!game.state().players.has(player)) return refuse(RefusalCode::no_such_player);
    return std::visit(
        [&]<class T>(const T& given) -> Allowed<Plan> {
            if (auto entitled = is_entitled<T>(game, player); !entitled) return failure(entitled);
            const std::string_view field = Vetting(game, player).faulty_field(given);
            if (!field.empty()) {
                return refuse(RefusalCode::bad_field, {.field = field, .order_type = T::kind});
            }
            if (auto obeyed = is_obeyed(game, given); !obeyed) return failure(obeyed);
            return check(game, player, given);
        },
        order);
}

Result<Plan> check_order(const Game& game, PlayerId player, const Order& order) {
    return in_words(game.state(), plan_order(game, player, order));
}

Result<> give_order(Game& game, PlayerId player, const Order& order) {
    const Header& header = game.state().header;
    const bool may_act = header.active == player || std::holds_alternative<order::Answer>(order);
    if (!header.in_turn || !may_act) return refuse("it is not this player's turn");
    const Result<Plan> plan = check_order(game, player, order);
    if (!plan) return failure(plan);

    std::visit([&](const auto& given) { obey(game, player, given, *plan); }, order);
    return {};
}

}  // namespace hexmarch
