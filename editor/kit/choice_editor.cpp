#include "editor/kit/choice_editor.h"

#include <QComboBox>
#include <QStylePainter>
#include <QTextLayout>
#include <QWheelEvent>

#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

constexpr int most_caption_lines = 3;
constexpr int most_choices_shown = 20;
constexpr int swatch_gap = 4;

/// The text in lines of that width. If it takes too many, the last is elided.
QStringList captionLines(const QString& text, const QFont& font, int width) {
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QTextLayout layout(text, font);
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        if (lines.size() + 1 == most_caption_lines) {
            lines << QFontMetrics(font).elidedText(text.mid(line.textStart()), Qt::ElideRight,
                                                   width);
            break;
        }
        lines << text.mid(line.textStart(), line.textLength());
    }
    layout.endLayout();
    return lines;
}

/// It makes nothing for a row until that is shown, so thousands of choices cost little.
class ChoiceRows : public QAbstractListModel {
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
        const auto& [key, name, color, note] = choices_[static_cast<std::size_t>(index.row())];
        switch (role) {
            case Qt::DisplayRole:
            case Qt::EditRole: return note.isEmpty() ? name : QString(name + "   " + note);
            case Qt::DecorationRole:
                return color.isValid() ? QVariant(colorIcon(color)) : QVariant();
            case Qt::UserRole: return qs(key);
            default: return {};
        }
    }

private:
    std::vector<Choice> choices_;
};

class ChoiceBox : public QComboBox {
public:
    explicit ChoiceBox(const Entered& entered) : rows_(new ChoiceRows(this)) {
        setModel(rows_);
        setFocusPolicy(Qt::StrongFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        // Otherwise Qt would measure every entry.
        setMinimumContentsLength(1);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMaxVisibleItems(most_choices_shown);
        setPlaceholderText(mixedText());
        connect(this, &QComboBox::currentIndexChanged, this, &ChoiceBox::fitCaption);
        connect(this, &QComboBox::activated, this, [this, entered] {
            const QString key = currentData().toString();
            entered(key.isEmpty() ? Value() : Value(key.toStdString()));
        });
    }

    void display(const Field& field) {
        std::vector<Choice> choices = field.choices;
        if (!field.nothing.isEmpty()) choices.insert(choices.begin(), {.name = field.nothing});
        const auto chosen =
            std::ranges::find(choices, textOf(field.value).toStdString(), &Choice::key);
        const auto row = chosen == choices.end() ? 0 : chosen - choices.begin();
        rows_->list(std::move(choices));
        setCurrentIndex(field.mixed ? -1 : static_cast<int>(row));
        fitCaption();
    }

private:
    /// Leaves the wheel to the form, so that scrolling changes no value.
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

    void resizeEvent(QResizeEvent* event) override {
        QComboBox::resizeEvent(event);
        fitCaption();
    }

    void paintEvent(QPaintEvent* event) override {
        if (lines_.size() < 2) return QComboBox::paintEvent(event);
        QStylePainter painter(this);
        QStyleOptionComboBox option;
        initStyleOption(&option);
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        option.currentText.clear();
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
        painter.setPen(palette().color(QPalette::ButtonText));
        painter.drawText(captionPlace(), Qt::AlignVCenter | Qt::TextDontClip, lines_.join('\n'));
    }

    QRect captionPlace() const {
        QStyleOptionComboBox option;
        initStyleOption(&option);
        const int swatch = option.currentIcon.isNull() ? 0 : iconSize().width() + swatch_gap;
        return style()
            ->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this)
            .adjusted(swatch + 1, 0, -1, 0);
    }

    void fitCaption() {
        lines_ = captionLines(currentText(), font(), std::max(1, captionPlace().width()));
        const int further = std::max(0, static_cast<int>(lines_.size()) - 1);
        setFixedHeight(sizeHint().height() + further * fontMetrics().lineSpacing());
    }

    ChoiceRows* rows_;
    QStringList lines_;
};

}  // namespace

FieldEditor makeChoiceEditor(const Entered& entered) {
    auto* box = new ChoiceBox(entered);
    return {box, [box](const Field& field) { box->display(field); }};
}

}  // namespace hexmarch
