#include "editor/docks/story/controls/picture_import.h"

#include <QBuffer>
#include <QFileDialog>
#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>

#include "core/base/platform/files.h"
#include "editor/kit/dialog_parts.h"
#include "editor/kit/entry_icons.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

QByteArray pngOf(const QImage& image) {
    QByteArray bytes;
    QBuffer buffer(&bytes);
    image.save(&buffer, "png");
    return bytes;
}

/// Five bits for each colour halve the PNG of a photograph, and are hardly seen.
QImage withFewerColors(QImage image) {
    constexpr QRgb kept = 0xfff8f8f8;
    constexpr QRgb refilled = 0x00070707;
    constexpr int kept_bits = 5;
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (QRgb& pixel : std::span(line, static_cast<std::size_t>(image.width())))
            pixel = (pixel & kept) | ((pixel >> kept_bits) & refilled);
    }
    return image;
}

/// At most `side` pixels wide and high, and without the notes that a camera leaves in a file.
QImage reducedTo(const QImage& image, int side) {
    const QSize size = image.size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1});
    QImage reduced(size, image.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    reduced.fill(Qt::transparent);
    QPainter(&reduced).drawImage(
        0, 0, image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    return reduced;
}

Result<Icon> fittedPicture(const QImage& image) {
    constexpr double margin = 0.95;
    int side = std::min(max_icon_side, std::max(image.width(), image.height()));
    QByteArray bytes = pngOf(reducedTo(image, side));
    for (bool first = true; std::cmp_greater(bytes.size(), max_icon_bytes); first = false) {
        const double share =
            static_cast<double>(max_icon_bytes) / static_cast<double>(bytes.size());
        if (!first) side = static_cast<int>(side * margin * std::sqrt(share));
        bytes = pngOf(withFewerColors(reducedTo(image, side)));
    }
    return Icon::from_bytes(bytes.toStdString());
}

QString imageFilter() {
    QStringList patterns{"*.svg"};
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        patterns << "*." + QString::fromLatin1(format);
    patterns.removeDuplicates();
    return QObject::tr("Pictures (%1);;All files (*)").arg(patterns.join(' '));
}

}  // namespace

Result<Icon> pictureInFile(const QString& path) {
    const Result<std::string> read = read_file(toPath(path));
    if (!read) return failure(read);
    QByteArray bytes = QByteArray::fromStdString(*read);
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    Result<Icon> as_it_is = Icon::from_bytes(*read);
    // Never draw an SVG that has failed the check: it might load other files.
    if (reader.format().startsWith("svg") || path.endsWith(".svg", Qt::CaseInsensitive)) {
        if (!as_it_is || (*as_it_is)->format == IconFormat::png || QSvgRenderer(bytes).isValid())
            return as_it_is;
        return refuse("the picture is damaged, and cannot be drawn");
    }
    if (as_it_is) return as_it_is;
    const QImage image = reader.read();
    if (image.isNull()) return refuse("it is not a picture, or it is damaged or too large");
    return fittedPicture(image);
}

void importPicture(QWidget* parent, Workspace& workspace, PictureId replaced,
                   const std::function<void(PictureId)>& use) {
    workspace.sandbox().pause();
    const QString path =
        QFileDialog::getOpenFileName(parent, QObject::tr("Import a picture"),
                                     QFileInfo(workspace.document().path()).path(), imageFilter());
    if (path.isEmpty()) return;
    const Result<Icon> art = withWaitCursor([&] { return pictureInFile(path); });
    if (!art) {
        showError(parent, QObject::tr("“%1” cannot be imported.").arg(QFileInfo(path).fileName()),
                  art.error());
        return;
    }
    const Entities<StoryPicture>& pictures = workspace.state().story.pictures;
    StoryPicture picture{pictures.next_id(), QFileInfo(path).completeBaseName().toStdString()};
    if (const StoryPicture* old = pictures.find(replaced)) picture = *old;
    picture.art = *art;
    const Edit put = edit::PutPicture{picture};
    const QString label = QObject::tr("Import picture");
    // Sandbox has no undo steps, and an edit that changes nothing must not leave an empty one.
    const Result<Edited> tried = apply_edit(workspace.state(), put);
    const bool undoable = !workspace.run() && tried && tried->state != workspace.state();
    if (undoable) workspace.document().history().beginMacro(label);
    if (workspace.apply(label, {put})) use(picture.id);
    if (undoable) workspace.document().history().endMacro();
}

QPixmap thumbnailOf(const Icon& art, QSize box, qreal pixel_ratio) {
    QPixmap pixmap(box * pixel_ratio);
    pixmap.setDevicePixelRatio(pixel_ratio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    paintIcon(painter, iconName(art), QRect(QPoint(), box));
    painter.end();
    return pixmap;
}

}  // namespace hexmarch
