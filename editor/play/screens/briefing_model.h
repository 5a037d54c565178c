#pragma once

#include "editor/play/client/seat_model.h"

namespace hexmarch::play {

/// A scenario's title page with the seat's own side, and its aims.
class BriefingModel : public hexmarch::play::SeatModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hexmarch::play::Listing pages READ pages NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing aims READ aims NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Face closeButton READ closeButton CONSTANT)

public:
    Listing pages() const;
    Listing aims() const;
    Face closeButton() const;
};

}  // namespace hexmarch::play
