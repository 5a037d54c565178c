#pragma once

// The colours, shapes and lettering from which flags, banners, captions and marks are painted.

#include <QPainter>
#include <QPainterPath>

#include "core/model/game_state.h"
#include "editor/kit/entry_icons.h"

namespace hexmarch::scene {

inline constexpr QColor night(0x14, 0x18, 0x20);
inline constexpr QColor paper(0xf6, 0xf3, 0xea);
inline constexpr QColor blood(0xff, 0x3b, 0x2e);
inline constexpr QColor gold(0xff, 0xd5, 0x4a);
inline constexpr QColor food_green(0x8c, 0xd9, 0x4f);
inline constexpr QColor work_orange(0xf5, 0xa0, 0x3c);

/// A dark or light text colour, whichever is readable on `color`.
QColor ink_on(QColor color);
/// What is drawn on a player's own colour: its civilization's second colour, if it keeps the first.
QColor second_color(const GameState& state, PlayerId player, QColor first);
QFont bold(int size);
/// Shortens the text to one line of limited width, so that it cannot cover the map.
QString fitted(const QString& text, const QFont& font, int width);
qreal width_of(const QString& text, const QFont& font);
void write(QPainter& painter, QRectF box, const QString& text, const QFont& font, QColor color);

/// A transparent image whose size is given in logical pixels.
QImage blank_image(QSizeF size, qreal pixel_ratio);
QPen round_pen(QColor color, qreal width);

QRectF inset(QRectF box, qreal by);
QPainterPath disc(QRectF box);
QPainterPath rounded(QRectF box, qreal radius);
/// A shape with a light edge inside a dark one, which shows on any ground.
void emboss(QPainter& painter, const QPainterPath& shape, QColor fill, QColor edge, qreal width);
void bar(QPainter& painter, QRectF box, int percent, QColor color);
void health_bar(QPainter& painter, QRectF box, int percent);

}  // namespace hexmarch::scene
