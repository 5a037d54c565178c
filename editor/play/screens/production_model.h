#pragma once

#include "editor/play/client/seat_model.h"

namespace hexmarch::play {

/// The open city's queue, and what it can build or buy.
class ProductionModel : public hexmarch::play::SeatModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hexmarch::play::Listing queue READ queue NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing tabs READ tabs NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing offers READ offers NOTIFY changed)

public:
    Listing queue() const;
    Listing tabs();
    Listing offers() const;

private:
    void follow() override;
    const City* city() const { return controller().city(); }
    /// Applies `change` to the queue as it is by then.
    Callback changingQueue(std::function<void(std::vector<Item>&)> change) const;
    /// By item, the reasons of the few that the AI would choose.
    std::map<Item, std::string> advice() const;
    Face buildFace(const BuildOffer& offer) const;
    Face buyFace(const BuildOffer& offer) const;

    bool buying_ = false;
    /// All that has been on offer since the city was opened. An item stays in its place when it has
    /// been queued or bought, so that nothing moves under the pointer.
    std::vector<Item> items_;
    std::pair<CityId, int> listed_for_;  ///< The city and the turn.
};

}  // namespace hexmarch::play
