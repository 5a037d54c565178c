#include "editor/kit/field_editor.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QToolButton>
#include <QWheelEvent>

#include "editor/kit/choice_editor.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

/// A control that leaves the wheel to the form around it, so that scrolling changes no value.
template <class Control>
class Steady : public Control {
public:
    Steady() {
        this->setFocusPolicy(Qt::StrongFocus);
        this->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

private:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

class ParagraphEdit : public QPlainTextEdit {
public:
    explicit ParagraphEdit(Entered entered) : entered_(std::move(entered)) {
        setTabChangesFocus(true);
        setFixedHeight(6 * fontMetrics().height());
    }

private:
    void focusOutEvent(QFocusEvent* event) override {
        QPlainTextEdit::focusOutEvent(event);
        if (!document()->isModified()) return;
        document()->setModified(false);
        entered_(toPlainText().toStdString());
    }
    Entered entered_;
};

FieldEditor flagEditor(const Entered& entered) {
    auto* box = new QCheckBox;
    QObject::connect(box, &QCheckBox::clicked, entered);
    return {box, [box](const Field& field) {
                box->setTristate(false);
                box->setChecked(*field.value.as<bool>());
                if (field.mixed) box->setCheckState(Qt::PartiallyChecked);
            }};
}

/// A line edit for a value, which `write` converts to text and `read` converts back.
FieldEditor lineEditor(const Entered& entered, QString (*write)(const Value&),
                       Value (*read)(const QString&), const QString& placeholder = {}) {
    auto* line = new QLineEdit;
    QObject::connect(line, &QLineEdit::editingFinished, [=] {
        if (!line->isModified()) return;
        line->setModified(false);
        entered(read(line->text()));
    });
    return {line, [=](const Field& field) {
                line->setPlaceholderText(field.mixed ? mixedText() : placeholder);
                const QString text = field.mixed ? QString() : write(field.value);
                if (text != line->text()) line->setText(text);
                if (!line->hasFocus()) line->setCursorPosition(0);
            }};
}

/// The numbers in a value, as "4, 2" or "4, 2;  5, 2".
QString numbersText(const Value& value) {
    if (const auto* number = value.as<std::int64_t>()) return QString::number(*number);
    const auto* list = value.as<Value::List>();
    if (!list || list->empty()) return {};
    QStringList parts;
    for (const Value& part : *list) parts << numbersText(part);
    return parts.join(list->front().as<Value::List>() ? ";  " : ", ");
}

/// Text that is not a number is kept as text, so that the codec reports the error.
Value readNumber(const QString& text) {
    bool good = false;
    const qlonglong number = text.toLongLong(&good);
    return good ? Value(number) : Value(text.toStdString());
}

Value readTile(const QString& text) {
    static const QRegularExpression separators(R"([\s,()\[\]]+)");
    Value::List numbers;
    for (const QString& word : text.split(separators, Qt::SkipEmptyParts)) {
        numbers.push_back(readNumber(word));
    }
    return numbers.empty() ? Value() : Value(numbers);
}

Value readTiles(const QString& text) {
    Value::List tiles;
    for (const QString& part : text.split(';')) {
        if (Value tile = readTile(part); !tile.is_null()) tiles.push_back(std::move(tile));
    }
    return tiles;
}

Value readText(const QString& text) {
    return text.toStdString();
}

FieldEditor paragraphEditor(const Entered& entered) {
    auto* edit = new ParagraphEdit(entered);
    return {edit, [edit](const Field& field) {
                // Setting the same text again would move the cursor while the user is typing.
                const QString text = textOf(field.value);
                if (text != edit->toPlainText()) edit->setPlainText(text);
            }};
}

FieldEditor suggestingEditor(const Entered& entered) {
    auto* box = new Steady<QComboBox>;
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    const auto report = [=] {
        box->lineEdit()->setModified(false);
        entered(box->currentText().trimmed().toStdString());
    };
    QObject::connect(box, &QComboBox::activated, report);
    QObject::connect(box->lineEdit(), &QLineEdit::editingFinished, [=] {
        if (box->lineEdit()->isModified()) report();
    });
    return {box, [box](const Field& field) {
                box->clear();
                for (const Choice& choice : field.choices) box->addItem(choice.name);
                box->lineEdit()->setPlaceholderText(field.mixed ? mixedText() : "None");
                box->setCurrentText(field.mixed ? QString() : textOf(field.value));
                if (!box->hasFocus()) box->lineEdit()->setCursorPosition(0);
            }};
}

FieldEditor colorEditor(const Entered& entered) {
    auto* row = new QWidget;
    auto* pick = new QPushButton;
    auto* reset = new QToolButton;
    reset->setIcon(icon("close"));
    reset->setToolTip("Use the colour of its civilization or seat");
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(pick, 1);
    layout->addWidget(reset);
    QObject::connect(reset, &QToolButton::clicked, [=] { entered(""); });
    QObject::connect(pick, &QPushButton::clicked, [=] {
        const QColor color = QColorDialog::getColor(pick->property("color").value<QColor>(), row);
        if (color.isValid()) entered(color.name().toStdString());
    });
    return {row, [=](const Field& field) {
                const QColor color(textOf(field.value));
                // The field's one choice, if it has any, is the automatic colour.
                const QColor shown =
                    color.isValid() || field.choices.empty() ? color : field.choices.front().color;
                pick->setProperty("color", shown);
                pick->setIcon(shown.isValid() ? colorIcon(shown) : QIcon());
                pick->setText(color.isValid() ? "Change…" : "Automatic…");
                reset->setVisible(color.isValid());
            }};
}

}  // namespace

QString textOf(const Value& value) {
    const auto* text = value.as<std::string>();
    return text ? qs(*text) : QString();
}

FieldEditor makeNumberEditor(const Field& field, const Entered& entered) {
    auto* box = new Steady<QDoubleSpinBox>;
    box->setDecimals(field.decimals);
    box->setRange(static_cast<double>(field.min), static_cast<double>(field.max));
    box->setKeyboardTracking(false);
    QObject::connect(box, &QDoubleSpinBox::valueChanged, [=](double number) {
        entered(box->decimals() > 0 ? Value(number) : Value(std::llround(number)));
    });
    // Qt selects the digits on Enter, and the next key would then replace some of them.
    QObject::connect(box, &QDoubleSpinBox::editingFinished, [line = box->findChild<QLineEdit*>()] {
        line->deselect();
        line->setModified(false);
    });
    return {box, [box, least = box->minimum()](const Field& shown) {
                const QSignalBlocker quiet(box);
                // The value just below the range means "mixed", so that any real number counts as a
                // change.
                box->setMinimum(shown.mixed ? least - 1 : least);
                box->setSpecialValueText(shown.mixed ? mixedText() : shown.nothing);
                if (shown.mixed) return box->setValue(box->minimum());
                const auto* whole = shown.value.as<std::int64_t>();
                box->setValue(whole ? static_cast<double>(*whole) : *shown.value.as<double>());
            }};
}

FieldEditor makeEditor(const Field& field, const Entered& entered) {
    switch (field.kind) {
        case FieldKind::flag: return flagEditor(entered);
        case FieldKind::number:
            // A seed is too large for a spin box, which would round it.
            return field.max > INT32_MAX ? lineEditor(entered, numbersText, readNumber)
                                         : makeNumberEditor(field, entered);
        case FieldKind::text:
            return field.choices.empty() ? lineEditor(entered, textOf, readText)
                                         : suggestingEditor(entered);
        case FieldKind::paragraph: return paragraphEditor(entered);
        case FieldKind::color: return colorEditor(entered);
        case FieldKind::tile: return lineEditor(entered, numbersText, readTile, "x, y");
        case FieldKind::tiles: return lineEditor(entered, numbersText, readTiles, "x, y;  x, y");
        case FieldKind::choice: return makeChoiceEditor(entered);
        default: return makeCollectionEditor(field, entered);
    }
}

}  // namespace hexmarch
