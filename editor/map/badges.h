#pragma once

#include <functional>

#include <QCache>
#include <QImage>

#include "core/model/game_state.h"
#include "editor/map/overlays.h"

namespace hexmarch::scene {

/// How much information a city's banner shows.
struct BannerView {
    bool in_sight = true;  ///< If false, only the city's name and owner are known.
    bool full = false;     ///< Also shows growth and production.
    const CityTurns* turns = nullptr;
    int strength = 0;           ///< 0 if it is not known.
    std::optional<int> health;  ///< In place of the city's own.
};

/// Paints the flags, banners and captions that float over the map, and keeps them for reuse.
/// Sizes are in logical pixels. Whatever has no icon of its own gets that of its kind.
class Badges {
public:
    void set_pixel_ratio(qreal ratio);

    /// A shield for a soldier, a disc for a civilian and a red-edged black diamond for a barbarian.
    QImage flag(const GameState& state, const Unit& unit, int size);
    QImage banner(const GameState& state, const City& city, const BannerView& view);
    /// A dot for a city whose banner does not fit.
    QImage city_dot(const GameState& state, const City& city, int size, bool in_sight);
    QImage resource(const Resource& resource, int size);
    /// A dot in the colour of the resource's kind, used where its icon does not fit.
    QImage resource_pip(ResourceKind kind, int size);
    /// A dot with a dark rim.
    QImage pip(QColor color, int size);
    QImage improvement(const Improvement& improvement, int size);
    /// An icon of resources/icons/map on a disc.
    QImage token(const QString& icon, QColor color, int size);
    QImage yields(const Yields& yields);
    QImage note(const TileNote& note, int size);
    /// A soft disc of light.
    QImage glow(QColor color, int size);
    /// Outlined text.
    QImage caption(const QString& text, QColor color, int font_size);
    /// Like `caption`, but in italics as on a printed map.
    QImage place_name(const QString& text, int font_size);
    /// Text on a dark plate with a coloured edge.
    QImage plate(const QString& text, QColor edge);

private:
    QImage outlined(const QString& text, QColor color, int font_size, bool italic);
    /// Returns the image cached under `key`, or else creates one of the given size with `paint`.
    QImage kept(const QString& key, const std::function<QSizeF()>& size,
                const std::function<void(QPainter&, QRectF)>& paint);

    qreal ratio_ = 1;
    QCache<QString, QImage> images_{16 << 20};
};

}  // namespace hexmarch::scene
