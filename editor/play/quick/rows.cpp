#include "editor/play/quick/rows.h"

namespace hexmarch::play {

void Rows::setListing(const Listing& listing) {
    const int before = listing_.count();
    const int after = listing.count();
    if (after < before) beginRemoveRows({}, after, before - 1);
    if (after > before) beginInsertRows({}, before, after - 1);
    listing_ = listing;
    if (after < before) endRemoveRows();
    if (after > before) endInsertRows();
    if (const int kept = std::min(before, after); kept > 0)
        emit dataChanged(index(0), index(kept - 1));
    emit listingChanged();
}

}  // namespace hexmarch::play
