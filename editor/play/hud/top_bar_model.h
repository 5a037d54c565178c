#pragma once

#include "editor/play/client/seat_model.h"

namespace hexmarch::play {

/// The empire's totals, each of which opens into its sources; its research; and the date.
class TopBarModel : public hexmarch::play::SeatModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hexmarch::play::Listing totals READ totals NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Face research READ research NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Face date READ date NOTIFY changed)

public:
    Listing totals() const;
    Face research() const;
    Face date() const;

private:
    void addScience(Faces& totals) const;
    void addStores(Faces& totals) const;
    void addMood(Faces& totals) const;
    void addResources(Faces& totals) const;
};

}  // namespace hexmarch::play
