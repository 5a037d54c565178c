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
                               {"health", Helm::tr("%1, loses %2").arg(hp).arg(lost)}},
                     .detail = terms.join('\n'),
                     .progress = share(hp - loss.likely, full)});
}

QString verdictOn(const Forecast& odds, bool city) {
    if (city && odds.ranged) return Helm::tr("Wears the city down");
    if (odds.taken.least >= odds.attacker_hp) return Helm::tr("Certain death");
    if (odds.may_die()) return Helm::tr("Your unit may die");
    if (odds.sure_kill()) return city ? Helm::tr("The city falls") : Helm::tr("A certain kill");
    if (odds.dealt.most >= odds.defender_hp)
        return city ? Helm::tr("The city may fall") : Helm::tr("A chance to kill");
    if (odds.ranged) return Helm::tr("A safe shot");
    if (odds.dealt.least > odds.taken.most) return Helm::tr("A clear win");
    return odds.taken.least > odds.dealt.most ? Helm::tr("A costly fight")
                                              : Helm::tr("A close fight");
}

}  // namespace

QWidget* makeForecast(Helm& helm) {
    auto* pane = new Pane(helm, "forecast", Pane::Form::head, [&helm](QBoxLayout& column) {
        if (!helm.aim() || !*helm.aim() || !(*helm.aim())->fight) return;
        const auto& [from, odds, attack, defense] = *(*helm.aim())->fight;
        const City* town = helm.view().known().city(helm.pointedTile());
        const Unit* foe = helm.view().known().military(helm.pointedTile());
        if (!town && !foe) return;
        QLabel* verdict = titleLabel(verdictOn(odds, town != nullptr), 12);
        verdict->setObjectName("odds");
        column.addWidget(verdict);
        column.addWidget(sideOfFight(
            "attacker",
            helm.unit() ? Helm::tr("Your %1").arg(helm.name(helm.unit()->type))
                        : helm.name(*helm.city()),
            attack, odds.attacker_hp, helm.unit() ? unit_health : city_health, odds.taken));
        column.addWidget(
            sideOfFight("defender",
                        QString("%1 (%2)").arg(town ? helm.name(*town) : helm.name(foe->type),
                                               helm.name(town ? town->owner : foe->owner)),
                        defense, odds.defender_hp, town ? city_health : unit_health, odds.dealt));
    });
    QObject::connect(&helm, &Helm::pointed, pane, &Pane::invalidate);
    return pane;
}

}  // namespace hexmarch::play
