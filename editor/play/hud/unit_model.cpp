#include "editor/play/hud/unit_model.h"

#include "core/text/encyclopedia.h"
#include "editor/kit/entry_icons.h"
#include "editor/kit/text.h"
#include "editor/map/portrait.h"
#include "editor/play/client/captions.h"
#include "editor/play/client/faces.h"
#include "editor/play/hud/sites.h"
#include "editor/play/hud/unit_commands.h"

namespace hexmarch::play {

Face UnitModel::unit() const {
    const Unit* unit = controller().unit();
    if (!unit) return {};
    const UnitType& type = rules()[unit->type];
    Face face{.name = "unit_card",
              .title = unitText(view(), *unit),
              .chips = {{"moves", movesText(view(), *unit)}},
              .detail = activityText(view(), *unit),
              .progress = share(unit->hp, unit_health),
              .tip = lines(facts_of(rules(), unit->type))};
    if (!type.civilian()) {
        face.chips.push_back({"strength", QString::number(type.strength)});
        if (type.ranged > 0) face.chips.push_back({"range", QString::number(type.ranged)});
        face.chips.push_back({"health", QString::number(unit->hp)});
        face.chips.push_back(
            {"promote",
             QString("%1/%2").arg(unit->experience).arg(view().experience_needed(*unit))});
    }
    for (const PromotionId id : unit->promotions)
        face.tip += '\n' + tr("Promotion: %1").arg(nameOf(id));
    face.tip += "\n\n" + tr("Click for its figures.");
    return withFigures(controller(), withHelp(controller(), face, article_key(rules(), unit->type)),
                       [this] {
                           std::vector<Figure> figures;
                           if (!controller().unit()) return figures;
                           for (const Breakdown& each : view().figures(*controller().unit()))
                               figures.push_back(headline(each));
                           return figures;
                       });
}

Picture UnitModel::portrait() {
    constexpr QSize portrait_size{256, 256};
    const Unit* unit = controller().unit();
    if (!unit) return {};
    QImage& image = portraits_[unit->type];
    if (image.isNull())
        image = trimmed(portraitOf(view().board().rules, unit->type, portrait_size)).image;
    return {image};
}

Listing UnitModel::commands() const {
    Faces faces;
    for (UnitCommand& command : commandsOfSelectedUnit(controller()))
        faces.push_back(std::move(command.face));
    return listed(faces);
}

Listing UnitModel::options() const {
    const Unit* unit = controller().unit();
    if (!unit || !controller().mayOrder()) return {};
    if (rules()[unit->type].can(Ability::found_city)) return listed(siteFaces(controller(), *unit));
    Faces faces;
    for (const PromotionId id : rules().promotions.ids()) {
        const order::Promote promote{unit->id, id};
        if (!view().check(promote)) continue;
        faces.push_back(withOrder(controller(),
                                  {.name = "promote_" + qs(rules()[id].key),
                                   .icon = hexmarch::iconName(rules()[id].icon, "promote"),
                                   .title = nameOf(id),
                                   .corner = tr("Promote"),
                                   .detail = lines(facts_of(rules(), rules()[id].effects)),
                                   .mood = Mood::chosen},
                                  promote));
    }
    return listed(faces);
}

}  // namespace hexmarch::play
