#include <QLabel>

#include "core/text/encyclopedia.h"
#include "editor/play/client/captions.h"
#include "editor/play/client/explaining.h"
#include "editor/play/client/pane.h"
#include "editor/play/screens/city_rule.h"
#include "editor/play/screens/screens.h"

namespace hexmarch::play {
namespace {

void addPerson(PlayController& controller, QBoxLayout& column, const Person& person,
               const QString& office) {
    if (person.name.empty()) return;
    QStringList traits;
    for (const RulerTraitId id : person.traits) {
        const Facts facts = facts_of(controller.rules(), controller.rules()[id].effects);
        traits << controller.name(id) + qs(fmt::format(": {}", fmt::join(facts, ", ")));
    }
    column.addWidget(
        new Card({.icon = icon("court"),
                  .title = qs(person.name),
                  .corner = PlayController::tr("%1, aged %2").arg(office).arg(person.age),
                  .detail = traits.join('\n')}));
}

void addRuler(PlayController& controller, QBoxLayout& column) {
    const SeatView& view = controller.view();
    addHeading(column, PlayController::tr("Ruler"));
    addPerson(controller, column, view.me().ruler, PlayController::tr("Ruler"));
    addPerson(controller, column, view.me().heir, PlayController::tr("Heir"));
    const Breakdown acts = view.acts_figure();
    column.addWidget(figureCard(
        {.name = "acts",
         .title = PlayController::tr("Great acts of state"),
         .corner = PlayController::tr("%1 left").arg(acts.value),
         .detail =
             PlayController::tr("A war, a change of civic and a state religion each take one.")},
        [acts] { return std::vector{headline(acts)}; }));
    addHeading(column, PlayController::tr("Interest groups"));
    for (const Occupation group : enum_values<Occupation>) {
        const Breakdown approval = view.approval_figure(group);
        column.addWidget(
            figureCard({.name = "group_" + qs(key_of(group)),
                        .icon = icon(approval.value < 50 ? "unhappiness" : "happiness"),
                        .title = titled(key_of(group)),
                        .corner = PlayController::tr("%1% approve").arg(approval.value),
                        .progress = share(approval.value, 100),
                        .tip = PlayController::tr(
                            "Above 50 they add to your happiness. Click for their reasons.")},
                       [approval] { return std::vector{headline(approval)}; }));
    }
}

void addDecrees(PlayController& controller, QBoxLayout& column) {
    if (controller.rules().dilemmas.size() == 0) return;
    addHeading(column, PlayController::tr("Decrees in force"));
    const std::vector<DecreeReport> decrees = decrees_in_force(controller.view());
    if (decrees.empty()) {
        column.addWidget(
            makeLabel(PlayController::tr("None. Your answer to a dilemma may hold for some turns."),
                      Tone::dim));
    }
    for (const DecreeReport& decree : decrees) {
        column.addWidget(new Card({.name = "decree",
                                   .icon = icon("event"),
                                   .title = qs(decree.title),
                                   .corner = turnsText(decree.turns_left),
                                   .detail = PlayController::tr("“%1”\n%2\nEnds on %3")
                                                 .arg(qs(decree.answer), lines(decree.effects),
                                                      turnText(controller.view(), decree.until))}));
    }
}

void addRestlessCities(PlayController& controller, QBoxLayout& column) {
    const SeatView& view = controller.view();
    if (!view.rules().unrest.enabled) return;
    addHeading(column, PlayController::tr("Restless cities"));
    const std::vector<DiscontentReport> troubled = troubled_cities(view);
    if (troubled.empty())
        column.addWidget(
            makeLabel(PlayController::tr("None, and no discontent grows."), Tone::dim));
    for (const DiscontentReport& report : troubled) {
        Face face = discontentFace(report);
        face.name = "restless_city";
        face.detail = face.title + ". " + face.detail;
        face.title = controller.name(*view.city(report.city));
        column.addWidget(new Card(face, [&controller, id = report.city] { controller.open(id); }));
    }
}

void addCivics(PlayController& controller, QBoxLayout& column) {
    const Ruleset& rules = controller.rules();
    std::map<std::string, std::vector<CivicId>> categories;
    for (const CivicId id : rules.civics.ids()) categories[rules[id].category].push_back(id);
    for (const auto& [category, civics] : categories) {
        addHeading(column, PlayController::tr("Civics: %1").arg(titled(category).toLower()));
        for (const CivicId id : civics) {
            const bool held = controller.view().me().civics.contains(id);
            const order::AdoptCivic change{id, held};
            const Allowed<Plan> plan = controller.view().check(change);
            const TechId tech = rules[id].tech;
            const bool known = !tech || controller.view().me().techs.contains(tech);
            const Face face{
                .name = "civic_" + qs(rules[id].key),
                .title = controller.name(id),
                .corner = held    ? PlayController::tr("In force")
                          : plan  ? PlayController::tr("Adopt")
                          : known ? PlayController::tr("not now")
                                  : PlayController::tr("needs %1").arg(controller.name(tech)),
                .detail = lines(facts_of(rules, id)),
                .mood = held ? Mood::done : Mood::plain,
                .tip = !plan  ? controller.words(plan.error())
                       : held ? PlayController::tr("Click to give it up")
                              : PlayController::tr("Takes the place of any other of its kind")};
            column.addWidget(
                withHelp(controller, orderCard(controller, face, change), article_key(rules, id)));
        }
    }
}

void addReligions(PlayController& controller, QBoxLayout& column) {
    const SeatView& view = controller.view();
    std::map<std::string, QStringList> followers{{"", {}}, {view.me().religion, {}}};
    for (const City& city : view.cities()) {
        followers[city.religion] << controller.name(city) +
                                        (city.holy ? PlayController::tr(" (holy)") : "");
    }
    addHeading(column, PlayController::tr("State religion"));
    for (const auto& [religion, cities] : followers) {
        const bool held = religion == view.me().religion;
        column.addWidget(orderCard(
            controller,
            {.name = "religion_" + qs(religion),
             .icon = icon("faith"),
             .title = religion.empty() ? PlayController::tr("None") : qs(religion),
             .corner = held ? PlayController::tr("In force") : PlayController::tr("Adopt"),
             .detail = cities.join(", "),
             .mood = held ? Mood::done : Mood::plain},
            order::AdoptReligion{religion}));
    }
    if (followers.size() > 1) return;
    column.addWidget(
        makeLabel(PlayController::tr("Faith brings a prophet, who founds a religion. You can "
                                     "adopt any that one of your cities follows."),
                  Tone::dim));
}

/// All but the first line, which has its moves.
Facts usesOf(const Ruleset& rules, UnitTypeId type) {
    Facts facts = facts_of(rules, type);
    if (facts.size() > 1) facts.erase(facts.begin());
    return facts;
}

void addGreatPeople(PlayController& controller, QBoxLayout& column) {
    const bool free = controller.view().me().free_great_people > 0;
    addHeading(column, free ? PlayController::tr("Choose a great person")
                            : PlayController::tr("Great people"));
    const std::vector<GreatPersonProgress> people = controller.view().great_people();
    if (people.empty())
        column.addWidget(makeLabel(PlayController::tr("These rules have none."), Tone::dim));
    for (const auto& [type, points, needed, rate] : people) {
        const Face face{.name = "great_" + qs(controller.rules()[type].key),
                        .icon = icon(iconName(controller.rules(), {type})),
                        .title = controller.name(type),
                        .corner = free ? PlayController::tr("Choose")
                                       : PlayController::tr("%1 of %2 (%3)")
                                             .arg(points)
                                             .arg(needed)
                                             .arg(signedText(rate)),
                        .detail = lines(usesOf(controller.rules(), type)),
                        .progress = share(points, needed),
                        .mood = free ? Mood::chosen : Mood::plain};
        column.addWidget(free ? orderCard(controller, face, order::TakeGreatPerson{type})
                              : new Card(face));
    }
}

}  // namespace

QWidget* makeCourtScreen(PlayController& controller) {
    return new Pane(controller, "court_screen", Pane::Form::page, [&controller](QBoxLayout& page) {
        QBoxLayout& columns = addCrosswise(page);
        columns.setSpacing(14);
        const auto add = [&](std::initializer_list<void (*)(PlayController&, QBoxLayout&)> parts) {
            QBoxLayout& column = addCrosswise(columns, 1);
            for (const auto part : parts) part(controller, column);
            column.addStretch();
        };
        if (controller.rules().people.enabled) add({addRuler});
        if (controller.rules().unrest.enabled || controller.rules().dilemmas.size() > 0)
            add({addRestlessCities, addDecrees});
        if (controller.rules().civics.size() > 0) add({addCivics});
        if (columns.count() > 0) {
            add({addGreatPeople, addReligions});
        } else {
            add({addGreatPeople});
            add({addReligions});
        }
        page.addStretch();
    });
}

}  // namespace hexmarch::play
