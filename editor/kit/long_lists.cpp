#include "editor/kit/long_lists.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QScreen>
#include <QStyle>
#include <QToolTip>

#include "editor/kit/text.h"

namespace hexmarch {
namespace {

constexpr int most_without_search = 12;
constexpr int most_rows_shown = 16;
constexpr auto search_name = "list_search";

/// The search above a drop-down list. The list keeps the keyboard, and passes on what is typed.
class DropDownSearch : public QLineEdit {
public:
    explicit DropDownSearch(QListView& list) : list_(list) {
        setObjectName(search_name);
        setPlaceholderText(tr("Type to search"));
        setFocusPolicy(Qt::NoFocus);
        list.installEventFilter(this);
        connect(this, &QLineEdit::textChanged, this, &DropDownSearch::filter);
    }

private:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::Hide) clear();
        if (event->type() != QEvent::KeyPress || !isVisible()) return false;
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->key() == Qt::Key_Backspace) {
            backspace();
        } else if (!key->text().isEmpty() && key->text().front().isPrint()) {
            insert(key->text());
        } else {
            return false;
        }
        return true;
    }

    /// The best match becomes current: the first that begins with the search, or else the first.
    void filter(const QString& search) {
        QModelIndex best;
        bool begins = false;
        for (int row = 0; row < list_.model()->rowCount(); ++row) {
            const QModelIndex entry = list_.model()->index(row, 0);
            const QString name = entry.data().toString();
            const bool found = matchesSearch(name, search);
            list_.setRowHidden(row, !found);
            if (!found || begins || !entry.flags().testFlag(Qt::ItemIsSelectable)) continue;
            begins = name.startsWith(search, Qt::CaseInsensitive);
            if (begins || !best.isValid()) best = entry;
        }
        if (list_.isVisible()) list_.setCurrentIndex(best);
    }

    QListView& list_;
};

/// Places a list that is about to drop down from `box`.
void prepareDropDown(QWidget& popup, const QComboBox& box) {
    auto* list = qobject_cast<QListView*>(box.view());
    auto* layout = qobject_cast<QBoxLayout*>(popup.layout());
    if (!list || !layout || list->parentWidget() != &popup) return;
    const bool searched = box.count() > most_without_search && !box.isEditable();
    QWidget* search = popup.findChild<QLineEdit*>(search_name);
    if (!search && searched) {
        search = new DropDownSearch(*list);
        layout->insertWidget(layout->indexOf(list), search);
    }
    if (search) search->setVisible(searched);

    const QRect screen = box.screen()->availableGeometry();
    const int margins = box.style()->pixelMetric(QStyle::PM_ScrollBarExtent) + 4;
    QRect place = popup.geometry();
    place.setWidth(
        std::min(std::max(place.width(), list->sizeHintForColumn(0) + margins), screen.width()));
    if (searched) {
        list->setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
        place.setHeight(std::min(box.count(), most_rows_shown) * list->sizeHintForRow(0) +
                        search->sizeHint().height() + 4);
        place.moveTop(box.mapToGlobal(box.rect().bottomLeft()).y());
        if (place.bottom() > screen.bottom()) place.moveBottom(box.mapToGlobal(QPoint()).y());
        place.moveTop(std::max(place.top(), screen.top()));
    }
    place.moveRight(std::min(place.right(), screen.right()));
    popup.setGeometry(place);
    layout->activate();
}

/// The text under the pointer, if it is cut short and no tooltip of its own tells of it.
QString clippedText(const QWidget& widget, QPoint at) {
    if (const auto* box = qobject_cast<const QComboBox*>(&widget)) {
        constexpr int arrow_and_margins = 32;
        const int picture =
            box->itemIcon(box->currentIndex()).isNull() ? 0 : box->iconSize().width();
        const int needed = box->fontMetrics().horizontalAdvance(box->currentText()) + picture;
        return needed + arrow_and_margins > box->width() ? box->currentText() : QString();
    }
    const auto* view = qobject_cast<const QAbstractItemView*>(widget.parent());
    if (!view || view->viewport() != &widget) return {};
    const QModelIndex cell = view->indexAt(at);
    if (!cell.isValid() || !cell.data(Qt::ToolTipRole).toString().isEmpty()) return {};
    const int shown = (view->visualRect(cell) & widget.rect()).width();
    return view->sizeHintForIndex(cell).width() > shown ? cell.data().toString() : QString();
}

class LongListWatch : public QObject {
public:
    using QObject::QObject;

private:
    bool eventFilter(QObject* receiver, QEvent* event) override {
        if (event->type() != QEvent::Show && event->type() != QEvent::ToolTip) return false;
        auto* widget = qobject_cast<QWidget*>(receiver);
        if (!widget) return false;
        if (event->type() == QEvent::Show) {
            const auto* box = qobject_cast<QComboBox*>(widget->parent());
            if (box && widget->isWindow() && !event->spontaneous()) prepareDropDown(*widget, *box);
            return false;
        }
        const auto* help = static_cast<QHelpEvent*>(event);
        const QString text = clippedText(*widget, help->pos());
        if (text.isEmpty()) return false;
        QToolTip::showText(help->globalPos(), plainTip(text) + widget->toolTip(), widget);
        return true;
    }
};

}  // namespace

bool matchesSearch(const QString& text, const QString& search) {
    return std::ranges::all_of(search.split(' ', Qt::SkipEmptyParts), [&](const QString& word) {
        return text.contains(word, Qt::CaseInsensitive);
    });
}

bool isLongList(const QWidget* widget) {
    const auto* box = qobject_cast<const QComboBox*>(widget);
    return box && box->count() > most_without_search;
}

void assistLongLists() {
    static auto* const watch = new LongListWatch(qApp);
    qApp->installEventFilter(watch);
}

}  // namespace hexmarch
