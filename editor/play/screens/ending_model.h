#pragma once

#include "editor/play/client/seat_model.h"

namespace hexmarch::play {

/// How the game ended, and what can follow.
class EndingModel : public hexmarch::play::SeatModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hexmarch::play::Face verdict READ verdict NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing buttons READ buttons NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing ranking READ ranking NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing epilogue READ epilogue NOTIFY changed)

public:
    Face verdict() const;
    Listing buttons() const;
    Listing ranking() const;
    /// The game may end in the instant of a message, which is then read here.
    Listing epilogue() const;
};

}  // namespace hexmarch::play
