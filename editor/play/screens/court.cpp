#include <QLabel>

#include "core/text/encyclopedia.h"
#include "editor/play/client/captions.h"
#include "editor/play/client/explaining.h"
#include "editor/play/client/pane.h"
#include "editor/play/screens/screens.h"

namespace hexmarch::play {
namespace {

void addPerson(Helm& helm, QBoxLayout& column, const Person& person, const QString& office) {
    if (person.name.empty()) return;
    QStringList traits;
    for (const RulerTraitId id : person.traits) {
        traits << helm.name(id) + ": " +
                      lines(facts_of(helm.rules(), helm.rules()[id].effects)).replace('\n', ", ");
    }
    column.addWidget(new Card({.icon = icon("court"),
                               .title = qs(person.name),
                               .corner = Helm::tr("%1, aged %2").arg(office).arg(person.age),
                               .detail = traits.join('\n')}));
}

void addRuler(Helm& helm, QBoxLayout& column) {
    const SeatView& view = helm.view();
    addHeading(column, Helm::tr("Ruler"));
    addPerson(helm, column, view.me().ruler, Helm::tr("Ruler"));
    addPerson(helm, column, view.me().heir, Helm::tr("Heir"));
    const Breakdown acts = view.acts_figure();
    column.addWidget(figureCard(
        {.name = "acts",
         .title = Helm::tr("Great acts of state"),
         .corner = Helm::tr("%1 left").arg(acts.value),
         .detail = Helm::tr("A war, a change of civic and a state religion each take one.")},
        [acts] { return std::vector{headline(acts)}; }));
    addHeading(column, Helm::tr("Interest groups"));
    for (const Occupation group : enum_values<Occupation>) {
        const Breakdown approval = view.approval_figure(group);
        column.addWidget(figureCard(
            {.name = "group_" + qs(key_of(group)),
             .icon = icon(approval.value < 50 ? "unhappiness" : "happiness"),
             .title = titled(key_of(group)),
             .corner = Helm::tr("%1% approve").arg(approval.value),
             .progress = share(approval.value, 100),
             .tip = Helm::tr("Above 50 they add to your happiness. Click for their reasons.")},
            [approval] { return std::vector{headline(approval)}; }));
    }
}

void addCivics(Helm& helm, QBoxLayout& column) {
    const Ruleset& rules = helm.rules();
    std::map<std::string, std::vector<CivicId>> categories;
    for (const CivicId id : rules.civics.ids()) categories[rules[id].category].push_back(id);
    for (const auto& [category, civics] : categories) {
        addHeading(column, Helm::tr("Civics: %1").arg(titled(category).toLower()));
        for (const CivicId id : civics) {
            const bool held = helm.view().me().civics.contains(id);
            const order::AdoptCivic change{id, held};
            const Result<Plan> plan = helm.view().check(change);
            const TechId tech = rules[id].tech;
            const bool known = !tech || helm.view().me().techs.contains(tech);
            const Face face{.name = "civic_" + qs(rules[id].key),
                            .title = helm.name(id),
                            .corner = held    ? Helm::tr("In force")
                                      : plan  ? Helm::tr("Adopt")
                                      : known ? Helm::tr("not now")
                                              : Helm::tr("needs %1").arg(helm.name(tech)),
                            .detail = lines(facts_of(rules, id)),
                            .mood = held ? Mood::done : Mood::plain,
                            .tip = !plan  ? helm.words(plan.error().cause)
                                   : held ? Helm::tr("Click to give it up")
                                          : Helm::tr("Takes the place of any other of its kind")};
            column.addWidget(withHelp(helm, orderCard(helm, face, change), article_key(rules, id)));
        }
    }
}

void addReligions(Helm& helm, QBoxLayout& column) {
    const SeatView& view = helm.view();
    std::map<std::string, QStringList> followers{{"", {}}, {view.me().religion, {}}};
    for (const City& city : view.cities()) {
        followers[city.religion] << helm.name(city) + (city.holy ? Helm::tr(" (holy)") : "");
    }
    addHeading(column, Helm::tr("State religion"));
    for (const auto& [religion, cities] : followers) {
        const bool held = religion == view.me().religion;
        column.addWidget(orderCard(helm,
                                   {.name = "religion_" + qs(religion),
                                    .icon = icon("faith"),
                                    .title = religion.empty() ? Helm::tr("None") : qs(religion),
                                    .corner = held ? Helm::tr("In force") : Helm::tr("Adopt"),
                                    .detail = cities.join(", "),
                                    .mood = held ? Mood::done : Mood::plain},
                                   order::AdoptReligion{religion}));
    }
    if (followers.size() > 1) return;
    column.addWidget(makeLabel(Helm::tr("Faith brings a prophet, who founds a religion. You can "
                                        "adopt any that one of your cities follows."),
                               Tone::dim));
}

void addGreatPeople(Helm& helm, QBoxLayout& column) {
    const bool free = helm.view().me().free_great_people > 0;
    addHeading(column, free ? Helm::tr("Choose a great person") : Helm::tr("Great people"));
    for (const auto& [type, points, needed, rate] : helm.view().great_people()) {
        const Face face{
            .name = "great_" + qs(helm.rules()[type].key),
            .icon = icon(iconName(helm.rules(), {type})),
            .title = helm.name(type),
            .corner = free
                          ? Helm::tr("Choose")
                          : Helm::tr("%1 of %2 (%3)").arg(points).arg(needed).arg(signedText(rate)),
            .detail = qs(facts_of(helm.rules(), type).back()),
            .progress = share(points, needed),
            .mood = free ? Mood::chosen : Mood::plain};
        column.addWidget(free ? orderCard(helm, face, order::TakeGreatPerson{type})
                              : new Card(face));
    }
}

}  // namespace

QWidget* makeCourtScreen(Helm& helm) {
    return new Pane(helm, "court_screen", Pane::Form::page, [&helm](QBoxLayout& page) {
        QBoxLayout& columns = addCrosswise(page);
        columns.setSpacing(14);
        const auto add = [&](std::initializer_list<void (*)(Helm&, QBoxLayout&)> parts) {
            QBoxLayout& column = addCrosswise(columns, 1);
            for (const auto part : parts) part(helm, column);
            column.addStretch();
        };
        if (helm.rules().people.enabled) add({addRuler});
        add({addCivics});
        add({addGreatPeople, addReligions});
        page.addStretch();
    });
}

}  // namespace hexmarch::play
