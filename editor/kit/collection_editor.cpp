// Editors for fields that hold several things. Each is a button that sums up its contents and
// opens a pop-up; a subset of very few choices is laid out as check boxes instead.

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QStyleOption>
#include <QStylePainter>

#include "core/base/json.h"
#include "editor/kit/field_editor.h"
#include "editor/kit/long_lists.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

constexpr std::size_t most_check_boxes = 3;

bool holds(const Value& list, const std::string& key) {
    return std::ranges::count(*list.as<Value::List>(), Value(key)) > 0;
}

Value flipped(Value list, const std::string& key) {
    Value::List& keys = *list.as<Value::List>();
    if (std::erase(keys, Value(key)) == 0) keys.emplace_back(key);
    return list;
}

QString choiceName(const Field& field, const std::string& key) {
    const auto choice = std::ranges::find(field.choices, key, &Choice::key);
    return choice == field.choices.end() ? qs(key) : choice->name;
}

QStringList entryNames(const Field& field) {
    QStringList names;
    if (const auto* amounts = field.value.as<Value::Object>()) {
        for (const auto& [key, amount] : *amounts) {
            names << choiceName(field, key) + ' ' + qs(json_line(amount));
        }
    } else {
        for (const Value& key : *field.value.as<Value::List>()) {
            names << choiceName(field, *key.as<std::string>());
        }
    }
    return names;
}

/// The button. A subclass fills the pop-up and keeps it in step with the field.
class Collection : public QPushButton {
public:
    explicit Collection(Entered entered) : entered_(std::move(entered)) {
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(this, &QPushButton::clicked, this, &Collection::open);
    }

    void display(const Field& field) {
        if (popup_ && field.choices != field_.choices) delete std::exchange(popup_, nullptr);
        field_ = field;
        QStringList names = entryNames(field);
        if (field.mixed && field.kind != FieldKind::subset) names.clear();
        if (field.mixed) names.prepend(mixedText());
        const QString count =
            names.size() > 2 && !field.mixed ? QString("%1: ").arg(names.size()) : QString();
        const QString nothing = field.nothing.isEmpty() ? "None" : field.nothing;
        setText(names.empty() ? nothing : count + names.join(", "));
        setToolTip(plainTip(names.join(", ")));
        if (popup_) synchronize();
    }

protected:
    virtual void fill(QVBoxLayout* layout) = 0;
    virtual void synchronize() = 0;
    /// Clears any state left from the last time the pop-up was open.
    virtual void startAfresh() {}

    const Field& field() const { return field_; }
    void enter(const Value& value) const { entered_(value); }

private:
    /// Wide enough for the longest name, with a check box or a number beside it.
    int popupWidth() const {
        constexpr int narrowest = 260;
        const int beside = field_.kind == FieldKind::amounts ? 140 : 70;
        int widest = std::max(width(), narrowest);
        for (const Choice& choice : field_.choices) {
            widest = std::max(widest, fontMetrics().horizontalAdvance(choice.name) + beside);
        }
        return widest;
    }

    void open() {
        if (!popup_) {
            popup_ = new QFrame(this, Qt::Popup);
            popup_->setObjectName("popup");
            fill(new QVBoxLayout(popup_));
        }
        startAfresh();
        synchronize();
        const QRect screen = this->screen()->availableGeometry();
        QRect place(QPoint(), QSize(std::min(popupWidth(), screen.width()), 340));
        place.moveTopRight(mapToGlobal(rect().bottomRight()));
        if (place.bottom() > screen.bottom()) place.moveBottom(mapToGlobal(QPoint()).y());
        place.moveLeft(std::max(place.left(), screen.left()));
        popup_->setGeometry(place);
        popup_->show();
        popup_->setFocus();
    }

    /// Drawn as a drop-down list, which is what it behaves like.
    void paintEvent(QPaintEvent*) override {
        QStylePainter painter(this);
        QStyleOptionButton button;
        initStyleOption(&button);
        button.text.clear();
        painter.drawControl(QStyle::CE_PushButton, button);
        const QRect words = rect().adjusted(7, 0, -20, 0);
        painter.drawText(words, Qt::AlignVCenter,
                         fontMetrics().elidedText(text(), Qt::ElideRight, words.width()));
        hexmarch::icon("down").paint(&painter, width() - 16, 0, 12, height());
    }

