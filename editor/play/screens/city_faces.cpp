#include "editor/play/screens/city_faces.h"

#include "core/text/encyclopedia.h"
#include "core/view/seat_religion.h"
#include "editor/kit/text.h"
#include "editor/play/client/captions.h"
#include "editor/play/client/faces.h"

namespace hexmarch::play {
namespace {

Face razeButton(PlayController& controller, const City& city) {
    const QString caption = city.razing ? tr("Stop razing") : tr("Raze");
    return withOrder(controller,
                     {.name = "raze",
                      .icon = "pillage",
                      .title = caption,
                      .corner = caption,
                      .tip = tr("A city that is being razed loses a citizen each turn")},
                     order::Raze{city.id, city.razing},
                     city.razing ? QString()
                                 : tr("Raze %1? It loses a citizen each turn. In %2 it is gone, "
                                      "with all its buildings.")
                                       .arg(controller.name(city), turnsText(city.size)));
}

Face annexButton(PlayController& controller, const City& city) {
    return withOrder(controller,
                     {.name = "annex",
                      .icon = "court",
                      .title = tr("Annex"),
                      .corner = tr("Annex"),
                      .tip = tr("Govern it yourself, for good")},
                     order::Annex{city.id},
                     tr("Annex %1? You govern it for good, and it yields in full. But its foreign "
                        "people are unhappy, and it adds to the cost of policies.")
                         .arg(controller.name(city)));
}

Face conquestFace(PlayController& controller, const City& city) {
    Face face{.name = "conquest",
              .detail = city.puppet
                            ? tr("A puppet: it governs itself, for %1% less science and culture.")
                                  .arg(controller.rules().conquest.puppet_penalty)
                            : tr("Taken from %1. Its people are unhappy until they assimilate.")
                                  .arg(controller.name(city.taken_from))};
    if (city.puppet) face.buttons.push_back(annexButton(controller, city));
    if (city.taken_from) face.buttons.push_back(razeButton(controller, city));
    return face;
}

void addPressures(PlayController& controller, Faces& faces, const City& city) {
    const QString faith = city.holy ? tr("It is the holy city of %1.") : tr("It follows %1.");
    const std::vector<PressureReport> pressures = pressures_on(controller.view(), city);
    faces.push_back(headingFace(tr("Religion")));
    faces.push_back(noteFace(
        (city.religion.empty() ? tr("It follows no religion.") : faith.arg(qs(city.religion))) +
        (pressures.empty() ? tr(" No city near it spreads one.") : QString())));
    for (const PressureReport& each : pressures) {
        faces.push_back(
            withFigure(controller,
                       {.name = "pressure_" + qs(each.religion),
                        .icon = "faith",
                        .title = qs(each.religion),
                        .corner = tr("Pressure %1").arg(each.pressure.value),
                        .detail = each.converts ? tr("Wins over %1% of the people a turn")
                                                      .arg(qs(decimal_text(each.pressure.value, 1)))
                                                : tr("Only the strongest wins anybody over"),
                        .tip = tr("Click for the cities that it comes from")},
                       each.pressure));
    }
}

}  // namespace

Face itemFace(PlayController& controller, Item item) {
    const Ruleset& rules = controller.rules();
    // A long list of facts would leave room for no other offer.
    constexpr std::size_t most_facts = 5;
    Facts facts = item.unit ? facts_of(rules, item.unit) : facts_of(rules, item.building);
    if (const std::size_t all = facts.size(); all > most_facts) {
        facts.resize(most_facts);
        facts.back() = tr("… and %1 more in the help").arg(all - most_facts + 1).toStdString();
    }
    const int upkeep = item.unit ? rules[item.unit].upkeep : rules[item.building].upkeep;
    return withHelp(controller,
                    {.name = qs(item.unit ? rules[item.unit].key : rules[item.building].key),
                     .icon = iconName(rules, item),
                     .title = controller.name(item),
                     .detail = lines(facts),
                     .tip = tr("%1 gold a turn to keep").arg(upkeep)},
                    item.unit ? article_key(rules, item.unit) : article_key(rules, item.building));
}

Face saleButton(PlayController& controller, const City& city, BuildingId id) {
    const std::optional<Breakdown> price = sale_of(controller.view(), city, id);
    if (!price || city.puppet) return {};
    return withOrder(
        controller,
        {.name = "sell_" + qs(controller.rules()[id].key),
         .title = tr("Sell"),
         .corner = tr("Sell"),
         .tip = figureText(*price)},
        order::SellBuilding{city.id, id},
        tr("Sell the %1 of %2 for %3 gold? That also saves %4 gold a turn.")
            .arg(controller.name(id), controller.name(city), QString::number(price->value),
                 QString::number(controller.rules()[id].upkeep)));
}

QString growthText(const City& city, const CityReport& report) {
    if (city.razing) return tr("Being razed");
    if (report.surplus < 0) return tr("Starving");
    return report.growth_turns ? tr("Grows in %1").arg(turnsText(report.growth_turns))
                               : tr("Not growing");
}

Face breakdownFace(const Breakdown& figure) {
    QStringList terms;
    for (const Breakdown& row : figure.rows)
        terms << sentence(row.label) + ": " + qs(row.value_text());
    return {.name = "breakdown",
            .title = qs(figure.label),
            .corner = qs(figure.value_text()),
            .detail = terms.join('\n')};
}

Face discontentFace(const DiscontentReport& report) {
    constexpr std::array moods{"Calm", "Restless", "In unrest"};
    const bool calm = report.mood == hexmarch::Mood::calm;
    return {.name = "discontent",
            .icon = calm ? "happiness" : "unrest",
            .title = tr(moods.at(index_of(report.mood))),
            .corner = tr("Discontent %1 (%2)")
                          .arg(QString::number(report.discontent), signedText(report.rate.value)),
            .detail = qs(report.outlook),
            .progress = share(report.discontent, max_discontent),
            .mood = calm ? Mood::plain : Mood::alert,
            .tip = figureText(report.rate) + "\n\n" + qs(report.meaning)};
}

Faces cityTroubles(PlayController& controller, const City& city) {
    Faces faces;
    if (const int turns = turns_of_resistance(controller.view(), city); turns > 0) {
        faces.push_back({.name = "resistance",
                         .title = tr("Resists: yields only food"),
                         .corner = turnsText(turns),
                         .mood = Mood::alert,
                         .tip = tr("Nothing is bought or sold here until %1")
                                    .arg(turnText(controller.view(), city.resists_until))});
    }
    const std::optional<DiscontentReport> report = discontent_of(controller.view(), city);
    if (report && report->mood != hexmarch::Mood::calm) {
        const Face full = discontentFace(*report);
        faces.push_back(withFigure(controller,
                                   {.name = "city_mood",
                                    .title = full.title,
                                    .detail = full.detail,
                                    .mood = Mood::alert,
                                    .tip = qs(report->meaning)},
                                   report->rate));
    }
    if (!controller.view().targets(city).empty()) {
        faces.push_back({.name = "bombard",
                         .icon = "range",
                         .detail = tr("An enemy is in range: click it to bombard."),
                         .mood = Mood::alert});
    }
    if (city.taken_from || city.puppet) faces.push_back(conquestFace(controller, city));
    return faces;
}

Faces cityMood(PlayController& controller, const City& city) {
    Faces faces;
    if (const std::optional<DiscontentReport> report = discontent_of(controller.view(), city)) {
        faces = {discontentFace(*report), breakdownFace(report->rate),
                 noteFace(qs(report->meaning))};
    }
    if (controller.rules().religion.most_pressure > 0) addPressures(controller, faces, city);
    return faces;
}

}  // namespace hexmarch::play
