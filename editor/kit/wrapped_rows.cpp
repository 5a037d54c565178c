#include "editor/kit/wrapped_rows.h"

#include <QHeaderView>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace hexmarch {
namespace {

/// It asks for the width of one line, and for the height that the column's present width takes.
class WrappedCells : public QStyledItemDelegate {
public:
    explicit WrappedCells(QTreeView& tree) : QStyledItemDelegate(&tree), tree_(tree) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr int most_lines = 3;
        constexpr int padding = 4;
        QStyleOptionViewItem cell = option;
        cell.features.setFlag(QStyleOptionViewItem::WrapText, false);
        const int unwrapped = QStyledItemDelegate::sizeHint(cell, index).width();
        initStyleOption(&cell, index);
        const int depth = (tree_.rootIsDecorated() ? 1 : 0) + (index.parent().isValid() ? 1 : 0);
        const int line = cell.fontMetrics.height();
        cell.rect = {0, 0, tree_.columnWidth(0) - depth * tree_.indentation(), line};
        if (unwrapped <= cell.rect.width()) return {unwrapped, line + padding};
        const int room =
            tree_.style()->subElementRect(QStyle::SE_ItemViewItemText, &cell, &tree_).width();
        const QRect words =
            cell.fontMetrics.boundingRect(0, 0, room - 2 * padding, 0, Qt::TextWordWrap, cell.text);
        return {unwrapped, std::clamp(words.height(), line, most_lines * line) + padding};
    }

private:
    const QTreeView& tree_;
};

}  // namespace

void wrapFirstColumn(QTreeView& tree) {
    tree.setWordWrap(true);
    tree.setItemDelegateForColumn(0, new WrappedCells(tree));
    QObject::connect(tree.header(), &QHeaderView::sectionResized, &tree, &QTreeView::doItemsLayout,
                     Qt::QueuedConnection);
}

}  // namespace hexmarch