    Entered entered_;
    Field field_;
    QFrame* popup_ = nullptr;
};

class Subset : public Collection {
public:
    using Collection::Collection;

private:
    void fill(QVBoxLayout* layout) override {
        search_ = new QLineEdit;
        search_->setPlaceholderText("Search");
        list_ = new QListWidget;
        for (const Choice& choice : field().choices) {
            // Clicking anywhere on the row toggles it, so the check box must not also toggle
            // itself.
            (new QListWidgetItem(choice.name, list_))->setFlags(Qt::ItemIsEnabled);
        }
        auto* all = new QPushButton("All");
        auto* none = new QPushButton("None");
        auto* buttons = new QHBoxLayout;
        buttons->addWidget(all);
        buttons->addWidget(none);
        layout->addWidget(search_);
        layout->addWidget(list_);
        layout->addLayout(buttons);
        layout->parentWidget()->setFocusProxy(search_);

        connect(search_, &QLineEdit::textChanged, list_, [this](const QString& text) {
            for (int row = 0; row < list_->count(); ++row) {
                list_->setRowHidden(row, !matchesSearch(list_->item(row)->text(), text));
            }
        });
        connect(search_, &QLineEdit::returnPressed, list_, [this] {
            toggle(list_->itemAt(4, 4));
            search_->selectAll();  // So that typing starts a new search.
        });
        connect(list_, &QListWidget::itemPressed, this, &Subset::toggle);
        connect(none, &QPushButton::clicked, this, [this] { enter(Value::List()); });
        connect(all, &QPushButton::clicked, this, [this] {
            Value::List keys;
            for (const Choice& choice : field().choices) keys.emplace_back(choice.key);
            enter(keys);
        });
    }

    void synchronize() override {
        for (int row = 0; row < list_->count(); ++row) {
            list_->item(row)->setCheckState(holds(field().value, keyAt(row)) ? Qt::Checked
                                                                             : Qt::Unchecked);
        }
    }

    void startAfresh() override { search_->clear(); }

    void toggle(QListWidgetItem* item) {
        if (item) enter(flipped(field().value, keyAt(list_->row(item))));
    }
    const std::string& keyAt(int row) const {
        return field().choices[static_cast<std::size_t>(row)].key;
    }

    QLineEdit* search_ = nullptr;
    QListWidget* list_ = nullptr;
};

class Sequence : public Collection {
public:
    using Collection::Collection;

private:
    void fill(QVBoxLayout* layout) override {
        list_ = new QListWidget;
        auto* add = new QComboBox;
        add->setPlaceholderText("Add…");
        for (const Choice& choice : field().choices) add->addItem(choice.name, qs(choice.key));
        auto* raise = new QPushButton("Move up");
        auto* remove = new QPushButton("Remove");
        auto* buttons = new QHBoxLayout;
        buttons->addWidget(raise);
        buttons->addWidget(remove);
        layout->addWidget(add);
        layout->addWidget(list_);
        layout->addLayout(buttons);

        connect(add, &QComboBox::activated, this, [this, add] {
            Value::List keys = entries();
            keys.emplace_back(add->currentData().toString().toStdString());
            add->setCurrentIndex(-1);
            enter(keys);
        });
        connect(remove, &QPushButton::clicked, this, [this] {
            if (list_->currentRow() < 0) return;
            Value::List keys = entries();
            keys.erase(keys.begin() + list_->currentRow());
            enter(keys);
        });
        connect(raise, &QPushButton::clicked, this, [this] {
            const int row = list_->currentRow();
            if (row < 1) return;
            Value::List keys = entries();
            std::iter_swap(keys.begin() + row, keys.begin() + row - 1);
            list_->setCurrentRow(row - 1);
            enter(keys);
        });
    }

