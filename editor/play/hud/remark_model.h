#pragma once

#include "editor/play/client/seat_model.h"

namespace hexmarch::play {

/// What the controller last told the player, for a few seconds.
class RemarkModel : public hexmarch::play::SeatModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hexmarch::play::Face remark READ remark NOTIFY changed)

public:
    Face remark() const { return remark_; }

private:
    void attach() override;

    Face remark_;
    QTimer fading_;
};

}  // namespace hexmarch::play
