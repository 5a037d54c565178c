#pragma once

#include "editor/play/client/seat_model.h"

namespace hexmarch::play {

/// What is on the tile under the pointer, and the fight that a right click there would start.
class PointerModel : public hexmarch::play::SeatModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hexmarch::play::Listing tile READ tile NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Face odds READ odds NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing fighters READ fighters NOTIFY changed)

public:
    /// The pieces on it, then the land, then what the selection would do there.
    Listing tile() const;
    /// Absent without a fight.
    Face odds() const;
    Listing fighters() const;

private:
    void attach() override;
    const FightFigures* fight() const;
    Face landFace(Tile tile) const;
    Face pieceFace(const Unit& unit) const;
    Face pieceFace(const City& city) const;
};

}  // namespace hexmarch::play
