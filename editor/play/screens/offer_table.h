#pragma once

#include "core/view/seat_wares.h"
#include "editor/play/quick/field.h"

namespace hexmarch::play {

/// What one side could put into an offer, and has.
struct OfferSide {
    Q_GADGET
    QML_VALUE_TYPE(offerSide)
    Q_PROPERTY(hexmarch::play::Listing amounts MEMBER amounts CONSTANT)
    Q_PROPERTY(hexmarch::play::Listing wares MEMBER wares CONSTANT)
    Q_PROPERTY(hexmarch::play::Face means MEMBER means CONSTANT)

public:
    Listing amounts;  ///< `Field`s.
    Listing wares;    ///< Each goes in or out with a click.
    Face means;
};

/// The controls with which an offer to one rival is put together.
class OfferTable {
public:
    using Change = std::function<void(Terms&)>;
    /// A control hands its change of the terms to `amend`.
    OfferTable(const SeatView& view, PlayerId rival, const Terms& terms,
               std::function<void(const Change&)> amend)
        : view_(view), rival_(rival), terms_(terms), amend_(std::move(amend)) {}

    /// What binds both sides.
    Faces clauses() const;
    OfferSide side(Goods Terms::*giver) const;

private:
    Face toggle(Face face, bool on, Change change) const;
    Faces wareFaces(const QString& prefix, Goods Terms::*giver, const Wares& wares) const;
    Faces statehoodFaces(const QString& prefix, Goods Terms::*giver) const;

    const SeatView& view_;
    PlayerId rival_;
    const Terms& terms_;
    std::function<void(const Change&)> amend_;
};

}  // namespace hexmarch::play
