#include "editor/sandbox/watch_editor.h"

#include <QGridLayout>

#include "core/ai/units.h"
#include "editor/kit/player_box.h"
#include "editor/kit/text.h"
#include "editor/sandbox/parts.h"

namespace hexmarch {

WatchEditor::WatchEditor(Workspace& workspace)
    : workspace_(workspace),
      what_(
          makeChoice("what", tr("An event, a state of the board, or a goal that a unit chooses"))),
      who_(new PlayerBox("who")),
      where_(makeChoice("where", tr("Select a tile on the map to pick it, or one of its units"))) {
    for (const EventKind kind : enum_values<EventKind>) whats_.push_back({.event = kind});
    for (const Lapse lapse : enum_values<Lapse>) whats_.push_back({.lapse = lapse});
    std::ranges::sort(whats_, {},
                      [&](const Watch& watch) { return describe(workspace.state(), watch); });
    for (const std::string_view goal : unit_goals()) whats_.push_back({.goal = std::string(goal)});
    for (const Watch& watch : whats_) what_->addItem(qs(describe(workspace.state(), watch)));
    whats_.insert(whats_.begin(), Watch());
    what_->insertItem(0, tr("Anything"));
    what_->setCurrentIndex(
        what_->findText(qs(describe(workspace.state(), {.event = EventKind::civilian_captured}))));
    who_->setToolTip(tr("Who does it, or to whom it happens"));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->addWidget(what_, 0, 0, 1, 2);
    grid->addWidget(who_, 1, 0);
    grid->addWidget(where_, 1, 1);
}

void WatchEditor::refresh() {
    const GameState& state = workspace_.state();
    who_->display(state, who_->playerIn(state), {.barbarians = true, .nobody = tr("Anyone")});

    std::vector<Watch> places(1);
    QStringList names{tr("Anywhere")};
    if (const Tile tile = workspace_.selection().tile(); state.map.exists(tile)) {
        places.push_back({.at = tile});
        names << tr("At %1").arg(qs(state.grid().label(tile)));
        for (const Unit& unit : unitsOn(state, tile)) {
            places.push_back({.unit = unit.id});
            names << nameOf(state, unit);
        }
    }
    if (std::exchange(wheres_, places) == places) return;
    where_->clear();
    where_->addItems(names);
}

std::optional<Watch> WatchEditor::watch() const {
    Watch watch = whats_[static_cast<std::size_t>(what_->currentIndex())];
    const Watch& place = wheres_[static_cast<std::size_t>(where_->currentIndex())];
    watch.player = who_->player();
    watch.unit = place.unit;
    watch.at = place.at;
    const Result<> fits = check_watch(workspace_.state(), watch);
    if (fits) return watch;
    workspace_.notices().tell(Notice::refusal, sentence(fits.error()));
    return {};
}

}  // namespace hexmarch
