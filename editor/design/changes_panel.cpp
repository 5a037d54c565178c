#include "editor/design/changes_panel.h"

#include <QBoxLayout>

#include "editor/docks/place_list.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {

ChangesPanel::ChangesPanel(Workspace& workspace)
    : Panel(workspace),
      list_(new PlaceList(
          workspace, "change_list",
          tr("Nothing has changed since the scenario was saved, opened or recovered."))) {
    column()->setContentsMargins({});
    column()->addWidget(list_);
    connect(&workspace.document(), &Document::statusChanged, this, &ChangesPanel::invalidate);
    const auto select = [this](const QListWidgetItem* line) {
        const std::vector<Tile>& tiles = changes_[static_cast<std::size_t>(list_->row(line))].tiles;
        if (tiles.size() > 1) this->workspace().selection().selectTiles(tiles);
    };
    connect(list_, &QListWidget::itemClicked, this, select);
    connect(list_, &QListWidget::itemActivated, this, select);
}

void ChangesPanel::refresh() {
    const std::array icons{icon("add"), icon("delete"), icon("design")};
    const Document& document = workspace().document();
    changes_ = changes_between(document.saved(), document.state());
    list_->clear();
    for (const Difference& change : changes_) {
        list_->addLine(icons[index_of(change.kind)], qs(change.text()).simplified(),
                       change.tiles.empty() ? Tile() : change.tiles.front());
    }
}

}  // namespace hexmarch
