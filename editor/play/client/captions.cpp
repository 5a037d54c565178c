#include "editor/play/client/captions.h"

#include "core/base/text.h"
#include "core/text/calendar_words.h"
#include "editor/kit/entry_icons.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"
#include "editor/play/client/play_controller.h"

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

QString turnsText(std::optional<int> turns) {
    return turns ? qs(counted(*turns, "turn")) : PlayController::tr("never");
}

QString turnText(const SeatView& view, int turn) {
    return qs(turn_words(view.board().header.calendar, turn));
}

QString unitText(const SeatView& view, const Unit& unit) {
    const std::string type = view.name(unit.type);
    return qs(unit.name.empty() ? type : fmt::format("{} ({})", unit.name, type));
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
