#include "editor/sandbox/watch_editor.h"

#include <QGridLayout>

#include "core/ai/units.h"
#include "core/sandbox/figures.h"
#include "editor/kit/player_box.h"
#include "editor/kit/text.h"
#include "editor/sandbox/parts.h"

namespace hexmarch {

WatchEditor::WatchEditor(Workspace& workspace)
    : workspace_(workspace),
      what_(makeChoice("what", tr("An event, a state of the board, a unit's goal, a decision of "
                                  "the empire, or a player's figure"))),
      goal_(makeChoice("choice", tr("What the empire chooses"))),
      side_(makeChoice("side", tr("Which way the figure must pass the number"),
                       {tr("below"), tr("above")})),
      bound_(makeSpin("bound", -max_store, max_store, tr("The number that the figure must pass"))),
      who_(new PlayerBox("who")),
      where_(makeChoice("where", tr("Select a tile on the map to pick it, or one of its units"))) {
    for (const EventKind kind : enum_values<EventKind>) {
        if (is_reported_by_rules(kind)) whats_.push_back({.event = kind});
    }
    for (const Lapse lapse : enum_values<Lapse>) whats_.push_back({.lapse = lapse});
    std::ranges::sort(whats_, {},
                      [&](const Watch& watch) { return describe(workspace.state(), watch); });
    for (const std::string_view goal : unit_goals()) whats_.push_back({.goal = std::string(goal)});
    for (const EmpireTopic topic : enum_values<EmpireTopic>) whats_.push_back({.topic = topic});
    for (const Watch& watch : whats_) what_->addItem(qs(describe(workspace.state(), watch)));
    for (const std::string_view figure : figure_keys()) {
        whats_.push_back({.figure = std::string(figure)});
        what_->addItem(tr("Figure: %1").arg(sentence(figure_name(figure))));
    }
    whats_.insert(whats_.begin(), Watch());
    what_->insertItem(0, tr("Anything"));
    what_->setCurrentIndex(
        what_->findText(qs(describe(workspace.state(), {.event = EventKind::civilian_captured}))));
    who_->setToolTip(tr("Who does it, or to whom it happens"));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->addWidget(what_, 0, 0, 1, 2);
    grid->addWidget(goal_, 1, 0, 1, 2);
    grid->addWidget(side_, 2, 0);
    grid->addWidget(bound_, 2, 1);
    grid->addWidget(who_, 3, 0);
    grid->addWidget(where_, 3, 1);
    // Its widest number would otherwise widen the dock.
    bound_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    bound_->setKeyboardTracking(true);
    connect(what_, &QComboBox::currentIndexChanged, this, &WatchEditor::showDetails);
    showDetails();
}

const Watch& WatchEditor::what() const {
    return whats_[static_cast<std::size_t>(what_->currentIndex())];
}

void WatchEditor::showDetails() {
    const bool figure = !what().figure.empty();
    side_->setVisible(figure);
    bound_->setVisible(figure);
    where_->setEnabled(!figure);

    std::vector<std::string> goals;
    if (what().topic) goals = topic_goals(*what().topic, *workspace_.state().rules);
    goal_->setVisible(!goals.empty());
    std::ranges::sort(goals);
    goals.emplace(goals.begin());
    if (std::exchange(goals_, goals) == goals) return;
    goal_->clear();
    for (const std::string& goal : goals_)
        goal_->addItem(goal.empty() ? tr("Any choice") : titled(goal));
}

void WatchEditor::refresh() {
    showDetails();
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
    Watch watch = what();
    watch.player = who_->player();
    if (watch.topic) watch.goal = goals_[static_cast<std::size_t>(goal_->currentIndex())];
    if (watch.figure.empty()) {
        const Watch& place = wheres_[static_cast<std::size_t>(where_->currentIndex())];
        watch.unit = place.unit;
        watch.at = place.at;
    } else {
        (side_->currentIndex() == 0 ? watch.below : watch.above) = bound_->value();
    }
    const Result<> fits = check_watch(workspace_.state(), watch);
    if (fits) return watch;
    workspace_.notices().tell(Notice::refusal, sentence(fits.error()));
    return {};
}

}  // namespace hexmarch
