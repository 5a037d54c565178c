#include "editor/sandbox/experiments/findings_table.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include "editor/kit/text.h"
#include "editor/sandbox/experiments/widgets.h"

namespace hexmarch {
namespace {

constexpr int order_role = Qt::UserRole;
constexpr int row_role = Qt::UserRole + 1;

class OrderedRow : public QTreeWidgetItem {
    bool operator<(const QTreeWidgetItem& other) const override {
        const int column = treeWidget()->header()->sortIndicatorSection();
        const QVariant order = data(column, order_role);
        return order.isValid() ? order.toDouble() < other.data(column, order_role).toDouble()
                               : text(column).localeAwareCompare(other.text(column)) < 0;
    }
};

}  // namespace

class FindingsTable::Cells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void setBars(int column, const std::vector<FindingRow>& rows, double reference) {
        column_ = column;
        reference_ = reference;
        scale_ = {reference, reference};
        bars_.clear();
        for (const FindingRow& row : rows) {
            bars_.push_back(row.bar);
            if (row.bar.seeds == 0) continue;
            const auto [low, high] = reachOf(row.bar);
            scale_ = {std::min(scale_.low, low), std::max(scale_.high, high)};
        }
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& cell) const override {
        // Columns that fit their numbers exactly would run into each other.
        const QSize size = QStyledItemDelegate::sizeHint(option, cell) + QSize(12, 2);
        return {cell.column() == column_ ? 80 : size.width(), size.height()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& cell) const override {
        QStyledItemDelegate::paint(painter, option, cell);
        if (cell.column() != column_) return;
        const experiments::Estimate& bar = bars_[cell.data(row_role).toUInt()];
        const QRectF area = QRectF(option.rect).adjusted(8, 0, -8, 0);
        const auto at = [&](double value) {
            const double span = scale_.high - scale_.low;
            return QPointF(
                area.left() + area.width() * (span > 0 ? (value - scale_.low) / span : 0.5),
                area.center().y());
        };
        painter->save();
        painter->setPen(colors::dim);
        painter->drawLine(
            QLineF(at(reference_).x(), area.top(), at(reference_).x(), area.bottom()));
        if (bar.seeds > 0) {
            const QColor color =
                bar.verdict == experiments::Judgement::none ? colors::cool : colors::accent;
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(QPen(color, 2));
            painter->setBrush(color);
            painter->drawLine(at(reachOf(bar).low), at(reachOf(bar).high));
            painter->drawEllipse(at(bar.value), 3, 3);
        }
        painter->restore();
    }

private:
    static experiments::Interval reachOf(const experiments::Estimate& bar) {
        return bar.interval.value_or(experiments::Interval{bar.value, bar.value});
    }

    int column_ = -1;
    double reference_ = 0;
    experiments::Interval scale_;
    std::vector<experiments::Estimate> bars_;
};

QString verdictMark(experiments::Judgement verdict) {
    using enum experiments::Judgement;
    return verdict == none ? "" : verdict == higher ? "▲ " : "▼ ";
}

FindingCell estimateCell(const experiments::Estimate& estimate, experiments::Notation notation) {
    return {verdictMark(estimate.verdict) + qs(notation(estimate)),
            estimate.seeds > 0 ? estimate.value : -experiments::no_bound,
            estimate.verdict != experiments::Judgement::none, qs(counted(estimate.seeds, "seed"))};
}

FindingCell numberCell(std::optional<double> number, int decimals, const QString& unit) {
    return {number ? QString::number(*number, 'f', decimals) + unit : QString("–"),
            number.value_or(-experiments::no_bound)};
}

FindingsTable::FindingsTable(const char* name) : cells_(new Cells(this)) {
    setObjectName(name);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setItemDelegate(cells_);
    setTextElideMode(Qt::ElideMiddle);
    setHorizontalScrollMode(ScrollPerPixel);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionsMovable(false);
    header()->setSortIndicator(-1, Qt::AscendingOrder);
    // Qt's own sorting would reverse the rows for as long as no column is chosen.
    header()->setSectionsClickable(true);
    header()->setSortIndicatorShown(true);
    connect(header(), &QHeaderView::sortIndicatorChanged, this, &FindingsTable::keepSorted);
}

void FindingsTable::fill(const QStringList& headings, const std::vector<FindingRow>& rows,
                         std::optional<double> reference) {
    const QSignalBlocker quiet(this);
    const int chosen = chosenRow();
    const int chosen_column = currentColumn();
    const int scrolled = verticalScrollBar()->value();
    const auto texts = static_cast<int>(headings.size());
    clear();
    setColumnCount(texts + (reference ? 1 : 0));
    setHeaderLabels(headings + QStringList{""}.first(reference ? 1 : 0));
    cells_->setBars(reference ? texts : -1, rows, reference.value_or(0));
    QList<QTreeWidgetItem*> items;
    for (const FindingRow& row : rows) {
        auto* item = new OrderedRow;
        for (int column = 0; const auto& [text, order, marked, tip] : row.cells) {
            item->setText(column, text);
            item->setToolTip(column, plainTip(tip));
            if (order) item->setData(column, order_role, *order);
            if (marked) item->setForeground(column, colors::accent);
            ++column;
        }
        if (reference) item->setData(texts, order_role, row.bar.value);
        for (const int column : {0, columnCount() - 1})
            item->setData(column, row_role, items.size());
        items << item;
    }
    addTopLevelItems(items);
    keepSorted();
    if (chosen >= 0 && chosen < items.size())
        setCurrentItem(items[chosen], std::clamp(chosen_column, 0, columnCount() - 1));
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void FindingsTable::keepSorted() {
    const int column = header()->sortIndicatorSection();
    if (column >= 0 && column < columnCount())
        model()->sort(column, header()->sortIndicatorOrder());
}

int FindingsTable::chosenRow() const {
    return currentItem() ? currentItem()->data(0, row_role).toInt() : -1;
}

QWidget* notedPage(QWidget* table, const QString& note, std::initializer_list<QWidget*> controls) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 6, 0, 0);
    if (!std::empty(controls)) {
        QHBoxLayout* row = sideBySide(controls);
        row->addStretch();
        column->addLayout(row);
    }
    column->addWidget(table, 1);
    column->addWidget(makeLabel(note, Tone::dim));
    return page;
}

}  // namespace hexmarch
