#include "editor/design/rules/entry_list.h"

#include <QHeaderView>

#include "editor/docks/panel.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch::rules_editor {

QIcon iconOfLine(const EntryLine& line) {
    return line.color.isValid() ? colorIcon(line.color)
                                : icon(line.picture, headingOf(line.entry.table).picture);
}

/// Draws an icon only once its row is seen, as a table may have thousands.
class EntryRows : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setLines(std::vector<EntryLine> lines) {
        const bool same =
            std::ranges::equal(lines, lines_, {}, &EntryLine::entry, &EntryLine::entry);
        if (!same) beginResetModel();
        lines_ = std::move(lines);
        if (!same) return endResetModel();
        if (!lines_.empty()) emit dataChanged(index(0, 0), index(rowCount({}) - 1, 1));
    }
    const EntryLine& line(int row) const { return lines_[static_cast<std::size_t>(row)]; }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(lines_.size());
    }
    int columnCount(const QModelIndex&) const override { return 2; }
    QVariant data(const QModelIndex& cell, int role) const override {
        const EntryLine& shown = line(cell.row());
        const bool name = cell.column() == 0;
        if (shown.waits && name) {
            if (role == Qt::DecorationRole) return icon("warning");
            if (role == Qt::ForegroundRole) return colors::accent;
            if (role == Qt::ToolTipRole)
                return plainTip(tr("%1 has a change that is not applied yet").arg(shown.name));
        }
        if (role == Qt::DisplayRole) return name ? shown.name : shown.note;
        if (role == Qt::ToolTipRole) return plainTip(name ? shown.name : shown.note);
        if (role == Qt::DecorationRole && name) return iconOfLine(shown);
        if (role == Qt::ForegroundRole && !name) return colors::dim;
        return {};
    }

private:
    std::vector<EntryLine> lines_;
};

EntryList::EntryList() : rows_(new EntryRows(this)) {
    setObjectName("entries");
    setModel(rows_);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setIconSize({20, 20});
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
}

void EntryList::display(std::vector<EntryLine> lines, const EntryRef& chosen,
                        const QString& if_empty) {
    if_empty_ = if_empty;
    const auto row = std::ranges::find(lines, chosen, &EntryLine::entry) - lines.begin();
    int widest = 0;
    for (const EntryLine& line : lines)
        widest = std::max(widest, fontMetrics().horizontalAdvance(line.note));
    displaying_ = true;
    rows_->setLines(std::move(lines));
    setCurrentIndex(rows_->index(static_cast<int>(row), 0));
    displaying_ = false;
    setColumnHidden(1, widest == 0);
    setColumnWidth(1, std::min(widest + 12, width() * 2 / 5));
}

void EntryList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTreeView::currentChanged(current, previous);
    if (current.isValid() && !displaying_) emit picked(rows_->line(current.row()).entry);
}

void EntryList::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (rows_->rowCount({}) == 0) paintEmptyView(viewport(), if_empty_);
}

}  // namespace hexmarch::rules_editor