    void synchronize() override {
        const int row = list_->currentRow();
        list_->clear();
        list_->addItems(entryNames(field()));
        list_->setCurrentRow(std::min(row, list_->count() - 1));
    }

    const Value::List& entries() const { return *field().value.as<Value::List>(); }

    QListWidget* list_ = nullptr;
};

class Amounts : public Collection {
public:
    using Collection::Collection;

private:
    void fill(QVBoxLayout* layout) override {
        auto* page = new QWidget;
        auto* rows = new QFormLayout(page);
        // Zero removes the entry, so it is allowed regardless of the field's minimum.
        const Field amount{.max = field().max, .decimals = field().decimals};
        boxes_.clear();
        for (const Choice& choice : field().choices) {
            boxes_.push_back(makeNumberEditor(amount, [this, key = choice.key](const Value& to) {
                Value amounts = field().value;
                amounts[key] = to;
                if (to == Value(0) || to == Value(0.0)) amounts.erase(key);
                enter(amounts);
            }));
            boxes_.back().widget->setObjectName(qs(choice.key));
            rows->addRow(plainCaption(choice.name), boxes_.back().widget);
        }
        auto* area = new QScrollArea;
        area->setFrameShape(QFrame::NoFrame);
        area->setWidgetResizable(true);
        area->setWidget(page);
        search_ = new QLineEdit;
        search_->setPlaceholderText("Search");
        layout->addWidget(search_);
        layout->addWidget(area);
        layout->parentWidget()->setFocusProxy(search_);
        connect(search_, &QLineEdit::textChanged, rows, [this, rows](const QString& text) {
            int row = 0;
            for (const Choice& choice : field().choices) {
                rows->setRowVisible(row++, matchesSearch(choice.name, text));
            }
        });
    }

    void startAfresh() override { search_->clear(); }

    void synchronize() override {
        for (std::size_t i = 0; i < boxes_.size(); ++i) {
            const Value* amount = field().value.find(field().choices[i].key);
            boxes_[i].display({.value = amount ? *amount : Value(0)});
        }
    }

    QLineEdit* search_ = nullptr;
    std::vector<FieldEditor> boxes_;
};

FieldEditor checkBoxes(std::size_t count, const Entered& entered) {
    auto* group = new QWidget;
    auto* layout = new QGridLayout(group);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->setColumnStretch(0, 1);
    const auto shown = std::make_shared<Field>();
    std::vector<std::pair<QCheckBox*, QLabel*>> rows;
    for (std::size_t i = 0; i < count; ++i) {
        const auto [box, note] = rows.emplace_back(new QCheckBox, makeLabel({}, Tone::dim));
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        note->setObjectName("note");
        note->setWordWrap(false);
        layout->addWidget(box, static_cast<int>(i), 0);
        layout->addWidget(note, static_cast<int>(i), 1, Qt::AlignRight);
        QObject::connect(box, &QCheckBox::clicked,
                         [=] { entered(flipped(shown->value, shown->choices[i].key)); });
    }
    return {group, [=](const Field& field) {
                *shown = field;
                for (std::size_t i = 0; i < rows.size(); ++i) {
                    const auto [box, note] = rows[i];
                    const Choice choice = i < field.choices.size() ? field.choices[i] : Choice();
                    box->setVisible(i < field.choices.size());
                    box->setText(plainCaption(choice.name));
                    box->setChecked(holds(field.value, choice.key));
                    note->setVisible(!choice.note.isEmpty());
                    note->setText(choice.note);
                }
            }};
}

}  // namespace

FieldEditor makeCollectionEditor(const Field& field, const Entered& entered) {
    Collection* button = nullptr;
    if (field.kind == FieldKind::amounts) {
        button = new Amounts(entered);
    } else if (field.kind == FieldKind::sequence) {
        button = new Sequence(entered);
    } else if (field.choices_vary || field.choices.size() > most_check_boxes) {
        button = new Subset(entered);
    } else {
        return checkBoxes(most_check_boxes, entered);
    }
    return {button, [button](const Field& shown) { button->display(shown); }};
}

}  // namespace hexmarch
