#include "editor/kit/look.h"

#include <QFile>
#include <QLabel>
#include <QPainter>

#include "core/model/naming.h"
#include "editor/kit/entry_icons.h"

namespace hexmarch {

QIcon icon(const QString& name, const QString& fallback) {
    // Cache icons: reading an SVG file is slow, and a log asks for the same few icons hundreds of
    // times.
    static QHash<QString, QIcon> made;
    if (made.contains(name)) return made[name];
    for (const QString& path : {":/icons/" + name + ".svg", ":/map/icons/map/" + name + ".svg"}) {
        if (QFile::exists(path)) return made[name] = QIcon(path);
    }
    constexpr int side = 96;
    QPixmap pixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool known = !name.isEmpty() && paintIcon(painter, name, pixmap.rect());
    painter.end();
    if (known) return made[name] = QIcon(pixmap);
    return fallback.isEmpty() ? QIcon() : icon(fallback);
}

QIcon colorIcon(QColor color) {
    QPixmap pixmap(48, 48);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(color);
    painter.setPen(QPen(QColor(255, 255, 255, 110), 2));
    painter.drawPolygon(QPolygon({{24, 3}, {42, 13}, {42, 35}, {24, 45}, {6, 35}, {6, 13}}));
    painter.end();
    QIcon made(pixmap);
    made.addPixmap(pixmap, QIcon::Selected);  // Otherwise Qt would tint it when selected.
    return made;
}

QColor colorOf(const GameState& state, PlayerId player) {
    return QColor::fromRgb(color_of(state, player));
}

QColor colorOf(const GameState& state, TeamId team) {
    return colorOf(state, *state.members(team).begin());
}

QLabel* makeLabel(const QString& text, Tone tone) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    // The style sheet picks labels out by this property.
    constexpr std::array names{"normal", "dim", "heading", "danger"};
    label->setProperty("tone", names[static_cast<std::size_t>(tone)]);
    return label;
}

}  // namespace hexmarch
