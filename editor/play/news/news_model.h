#pragma once

#include "editor/play/client/seat_model.h"
#include "editor/play/news/topics.h"

namespace hexmarch::play {

/// All the news that the seat still has, under the dates of its turns.
class NewsModel : public hexmarch::play::SeatModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hexmarch::play::Listing desks READ desks NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing items READ items NOTIFY changed)

public:
    Listing desks();
    Listing items() const;

private:
    std::optional<NewsDesk> desk_;  ///< Without one, all are shown.
};

}  // namespace hexmarch::play
