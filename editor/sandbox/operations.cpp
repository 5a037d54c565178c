#include "editor/sandbox/operations.h"

#include <QCheckBox>
#include <QGridLayout>

#include "editor/kit/player_box.h"
#include "editor/sandbox/parts.h"
#include "editor/sandbox/plan_figures.h"

namespace hexmarch {

OperationsPanel::OperationsPanel(Workspace& workspace)
    : Panel(workspace),
      draw_operations_(new QCheckBox(tr("Operations on the map"))),
      operations_(new FigureTree("operations")),
      viewer_(new PlayerBox("memory_player")),
      draw_memory_(new QCheckBox(tr("On the map"))),
      memory_(new FigureTree("memory")) {
    draw_operations_->setObjectName("draw_operations");
    draw_memory_->setObjectName("draw_memory");
    draw_memory_->setToolTip(tr("Mark its sightings and chokepoints"));
    viewer_->setToolTip(tr("Whose memory, layers and fog to show"));
    for (FigureTree* tree : {operations_, memory_}) {
        tree->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        tree->setMinimumSize(0, 2 * fontMetrics().height());
    }
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(4);
    grid->addWidget(draw_operations_, 0, 0);
    grid->addLayout(rowOf({viewer_, draw_memory_}), 0, 1);
    grid->addWidget(operations_, 1, 0);
    grid->addWidget(memory_, 1, 1);
    grid->setColumnStretch(0, 6);
    grid->setColumnStretch(1, 5);
    grid->setRowStretch(1, 1);
    column()->addLayout(grid);

    ViewOptions& options = workspace.viewOptions();
    connect(&options, &ViewOptions::changed, this, &OperationsPanel::invalidate);
    connect(&options, &ViewOptions::plansChanged, this, &OperationsPanel::invalidate);
    connect(draw_operations_, &QCheckBox::clicked, this, &OperationsPanel::adjustPlans);
    connect(draw_memory_, &QCheckBox::clicked, this, &OperationsPanel::adjustPlans);
    connect(viewer_, &PlayerBox::picked, this, [&options](PlayerId player) {
        Lens lens = options.lens();
        lens.player = player;
        options.setLens(lens);
    });
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
        connect(operations_, signal, this, &OperationsPanel::pickOperation);
        connect(memory_, signal, this, [&workspace](const QTreeWidgetItem* line) {
            workspace.jumpTo(FigureTree::subjectOf(*line).value<Tile>());
        });
    }
}

void OperationsPanel::refresh() {
    if (!workspace().run()) return;
    const ViewOptions& options = workspace().viewOptions();
    const PlanLens& plans = options.plans();
    draw_operations_->setChecked(plans.operations);
    draw_memory_->setChecked(plans.memory);
    viewer_->display(state(), options.lens().player,
                     {.barbarians = true, .nobody = tr("Whoever moves next")});
    memory_->display(memoryFigures(state(), workspace().lensView()));
    operations_->display(operationFigures(state(), plans.selected));

    // The selected operation may have moved to another line.
    operations_->clearSelection();
    for (QTreeWidgetItemIterator line(operations_); *line && plans.selected.id; ++line) {
        (*line)->setSelected(FigureTree::subjectOf(**line).value<OperationKey>() == plans.selected);
    }
}

void OperationsPanel::pickOperation(const QTreeWidgetItem* line) {
    while (line->parent() && !FigureTree::subjectOf(*line).isValid()) line = line->parent();
    PlanLens plans = workspace().viewOptions().plans();
    plans.selected = FigureTree::subjectOf(*line).value<OperationKey>();
    workspace().viewOptions().setPlans(plans);
    if (!state().players.has(plans.selected.player)) return;
    for (const Operation& operation : state().players[plans.selected.player].memory.operations) {
        if (operation.id == plans.selected.id) workspace().lookAt(operation.goal);
    }
}

void OperationsPanel::adjustPlans() {
    PlanLens plans = workspace().viewOptions().plans();
    plans.operations = draw_operations_->isChecked();
    plans.memory = draw_memory_->isChecked();
    workspace().viewOptions().setPlans(plans);
}

}  // namespace hexmarch
