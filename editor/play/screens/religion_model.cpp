#include "editor/play/screens/religion_model.h"

#include "core/text/encyclopedia.h"
#include "core/view/seat_religion.h"
#include "editor/kit/text.h"
#include "editor/play/client/captions.h"
#include "editor/play/client/faces.h"

namespace hexmarch::play {
namespace {

struct ShelfCaption {
    const char* due;
    const char* to_come;
    const char* note;
};

constexpr std::array<ShelfCaption, enum_values<BeliefKind>.size()> shelf_captions{
    ShelfCaption{"Choose a pantheon", "Pantheons",
                 "It serves only you, for good. Nobody else can then choose it."},
    ShelfCaption{"Choose a founder belief", "Founder beliefs, once a prophet founds your religion",
                 "It serves only you."},
    ShelfCaption{"Choose a follower belief", "Follower beliefs, with your next prophet",
                 "It serves everyone whose state religion holds it."},
    ShelfCaption{"Choose an enhancer belief",
                 "Enhancer beliefs, once a prophet in the holy city enhances your religion",
                 "It serves only you."}};

Face pantheonFace(const PantheonProgress& progress) {
    return {.name = "pantheon_cost",
            .icon = "faith",
            .title = tr("A pantheon"),
            .corner = tr("%1 of %2 faith").arg(progress.faith).arg(progress.cost.value),
            .detail = !progress.turns        ? tr("You gain no faith yet")
                      : *progress.turns == 0 ? tr("Choose one now")
                                             : tr("In %1").arg(turnsText(progress.turns)),
            .progress = share(progress.faith, progress.cost.value),
            .tip = tr("Click for its cost")};
}

Face creedFace(const SeatView& view, const CreedReport& report) {
    const Ruleset& rules = view.rules();
    const Creed& creed = report.creed;
    QStringList facts;
    if (report.own && !creed.religion.empty()) {
        facts << tr("Followed in %1")
                     .arg(qs(counted(std::max(creed.cities, report.own_cities), "city", "cities")));
    }
    if (!report.own && report.own_cities > 0)
        facts << tr("Followed in %1 of your cities").arg(report.own_cities);
    if (report.state_religion) facts << tr("Your state religion");
    for (const BeliefId id : creed.beliefs) {
        facts << QString("%1 (%2): %3")
                     .arg(qs(view.name(id)), qs(key_of(rules[id].kind)),
                          lines(facts_of(rules, rules[id].effects)).replace('\n', "; "));
    }
    Face face = creed.founder ? emblemFace(view, creed.founder)
                              : Face{.icon = "unknown", .title = tr("Founder unknown")};
    face.name = report.own ? "own_creed" : "creed";
    face.corner = report.own ? tr("Yours") : face.title;
    face.title = creed.religion.empty() ? tr("A pantheon") : qs(creed.religion);
    face.detail = facts.join('\n');
    face.mood = report.own ? Mood::done : Mood::plain;
    return face;
}

}  // namespace

Listing ReligionModel::creeds() const {
    Faces faces;
    if (const auto progress = pantheon_progress(view()))
        faces.push_back(withFigure(controller(), pantheonFace(*progress), progress->cost));
    faces.push_back(headingFace(tr("Religions and pantheons")));
    for (const CreedReport& report : known_creeds(view()))
        faces.push_back(creedFace(view(), report));
    if (faces.back().heading()) faces.push_back(noteFace(tr("Nobody has one yet.")));
    faces.push_back(noteFace(tr("The court shows the next prophet, and sets the state religion.")));
    return listed(faces);
}

Listing ReligionModel::beliefs() const {
    Faces faces;
    for (const BeliefShelf& shelf : belief_shelves(view())) {
        const ShelfCaption& caption = shelf_captions.at(index_of(shelf.kind));
        faces.push_back(headingFace(tr(shelf.due ? caption.due : caption.to_come)));
        faces.push_back(noteFace(tr(caption.note)));
        for (const BeliefId id : shelf.beliefs) {
            const Face face{.name = "belief_" + qs(rules()[id].key),
                            .icon = iconName(rules()[id].effects, "faith"),
                            .title = nameOf(id),
                            .detail = lines(facts_of(rules(), rules()[id].effects))};
            faces.push_back(withHelp(controller(),
                                     withOrder(controller(), face, order::AdoptBelief{id}),
                                     article_key(rules(), id)));
        }
    }
    if (faces.empty()) faces.push_back(noteFace(tr("There is no belief left for you to choose.")));
    return listed(faces);
}

}  // namespace hexmarch::play
