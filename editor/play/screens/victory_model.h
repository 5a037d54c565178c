#pragma once

#include "editor/play/client/seat_model.h"

namespace hexmarch::play {

/// The race toward each victory, and what a scenario asks.
class VictoryModel : public hexmarch::play::SeatModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hexmarch::play::Listing stakes READ stakes NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing races READ races NOTIFY changed)

public:
    Listing stakes() const;
    /// A listing for each victory: how it is won, and then who is how far.
    Listing races() const;

private:
    Face wayFace(const VictoryProgress& progress) const;
    Faces raceTo(const VictoryProgress& progress) const;
};

}  // namespace hexmarch::play
