#include "editor/docks/story/controls/name_list.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>

#include "editor/kit/long_lists.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

/// The list grows to this many lines, and then scrolls.
constexpr int most_names_shown = 6;

}  // namespace

NameList::NameList(const QString& name, QSize icon_size, const std::function<void()>& chose)
    : search_(new QLineEdit), list_(new QListWidget) {
    search_->setObjectName(name + "_search");
    search_->setPlaceholderText(tr("Search"));
    search_->setClearButtonEnabled(true);
    list_->setObjectName(name);
    list_->setIconSize(icon_size);
    list_->setUniformItemSizes(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->addWidget(search_);
    rows->addWidget(list_);
    connect(search_, &QLineEdit::textChanged, this, &NameList::hideOthers);
    connect(list_, &QListWidget::currentItemChanged, this, [=, this](const QListWidgetItem* line) {
        if (!line) return;
        chosen_ = line->data(Qt::UserRole).toInt();
        chose();
    });
}

void NameList::display(const std::vector<Line>& lines) {
    const QSignalBlocker quiet(list_);
    const int scrolled = list_->verticalScrollBar()->value();
    const auto kept = std::ranges::find(lines, chosen_, &Line::number);
    const int last = static_cast<int>(lines.size()) - 1;
    const int row = kept != lines.end() ? static_cast<int>(kept - lines.begin())
                                        : std::min(std::max(0, list_->currentRow()), last);
    list_->clear();
    for (const auto& [number, text, icon] : lines) {
        auto* item = new QListWidgetItem(icon, text.simplified(), list_);
        item->setToolTip(plainTip(text));
        item->setData(Qt::UserRole, number);
    }
    setVisible(!lines.empty());
    if (lines.empty()) return;
    chosen_ = lines[static_cast<std::size_t>(row)].number;
    search_->setVisible(list_->count() > most_names_shown || !search_->text().isEmpty());
    list_->setFixedHeight(std::min(list_->count(), most_names_shown) * list_->sizeHintForRow(0));
    hideOthers();
    list_->doItemsLayout();
    list_->verticalScrollBar()->setValue(scrolled);
    list_->setCurrentRow(row);
    list_->scrollToItem(list_->currentItem());
}

void NameList::choose(int number) {
    chosen_ = number;
    search_->clear();
}

void NameList::hideOthers() {
    for (int row = 0; row < list_->count(); ++row) {
        list_->setRowHidden(row, !matchesSearch(list_->item(row)->text(), search_->text()));
    }
}

}  // namespace hexmarch
