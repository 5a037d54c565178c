#include "editor/map/map_frame.h"

#include <QGridLayout>

#include "editor/map/map_view.h"

namespace hexmarch {

MapFrame::MapFrame() : map_(new MapView), grid_(new QGridLayout(this)) {
    setObjectName("map_frame");
    grid_->setContentsMargins({});
    grid_->setSpacing(0);
    grid_->addWidget(map_, map_row, 0);
    grid_->setRowStretch(map_row, 1);
    grid_->setColumnStretch(0, 1);
}

}  // namespace hexmarch
