#pragma once

#include "editor/play/client/seat_model.h"

namespace hexmarch::play {

HEXMARCH_ENUM(CityTab, citizens, buildings, people, mood)

/// The open city: its yields and growth, a tab of its affairs, and who stands in it.
class CityModel : public hexmarch::play::SeatModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hexmarch::play::Face name READ name NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing yields READ yields NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing status READ status NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing tabs READ tabs NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing focuses READ focuses NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing page READ page NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing mapButtons READ mapButtons NOTIFY changed)

public:
    // All are empty while no city is open.
    Face name() const;
    Listing yields() const;
    Listing status() const;
    Listing tabs();
    Listing focuses() const;
    Listing page() const;
    Listing mapButtons() const;

private:
    const City* city() const { return controller().city(); }
    void openNeighbour(int step) const;
    Faces citizens() const;
    Faces buildings() const;
    Faces people() const;

    CityTab tab_ = CityTab::citizens;
};

}  // namespace hexmarch::play
