#include <QLabel>

#include "editor/play/client/captions.h"
#include "editor/play/hud/parts.h"

namespace hexmarch::play {
namespace {

Card* sideOfFight(const QString& name, const QString& title, const Breakdown& strength, int hp,
                  int full, DamageRange loss) {
    QStringList terms;
    for (const Breakdown& row : strength.rows)
        terms << sentence(row.label) + ": " + qs(row.value_text());
    loss = {std::min(loss.least, hp), loss.likely, std::min(loss.most, hp)};
    const QString lost = loss.least == loss.most ? QString::number(loss.most)
                                                 : QString("%1–%2").arg(loss.least).arg(loss.most);
    return new Card({.name = name,
                     .title = title,
                     .chips = {{"strength", qs(strength.value_text())},
                               {"health", PlayController::tr("%1, loses %2").arg(hp).arg(lost)}},
                     .detail = terms.join('\n'),
                     .progress = share(hp - loss.likely, full)});
}

QString attackerText(const SeatView& view, const Unit& own) {
    return own.name.empty() ? PlayController::tr("Your %1").arg(unitText(view, own))
                            : unitText(view, own);
}

/// Its owner follows in brackets.
QString defenderText(const SeatView& view, const Unit& foe) {
    return qs((foe.name.empty() ? "" : foe.name + ", ") + view.name(foe.type));
}

QString verdictOn(const Forecast& odds, bool city) {
    if (city && odds.ranged) return PlayController::tr("Wears the city down");
    if (odds.taken.least >= odds.attacker_hp) return PlayController::tr("Certain death");
    if (odds.may_die()) return PlayController::tr("Your unit may die");
    if (odds.sure_kill())
        return city ? PlayController::tr("The city falls") : PlayController::tr("A certain kill");
    if (odds.dealt.most >= odds.defender_hp)
        return city ? PlayController::tr("The city may fall")
                    : PlayController::tr("A chance to kill");
    if (odds.ranged) return PlayController::tr("A safe shot");
    if (odds.dealt.least > odds.taken.most) return PlayController::tr("A clear win");
    return odds.taken.least > odds.dealt.most ? PlayController::tr("A costly fight")
                                              : PlayController::tr("A close fight");
}

}  // namespace

QWidget* makeForecast(PlayController& controller) {
    auto* pane =
        new Pane(controller, "forecast", Pane::Form::head, [&controller](QBoxLayout& column) {
            if (!controller.aim() || !*controller.aim() || !(*controller.aim())->fight) return;
            const auto& [from, odds, attack, defense] = *(*controller.aim())->fight;
            const City* town = controller.view().known().city(controller.pointedTile());
            const Unit* foe = controller.view().known().military(controller.pointedTile());
            if (!town && !foe) return;
            QLabel* verdict = titleLabel(verdictOn(odds, town != nullptr), 12);
            verdict->setObjectName("odds");
            column.addWidget(verdict);
            column.addWidget(
                sideOfFight("attacker",
                            controller.unit() ? attackerText(controller.view(), *controller.unit())
                                              : controller.name(*controller.city()),
                            attack, odds.attacker_hp, controller.unit() ? unit_health : city_health,
                            odds.taken));
            column.addWidget(sideOfFight(
                "defender",
                QString("%1 (%2)").arg(
                    town ? controller.name(*town) : defenderText(controller.view(), *foe),
                    controller.name(town ? town->owner : foe->owner)),
                defense, odds.defender_hp, town ? city_health : unit_health, odds.dealt));
        });
    QObject::connect(&controller, &PlayController::pointed, pane, &Pane::invalidate);
    return pane;
}

}  // namespace hexmarch::play
