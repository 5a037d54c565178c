#pragma once

#include <QAbstractListModel>

#include "editor/play/quick/listing.h"

namespace hexmarch::play {

/// A listing as a view's model, with each value under the role `row`. Its delegates outlive a
/// change, so the focus and the place under the pointer are kept.
class Rows : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hexmarch::play::Listing of READ listing WRITE setListing NOTIFY listingChanged)

public:
    using QAbstractListModel::QAbstractListModel;

    Listing listing() const { return listing_; }
    void setListing(const Listing& listing);

    int rowCount(const QModelIndex&) const override { return listing_.count(); }
    QVariant data(const QModelIndex& index, int) const override {
        return listing_.rows.value(index.row());
    }
    QHash<int, QByteArray> roleNames() const override { return {{Qt::UserRole, "row"}}; }

signals:
    void listingChanged();

private:
    Listing listing_;
};

}  // namespace hexmarch::play
