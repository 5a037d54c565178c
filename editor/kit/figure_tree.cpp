#include "editor/kit/figure_tree.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

/// Makes rows tall enough for wrapped text, which a tree view does not do by itself.
class WrappedLabels : public QStyledItemDelegate {
public:
    explicit WrappedLabels(QTreeView* tree) : QStyledItemDelegate(tree), tree_(tree) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        int depth = tree_->rootIsDecorated() ? 1 : 0;
        for (QModelIndex up = index.parent(); up.isValid(); up = up.parent()) ++depth;
        QStyleOptionViewItem cell = option;
        cell.rect = {0, 0, std::max(40, tree_->columnWidth(0) - depth * tree_->indentation()),
                     1000};
        return QStyledItemDelegate::sizeHint(cell, index) + QSize(0, 2);
    }

private:
    QTreeView* tree_;
};

}  // namespace

Figure figureOf(const Breakdown& breakdown) {
    Figure figure{sentence(breakdown.label), qs(breakdown.value_text())};
    for (const Breakdown& row : breakdown.rows) figure.rows.push_back(figureOf(row));
    return figure;
}

FigureTree::FigureTree(const QString& name) {
    setObjectName(name);
    setColumnCount(2);
    setHeaderHidden(true);
    setIndentation(14);
    setWordWrap(true);
    setItemDelegateForColumn(0, new WrappedLabels(this));
    connect(header(), &QHeaderView::sectionResized, this, [this] { scheduleDelayedItemsLayout(); });
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
}

void FigureTree::display(const std::vector<Figure>& figures) {
    fill(invisibleRootItem(), figures);
}

void FigureTree::fill(QTreeWidgetItem* parent, const std::vector<Figure>& figures) {
    const int count = static_cast<int>(figures.size());
    while (parent->childCount() > count) delete parent->child(count);
    for (int i = 0; i < count; ++i) {
        const Figure& figure = figures[static_cast<std::size_t>(i)];
        QTreeWidgetItem* line =
            i < parent->childCount() ? parent->child(i) : new QTreeWidgetItem(parent);
        const bool another = line->text(0) != figure.label || line->childCount() == 0 ||
                             line->data(0, Qt::UserRole) != figure.open;
        line->setData(0, Qt::UserRole, figure.open);
        QFont weight = font();
        weight.setBold(figure.strong);
        line->setIcon(0, figure.color.isValid() ? colorIcon(figure.color) : QIcon());
        line->setText(0, figure.label);

        line->setText(1, figure.value);
        line->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        line->setFont(0, weight);
        line->setFont(1, weight);
        for (const int column : {0, 1}) {
            line->setData(column, Qt::ForegroundRole,
                          figure.dim ? QVariant(QBrush(colors::dim)) : QVariant());
        }
        line->setData(1, Qt::UserRole, figure.subject);
        fill(line, figure.rows);
        if (another) line->setExpanded(figure.open);
    }
}

}  // namespace hexmarch
