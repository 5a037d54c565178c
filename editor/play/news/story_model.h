#pragma once

#include "editor/play/client/seat_model.h"
#include "editor/play/news/moments.h"

namespace hexmarch::play {

/// What asks to be read: a scenario's message beside the map, and in the middle a card with a big
/// moment or a choice.
class StoryModel : public hexmarch::play::SeatModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hexmarch::play::Tale message READ message NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing messageButtons READ messageButtons NOTIFY changed)
    Q_PROPERTY(QString pointedAt READ pointedAt NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Tale card READ card NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing options READ options NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing cardButtons READ cardButtons NOTIFY changed)

public:
    Tale message() const;
    Listing messageButtons() const;
    /// The message's bold phrases, in lower case, each between two bars. A control of such a name
    /// is pointed at.
    QString pointedAt() const;
    Tale card() const;
    Listing options() const;
    Listing cardButtons() const;

private:
    void follow() override;
    /// Null while a moment lies over it.
    const ChoiceLine* choice() const;

    /// Kept, since its picture takes a while to draw.
    std::optional<std::pair<Event, Moment>> moment_;
};

}  // namespace hexmarch::play
