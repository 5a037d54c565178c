#pragma once

#include "editor/play/client/seat_model.h"

namespace hexmarch::play {

/// One measure, turn by turn.
class GraphModel : public hexmarch::play::SeatModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hexmarch::play::Listing measures READ measures NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing curves READ curves NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing legend READ legend NOTIFY changed)

public:
    Listing measures();
    Listing curves() const;
    Listing legend() const;

private:
    int Standing::*measure_ = &Standing::score;
};

}  // namespace hexmarch::play
