#pragma once

#include <QVariantList>
#include <QtQml/qqmlregistration.h>

namespace hexmarch::play {

/// Values of one type, which `Rows` hands to the delegates of a view.
struct Listing {
    Q_GADGET
    QML_VALUE_TYPE(listing)
    Q_PROPERTY(int count READ count CONSTANT)

public:
    QVariantList rows;

    int count() const { return static_cast<int>(rows.size()); }
};

template <class Row>
Listing listed(const std::vector<Row>& rows) {
    Listing listing;
    for (const Row& row : rows) listing.rows << QVariant::fromValue(row);
    return listing;
}

}  // namespace hexmarch::play
