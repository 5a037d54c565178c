#include "editor/play/screens/rival_faces.h"

#include "core/view/seat_city_states.h"
#include "editor/kit/text.h"
#include "editor/play/client/captions.h"
#include "editor/play/client/faces.h"

namespace hexmarch::play {
namespace {

Face shiftFace(const EmpireShift& shift) {
    struct Caption {
        const char* name;
        const char* icon;
        const char* title;
    };
    constexpr std::array captions{Caption{"happiness_shift", "happiness", "Your happiness"},
                                  Caption{"treasury_shift", "gold", "Your treasury"},
                                  Caption{"income_shift", "gold", "Your gold a turn"},
                                  Caption{"acts_shift", "court", "Great acts of state left"}};
    const Caption& caption = captions.at(static_cast<std::size_t>(shift.what));
    return {.name = caption.name,
            .icon = caption.icon,
            .title = tr(caption.title),
            .corner = QString("%1 → %2").arg(shift.before).arg(shift.after)};
}

/// Empty for a peace without any tie.
QString bondText(const Relation& relation, TeamId subject) {
    if (relation.war) return tr("At war");
    QStringList ties;
    if (relation.vassal)
        ties << (relation.vassal == subject ? tr("their master") : tr("their vassal"));
    if (relation.permanent) ties << tr("peace for ever");
    for (const Treaty treaty : relation.treaties) ties << titled(key_of(treaty)).toLower();
    return sentence(ties.join(", ").toStdString());
}

}  // namespace

QString standingText(const SeatView& view, PlayerId rival) {
    const Relation& between = view.relation_with(rival);
    if (between.war) return between.permanent ? tr("At war for ever") : tr("At war");
    QStringList ties{between.permanent ? tr("At peace for ever") : tr("At peace")};
    for (const Treaty treaty : between.treaties) ties << titled(key_of(treaty)).toLower();
    if (between.embassies.contains(view.me().team)) ties << tr("your embassy");
    if (between.embassies.contains(view.team_of(rival))) ties << tr("their embassy");
    if (between.vassal == view.me().team) ties << tr("your master");
    if (between.vassal == view.team_of(rival))
        ties << (between.puppet ? tr("your puppet") : tr("your vassal"));
    return ties.join(", ");
}

QString attitudeText(const Attitude& attitude) {
    const char* liking = attitude.liking <= -40   ? "Hostile"
                         : attitude.liking <= -10 ? "Cold"
                         : attitude.liking < 10   ? "Neutral"
                         : attitude.liking < 40   ? "Warm"
                                                  : "Friendly";
    const char* trust = attitude.trust < 25   ? "%1, and does not trust you"
                        : attitude.trust < 45 ? "%1, and wary of you"
                        : attitude.trust < 65 ? "%1"
                                              : "%1, and trusts you";
    return tr(trust).arg(tr(liking));
}

Face considerationFace(const Consideration& term) {
    return {.name = "term",
            .title = sentence(term.label),
            .corner = signedText(term.amount),
            .mood = term.amount > 0 ? Mood::done : Mood::alert};
}

void addOpinion(Faces& faces, const Attitude& attitude) {
    const auto add = [&](const QString& title, const QString& total, const auto& terms) {
        faces.push_back(headingFace(title));
        faces.back().corner = total;
        for (const Consideration& term : terms) faces.push_back(considerationFace(term));
        if (terms.empty()) faces.push_back(noteFace(tr("Nothing has moved them yet.")));
    };
    add(tr("Their liking for you"), signedText(attitude.liking), attitude.liking_terms);
    add(tr("Their trust in you"), tr("%1 of 100").arg(attitude.trust), attitude.trust_terms);
}

void addBonds(Faces& faces, PlayController& controller, PlayerId rival) {
    const SeatView& view = controller.view();
    faces.push_back(headingFace(tr("Their ties")));
    const auto add = [&](PlayerId other, const QString& words, bool hostile) {
        Face& face = faces.emplace_back(emblemFace(view, other));
        face.name = "bond";
        face.detail = words;
        face.mood = hostile ? Mood::alert : Mood::plain;
        face.action = [&controller, other] { controller.showRival(other); };
    };
    for (const PlayerId other : view.rivals()) {
        const Relation* relation = view.team_of(other) == view.team_of(rival)
                                       ? nullptr
                                       : view.relation_between(rival, other);
        const QString words = relation ? bondText(*relation, view.team_of(rival)) : QString();
        if (!words.isEmpty()) add(other, words, relation->war);
    }
    for (const PlayerId other : met_city_states(view)) {
        if (view.ally_of(other) == rival)
            add(other, tr("Their ally"), false);
        else if (view.protectors_of(other).contains(rival))
            add(other, tr("Under their protection"), false);
    }
    for (const Deal& deal : view.deals_with(rival)) {
        faces.push_back(
            {.name = "deal",
             .icon = "treaty",
             .detail = tr("%1, until %2").arg(dealText(view, deal), turnText(view, deal.until))});
    }
    if (faces.back().heading()) faces.push_back(noteFace(tr("None that you know of.")));
}

void addConsequences(Faces& faces, const SeatView& view, const Consequences& outcome,
                     PlayerId rival) {
    for (const Event& event : outcome.events) {
        // The agreement itself is on the table.
        if (&event == outcome.events.data() && event.kind == EventKind::agreement) continue;
        faces.push_back({.name = "consequence",
                         .detail = qs(view.describe_consequence(event)),
                         .mood = event.kind == EventKind::war ? Mood::alert : Mood::plain});
    }
    if (outcome.strangers_may_join) {
        faces.push_back(
            {.name = "strangers",
             .icon = "unknown",
             .detail = tr("%1 may have allies that you have not met. They would join the "
                          "war, which would then cost more than is shown here.")
                           .arg(qs(view.name(view.team_of(rival)))),
             .mood = Mood::alert});
    }
    if (outcome.bound_until > 0) {
        faces.push_back({.name = "binding",
                         .icon = "treaty",
                         .detail = tr("The bargain would bind you until %1")
                                       .arg(turnText(view, outcome.bound_until))});
    }
    for (const EmpireShift& shift : outcome.empire) faces.push_back(shiftFace(shift));
}

}  // namespace hexmarch::play
