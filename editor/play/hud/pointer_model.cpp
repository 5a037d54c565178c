#include "editor/play/hud/pointer_model.h"

#include "editor/kit/text.h"
#include "editor/play/client/captions.h"
#include "editor/play/client/faces.h"

namespace hexmarch::play {
namespace {

Face sideOfFight(Face face, const Breakdown& strength, int hp, int full, DamageRange loss) {
    QStringList terms;
    for (const Breakdown& row : strength.rows)
        terms << sentence(row.label) + ": " + qs(row.value_text());
    loss = {std::min(loss.least, hp), loss.likely, std::min(loss.most, hp)};
    const QString lost = loss.least == loss.most ? QString::number(loss.most)
                                                 : QString("%1–%2").arg(loss.least).arg(loss.most);
    face.chips = {{"strength", qs(strength.value_text())},
                  {"health", tr("%1, loses %2").arg(hp).arg(lost)}};
    face.detail = terms.join('\n');
    face.progress = std::max(0.0, share(hp - loss.likely, full));
    return face;
}

std::pair<QString, Mood> verdictOn(const Forecast& odds, bool city) {
    if (city && odds.ranged) return {tr("Wears the city down"), Mood::plain};
    if (odds.taken.least >= odds.attacker_hp) return {tr("Certain death"), Mood::alert};
    if (odds.may_die()) return {tr("Your unit may die"), Mood::alert};
    if (odds.sure_kill()) return {city ? tr("The city falls") : tr("A certain kill"), Mood::done};
    if (odds.dealt.most >= odds.defender_hp)
        return {city ? tr("The city may fall") : tr("A chance to kill"), Mood::done};
    if (odds.ranged) return {tr("A safe shot"), Mood::done};
    if (odds.dealt.least > odds.taken.most) return {tr("A clear win"), Mood::done};
    if (odds.taken.least > odds.dealt.most) return {tr("A costly fight"), Mood::alert};
    return {tr("A close fight"), Mood::plain};
}

QStringList worksOn(const SeatView& view, const Ground& ground) {
    const auto state = [&](ImprovementId id, bool pillaged) {
        return (pillaged ? tr("%1 (pillaged)") : "%1").arg(qs(view.name(id)));
    };
    QStringList works;
    if (ground.resource) works << qs(view.name(ground.resource));
    if (ground.improvement) works << state(ground.improvement, ground.pillaged);
    if (ground.project) works << tr("%1 (unfinished)").arg(qs(view.name(ground.project)));
    if (ground.road != Road::none) works << state(view.rules().road, ground.road == Road::pillaged);
    return works;
}

}  // namespace

void PointerModel::attach() {
    connect(&controller(), &PlayController::pointed, this, &SeatModel::changed);
}

Face PointerModel::landFace(Tile tile) const {
    const Ground ground = view().board().map.ground(tile);
    QStringList land{nameOf(ground.terrain)};
    if (ground.relief != Relief::flat) land << titled(key_of(ground.relief));
    if (ground.feature) {
        land << (rules()[ground.feature].wonder ? tr("%1 (natural wonder)") : "%1")
                    .arg(nameOf(ground.feature));
    }
    if (view().board().map.beside_river(tile)) land << tr("River");
    QStringList notes{worksOn(view(), ground).join(", ")};
    if (ground.resource && rules()[ground.resource].improvement &&
        ground.improvement != rules()[ground.resource].improvement) {
        notes << tr("%1 resource, improved by: %2")
                     .arg(titled(key_of(rules()[ground.resource].kind)),
                          nameOf(rules()[ground.resource].improvement));
    }
    if (ground.improvement && rules()[ground.improvement].ruins)
        notes << tr("The first unit to enter chooses a reward");
    if (view().known().has_camp(tile)) notes << tr("Barbarian camp");
    if (ground.owner) notes << tr("Land of %1").arg(nameOf(ground.owner));
    notes.removeAll({});
    return {.name = "land",
            .title = land.join(", "),
            .chips = chipsOf(view().yields_at(tile)),
            .detail = notes.join('\n')};
}

Face PointerModel::pieceFace(const Unit& unit) const {
    const UnitType& type = rules()[unit.type];
    Face face = emblemFace(view(), unit.owner);
    face.name = "piece";
    face.icon = iconName(rules(), Item{unit.type});
    face.title = QString("%1 (%2)").arg(
        unit.name.empty() ? nameOf(unit.type) : qs(unit.name) + ", " + nameOf(unit.type),
        face.title);
    if (!type.civilian()) face.chips.push_back({"strength", QString::number(type.strength)});
    if (type.ranged > 0) face.chips.push_back({"range", QString::number(type.ranged)});
    face.chips.push_back({"health", QString::number(unit.hp)});
    QStringList promotions;
    for (const PromotionId id : unit.promotions) promotions << nameOf(id);
    face.detail = promotions.join(", ");
    if (view().is_enemy(unit.owner)) face.mood = Mood::alert;
    return face;
}

Face PointerModel::pieceFace(const City& city) const {
    Face face = emblemFace(view(), city.owner);
    face.name = "piece";
    face.title = QString("%1 (%2)").arg(nameOf(city), face.title);
    face.chips = {{"people", QString::number(city.size)},
                  {"fortify", QString::number(wholeStrength(view(), city))},
                  {"health", QString::number(city.hp)}};
    if (!city.religion.empty())
        face.detail =
            (city.holy ? tr("The holy city of %1") : tr("Follows %1")).arg(qs(city.religion));
    if (view().is_enemy(city.owner)) face.mood = Mood::alert;
    return face;
}

Listing PointerModel::tile() const {
    const Tile tile = controller().pointedTile();
    if (!view().grid().has(tile)) return {};
    Faces faces;
    if (const City* city = view().known().city(tile)) faces.push_back(pieceFace(*city));
    for (const Unit* unit : {view().known().military(tile), view().known().civilian(tile)}) {
        if (unit) faces.push_back(pieceFace(*unit));
    }
    if (view().known().has_explored(tile) && view().board().map.exists(tile))
        faces.push_back(landFace(tile));
    if (const std::optional<Allowed<Aim>>& aim = controller().aim(); aim && !*aim) {
        faces.push_back(
            {.name = "aim", .title = controller().words(aim->error()), .mood = Mood::alert});
    } else if (aim && std::holds_alternative<order::Swap>((*aim)->order)) {
        faces.push_back({.name = "aim", .title = tr("Right-click to swap"), .mood = Mood::done});
    }
    return listed(faces);
}

const FightFigures* PointerModel::fight() const {
    const std::optional<Allowed<Aim>>& aim = controller().aim();
    const Tile tile = controller().pointedTile();
    const bool fights =
        aim && *aim && (*aim)->fight && (controller().unit() || controller().city());
    return fights && (view().known().city(tile) || view().known().military(tile)) ? &*(*aim)->fight
                                                                                  : nullptr;
}

Face PointerModel::odds() const {
    if (!fight()) return {};
    const auto& [from, odds, attack, defense] = *fight();
    const auto [words, mood] =
        verdictOn(odds, view().known().city(controller().pointedTile()) != nullptr);
    return {.name = "odds", .title = words, .mood = mood};
}

Listing PointerModel::fighters() const {
    if (!fight()) return {};
    const auto& [from, odds, attack, defense] = *fight();
    const Unit* own = controller().unit();
    const City* town = view().known().city(controller().pointedTile());
    Face attacker = own ? pieceFace(*own) : pieceFace(*controller().city());
    attacker.name = "attacker";
    attacker.title = own ? unitText(view(), *own) : nameOf(*controller().city());
    Face defender =
        town ? pieceFace(*town) : pieceFace(*view().known().military(controller().pointedTile()));
    defender.name = "defender";
    return listed(Faces{sideOfFight(attacker, attack, odds.attacker_hp,
                                    own ? unit_health : city_health, odds.taken),
                        sideOfFight(defender, defense, odds.defender_hp,
                                    town ? city_health : unit_health, odds.dealt)});
}

}  // namespace hexmarch::play
