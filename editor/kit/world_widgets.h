#pragma once

// The small controls that the dialogs for making worlds share.

#include <QComboBox>
#include <QPixmap>
#include <QSpinBox>

#include "core/base/text.h"
#include "core/picture/picture.h"
#include "core/rules/ruleset.h"
#include "core/worldgen/settings.h"
#include "editor/kit/text.h"

namespace hexmarch {

inline QPixmap toPixmap(const picture::Picture& picture, qreal pixel_ratio) {
    QImage image(picture.width, picture.height, QImage::Format_RGB32);
    std::ranges::transform(picture.pixels, reinterpret_cast<QRgb*>(image.bits()),
                           [](picture::Color color) { return color | 0xff000000; });
    image.setDevicePixelRatio(pixel_ratio);
    return QPixmap::fromImage(std::move(image));
}

inline QSpinBox* rangeBox(const char* name, worldgen::Range range, int value,
                          const QString& suffix = {}) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(range.min, range.max);
    box->setValue(value);
    box->setSuffix(suffix);
    return box;
}

/// Calls `react` when the value really changes. A spin box also reports a change when Enter is
/// pressed in it, which this ignores.
template <class Receiver>
void onNewValue(QSpinBox* box, Receiver* receiver, void (Receiver::*react)()) {
    QObject::connect(box, &QSpinBox::valueChanged, receiver,
                     [=, last = box->value()](int now) mutable {
                         if (std::exchange(last, now) != now) (receiver->*react)();
                     });
}

/// Lists the layouts in their order.
inline QComboBox* layoutBox() {
    auto* box = new QComboBox;
    box->setObjectName("layout");
    box->addItems(
        {QObject::tr("Pointy top, odd rows east"), QObject::tr("Pointy top, even rows east"),
         QObject::tr("Flat top, odd columns south"), QObject::tr("Flat top, even columns south")});
    box->setToolTip(QObject::tr("Civilization V takes pointy tops, and Unciv flat ones."));
    return box;
}

/// Lists an enum's values in their order.
template <DescribedEnum E>
QComboBox* enumBox(const char* name) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    for (const std::string_view key : enum_names<E>) box->addItem(titled(key));
    return box;
}

/// Lists the eras of these rules in the box, and keeps the chosen one if they have it too.
inline void listEras(QComboBox& box, const Ruleset& rules) {
    const QVariant chosen = box.currentData();
    const QSignalBlocker quiet(box);
    box.clear();
    for (const Era& era : rules.eras) box.addItem(qs(era.name), qs(era.key));
    box.setCurrentIndex(std::max(0, box.findData(chosen)));
}

inline QComboBox* eraBox(const Ruleset& rules) {
    auto* box = new QComboBox;
    box->setObjectName("era");
    listEras(*box, rules);
    return box;
}

/// The era's id, which is empty for the first.
inline std::string chosenEra(const QComboBox& box) {
    return box.currentIndex() > 0 ? box.currentData().toString().toStdString() : "";
}

}  // namespace hexmarch
