// What each city's citizens work at: its focus, and its specialists.

#include <fmt/ranges.h>

#include "core/ai/aims.h"
#include "core/ai/appraisal.h"
#include "core/ai/empire.h"
#include "core/ai/operations/force.h"

namespace hexmarch::empire {
namespace {

class Governor {
public:
    explicit Governor(const Reasoner& reasoner)
        : reasoner_(reasoner),
          view_(reasoner.view),
          appraisal_(reasoner),
          must_grow_(aims_of(view_).growth) {}

    Options options() && {
        for (const CityAccount& account : appraisal_.ledger.cities) {
            const City& city = appraisal_.city_of(account);
            const auto [focus, cause] = focus_for(city);
            if (focus != city.focus) {
                option_.orders.emplace_back(order::SetFocus{city.id, focus});
                note(reasoner_.say("{} turns to {}, as {}", city, key_of(focus), cause));
            }
            staff(city, account, focus);
        }
        if (option_.orders.empty()) return {};
        option_.why = fmt::format("{}", fmt::join(notes_, "; "));
        return {std::move(option_)};
    }

private:
    void note(std::string words) {
        if (reasoner_.explains()) notes_.push_back(std::move(words));
    }

    std::pair<Focus, std::string_view> focus_for(const City& city) const {
        const std::optional<Item> item = item_in_hand(city);
        if (item && item->building && reasoner_.rules[item->building].wins)
            return {Focus::production, "its project wins the game"};
        if (operations::find_running(reasoner_, OperationKind::defend, city.at))
            return {Focus::production, "an army threatens it"};
        if (view_.me().gold == 0 && appraisal_.gold_income < 0)
            return {Focus::gold, "the treasury is empty"};
        if (item && item->unit && reasoner_.rules[item->unit].can(Ability::found_city))
            return {Focus::production, "it does not grow while it raises a settler"};
        if (must_grow_) return {Focus::food, "an objective asks for large cities"};
        if (appraisal_.ledger.happiness < 0)
            return {Focus::production, "unhappy cities barely grow"};
        if (city.size < reasoner_.ai.empire.young_size) return {Focus::food, "it is small"};
        return {Focus::balanced, "it can both grow and build"};
    }

    int worth(const Yields& yields) const {
        Score unread;
        std::int64_t sum = 0;
        for (const Yield yield : enum_values<Yield>) {
            const int point = appraisal_.of(enum_values<Stat>[index_of(yield)], unread);
            sum += std::int64_t{yields[yield]} * point /
                   (yield == Yield::food && appraisal_.ledger.happiness < 0 ? 3 : 1);
        }
        return bounded(sum);
    }

    /// Moves at most one citizen between the land and each kind of specialist.
    void staff(const City& city, const CityAccount& account, Focus focus) {
        std::optional<Yields> poorest;
        int food = -city.size * reasoner_.rules.cities.food_per_citizen + account.yields.food;
        for (const SpecialistId id : reasoner_.rules.specialists.ids()) {
            const int places = view_.specialist_places(city, id);
            const int ordered = value_at(city.specialists, id);
            if (places == 0 && ordered == 0) continue;
            if (!poorest) poorest = poorest_tile(city, account);

            const int its =
                bounded(std::int64_t{worth(reasoner_.rules[id].yields)} + appraisal_.points_of(id));
            const bool hurried = focus == Focus::production && appraisal_.ledger.happiness >= 0;
            const bool pays = !hurried && its > worth(*poorest) &&
                              city.size >= reasoner_.ai.empire.specialist_size;
            int count = std::min(ordered, places);
            if (pays && count < places && food >= poorest->food) {
                ++count;
                food -= poorest->food;
            } else if (count > 0 && (food < 0 || hurried || 2 * its < worth(*poorest))) {
                --count;
            }
            if (count == ordered) continue;
            option_.orders.emplace_back(order::SetSpecialists{city.id, id, count});
            note(reasoner_.say("{} keeps {} as {}, worth {} against {} for its poorest tile", city,
                               count, reasoner_.rules[id].name, its, worth(*poorest)));
        }
    }

    Yields poorest_tile(const City& city, const CityAccount& account) const {
        std::optional<Yields> poorest;
        for (const Tile tile : account.citizens.tiles) {
            if (tile == city.at) continue;
            const Yields yields = view_.yields_of(city, tile);
            if (!poorest || worth(yields) < worth(*poorest)) poorest = yields;
        }
        return poorest.value_or(Yields());
    }

    const Reasoner& reasoner_;
    const PlayerView& view_;
    const Appraisal appraisal_;
    const bool must_grow_;
    Option option_{"citizens", indifference};
    std::vector<std::string> notes_;
};

}  // namespace

Options focus(const Reasoner& reasoner) {
    if (!reasoner.is_due(reasoner.ai.empire.review_turns) ||
        reasoner.view.holdings().cities.empty())
        return {};
    return Governor(reasoner).options();
}

}  // namespace hexmarch::empire
