// A poster is one view of one camera, drawn a piece at a time and encoded a row of pieces at a
// time, so that neither the driver nor memory limits its size.

#include "editor/map/poster.h"

#include <QPainter>
#include <QtMath>

#include "core/picture/picture.h"
#include "core/picture/png_writer.h"
#include "editor/map/scene_window.h"

namespace hexmarch::scene {
namespace {

constexpr double poster_scale = 44;
constexpr QSize largest_piece(2048, 768);

/// A length cut into equal pieces, each a whole number of pixels at any usual screen scale.
struct Cut {
    int count;
    int size;

    Cut(double length, int largest)
        : count(qCeil(length / largest)), size(4 * qCeil(length / count / 4)) {}
};

class Poster {
public:
    explicit Poster(const Scene& shown) {
        scene_.showSameAs(shown);
        scene_.setLayerVisible(MapLayer::minimap, false);
        const QRectF bounds = bounds_of(shown.land().grid());
        const double room = picture::max_side / ratio_ - 100;
        camera_ = scene_.camera();
        camera_.field_of_view = 1.5F;  // So narrow a view has almost no perspective.
        camera_.target = Vec2(bounds.center());
        camera_.scale =
            float(std::min(poster_scale, room / std::max(bounds.width(), bounds.height())));
        const double foreshortening = std::cos(qDegreesToRadians(camera_.lean()));
        across_ = Cut(bounds.width() * camera_.scale, largest_piece.width());
        down_ = Cut(bounds.height() * camera_.scale * foreshortening, largest_piece.height());
        camera_.viewport = QSize(across_.count * across_.size, down_.count * down_.size);
        scene_.setCamera(camera_);
        labels_ = scene_.labels(ratio_);

        const QSize piece(across_.size, down_.size);
        window_.resize(piece);
        window_.contentItem()->setSize(piece);
        if (window_.rootObject()) window_.rootObject()->setSize(piece);
    }

    Result<std::string> encode(const std::function<bool(double)>& proceed) {
        const QSize piece = QSize(across_.size, down_.size) * ratio_;
        QImage strip(piece.width() * across_.count, piece.height(), QImage::Format_RGB888);
        picture::PngWriter png(strip.width(), strip.height() * down_.count);
        for (int row = 0; row < down_.count; ++row) {
            for (int column = 0; column < across_.count; ++column) {
                if (!proceed((row + double(column) / across_.count) / down_.count))
                    return std::string();
                QPainter(&strip).drawImage(QRect(QPoint(column * piece.width(), 0), piece),
                                           draw(column, row));
            }
            for (int y = 0; y < strip.height(); ++y)
                png.add_row({strip.constScanLine(y), std::size_t(3) * strip.width()});
        }
        return png.finish();
    }

private:
    QImage draw(int column, int row) {
        camera_.crop = QRect(column * across_.size, row * down_.size, across_.size, down_.size);
        scene_.setCamera(camera_);
        scene_.finishUpdates();
        std::vector<Sprite> labels;
        for (const Sprite& label : labels_) {
            if (label.box.intersects(camera_.crop))
                labels.push_back({label.image, label.box.translated(-camera_.crop.topLeft())});
        }
        window_.showLabels(std::move(labels));
        window_.showLegend(column == 0 && row + 1 == down_.count);
        return window_.grabWindow();
    }

    Scene scene_{true};
    SceneWindow window_{scene_};
    qreal ratio_ = window_.devicePixelRatio();
    Camera camera_;
    Cut across_{1, 1};
    Cut down_{1, 1};
    std::vector<Sprite> labels_;  ///< Placed once, so that labels line up across pieces.
};

}  // namespace

Result<std::string> poster_of(const Scene& shown, const std::function<bool(double)>& proceed) {
    if (find_renderer() == Renderer::none)
        return refuse("there is no 3D renderer to draw the map with");
    if (shown.land().grid().size() == 0) return refuse("there is no map");
    return Poster(shown).encode(proceed);
}

}  // namespace hexmarch::scene
