#include "editor/play/screens/diplomacy_model.h"

#include "core/text/event_words.h"
#include "editor/kit/text.h"
#include "editor/play/client/faces.h"
#include "editor/play/screens/city_state_page.h"
#include "editor/play/screens/rival_faces.h"

namespace hexmarch::play {

void DiplomacyModel::attach() {
    connect(&controller().seat(), &Seat::changed, this, [this] { asked_.reset(); });
    connect(&controller().seat(), &Seat::sounded, this,
            [this](const order::Propose& offer, const Sounding& sounding) {
                sounding_.emplace(offer, sounding);
                refresh();
            });
}

void DiplomacyModel::follow() {
    std::vector<PlayerId> met = view().rivals();
    std::ranges::copy(met_city_states(view()), std::back_inserter(met));
    rival_ = met.empty() ? PlayerId() : met.front();
    for (const PlayerId id : met) {
        if (controller().rival() && view().team_of(id) == view().team_of(controller().rival()))
            rival_ = controller().rival();
    }
    if (const std::pair now(rival_, view().turn()); std::exchange(subject_, now) != now) {
        terms_ = {};
        step_.reset();
        sounding_.reset();
    }
    if (!bargains()) return;
    const order::Propose offer = ownOffer();
    if (offer.terms == Terms()) return sounding_.reset();
    if (std::exchange(asked_, offer) != offer) controller().seat().soundOut(offer);
}

const PublicStanding* DiplomacyModel::standing(PlayerId player) const {
    const std::vector<PublicStanding>& all = controller().standings();
    const auto found = std::ranges::find(all, player, &PublicStanding::player);
    return found == all.end() ? nullptr : &*found;
}

Listing DiplomacyModel::rivals() const {
    Faces faces;
    const auto add = [&](Face face, PlayerId id, PlayerId speaker) {
        face.name = "rival_" + qs(view().board().players[id].key);
        if (view().team_of(id) == view().team_of(rival_)) face.mood = Mood::chosen;
        face.action = [this, speaker] { controller().showRival(speaker); };
        faces.push_back(face);
    };
    const std::vector<Proposal> offers = view().proposals();
    for (const PlayerId id : view().rivals()) {
        const TeamId team = view().team_of(id);
        const auto offer = std::ranges::find(
            offers, team, [this](const Proposal& each) { return view().team_of(each.from); });
        const PublicStanding* known = standing(id);
        Face face = emblemFace(view(), id);
        face.title = nameOf(team);
        if (offer != offers.end())
            face.corner = is_demand(offer->terms) ? tr("Demand") : tr("Offer");
        face.detail = known && known->attitude && !view().is_enemy(id)
                          ? attitudeText(*known->attitude)
                          : standingText(view(), id);
        if (view().is_enemy(id)) face.mood = Mood::alert;
        add(face, id, offer == offers.end() ? id : offer->from);
    }
    const std::vector<PlayerId> city_states = met_city_states(view());
    if (!city_states.empty()) faces.push_back(headingFace(tr("City-states")));
    for (const PlayerId id : city_states) add(CityStatePage(controller(), id).entry(), id, id);
    if (faces.empty()) faces.push_back(noteFace(tr("You have met nobody yet. Send out a scout.")));
    return listed(faces);
}

Face DiplomacyModel::leader() const {
    if (!rival_) return {};
    Face face = emblemFace(view(), rival_);
    face.name = "leader";
    if (view().is_enemy(rival_)) face.mood = Mood::alert;
    if (!bargains()) {
        face.corner = qs(view().kind_of(rival_).name);
        face.detail = CityStatePage(controller(), rival_).patronsText();
        return face;
    }
    const PublicStanding* known = standing(rival_);
    if (known && !known->ruler.empty())
        face.title = tr("%1 of %2").arg(qs(known->ruler), face.title);
    if (known && known->attitude) face.corner = attitudeText(*known->attitude);
    face.detail = standingText(view(), rival_);
    return face;
}

void DiplomacyModel::consider(std::optional<Order> step) {
    step_ = std::move(step);
    refresh();
}

Listing DiplomacyModel::steps() {
    if (!rival_) return {};
    Faces faces = bargains() ? Faces() : CityStatePage(controller(), rival_).buttons();
    const auto add = [&](Face face, const Order& step) {
        face.mood = chosenIf(step == step_);
        face.action = [this, step] { consider(step); };
        faces.push_back(face);
    };
    const TeamId team = view().team_of(rival_);
    if (!relation().war)
        add({.name = "war", .icon = "attack", .title = tr("Declare war…")},
            order::DeclareWar{team});
    for (const Treaty treaty : relation().treaties) {
        add({.name = "cancel_" + qs(key_of(treaty)),
             .title = tr("End %1…").arg(titled(key_of(treaty)).toLower())},
            order::Cancel{team, {treaty}});
    }
    if (relation().vassal)
        add({.name = "cancel_vassalage", .title = tr("End vassalage…")},
            order::Cancel{team, {}, true});
    return listed(faces);
}

Listing DiplomacyModel::profile() const {
    if (!rival_) return {};
    if (!bargains()) return listed(CityStatePage(controller(), rival_).standing());
    Faces faces;
    if (const PublicStanding* known = standing(rival_); known && known->attitude)
        addOpinion(faces, *known->attitude);
    addBonds(faces, controller(), rival_);
    const Player& them = view().board().players[rival_];
    QStringList facts;
    if (!them.religion.empty()) facts << tr("Religion: %1.").arg(qs(them.religion));
    QStringList civics;
    for (const CivicId id : them.civics) civics << nameOf(id);
    if (!civics.empty()) facts << tr("Civics: %1.").arg(civics.join(", "));
    if (!facts.empty()) faces.push_back(noteFace(facts.join(' ')));
    return listed(faces);
}

OfferTable DiplomacyModel::table() {
    return {view(), rival_, terms_, [this](const OfferTable::Change& change) {
                change(terms_);
                consider({});
            }};
}

Listing DiplomacyModel::clauses() {
    return bargains() ? listed(table().clauses()) : Listing();
}

OfferSide DiplomacyModel::ours() {
    return bargains() ? table().side(&Terms::give) : OfferSide();
}

OfferSide DiplomacyModel::theirs() {
    return bargains() ? table().side(&Terms::take) : OfferSide();
}

Listing DiplomacyModel::gifts() {
    if (!rival_ || bargains()) return {};
    return listed(CityStatePage(controller(), rival_).gifts(gift_, [this](int gold) {
        gift_ = gold;
        refresh();
    }));
}

}  // namespace hexmarch::play
