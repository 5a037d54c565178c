#pragma once

#include "editor/play/client/seat_model.h"
#include "editor/play/screens/offer_table.h"

namespace hexmarch::play {

/// The met rivals, the dealings with one of them, and what would come of the step in hand.
class DiplomacyModel : public hexmarch::play::SeatModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hexmarch::play::Listing rivals READ rivals NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Face leader READ leader NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing steps READ steps NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing profile READ profile NOTIFY changed)
    Q_PROPERTY(bool bargains READ bargains NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing clauses READ clauses NOTIFY changed)
    Q_PROPERTY(hexmarch::play::OfferSide ours READ ours NOTIFY changed)
    Q_PROPERTY(hexmarch::play::OfferSide theirs READ theirs NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing gifts READ gifts NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing research READ research NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing preview READ preview NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing decisions READ decisions NOTIFY changed)

public:
    Listing rivals() const;
    /// Absent until somebody has been met.
    Face leader() const;
    /// A war, the end of a treaty, a pledge.
    Listing steps();
    Listing profile() const;
    /// False for a city-state, which takes gifts instead.
    bool bargains() const { return rival_ && !view().is_minor(rival_); }
    Listing clauses();
    OfferSide ours();
    OfferSide theirs();
    Listing gifts();

    // In diplomacy_preview.cpp.
    /// What each side's research gains from the other, now and after the step in hand.
    Listing research() const;
    Listing preview();
    Listing decisions();

private:
    void attach() override;
    void follow() override;
    const Relation& relation() const { return view().relation_with(rival_); }
    const PublicStanding* standing(PlayerId player) const;
    OfferTable table();
    void consider(std::optional<Order> step);

    std::optional<Proposal> theirOffer() const;
    /// The terms on the table; in a war they are those of a peace.
    order::Propose ownOffer() const;
    /// A war or a cancellation, or else the acceptance of their offer, or else the own one.
    std::optional<Order> stepInHand() const;
    QString headingOf(const Order& step) const;
    /// What they last said to an offer of ours; null if nothing.
    const NewsItem* lastAnswer() const;
    void addNews(Faces& faces) const;
    void addSounding(Faces& faces);
    void take(const Order& step);

    std::pair<PlayerId, int> subject_;  ///< The rival and the turn that the rest is for.
    PlayerId rival_;
    Terms terms_;
    std::optional<Order> step_;
    int gift_ = 0;
    std::optional<order::Propose> asked_;
    /// Kept until the next arrives, so that the answer does not flicker.
    std::optional<std::pair<order::Propose, Sounding>> sounding_;
};

}  // namespace hexmarch::play
