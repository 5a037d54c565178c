#include "core/view/seat_realm.h"

#include <boost/algorithm/string/replace.hpp>

#include "core/base/text.h"
#include "core/sim/economy/sale.h"
#include "core/sim/society/discontent.h"
#include "core/text/markup.h"

namespace hexmarch {
namespace {

std::string outlook_words(const DiscontentReport& report) {
    constexpr std::array steps{"Grows restless", "Falls into unrest", "Revolts"};
    if (report.turns) {
        return fmt::format("{} in {}", steps.at(index_of(report.mood)),
                           counted(*report.turns, "turn"));
    }
    if (report.discontent == 0) return "Content";
    return report.rate.value < 0 ? "Calming down" : "Neither better nor worse";
}

std::string unrest_words(const UnrestRules& rules) {
    return fmt::format(
        "At {} discontent a city grows restless. At {} it falls into unrest, and loses {}% of all "
        "but its food. At {} rebels rise, or it breaks away.",
        rules.restless_at, rules.unrest_at, rules.yield_penalty, max_discontent);
}

/// A decree does not remember whom and where it was about.
std::string without_names(std::string text) {
    boost::replace_all(text, "{ruler}", "the ruler");
    boost::replace_all(text, "{heir}", "the heir");
    boost::replace_all(text, "{city}", "the city");
    return markup_plain(text);
}

}  // namespace

std::optional<DiscontentReport> discontent_of(const SeatView& view, const City& own) {
    if (!view.rules().unrest.enabled) return {};
    DiscontentReport report{.city = own.id,
                            .mood = own.mood,
                            .discontent = own.discontent,
                            .meaning = unrest_words(view.rules().unrest)};
    const int rate = discontent_rate(view.game(), own, &report.rate);
    report.turns = turns_to_next_step(view.game(), own, rate);
    report.outlook = outlook_words(report);
    return report;
}

std::vector<DiscontentReport> troubled_cities(const SeatView& view) {
    std::vector<DiscontentReport> troubled;
    for (const City& own : view.cities()) {
        std::optional<DiscontentReport> report = discontent_of(view, own);
        if (report && (report->mood != Mood::calm || report->turns))
            troubled.push_back(*std::move(report));
    }
    std::ranges::stable_sort(troubled, std::greater(), [](const DiscontentReport& each) {
        return std::pair(each.mood, each.discontent);
    });
    return troubled;
}

int turns_of_resistance(const SeatView& view, const City& own) {
    return std::max(0, own.resists_until - view.turn());
}

std::optional<Breakdown> sale_of(const SeatView& view, const City& own, BuildingId building) {
    const Allowed<Plan> plan =
        check(view.game(), view.player(), order::SellBuilding{own.id, building});
    if (!plan && plan.error().code == RefusalCode::cannot_sell) return {};
    Breakdown price;
    sale_price(view.game(), building, &price);
    return price;
}

std::vector<DecreeReport> decrees_in_force(const SeatView& view) {
    std::vector<DecreeReport> all;
    for (const Decree& decree : view.me().court.decrees) {
        const Dilemma& dilemma = view.rules()[decree.dilemma];
        if (decree.option >= std::ssize(dilemma.options)) continue;
        const DilemmaOption& taken = dilemma.options[static_cast<std::size_t>(decree.option)];
        Effects lasting;
        std::ranges::remove_copy_if(taken.effects, std::back_inserter(lasting), is_gift,
                                    &Effect::stat);
        all.push_back({dilemma.name, without_names(taken.text), facts_of(view.rules(), lasting),
                       decree.until, decree.until - view.turn()});
    }
    std::ranges::stable_sort(all, {}, &DecreeReport::until);
    return all;
}

}  // namespace hexmarch
