#include "editor/play/client/card.h"

#include <QPainter>

#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch::play {
namespace {

constexpr int padding = 7;
constexpr int icon_side = 24;
constexpr int chip_side = 16;
constexpr int bar_height = 4;
constexpr int usual_width = 150;

struct Coat {
    QColor fill;
    QColor edge;
    QColor title;
};

Coat coatOf(Mood mood) {
    switch (mood) {
        case Mood::locked: return {colors::field, colors::raised, colors::dim};
        case Mood::chosen: return {colors::chosen, colors::accent, colors::text};
        case Mood::done: return {{0x25, 0x3f, 0x35}, {0x4c, 0x86, 0x63}, colors::text};
        case Mood::alert: return {{0x45, 0x2b, 0x2d}, colors::danger.darker(140), colors::text};
        case Mood::quiet: return {colors::window, colors::raised, colors::dim};
        case Mood::plain: break;
    }
    return {colors::raised, colors::line, colors::text};
}

/// Wraps the text into `line`'s width from its top, and gives the height that it took.
int flow(QPainter* painter, const QFont& font, QColor color, QRect line, const QString& text) {
    if (text.isEmpty()) return 0;
    line.setHeight(QWIDGETSIZE_MAX);
    if (painter) {
        painter->setFont(font);
        painter->setPen(color);
        painter->drawText(line, Qt::TextWordWrap, text);
    }
    return QFontMetrics(font).boundingRect(line, Qt::TextWordWrap, text).height() + 1;
}

}  // namespace

Card::Card(Face face, std::function<void()> on_click)
    : face_(std::move(face)), clickable_(on_click) {
    setObjectName(face_.name);
    setToolTip(plainTip(face_.tip));
    QStringList said{face_.corner};
    for (const Chip& chip : face_.chips) said << chip.text + ' ' + chip.icon;
    said << face_.detail << (face_.advised ? tr("Advised") : QString());
    said.removeAll({});
    setAccessibleName(face_.title);
    setAccessibleDescription(said.join(", "));
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setFocusPolicy(clickable_ ? Qt::TabFocus : Qt::NoFocus);
    if (!clickable_) return;
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    connect(this, &QAbstractButton::clicked, this, std::move(on_click));
}

int Card::heightForWidth(int width) const {
    return layOut(nullptr, width);
}

QSize Card::sizeHint() const {
    return {usual_width, layOut(nullptr, 2 * usual_width)};
}

QSize Card::minimumSizeHint() const {
    return {usual_width / 2, icon_side};
}

int Card::layOutChips(QPainter* painter, QRect line) const {
    if (face_.chips.empty()) return 0;
    const int height = std::max(chip_side, fontMetrics().height()) + 2;
    QPoint at = line.topLeft();
    for (const Chip& chip : face_.chips) {
        const int lead = chip.icon.isEmpty() ? 0 : chip_side + 2;
        const int text = chip.text.isEmpty() ? -6 : fontMetrics().horizontalAdvance(chip.text);
        if (at.x() > line.left() && at.x() + lead + text > line.right() + 1) {
            at = {line.left(), at.y() + height};
        }
        if (painter) {
            hexmarch::icon(chip.icon, "unknown")
                .paint(painter, at.x(), at.y() + 1, lead - 2, chip_side);
            painter->setFont(font());
            painter->setPen(coatOf(face_.mood).title);
            painter->drawText(QRect(at.x() + lead, at.y(), text + 2, height), Qt::AlignVCenter,
                              chip.text);
        }
        at.rx() += lead + text + 8;
    }
    return at.y() + height - line.top();
}

int Card::layOut(QPainter* painter, int width) const {
    const int left = padding + (face_.icon.isNull() ? 0 : icon_side + padding);
    QRect line(left, padding - 1, width - left - padding, 1);
    QRect heading = line;
    if (face_.advised) {
        heading.setRight(heading.right() - chip_side);
        if (painter)
            hexmarch::icon("advice").paint(painter, heading.right() + 3, line.top(), 16, 16);
    }
    if (!face_.corner.isEmpty()) {
        if (painter) {
            painter->setPen(face_.mood == Mood::locked ? colors::dim : colors::accent);
            painter->drawText(heading.adjusted(0, 0, 0, icon_side), Qt::AlignRight, face_.corner);
        }
        heading.setRight(heading.right() - fontMetrics().horizontalAdvance(face_.corner) - 6);
    }
    QFont bold = font();
    bold.setBold(true);
    const QColor ink = coatOf(face_.mood).title;
    line.translate(0, flow(painter, bold, ink, heading, face_.title));
    line.translate(0, layOutChips(painter, line));
    if (face_.title.isEmpty() && face_.chips.empty() && !face_.progress && painter) {
        // Centre text that has no title vertically, level with the icon.
        line.moveTop((height() - flow(nullptr, font(), ink, line, face_.detail) + 1) / 2);
    }
    const QColor faint = face_.mood == Mood::plain ? colors::dim.lighter(112) : ink;
    line.translate(0,
                   flow(painter, font(), face_.title.isEmpty() ? ink : faint, line, face_.detail));
    const int bottom = line.top() + (face_.progress ? bar_height + 2 : 0) + padding - 2;
    return std::max(bottom, face_.icon.isNull() ? 0 : icon_side + 2 * padding - 4);
}

void Card::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Coat coat = coatOf(face_.mood);
    const bool lit = clickable_ && (underMouse() || hasFocus());
    QLinearGradient fill(0, 0, 0, height());
    fill.setColorAt(0, coat.fill.lighter(lit ? 135 : 112));
    fill.setColorAt(1, coat.fill.lighter(lit ? 115 : 96));
    painter.setBrush(fill);
    painter.setPen(lit ? colors::accent : coat.edge);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);

    if (face_.progress) {
        QRectF bar(padding, height() - padding - 1, width() - 2 * padding, bar_height);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colors::field);
        painter.drawRoundedRect(bar, 2, 2);
        bar.setWidth(bar.width() * std::clamp(*face_.progress, 0.0, 1.0));
        painter.setBrush(face_.mood == Mood::alert ? colors::danger : colors::accent);
        painter.drawRoundedRect(bar, 2, 2);
    }
    painter.setOpacity(face_.mood == Mood::locked || face_.mood == Mood::quiet ? 0.55 : 1);
    face_.icon.paint(&painter, padding, padding - 2, icon_side, icon_side);
    painter.setOpacity(1);
    layOut(&painter, width());
}

}  // namespace hexmarch::play
