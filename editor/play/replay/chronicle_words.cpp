#include "editor/play/replay/chronicle_words.h"

#include "editor/kit/text.h"
#include "editor/play/quick/face.h"

namespace hexmarch::play {
namespace {

void addWars(QStringList& captions, const GameState& before, const GameState& after) {
    for (const TeamId one : after.major_teams()) {
        for (const TeamId other : after.major_teams()) {
            const Relation* now = one < other ? after.relation(one, other) : nullptr;
            if (!now) continue;
            const Relation* was = before.relation(one, other);
            if (now->vassal && !(was && was->vassal)) {
                captions << tr("%1 submits to %2")
                                .arg(nameOf(after, now->vassal),
                                     nameOf(after, now->other(now->vassal)));
            } else if (now->war != (was && was->war)) {
                captions << (now->war ? tr("War between %1 and %2") : tr("Peace between %1 and %2"))
                                .arg(nameOf(after, one), nameOf(after, other));
            }
        }
    }
}

void addCity(QStringList& captions, const GameState& after, const City* was, const City& now) {
    const QString owner = nameOf(after, now.owner);
    const QString city = nameOf(after, now);
    if (!was) {
        captions << tr("%1 founds %2").arg(owner, city);
        return;
    }
    if (was->owner != now.owner)
        captions << tr("%1 passes from %2 to %3").arg(city, nameOf(after, was->owner), owner);
    if (now.holy && !was->holy) captions << tr("%1 is founded in %2").arg(qs(now.religion), city);
    for (const BuildingId id : now.buildings - was->buildings) {
        const Building& building = (*after.rules)[id];
        if (building.wonder || building.wins)
            captions << tr("%1 completes %2 in %3").arg(owner, qs(building.name), city);
    }
}

}  // namespace

QStringList captionsBetween(const GameState& before, const GameState& after) {
    QStringList captions;
    addWars(captions, before, after);
    for (const City& city : after.cities)
        addCity(captions, after, before.cities.find(city.id), city);
    for (const City& city : before.cities) {
        if (!after.cities.find(city.id)) captions << tr("%1 is razed").arg(nameOf(before, city));
    }
    return captions;
}

}  // namespace hexmarch::play
