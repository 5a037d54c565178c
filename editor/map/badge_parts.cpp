#include "editor/map/badge_parts.h"

namespace hexmarch::scene {

QColor ink_on(QColor color) {
    return 0.3 * color.redF() + 0.59 * color.greenF() + 0.11 * color.blueF() > 0.58 ? night : paper;
}

QColor second_color(const GameState& state, PlayerId player, QColor first) {
    const CivilizationId id = state.players[player].civilization;
    if (!id || QColor(QString::fromStdString((*state.rules)[id].color)) != first)
        return ink_on(first);
    const QColor second(QString::fromStdString((*state.rules)[id].second_color));
    return second.isValid() && second != first ? second : ink_on(first);
}

QFont bold(int size) {
    QFont font;
    font.setPixelSize(size);
    font.setBold(true);
    return font;
}

QString fitted(const QString& text, const QFont& font, int width) {
    return QFontMetrics(font).elidedText(text.simplified(), Qt::ElideRight, width);
}

qreal width_of(const QString& text, const QFont& font) {
    return std::ceil(QFontMetricsF(font).horizontalAdvance(text));
}

void write(QPainter& painter, QRectF box, const QString& text, const QFont& font, QColor color) {
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
}

QImage blank_image(QSizeF size, qreal pixel_ratio) {
    QImage image((size * pixel_ratio).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixel_ratio);
    image.fill(Qt::transparent);
    return image;
}

QPen round_pen(QColor color, qreal width) {
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QRectF inset(QRectF box, qreal by) {
    return box.adjusted(by, by, -by, -by);
}

QPainterPath disc(QRectF box) {
    QPainterPath path;
    path.addEllipse(box);
    return path;
}

QPainterPath rounded(QRectF box, qreal radius) {
    QPainterPath path;
    path.addRoundedRect(box, radius, radius);
    return path;
}

void emboss(QPainter& painter, const QPainterPath& shape, QColor fill, QColor edge, qreal width) {
    painter.strokePath(shape, round_pen(QColor(8, 10, 14, 210), width + 1.8));
    painter.fillPath(shape, fill);
    painter.strokePath(shape, round_pen(edge, width));
}

void bar(QPainter& painter, QRectF box, int percent, QColor color) {
    painter.fillRect(box, QColor(0x3a, 0x40, 0x4c));
    box.setWidth(box.width() * std::clamp(percent, 0, 100) / 100);
    painter.fillRect(box, color);
}

void health_bar(QPainter& painter, QRectF box, int percent) {
    painter.fillRect(box, night);
    bar(painter, inset(box, 1), std::max(percent, 6),
        percent > 66   ? food_green
        : percent > 33 ? gold
                       : blood);
}

}  // namespace hexmarch::scene
