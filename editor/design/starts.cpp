#include "editor/design/starts.h"

#include <QToolButton>

#include "core/base/text.h"
#include "core/worldgen/rework.h"
#include "editor/design/start_table.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

/// "3 resources and 1 tile of better soil"
QString repairWords(const GameState& state, const edit::SetLand& repair) {
    int gifts = 0;
    int fields = 0;
    for (const auto& [tile, ground] : repair.tiles) {
        gifts += ground.resource != state.map.resource[tile];
        fields += ground.terrain != state.map.terrain[tile];
    }
    QStringList parts;
    if (gifts > 0) parts << qs(counted(gifts, "resource"));
    if (fields > 0) parts << qs(counted(fields, "tile") + " of better soil");
    return parts.join(" and ");
}

}  // namespace

StartsPanel::StartsPanel(Workspace& workspace)
    : Panel(workspace),
      table_(new StartTable),
      verdict_(makeLabel({}, Tone::dim)),
      repair_(makeButton("repair", icon("make_playable"), tr("Repair"))) {
    verdict_->setObjectName("verdict");
    repair_->setProperty("framed", true);
    table_->hideColumn(StartTable::tile_column);  // Clicking a row goes to the tile instead.
    table_->setMinimumHeight(2 * fontMetrics().height());
    auto* top = new QHBoxLayout;
    top->setContentsMargins(6, 2, 6, 0);
    top->addWidget(verdict_, 1);
    top->addWidget(repair_);
    column()->setContentsMargins({});
    column()->setSpacing(0);
    column()->addLayout(top);
    column()->addWidget(table_, 1);

    connect(table_, &QTreeWidget::currentItemChanged, this, &StartsPanel::showRepair);
    connect(table_, &QTreeWidget::itemClicked, this, [this, &workspace] {
        if (picked()) workspace.jumpTo(picked()->at);
    });
    connect(repair_, &QToolButton::clicked, this, [this, &workspace] {
        const worldgen::StartScore start = *picked();
        workspace.apply(tr("Repair the start of %1").arg(nameOf(state(), start.player)),
                        repair_edits_);
        workspace.lookAt(start.at);
    });
}

const worldgen::StartScore* StartsPanel::picked() const {
    const int row = table_->currentIndex().row();
    return row < 0 ? nullptr : &starts_[static_cast<std::size_t>(row)];
}

void StartsPanel::refresh() {
    const QSignalBlocker quiet(table_);
    starts_ = worldgen::score_starts(state());
    std::ranges::stable_sort(starts_, {}, &worldgen::StartScore::score);
    table_->display(state(), starts_);
    table_->setCurrentItem(table_->topLevelItem(0));
    showRepair();
}

void StartsPanel::showRepair() {
    repair_->setEnabled(false);
    if (starts_.size() < 2 || !picked()) {
        return verdict_->setText(tr("Give two players a city, a unit or a start tile to compare."));
    }
    const PlayerId player = picked()->player;
    const Result<edit::SetLand> repair = edit_for(state(), worldgen::RepairStart{player});
    const QString offer =
        repair
            ? tr("Repair gives %1 %2.").arg(nameOf(state(), player), repairWords(state(), *repair))
            : sentence(repair.error()) + '.';
    verdict_->setText(tr("The worst has %1% of the best. ").arg(worldgen::fairness(starts_)) +
                      offer);
    if (repair) repair_edits_ = {*repair};
    repair_->setEnabled(repair.has_value());
}

}  // namespace hexmarch
