#include "editor/play/client/captions.h"

#include "core/base/text.h"
#include "core/text/calendar_words.h"
#include "editor/kit/entry_icons.h"
#include "editor/kit/text.h"

namespace hexmarch::play {

QString iconName(const Effects& effects, const QString& otherwise) {
    if (effects.empty()) return otherwise;
    const Stat stat = effects.front().stat;
    if (stat <= Stat::tile_faith) {
        return qs(key_of(enum_values<Yield>[index_of(stat) % enum_values<Yield>.size()]));
    }
    switch (stat) {
        case Stat::growth:
        case Stat::food_kept: return "food";
        case Stat::build_speed: return "production";
        case Stat::city_attack:
        case Stat::city_strength: return "fortify";
        case Stat::strength: return "strength";
        case Stat::experience:
        case Stat::new_unit_experience: return "promote";
        case Stat::upgrade_cost: return "upgrade";
        case Stat::free_units: return "people";
        case Stat::happiness:
        case Stat::citizen_unhappiness: return "happiness";
        default: return otherwise;
    }
}

QString iconName(const Ruleset& rules, Item item) {
    if (item.unit) return hexmarch::iconName(rules[item.unit]);
    const Building& building = rules[item.building];
    if (building.icon) return hexmarch::iconName(building.icon);
    if (building.wins) return "victory";
    if (building.wonder) return "wonder";
    return iconName(building.effects, "building");
}

QString iconName(const Ruleset& rules, ImprovementId improvement) {
    if (improvement == rules.road) return "road";
    return hexmarch::iconName(rules[improvement].icon,
                              "improvement-" + qs(key_of(rules[improvement].model)));
}

QString turnsText(std::optional<int> turns) {
    return turns ? qs(counted(*turns, "turn")) : tr("never");
}

QString turnText(const SeatView& view, int turn) {
    return qs(turn_words(view.board().header.calendar, turn));
}

QString unitText(const SeatView& view, const Unit& unit) {
    const std::string type = view.name(unit.type);
    return qs(unit.name.empty() ? type : fmt::format("{} ({})", unit.name, type));
}

QString movesText(const SeatView& view, const Unit& own) {
    constexpr std::array parts{"", "⅙", "⅓", "½", "⅔", "⅚"};
    const int sixths = view.moves_left(own);
    const QString part = parts[static_cast<std::size_t>(sixths % move_scale)];
    const QString whole =
        sixths < move_scale && !part.isEmpty() ? QString() : QString::number(sixths / move_scale);
    return whole + part + '/' + QString::number(view.moves_per_turn(own));
}

QString activityText(const SeatView& view, const Unit& own) {
    if (own.road_to) return tr("Laying a road");
    if (own.job) {
        const Allowed<Plan> work = view.check(order::Build{own.id, own.job});
        return qs(view.name(own.job)) + (work ? ", " + turnsText(work->turns) : QString());
    }
    if (own.role != Role::none)
        return own.role == Role::explorer ? tr("Exploring") : tr("Automated");
    if (own.destination) return tr("On its way");
    return own.stance == Stance::ready ? QString() : titled(key_of(own.stance));
}

int wholeStrength(const SeatView& view, const City& seen) {
    return qRound(view.strength_of(seen) / 100.0);
}

QString dealText(const SeatView& view, const Deal& deal) {
    const Terms terms{.give = {.gold_per_turn = deal.gold_per_turn, .resources = deal.resources}};
    return qs(view.describe(deal.from, deal.to, terms));
}

QString signedText(std::int64_t number) {
    return (number < 0 ? "−" : "+") + QString::number(std::abs(number));
}

QString victoryName(Victory victory) {
    return titled(key_of(victory));
}

QString figureText(const Breakdown& figure) {
    QStringList terms{
        QString("%1: %2").arg(qs(figure.label), qs(figure.value_text()).replace('-', "−"))};
    for (const Breakdown& row : figure.rows) {
        terms << QString("%1%2  %3")
                     .arg(row.value < 0 ? "" : "+", qs(row.value_text()).replace('-', "−"),
                          qs(row.label));
    }
    return terms.join('\n');
}

QString lines(const Facts& facts) {
    return qs(fmt::format("{}", fmt::join(facts, "\n")));
}

std::vector<Chip> chipsOf(const Yields& yields) {
    std::vector<Chip> chips;
    for (const Yield yield : enum_values<Yield>) {
        if (yields[yield] != 0)
            chips.push_back({qs(key_of(yield)), QString::number(yields[yield])});
    }
    return chips;
}

double share(std::int64_t part, std::int64_t whole) {
    return whole > 0 ? static_cast<double>(part) / static_cast<double>(whole) : 0;
}

}  // namespace hexmarch::play
