#include "editor/play/screens/court_model.h"

#include "core/text/encyclopedia.h"
#include "editor/kit/text.h"
#include "editor/play/client/captions.h"
#include "editor/play/client/faces.h"
#include "editor/play/screens/city_faces.h"

namespace hexmarch::play {

void CourtModel::addPerson(Faces& faces, const Person& person, const QString& office) const {
    if (person.name.empty()) return;
    QStringList facts{tr("%1, aged %2").arg(office).arg(person.age)};
    for (const RulerTraitId id : person.traits)
        facts << nameOf(id) + ": " +
                     lines(facts_of(rules(), rules()[id].effects)).replace('\n', ", ");
    Face& face = faces.emplace_back(emblemFace(view(), view().player()));
    face.name = "person";
    face.title = qs(person.name);
    face.detail = facts.join('\n');
}

Listing CourtModel::throne() const {
    if (!rules().people.enabled) return {};
    constexpr int content = 50;
    Faces faces{headingFace(tr("The throne"))};
    addPerson(faces, view().me().ruler, tr("Ruler"));
    addPerson(faces, view().me().heir, tr("Heir"));
    const Breakdown acts = view().acts_figure();
    faces.push_back(
        withFigure(controller(),
                   {.name = "acts",
                    .title = tr("Great acts of state"),
                    .corner = tr("%1 left").arg(acts.value),
                    .detail = tr("A war, a change of civic and a state religion each take one.")},
                   acts));
    faces.push_back(headingFace(tr("Interest groups")));
    for (const Occupation group : enum_values<Occupation>) {
        const Breakdown approval = view().approval_figure(group);
        faces.push_back(withFigure(
            controller(),
            {.name = "group_" + qs(key_of(group)),
             .icon = approval.value < content ? "unhappiness" : "happiness",
             .title = titled(key_of(group)),
             .corner = tr("%1% approve").arg(approval.value),
             .progress = share(approval.value, 100),
             .tip =
                 tr("Above %1 they add to your happiness. Click for their reasons.").arg(content)},
            approval));
    }
    return listed(faces);
}

void CourtModel::addRestlessCities(Faces& faces) const {
    faces.push_back(headingFace(tr("Restless cities")));
    for (const DiscontentReport& report : troubled_cities(view())) {
        Face& face = faces.emplace_back(discontentFace(report));
        face.name = "restless_city";
        face.detail = face.title + ". " + face.detail;
        face.title = nameOf(*view().city(report.city));
        face.action = [this, id = report.city] { controller().open(id); };
    }
    if (faces.back().heading()) faces.push_back(noteFace(tr("None, and no discontent grows.")));
}

void CourtModel::addDecrees(Faces& faces) const {
    faces.push_back(headingFace(tr("Decrees in force")));
    for (const DecreeReport& decree : decrees_in_force(view())) {
        faces.push_back({.name = "decree",
                         .icon = "event",
                         .title = qs(decree.title),
                         .corner = turnsText(decree.turns_left),
                         .detail = tr("“%1”\n%2\nEnds on %3")
                                       .arg(qs(decree.answer), lines(decree.effects),
                                            turnText(view(), decree.until))});
    }
    if (faces.back().heading())
        faces.push_back(noteFace(tr("None. Your answer to a dilemma may hold for some turns.")));
}

Listing CourtModel::troubles() const {
    Faces faces;
    if (rules().unrest.enabled) addRestlessCities(faces);
    if (rules().dilemmas.size() > 0) addDecrees(faces);
    return listed(faces);
}

Face CourtModel::civicFace(CivicId id) const {
    const bool held = view().me().civics.contains(id);
    const TechId tech = rules()[id].tech;
    Face face = withOrder(
        controller(),
        {.name = "civic_" + qs(rules()[id].key),
         .title = nameOf(id),
         .detail = lines(facts_of(rules(), id)),
         .mood = held ? Mood::done : Mood::plain,
         .tip = held ? tr("Click to give it up") : tr("Takes the place of any other of its kind")},
        order::AdoptCivic{id, held});
    face.corner = held                 ? tr("In force")
                  : face.clickable()   ? tr("Adopt")
                  : view().knows(tech) ? tr("not now")
                                       : tr("needs %1").arg(nameOf(tech));
    return withHelp(controller(), face, article_key(rules(), id));
}

Listing CourtModel::civics() const {
    std::map<std::string, std::vector<CivicId>> categories;
    for (const CivicId id : rules().civics.ids()) categories[rules()[id].category].push_back(id);
    Faces faces;
    for (const auto& [category, ids] : categories) {
        faces.push_back(headingFace(tr("Civics: %1").arg(titled(category).toLower())));
        for (const CivicId id : ids) faces.push_back(civicFace(id));
    }
    return listed(faces);
}

void CourtModel::addGreatPeople(Faces& faces) const {
    const bool free = view().me().free_great_people > 0;
    faces.push_back(headingFace(free ? tr("Choose a great person") : tr("Great people")));
    for (const auto& [type, points, needed, rate] : view().great_people()) {
        // The first line has only its moves.
        Facts uses = facts_of(rules(), type);
        if (uses.size() > 1) uses.erase(uses.begin());
        const Face face{
            .name = "great_" + qs(rules()[type].key),
            .icon = iconName(rules(), Item{type}),
            .title = nameOf(type),
            .corner = free ? tr("Choose")
                           : tr("%1/%2 (%3)").arg(points).arg(needed).arg(signedText(rate)),
            .detail = free ? lines(uses) : QString(),
            .progress = share(points, needed),
            .mood = chosenIf(free),
            .tip = lines(uses)};
        faces.push_back(free ? withOrder(controller(), face, order::TakeGreatPerson{type}) : face);
    }
    if (faces.back().heading()) faces.push_back(noteFace(tr("These rules have none.")));
}

void CourtModel::addReligions(Faces& faces) const {
    std::map<std::string, QStringList> followers{{"", {}}, {view().me().religion, {}}};
    for (const City& city : view().cities())
        followers[city.religion] << nameOf(city) + (city.holy ? tr(" (holy)") : "");
    faces.push_back(headingFace(tr("State religion")));
    for (const auto& [religion, cities] : followers) {
        const bool held = religion == view().me().religion;
        faces.push_back(withOrder(controller(),
                                  {.name = "religion_" + qs(religion),
                                   .icon = "faith",
                                   .title = religion.empty() ? tr("None") : qs(religion),
                                   .corner = held ? tr("In force") : tr("Adopt"),
                                   .detail = cities.join(", "),
                                   .mood = held ? Mood::done : Mood::plain},
                                  order::AdoptReligion{religion}));
    }
    if (followers.size() > 1) return;
    faces.push_back(
        noteFace(tr("Faith brings a prophet, who founds a religion. You can adopt any "
                    "that one of your cities follows.")));
}

Listing CourtModel::patronage() const {
    Faces faces;
    addGreatPeople(faces);
    addReligions(faces);
    return listed(faces);
}

}  // namespace hexmarch::play
