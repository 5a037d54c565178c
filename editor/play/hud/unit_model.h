#pragma once

#include <map>

#include "editor/play/client/seat_model.h"
#include "editor/play/quick/picture_view.h"

namespace hexmarch::play {

/// The selected unit, its commands, and the promotions or the sites that it may choose from.
class UnitModel : public hexmarch::play::SeatModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hexmarch::play::Face unit READ unit NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Picture portrait READ portrait NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing commands READ commands NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing options READ options NOTIFY changed)

public:
    /// Absent if none is selected.
    Face unit() const;
    Picture portrait();
    Listing commands() const;
    Listing options() const;

private:
    std::map<UnitTypeId, QImage> portraits_;
};

}  // namespace hexmarch::play
