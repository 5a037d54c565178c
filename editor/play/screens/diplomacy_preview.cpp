// The last column of diplomacy: the step in hand, what it would bring about, and their answer.

#include <QPointer>

#include "core/text/event_words.h"
#include "editor/kit/text.h"
#include "editor/play/client/captions.h"
#include "editor/play/screens/city_state_page.h"
#include "editor/play/screens/diplomacy_model.h"
#include "editor/play/screens/rival_faces.h"

namespace hexmarch::play {
namespace {

/// Whether an offer was accepted, and came to nothing all the same.
bool fellThrough(const Event& event) {
    return event.detail == EventDetail::offer_not_kept ||
           event.detail == EventDetail::would_break_peace;
}

Face inclinationFace(const Sounding& sounding) {
    if (sounding.inclination == Inclination::accepts) {
        return {.name = "inclination",
                .icon = "done",
                .title = tr("They would accept"),
                .detail = sounding.if_able ? tr("If they have what you ask for.") : QString(),
                .mood = Mood::done};
    }
    return {.name = "inclination",
            .icon = "error",
            .title = tr("They would refuse"),
            .detail = !sounding.veto.empty() ? tr("“%1.”").arg(qs(sounding.veto))
                      : sounding.own_reasons
                          ? tr("What they keep to themselves outweighs the terms below: "
                               "their plans, their purse or the balance of arms.")
                          : QString(),
            .mood = Mood::alert};
}

}  // namespace

std::optional<Proposal> DiplomacyModel::theirOffer() const {
    const std::vector<Proposal> offers = view().proposals();
    const auto offer = std::ranges::find(offers, rival_, &Proposal::from);
    return offer == offers.end() ? std::nullopt : std::optional(*offer);
}

order::Propose DiplomacyModel::ownOffer() const {
    order::Propose offer{rival_, terms_};
    offer.terms.peace = relation().war;
    return offer;
}

std::optional<Order> DiplomacyModel::stepInHand() const {
    if (!rival_ || step_) return step_;
    if (terms_ != Terms()) return ownOffer();
    if (const std::optional<Proposal> offer = theirOffer()) return order::Answer{offer->id, true};
    if (relation().war && !view().offer_to(rival_)) return ownOffer();
    return {};
}

const NewsItem* DiplomacyModel::lastAnswer() const {
    for (const NewsItem& item : briefing().news | std::views::reverse) {
        if (item.reasons && (item.event.player == rival_ || item.event.other == rival_))
            return &item;
    }
    return nullptr;
}

Listing DiplomacyModel::research() const {
    const PublicStanding* known = bargains() ? standing(rival_) : nullptr;
    if (!known || rules().diffusion.model == DiffusionModel::off) return {};
    std::vector<ResearchShift> shifts;
    if (const std::optional<Order> step = stepInHand()) {
        if (const Allowed<Consequences> outcome = view().consequences(*step))
            shifts = outcome->research;
    }
    const auto gain = [&](const QString& name, const QString& title, PlayerId researcher,
                          PlayerId giver, int points) {
        const int techs = (view().techs_of(giver) - view().techs_of(researcher)).size();
        Face face{.name = name,
                  .icon = "diffusion",
                  .title = title,
                  .corner = QString::number(points),
                  .detail = (researcher == rival_ ? tr("You know %1 that they lack")
                                                  : tr("They know %1 that you lack"))
                                .arg(qs(counted(techs, "tech"))),
                  .tip = tr("Points from treaties, which speed up the techs that the other side "
                            "knows. If nobody else "
                            "knows the tech, 100 points speed it by %1%.")
                             .arg(rules().diffusion.max)};
        for (const ResearchShift& shift : shifts) {
            if (shift.researcher != researcher || shift.giver != view().team_of(giver)) continue;
            face.corner = QString("%1 → %2").arg(shift.before).arg(shift.after);
            face.mood = Mood::chosen;
        }
        return face;
    };
    return listed(Faces{gain("our_research", tr("You learn from them"), view().player(), rival_,
                             known->points_for_seat),
                        gain("their_research", tr("They learn from you"), rival_, view().player(),
                             known->points_from_seat)});
}

void DiplomacyModel::addNews(Faces& faces) const {
    if (const NewsItem* answer = lastAnswer(); answer && answer->event.turn >= view().turn() - 1) {
        const auto& [event, reasons] = *answer;
        faces.push_back(headingFace(fellThrough(event) ? tr("Your last offer fell through")
                                                       : tr("Their last answer")));
        // A rival's reasons are shown as the offer is put together.
        faces.push_back({.name = "answer",
                         .title = controller().words(event),
                         .detail = bargains() ? QString() : lines(*reasons),
                         .mood = event.kind == EventKind::agreement ? Mood::done : Mood::alert});
    }
    for (const NewsItem& item : briefing().fresh_news()) {
        const Event& event = item.event;
        if (!fellThrough(event) || event.other != rival_ || event.turn != view().turn()) continue;
        faces.push_back(headingFace(tr("Their offer fell through")));
        faces.push_back(
            {.name = "fell_through", .title = controller().words(event), .mood = Mood::alert});
    }
}

void DiplomacyModel::addSounding(Faces& faces) {
    if (is_demand(terms_) && !relation().war) {
        faces.push_back(
            noteFace(tr("A demand is answered only once it is made, and they will resent it.")));
    }
    if (!sounding_ || sounding_->second.inclination == Inclination::unknown) return;
    const Sounding& sounding = sounding_->second;
    faces.push_back(inclinationFace(sounding));
    if (sounding.inclination == Inclination::declines) {
        faces.push_back({.name = "remedy",
                         .icon = "advice",
                         .title = tr("What would make this work?"),
                         .action = [this, remedy = sounding.remedy] {
                             if (!remedy)
                                 return controller().tell(tr("No payment of yours would sway them"),
                                                          true);
                             terms_ = *remedy;
                             terms_.peace = false;
                             consider({});
                         }});
    }
    for (const Consideration& term : sounding.terms) faces.push_back(considerationFace(term));
    if (!terms_.give.resources.empty() || !terms_.take.resources.empty())
        faces.push_back(noteFace(tr("Resources count too, by a need that they do not show.")));
}

QString DiplomacyModel::headingOf(const Order& step) const {
    if (std::holds_alternative<order::DeclareWar>(step)) return tr("If you declare war");
    if (std::holds_alternative<order::Cancel>(step)) return tr("If you end it");
    if (std::holds_alternative<order::Answer>(step))
        return is_demand(theirOffer()->terms) ? tr("They demand") : tr("They offer");
    return relation().war ? tr("Your offer of peace") : tr("Your offer");
}

Listing DiplomacyModel::preview() {
    if (!rival_) return {};
    Faces faces;
    addNews(faces);
    const std::optional<Order> step = stepInHand();
    if (!step) {
        if (const std::optional<Terms> sent = view().offer_to(rival_)) {
            faces.push_back({.name = "sent",
                             .icon = "treaty",
                             .title = qs(view().describe(view().player(), rival_, *sent)),
                             .detail = tr("Your offer is on its way. They answer in their turn.")});
        }
        faces.push_back(noteFace(
            bargains()
                ? tr("Choose a treaty or goods, and their answer shows here before you send it.")
                : tr("A city-state signs no treaty and cannot win. It has any number of friends, "
                     "and one ally: whoever has most influence, if that is enough. It joins its "
                     "ally's wars.")));
        return listed(faces);
    }
    faces.push_back(headingFace(headingOf(*step)));
    const auto* own = std::get_if<order::Propose>(&*step);
    if (own)
        faces.push_back(
            {.name = "terms", .title = qs(view().describe(view().player(), rival_, own->terms))});
    if (std::holds_alternative<order::Answer>(*step))
        faces.push_back(
            {.name = "terms",
             .title = qs(view().describe(rival_, view().player(), theirOffer()->terms))});
    const Allowed<Consequences> outcome = view().consequences(*step);
    if (!outcome) {
        faces.push_back({.name = "objection",
                         .icon = "error",
                         .detail = controller().words(outcome.error()),
                         .mood = Mood::alert});
        return listed(faces);
    }
    if (own) addSounding(faces);
    if (std::holds_alternative<order::DeclareWar>(*step) && !bargains())
        faces.push_back(CityStatePage(controller(), rival_).aggression());
    addConsequences(faces, view(), *outcome, rival_);
    return listed(faces);
}

void DiplomacyModel::take(const Order& step) {
    controller().give(
        step, [self = QPointer(this), offered = std::holds_alternative<order::Propose>(step)] {
            if (!self) return;
            // An offer that came to nothing stays on the table, to be amended.
            const NewsItem* answer = self->lastAnswer();
            const bool rebuffed = offered && !self->view().offer_to(self->rival_) && answer &&
                                  answer->event.kind != EventKind::agreement;
            if (!rebuffed) self->terms_ = {};
            self->consider({});
        });
}

Listing DiplomacyModel::decisions() {
    const std::optional<Order> step = stepInHand();
    if (!step) return {};
    Face yes{.icon = "done", .mood = Mood::locked};
    if (view().consequences(*step)) {
        yes.mood = Mood::main;
        yes.action = [this, step] { take(*step); };
    }
    Face no{.name = "think_again", .title = tr("Think again"), .action = [this] {
                if (!step_) terms_ = {};
                consider({});
            }};
    if (const auto* answer = std::get_if<order::Answer>(&*step)) {
        const bool demand = is_demand(theirOffer()->terms);
        yes.name = "accept";
        yes.title = demand ? tr("Give in") : tr("Accept");
        no = {.name = "decline",
              .icon = "close",
              .title = demand ? tr("Refuse") : tr("Decline"),
              .action = [this, id = answer->proposal] { controller().give(order::Answer{id}); }};
    } else if (const auto* offer = std::get_if<order::Propose>(&*step)) {
        yes.name = "propose";
        yes.title = is_demand(offer->terms) ? tr("Make the demand") : tr("Send the offer");
        no.title = tr("Clear");
        if (terms_ == Terms()) return listed(Faces{yes});
    } else {
        yes.name = "confirm";
        yes.title =
            std::holds_alternative<order::DeclareWar>(*step) ? tr("Declare war") : tr("End it");
    }
    return listed(Faces{yes, no});
}

}  // namespace hexmarch::play
