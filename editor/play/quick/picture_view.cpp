#include "editor/play/quick/picture_view.h"

#include <QCache>
#include <QPainter>
#include <QQuickWindow>
#include <QSvgRenderer>

namespace hexmarch::play {
namespace {

constexpr QSize largest_drawing{1400, 700};
constexpr int pictures_kept = 8;

QImage rasterized(const Icon& art) {
    const QByteArray bytes = QByteArray::fromStdString(art->bytes);
    if (art->format == IconFormat::png) return QImage::fromData(bytes, "png");
    QSvgRenderer svg(bytes);
    QImage image(svg.defaultSize().scaled(largest_drawing, Qt::KeepAspectRatio).expandedTo({1, 1}),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    svg.render(&painter);
    return image;
}

}  // namespace

Picture pictureOf(const Icon& art) {
    static QCache<QByteArray, QImage> kept(pictures_kept);
    if (!art) return {};
    const QByteArray bytes = QByteArray::fromStdString(art->bytes);
    if (!kept.contains(bytes)) kept.insert(bytes, new QImage(rasterized(art)));
    return {*kept[bytes]};
}

Picture trimmed(const QImage& image) {
    QRect drawn;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (qAlpha(image.pixel(x, y)) > 0) drawn |= QRect(x, y, 1, 1);
        }
    }
    return {image.copy(drawn)};
}

void PictureView::setPicture(const Picture& picture) {
    if (picture.image.cacheKey() == picture_.image.cacheKey()) return;
    picture_ = picture;
    update();
    emit pictureChanged();
}

void PictureView::paint(QPainter* painter) {
    const qreal ratio = window()->effectiveDevicePixelRatio();
    const QSize pixels = (size() * ratio).toSize();
    if (!picture_.present() || pixels.isEmpty()) return;
    const QImage fitted =
        picture_.image.scaled(pixels, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QRectF place({}, QSizeF(fitted.size()) / ratio);
    place.moveCenter(boundingRect().center());
    painter->drawImage(place, fitted);
}

}  // namespace hexmarch::play
