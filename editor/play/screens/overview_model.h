#pragma once

#include "editor/play/client/seat_model.h"
#include "editor/play/screens/overview_tables.h"

namespace hexmarch::play {

/// One table of the overview. A click on a heading sorts it.
class OverviewModel : public hexmarch::play::SeatModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hexmarch::play::Listing tabs READ tabs NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing headings READ headings NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing rows READ rows NOTIFY changed)
    Q_PROPERTY(QList<qreal> shares READ shares NOTIFY changed)
    Q_PROPERTY(QString note READ note NOTIFY changed)

public:
    Listing tabs();
    Listing headings();
    /// Faces, whose chips are their cells.
    Listing rows() const;
    /// How much of the room each column after the first takes, by its longest text.
    QList<qreal> shares() const;
    QString note() const;

private:
    void follow() override;

    OverviewTab tab_ = OverviewTab::cities;
    OverviewTable table_;
    std::optional<qsizetype> sorted_by_;
    bool reversed_ = false;
};

}  // namespace hexmarch::play
