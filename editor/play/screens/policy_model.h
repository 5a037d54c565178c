#pragma once

#include "editor/play/client/seat_model.h"

namespace hexmarch::play {

struct PolicyTree {
    Q_GADGET
    QML_VALUE_TYPE(policyTree)
    Q_PROPERTY(hexmarch::play::Face opener MEMBER opener CONSTANT)
    Q_PROPERTY(hexmarch::play::Listing policies MEMBER policies CONSTANT)
    Q_PROPERTY(hexmarch::play::Listing wires MEMBER wires CONSTANT)
    Q_PROPERTY(hexmarch::play::Listing finishers MEMBER finishers CONSTANT)
    Q_PROPERTY(QSize extent MEMBER extent CONSTANT)

public:
    Face opener;
    Listing policies;  ///< `TreeCard`s.
    Listing wires;
    Listing finishers;
    QSize extent;  ///< As a `TreeLayout`'s columns and rows.
};

class PolicyModel : public hexmarch::play::SeatModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString culture READ culture NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing trees READ trees NOTIFY changed)

public:
    QString culture() const;
    Listing trees() const;

private:
    Face faceOf(PolicyId id) const;
    PolicyTree treeOf(PolicyId opener) const;
};

}  // namespace hexmarch::play
