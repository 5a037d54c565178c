#include "editor/play/screens/city_rule.h"

#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include "core/view/seat_religion.h"
#include "editor/play/client/captions.h"
#include "editor/play/client/explaining.h"

namespace hexmarch::play {
namespace {

QPushButton* razeButton(PlayController& controller, const City& city) {
    const order::Raze raze{city.id, city.razing};
    return orderButton(
        controller, "raze", "pillage",
        raze.stop ? PlayController::tr("Stop razing") : PlayController::tr("Raze"), raze,
        PlayController::tr("A city that is being razed loses a citizen each turn"),
        raze.stop ? QString()
                  : PlayController::tr("Raze %1? It loses a citizen each turn. In %2 it is gone, "
                                       "with all its buildings.")
                        .arg(controller.name(city), turnsText(city.size)));
}

QPushButton* annexButton(PlayController& controller, const City& city) {
    return orderButton(
        controller, "annex", "court", PlayController::tr("Annex"), order::Annex{city.id},
        PlayController::tr("Govern it yourself, for good"),
        PlayController::tr("Annex %1? You govern it for good, and it yields in full. "
                           "But its foreign people are unhappy, and it adds to the "
                           "cost of policies.")
            .arg(controller.name(city)));
}

void addConquest(PlayController& controller, QBoxLayout& column, const City& city) {
    QBoxLayout& row = addCrosswise(column);
    QLabel* label = makeLabel(
        city.puppet
            ? PlayController::tr("A puppet: it governs itself, for %1% less science and culture.")
                  .arg(controller.rules().conquest.puppet_penalty)
            : PlayController::tr("Taken from %1. Its people are unhappy until they assimilate.")
                  .arg(controller.name(city.taken_from)),
        Tone::dim);
    label->setObjectName("conquest");
    row.addWidget(label, 1);
    if (city.puppet) row.addWidget(annexButton(controller, city));
    if (city.taken_from) row.addWidget(razeButton(controller, city));
}

void addPressures(PlayController& controller, QBoxLayout& column, const City& city) {
    addHeading(column, PlayController::tr("Religion"));
    const QString faith = city.holy ? PlayController::tr("It is the holy city of %1.")
                                    : PlayController::tr("It follows %1.");
    const std::vector<PressureReport> pressures = pressures_on(controller.view(), city);
    column.addWidget(makeLabel(
        (city.religion.empty() ? PlayController::tr("It follows no religion.")
                               : faith.arg(qs(city.religion))) +
            (pressures.empty() ? PlayController::tr(" No city near it spreads one.") : QString()),
        Tone::dim));
    for (const PressureReport& each : pressures) {
        column.addWidget(figureCard(
            {.name = "pressure_" + qs(each.religion),
             .icon = icon("faith"),
             .title = qs(each.religion),
             .corner = PlayController::tr("Pressure %1").arg(each.pressure.value),
             .detail = each.converts ? PlayController::tr("Wins over %1% of the people a turn")
                                           .arg(qs(decimal_text(each.pressure.value, 1)))
                                     : PlayController::tr("Only the strongest wins anybody over"),
             .tip = PlayController::tr("Click for the cities that it comes from")},
            [figure = each.pressure] { return std::vector{headline(figure)}; }));
    }
}

}  // namespace

Face discontentFace(const DiscontentReport& report) {
    constexpr std::array moods{"Calm", "Restless", "In unrest"};
    return {.name = "discontent",
            .icon = icon(report.mood == hexmarch::Mood::calm ? "happiness" : "unrest"),
            .title = PlayController::tr(moods.at(index_of(report.mood))),
            .corner = PlayController::tr("Discontent %1 (%2)")
                          .arg(QString::number(report.discontent), signedText(report.rate.value)),
            .detail = qs(report.outlook),
            .progress = share(report.discontent, max_discontent),
            .mood = report.mood == hexmarch::Mood::calm ? Mood::plain : Mood::alert,
            .tip = figureText(report.rate) + "\n\n" + qs(report.meaning)};
}

void addCityTroubles(PlayController& controller, QBoxLayout& column, const City& city) {
    if (const int turns = turns_of_resistance(controller.view(), city); turns > 0) {
        column.addWidget(
            new Card({.name = "resistance",
                      .title = PlayController::tr("Resists: yields only food"),
                      .corner = turnsText(turns),
                      .mood = Mood::alert,
                      .tip = PlayController::tr("Nothing is bought or sold here until %1")
                                 .arg(turnText(controller.view(), city.resists_until))}));
    }
    const std::optional<DiscontentReport> report = discontent_of(controller.view(), city);
    if (report && report->mood != hexmarch::Mood::calm) {
        const Face full = discontentFace(*report);
        column.addWidget(figureCard({.name = "city_mood",
                                     .title = full.title,
                                     .corner = full.detail,
                                     .mood = Mood::alert,
                                     .tip = qs(report->meaning)},
                                    [rate = report->rate] { return std::vector{headline(rate)}; }));
    }
    if (city.taken_from || city.puppet) addConquest(controller, column, city);
}

void addCityMood(PlayController& controller, QBoxLayout& column, const City& city) {
    if (const std::optional<DiscontentReport> report = discontent_of(controller.view(), city)) {
        column.addWidget(new Card(discontentFace(*report)));
        QLabel* causes = makeLabel(figureText(report->rate));
        causes->setObjectName("discontent_causes");
        column.addWidget(causes);
        column.addWidget(makeLabel(qs(report->meaning), Tone::dim));
    }
    if (controller.rules().religion.most_pressure > 0) addPressures(controller, column, city);
}

void addSellButton(PlayController& controller, QBoxLayout& row, const City& city, BuildingId id) {
    const std::optional<Breakdown> price = sale_of(controller.view(), city, id);
    if (!price) return;
    const order::SellBuilding sale{city.id, id};
    const Allowed<Plan> plan = controller.view().check(sale);
    const QString question =
        PlayController::tr("Sell the %1 of %2 for %3 gold? That also saves %4 gold a turn.")
            .arg(controller.name(id), controller.name(city), QString::number(price->value),
                 QString::number(controller.rules()[id].upkeep));
    QToolButton* button = toolButton(
        "sell_" + qs(controller.rules()[id].key), "gold",
        PlayController::tr("Sell: %1").arg(price->value),
        plan ? figureText(*price) : controller.words(plan.error()), [&controller, sale, question] {
            giveIfSure(controller, sale, PlayController::tr("Sell"), question);
        });
    button->setEnabled(plan.has_value());
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setProperty("framed", true);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    row.addWidget(button);
}

}  // namespace hexmarch::play
