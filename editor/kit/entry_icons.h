#pragma once

// The icons that the rules carry, as the window draws them.

#include <QColor>
#include <QString>

#include "core/rules/ruleset.h"

class QPainter;
class QRectF;

namespace hexmarch {

/// A name by which `icon` and `paintIcon` find this picture from now on; `fallback` if there is
/// none.
QString iconName(const Icon& art, const QString& fallback = {});
/// A unit without an icon gets that of its class.
QString iconName(const UnitType& type);

/// Draws a named icon of the rules, of resources/icons or of the map's icons. One that is all white
/// is drawn in `ink`, if that is valid. Returns false if there is no such icon.
bool paintIcon(QPainter& painter, const QString& name, const QRectF& box, QColor ink = {});

}  // namespace hexmarch
