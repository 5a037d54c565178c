#include "editor/docks/place_list.h"

#include "editor/docks/panel.h"
#include "editor/kit/text.h"

namespace hexmarch {

PlaceList::PlaceList(Workspace& workspace, const QString& name, QString when_empty)
    : when_empty_(std::move(when_empty)) {
    setObjectName(name);
    setUniformItemSizes(true);
    setIconSize({16, 16});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(2 * fontMetrics().height());
    const auto jump = [&workspace](const QListWidgetItem* line) {
        workspace.jumpTo(Tile(line->data(Qt::UserRole).toInt()));
    };
    connect(this, &QListWidget::itemClicked, this, jump);
    connect(this, &QListWidget::itemActivated, this, jump);
}

void PlaceList::addLine(const QIcon& icon, const QString& text, Tile tile) {
    auto* line = new QListWidgetItem(icon, text);
    line->setToolTip(plainTip(text));
    line->setData(Qt::UserRole, tile.value);
    addItem(line);
}

void PlaceList::paintEvent(QPaintEvent* event) {
    if (count() > 0) return QListWidget::paintEvent(event);
    paintEmptyView(viewport(), when_empty_);
}

}  // namespace hexmarch
