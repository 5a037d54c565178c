#include "editor/sandbox/stops.h"

#include <QBoxLayout>

#include "editor/docks/place_list.h"
#include "editor/kit/text.h"
#include "editor/sandbox/parts.h"
#include "editor/sandbox/watch_editor.h"

namespace hexmarch {

StopsPanel::StopsPanel(Workspace& workspace)
    : Panel(workspace),
      editor_(new WatchEditor(workspace)),
      list_(new PlaceList(workspace, "stops",
                          tr("Turn, Round and Run stop on what is listed here."))) {
    refreshOn(&Selection::tilesChanged);
    remove_ = makeCommand("remove_stop", "delete", {}, tr("Remove the selected stop"),
                          [this] { removeCurrent(); });
    auto* buttons = new QVBoxLayout;
    buttons->addWidget(makeCommand("add_stop", "add", {}, tr("Stop on this"), [this] { add(); }));
    buttons->addWidget(remove_);
    auto* top = new QHBoxLayout;
    top->addWidget(editor_, 1);
    top->addLayout(buttons);
    column()->setSpacing(4);
    column()->addLayout(top);
    column()->addWidget(list_, 1);

    connect(&workspace.sandbox(), &SandboxController::watchlistChanged, this,
            &StopsPanel::invalidate);
    connect(list_, &QListWidget::itemChanged, this, [this, &workspace](QListWidgetItem* line) {
        Watchlist watchlist = workspace.sandbox().watchlist();
        watchlist.breakpoints[static_cast<std::size_t>(list_->row(line))].enabled =
            line->checkState() == Qt::Checked;
        workspace.sandbox().setWatchlist(watchlist);
    });
}

void StopsPanel::refresh() {
    editor_->refresh();
    const QSignalBlocker quiet(list_);
    const int current = list_->currentRow();
    list_->clear();
    for (const auto& [watch, enabled] : workspace().sandbox().watchlist().breakpoints) {
        const Unit* unit = state().units.find(watch.unit);
        list_->addLine({}, qs(describe(state(), watch)), unit ? unit->at : watch.at);
        list_->item(list_->count() - 1)->setCheckState(enabled ? Qt::Checked : Qt::Unchecked);
    }
    list_->setCurrentRow(current < 0 || current >= list_->count() ? list_->count() - 1 : current);
    remove_->setEnabled(list_->count() > 0);
}

void StopsPanel::add() {
    const std::optional<Watch> watch = editor_->watch();
    if (!watch) return;
    Watchlist watchlist = workspace().sandbox().watchlist();
    std::erase_if(watchlist.breakpoints, [&](const Breakpoint& old) { return old.watch == watch; });
    watchlist.breakpoints.push_back({*watch});
    list_->setCurrentRow(-1);
    workspace().sandbox().setWatchlist(watchlist);
}

void StopsPanel::removeCurrent() {
    Watchlist watchlist = workspace().sandbox().watchlist();
    const int row = list_->currentRow();
    if (row < 0 || row >= std::ssize(watchlist.breakpoints)) return;
    watchlist.breakpoints.erase(watchlist.breakpoints.begin() + row);
    workspace().sandbox().setWatchlist(watchlist);
}

}  // namespace hexmarch
