#pragma once

#include "editor/play/client/seat_model.h"

namespace hexmarch::play {

/// Every known religion and pantheon, and the beliefs that are left to choose.
class ReligionModel : public hexmarch::play::SeatModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hexmarch::play::Listing creeds READ creeds NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing beliefs READ beliefs NOTIFY changed)

public:
    Listing creeds() const;
    Listing beliefs() const;
};

}  // namespace hexmarch::play
