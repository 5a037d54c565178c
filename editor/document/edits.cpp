#include "editor/document/edits.h"

#include <QHash>
#include <QStringList>

#include "core/base/text.h"
#include "editor/kit/text.h"

namespace hexmarch {

QString casualtyList(const std::vector<Casualty>& removed) {
    constexpr int most_named = 14;
    QStringList names;
    QHash<QString, int> counts;
    for (const Casualty& casualty : removed) {
        if (++counts[qs(casualty.what)] == 1) names << qs(casualty.what);
    }
    QStringList shown = names.mid(0, most_named);
    for (QString& name : shown) {
        if (const int count = counts[name]; count > 1) name += QString(" ×%1").arg(count);
    }
    if (names.size() > most_named) shown << QString("and %1 more").arg(names.size() - most_named);
    return shown.join(", ");
}

QString removalForecast(const std::vector<Casualty>& removed) {
    return removed.empty() ? QString() : "This removes: " + casualtyList(removed);
}

std::vector<Unit> unitsOn(const GameState& state, Tile tile) {
    std::vector<Unit> found;
    for (const Unit& unit : state.units) {
        if (unit.at != tile) continue;
        found.insert((*state.rules)[unit.type].civilian() ? found.end() : found.begin(), unit);
    }
    return found;
}

const City* cityOn(const GameState& state, Tile tile) {
    const auto found = std::ranges::find(state.cities, tile, &City::at);
    return found == state.cities.end() ? nullptr : &*found;
}

const Camp* campOn(const GameState& state, Tile tile) {
    const auto found = std::ranges::find(state.camps, tile, &Camp::at);
    return found == state.camps.end() ? nullptr : &*found;
}

const MapLabel* labelOn(const GameState& state, Tile tile) {
    const auto found = std::ranges::find(state.labels, tile, &MapLabel::at);
    return found == state.labels.end() ? nullptr : &*found;
}

QString describeTile(const GameState& state, Tile tile) {
    if (!state.grid().has(tile)) return {};
    const QString place = qs(state.grid().label(tile)) + "  ";
    if (!state.map.exists(tile)) return place + "Void";

    const Ground ground = state.map.ground(tile);
    const auto ruined = [](bool pillaged) { return QString(pillaged ? " (pillaged)" : ""); };
    QStringList land{nameOf(state, ground.terrain)};
    if (ground.relief != Relief::flat) land << titled(key_of(ground.relief));
    if (ground.feature) land << nameOf(state, ground.feature);
    if (state.map.beside_river(tile)) land << "River";
    if (ground.resource) land << nameOf(state, ground.resource);
    if (ground.improvement) land << nameOf(state, ground.improvement) + ruined(ground.pillaged);
    if (ground.road != Road::none) land << "Road" + ruined(ground.road == Road::pillaged);

    QStringList parts{land.join(", ")};
    if (const MapLabel* label = labelOn(state, tile)) parts << "“" + qs(label->text) + "”";
    if (ground.owner) parts << "Land of " + nameOf(state, ground.owner);
    if (const City* city = cityOn(state, tile)) {
        parts << nameOf(state, *city) + QString(", size %1").arg(city->size);
    }
    if (const Camp* camp = campOn(state, tile)) {
        parts << QString("Camp, bounty %1").arg(camp->bounty);
    }
    for (const Unit& unit : unitsOn(state, tile)) {
        parts << QString("%1 (%2), health %3")
                     .arg(nameOf(state, unit), nameOf(state, unit.owner), QString::number(unit.hp));
    }
    return place + parts.join("  ·  ");
}

}  // namespace hexmarch
