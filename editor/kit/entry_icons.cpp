#include "editor/kit/entry_icons.h"

#include <QFile>
#include <QMutex>
#include <QPainter>
#include <QSvgRenderer>

namespace hexmarch {
namespace {

/// Every picture of the rules that has been given a name.
class IconShelf {
public:
    QString add(const Icon& art) {
        const QMutexLocker lock(&mutex_);
        const QString name =
            art->stock ? QString::fromStdString(art->text)
                       : QString("art-%1").arg(std::bit_cast<quintptr>(&art->text), 0, 16);
        icons_.insert(name, art);
        return name;
    }
    Icon find(const QString& name) {
        const QMutexLocker lock(&mutex_);
        return icons_.contains(name) ? icons_[name]
                                     : Icon::from_text(name.toStdString()).value_or(Icon());
    }

private:
    QMutex mutex_;
    QHash<QString, Icon> icons_;
};

IconShelf& shelf() {
    static IconShelf one;
    return one;
}

QByteArray bytesOfIcon(const QString& name) {
    for (const QString& path : {":/map/icons/map/" + name + ".svg", ":/icons/" + name + ".svg"}) {
        if (QFile file(path); file.open(QFile::ReadOnly)) return file.readAll();
    }
    const Icon art = shelf().find(name);
    return art ? QByteArray::fromStdString(art->bytes) : QByteArray();
}

bool isAllWhite(const QImage& image) {
    constexpr int faint = 40;
    constexpr int light = 225;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QColor pixel = image.pixelColor(x, y);
            if (pixel.alpha() > faint &&
                std::min({pixel.red(), pixel.green(), pixel.blue()}) < light)
                return false;
        }
    }
    return true;
}

QRectF fittedInto(const QRectF& box, QSizeF size) {
    QRectF fitted({}, size.scaled(box.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(box.center());
    return fitted;
}

}  // namespace

QString iconName(const Icon& art, const QString& fallback) {
    return art ? shelf().add(art) : fallback;
}

QString iconName(const UnitType& type) {
    if (type.icon) return iconName(type.icon);
    if (type.model.body == Body::elephant) return "unit-elephant";
    if (type.sails) return type.civilian() ? "unit-work_boat" : "unit-trireme";
    switch (type.unit_class) {
        case UnitClass::civilian:
            return type.can(Ability::improve)      ? "unit-worker"
                   : type.can(Ability::found_city) ? "unit-settler"
                   : type.can(Ability::lead)       ? "unit-great_general"
                                                   : "unit-missionary";
        case UnitClass::recon: return "unit-scout";
        case UnitClass::ranged: return "unit-archer";
        case UnitClass::mounted: return "unit-horseman";
        case UnitClass::siege: return "unit-catapult";
        default: return "unit-swordsman";
    }
}

bool paintIcon(QPainter& painter, const QString& name, const QRectF& box, QColor ink) {
    QByteArray bytes = bytesOfIcon(name);
    if (bytes.isEmpty()) return false;
    if (!name.startsWith("art-")) {
        if (ink.isValid()) bytes.replace("\"#fff\"", '"' + ink.name().toLatin1() + '"');
        QSvgRenderer(bytes).render(&painter, box);
        return true;
    }
    const QSize pixels =
        (box.size() * painter.device()->devicePixelRatioF()).toSize().expandedTo({1, 1});
    QImage image = QImage::fromData(bytes, "png");
    if (image.isNull()) {
        QSvgRenderer svg(bytes);
        image = QImage(pixels, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter drawing(&image);
        svg.render(&drawing, fittedInto(image.rect(), svg.defaultSize()));
    } else {
        image = image.convertToFormat(QImage::Format_ARGB32_Premultiplied)
                    .scaled(pixels, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    }
    if (ink.isValid() && isAllWhite(image)) {
        QPainter tint(&image);
        tint.setCompositionMode(QPainter::CompositionMode_SourceIn);
        tint.fillRect(image.rect(), ink);
    }
    painter.drawImage(fittedInto(box, image.size()), image);
    return true;
}

}  // namespace hexmarch
