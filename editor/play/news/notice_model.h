#pragma once

#include "editor/play/client/seat_model.h"

namespace hexmarch::play {

/// The column beside the map: the fresh news with a card for each kind, and the scenario's aims.
class NoticeModel : public hexmarch::play::SeatModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hexmarch::play::Listing notices READ notices NOTIFY changed)

public:
    Listing notices();

private:
    void addOpenChoice(Faces& faces);
    void addNews(Faces& faces);
    void addAims(Faces& faces);
    /// Each click on it leads to the next of its items.
    Face groupFace(const Faces& items);
    Face foldingHeading(const QString& name, const QString& title, bool& folded);

    bool aims_folded_ = false;
    bool news_folded_ = false;
    std::map<QString, std::size_t> visited_;  ///< By group: how often it has been clicked.
};

}  // namespace hexmarch::play
