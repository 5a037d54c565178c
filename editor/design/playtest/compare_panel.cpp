#include "editor/design/playtest/compare_panel.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QScrollBar>
#include <QTreeWidget>

#include "core/playtest/player_table.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

QTreeWidgetItem* figuresRow(const GameState& state, const playtest::PlayerFigures& figures) {
    auto* row = new QTreeWidgetItem({nameOf(state, figures.player)});
    row->setIcon(0, colorIcon(colorOf(state, figures.player)));
    row->setData(0, Qt::UserRole, static_cast<int>(figures.player.index()));
    int place = 0;
    for (const playtest::FigureColumn& column : playtest::figure_columns()) {
        const int figure = figures.*column.figure;
        row->setData(++place, Qt::DisplayRole, figure);
        row->setTextAlignment(place, Qt::AlignCenter);
        const bool bad =
            column.figure == &playtest::PlayerFigures::starving ? figure > 0 : figure < 0;
        if (bad) row->setForeground(place, colors::danger);
    }
    return row;
}

}  // namespace

ComparePanel::ComparePanel(Workspace& workspace) : Panel(workspace), table_(new QTreeWidget) {
    table_->setObjectName("player_figures");
    table_->setRootIsDecorated(false);
    table_->setMinimumHeight(2 * fontMetrics().height());
    QTreeWidgetItem* headings = table_->headerItem();
    headings->setText(0, tr("Player"));
    int place = 0;
    for (const playtest::FigureColumn& figure : playtest::figure_columns()) {
        headings->setText(++place, titled(figure.key));
        headings->setToolTip(place, plainTip(qs(figure.help)));
        headings->setTextAlignment(place, Qt::AlignCenter);
        // Qt would keep room for the sorting arrow in each of the many columns.
        table_->setColumnWidth(place, fontMetrics().horizontalAdvance(headings->text(place)) +
                                          2 * fontMetrics().height());
    }
    table_->header()->setStretchLastSection(false);
    table_->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    table_->header()->setSortIndicator(-1, Qt::AscendingOrder);
    table_->header()->setSortIndicatorShown(true);
    table_->header()->setSectionsClickable(true);
    connect(table_->header(), &QHeaderView::sortIndicatorChanged, this, &ComparePanel::invalidate);
    column()->setContentsMargins({});
    column()->addWidget(table_);

    connect(table_, &QTreeWidget::itemClicked, this, [&workspace](const QTreeWidgetItem* row) {
        const PlayerId player(row->data(0, Qt::UserRole).toInt());
        workspace.selection().selectPlayer(player);
        const Game& game = workspace.game();
        if (const CityId capital = game.holdings(player).capital)
            workspace.lookAt(game[capital].at);
    });
}

void ComparePanel::refresh() {
    std::vector<playtest::PlayerFigures> rows = playtest::compare_players(state());
    // The first column sorts by turn order.
    if (const int sorted = table_->header()->sortIndicatorSection(); sorted > 0) {
        const auto figure = playtest::figure_columns()[static_cast<std::size_t>(sorted - 1)].figure;
        std::ranges::stable_sort(rows, {}, figure);
    }
    if (table_->header()->sortIndicatorOrder() == Qt::DescendingOrder) std::ranges::reverse(rows);
    const int scrolled = table_->verticalScrollBar()->value();
    table_->clear();
    for (const playtest::PlayerFigures& figures : rows)
        table_->addTopLevelItem(figuresRow(state(), figures));
    table_->doItemsLayout();
    table_->verticalScrollBar()->setValue(scrolled);
}

}  // namespace hexmarch
