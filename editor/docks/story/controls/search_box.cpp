#include "editor/docks/story/controls/search_box.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QScreen>
#include <QSortFilterProxyModel>

#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

constexpr int most_without_search = 12;
constexpr QSize search_popup_size{320, 340};

/// A line whose arrow keys move through the list under it.
class SearchLine : public QLineEdit {
public:
    explicit SearchLine(QListView* list) : list_(list) {}

private:
    void keyPressEvent(QKeyEvent* event) override {
        const int key = event->key();
        if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp ||
            key == Qt::Key_PageDown) {
            QApplication::sendEvent(list_, event);
        } else {
            QLineEdit::keyPressEvent(event);
        }
    }

    QListView* list_;
};

}  // namespace

class SearchBox::Choices : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void list(std::vector<Choice> choices) {
        if (choices == choices_) return;
        beginResetModel();
        choices_ = std::move(choices);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(choices_.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid()) return {};
        const Choice& choice = choices_[static_cast<std::size_t>(index.row())];
        switch (role) {
            case Qt::DisplayRole:
            case Qt::EditRole: return choice.name;
            case Qt::ToolTipRole: return plainTip(choice.name);
            case Qt::DecorationRole:
                return choice.color.isValid() ? QVariant(colorIcon(choice.color)) : QVariant();
            case Qt::UserRole: return qs(choice.key);
            default: return {};
        }
    }

private:
    std::vector<Choice> choices_;
};

SearchBox::SearchBox(const Entered& entered) : choices_(new Choices(this)) {
    setModel(choices_);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    // Otherwise Qt would measure every entry.
    setMinimumContentsLength(1);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMaxVisibleItems(most_without_search);
    connect(this, &QComboBox::activated, this, [this, entered] {
        const QString key = currentData().toString();
        entered(key.isEmpty() ? Value() : Value(key.toStdString()));
    });
}

void SearchBox::display(const Field& field) {
    std::vector<Choice> choices = field.choices;
    if (!field.nothing.isEmpty()) choices.insert(choices.begin(), {.name = field.nothing});
    const auto chosen = std::ranges::find(choices, textOf(field.value).toStdString(), &Choice::key);
    const auto row = chosen == choices.end() ? 0 : chosen - choices.begin();
    choices_->list(std::move(choices));
    setCurrentIndex(static_cast<int>(row));
}

void SearchBox::showPopup() {
    count() > most_without_search ? openSearch() : QComboBox::showPopup();
}

void SearchBox::hidePopup() {
    if (search_) search_->hide();
    QComboBox::hidePopup();
}

void SearchBox::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

void SearchBox::openSearch() {
    delete search_;
    search_ = new QFrame(this, Qt::Popup);
    search_->setObjectName("popup");
    search_->setAttribute(Qt::WA_NoMouseReplay);
    auto* found = new QSortFilterProxyModel(search_);
    found->setFilterCaseSensitivity(Qt::CaseInsensitive);
    found->setSourceModel(choices_);
    auto* list = new QListView;
    list->setObjectName("found");
    list->setUniformItemSizes(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setFocusPolicy(Qt::NoFocus);
    list->setModel(found);
    auto* line = new SearchLine(list);
    line->setObjectName("search");
    line->setPlaceholderText(tr("Search"));
    auto* rows = new QVBoxLayout(search_);
    rows->addWidget(line);
    rows->addWidget(list);

    const auto take = [=, this] {
        const QModelIndex chosen = found->mapToSource(list->currentIndex());
        if (!chosen.isValid()) return;
        hidePopup();
        setCurrentIndex(chosen.row());
        emit activated(chosen.row());
    };
    connect(line, &QLineEdit::textChanged, list, [=](const QString& text) {
        found->setFilterFixedString(text);
        list->setCurrentIndex(found->index(0, 0));
    });
    connect(line, &QLineEdit::returnPressed, this, take);
    connect(list, &QListView::clicked, this, take);

    const QRect room = screen()->availableGeometry();
    QRect place(QPoint(), search_popup_size.expandedTo({width(), 0}));
    place.moveTopRight(mapToGlobal(rect().bottomRight()));
    if (place.bottom() > room.bottom()) place.moveBottom(mapToGlobal(QPoint()).y());
    place.moveTopLeft({std::max(place.left(), room.left()), std::max(place.top(), room.top())});
    search_->setGeometry(place);
    search_->show();
    list->setCurrentIndex(found->index(currentIndex(), 0));
    line->setFocus();
}

}  // namespace hexmarch
