#pragma once

#include <QTimeLine>
#include <QTimer>

#include "editor/map/camera.h"
#include "editor/map/chunks.h"
#include "editor/map/labels.h"
#include "editor/map/map_content.h"
#include "editor/map/renderer.h"
#include "editor/map/tracing.h"

namespace hexmarch::scene {

/// Everything on the map, in the form that the QML draws. Changes are collected and applied
/// together.
class Scene : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(MapScene)
    QML_UNCREATABLE("The map view makes it.")
    Q_PROPERTY(hexmarch::scene::ChunkList* chunks READ chunks CONSTANT)
    Q_PROPERTY(hexmarch::scene::Heat* heat READ heat CONSTANT)
    Q_PROPERTY(hexmarch::scene::PackedMesh* figures READ figures CONSTANT)
    Q_PROPERTY(hexmarch::scene::PackedMesh* figureShadows READ figureShadows CONSTANT)
    Q_PROPERTY(hexmarch::scene::PackedMesh* highlights READ highlights CONSTANT)
    Q_PROPERTY(hexmarch::scene::Tracing* tracing READ tracing CONSTANT)
    Q_PROPERTY(bool antialiased MEMBER antialiased_ CONSTANT)
    Q_PROPERTY(QRectF frustum READ frustum NOTIFY cameraChanged)
    Q_PROPERTY(QVector3D eye READ eye NOTIFY cameraChanged)
    Q_PROPERTY(float lean READ lean NOTIFY cameraChanged)
    Q_PROPERTY(float distance READ distance NOTIFY cameraChanged)
    /// How far decals are drawn toward the eye, to clear ground whose mesh is coarser than theirs.
    Q_PROPERTY(float clearance READ clearance NOTIFY roughChanged)
    Q_PROPERTY(float pixelsPerRadius READ pixelsPerRadius NOTIFY cameraChanged)
    /// Drawn at half resolution.
    Q_PROPERTY(bool coarse MEMBER coarse_ NOTIFY coarseChanged)
    /// The ground is drawn with a quarter of its triangles, which would be too small to show.
    Q_PROPERTY(bool rough READ rough NOTIFY roughChanged)
    Q_PROPERTY(bool gridVisible READ gridVisible NOTIFY layersChanged)
    Q_PROPERTY(bool minimapVisible READ minimapVisible NOTIFY cameraChanged)
    Q_PROPERTY(bool strategic READ strategic NOTIFY cameraChanged)
    Q_PROPERTY(bool pointy READ pointy NOTIFY gridChanged)
    /// How often the grain repeats per hex radius, chosen so that a whole number of repeats goes
    /// round a wrapped map.
    Q_PROPERTY(float grainScale READ grainScale NOTIFY cameraChanged)

public:
    /// On a software renderer antialiasing triples the time of a frame.
    explicit Scene(bool antialiased = find_renderer() == Renderer::hardware);

    /// Compares `content` with the last, and marks only what differs for rebuilding.
    void showContent(MapContent content);
    const MapContent& content() const { return content_; }
    void playEvents(std::span<const Event> events);
    void setLayerVisible(MapLayer layer, bool visible);
    void setAnimationTime(std::chrono::milliseconds time);
    void setAnimated(bool animated);
    /// When zoomed far out, the view is strategic regardless of this setting.
    void setStrategic(bool strategic);
    /// Copies the other scene's game, fog, heat map, layers and kind of view.
    void showSameAs(const Scene& other);

    const Landscape& land() const { return land_; }
    const Camera& camera() const { return camera_; }
    void setCamera(Camera camera);
    /// As `setCamera`, for one step of a gesture: the picture may be coarse until it ends.
    void moveCamera(const Camera& camera);
    /// Call after each frame. A gesture counts as ended when no step follows soon after its last
    /// frame.
    void frameShown();
    void setViewport(QSizeF size);
    /// Frames the map, and keeps it framed through resizes until the camera is moved.
    void showWholeMap();

    /// Applies all pending changes immediately, at full quality.
    void finishUpdates();
    /// Whether there is nothing left to update, animate or redraw at full quality.
    bool atRest() const {
        return !soon_.isActive() && !rest_.isActive() && !moved_ && motion_.empty();
    }

    ChunkList* chunks() { return &chunks_; }
    Heat* heat() { return &heat_; }
    PackedMesh* figures() { return &figures_; }
    PackedMesh* figureShadows() { return &figure_shadows_; }
    PackedMesh* highlights() { return &highlight_mesh_; }
    Tracing* tracing() { return &tracing_; }
    bool gridVisible() const { return layers_.contains(MapLayer::grid); }
    bool minimapVisible() const;
    QRectF frustum() const { return camera_.frustum(); }
    QVector3D eye() const { return camera_.eye(); }
    float lean() const { return camera_.lean(); }
    float distance() const { return camera_.distance(); }
    bool rough() const;
    float clearance() const;
    float pixelsPerRadius() const { return camera_.scale; }
    bool strategic() const { return land_.strategic(); }
    bool pointy() const { return land_.grid().pointy(); }
    float grainScale() const;

    std::vector<Sprite> labels(qreal pixel_ratio);
    /// The topmost banner or flag last placed at `pixel`, or an empty sprite if there is none.
    Sprite pieceAt(QPointF pixel) const;
    std::vector<Sprite> marks(qreal pixel_ratio) const {
        return paint_marks(marks_, land_, camera_, pixel_ratio);
    }

signals:
    void cameraChanged();
    void marksChanged();
    void coarseChanged();
    void roughChanged();
    void layersChanged();
    void gridChanged();
    void looksChanged(const std::vector<hexmarch::Tile>& tiles);

private:
    void refresh();
    // Each of these three brings one part of the scene from `last` up to `content_`.
    void followGame(const MapContent& last);
    void followMarks(const MapContent& last);
    void followHighlights(const MapContent& last);
    void updateLand(const GameState& state);
    void startMotion(Motion motion);
    void endMotion();
    /// Brings the kind of view into line with the camera.
    void followCamera();
    void invalidate();
    void invalidateMarks();
    void refreshFigures();
    void refreshHighlights();
    void setCoarse(bool coarse);

    MapContent content_;
    Landscape land_;
    std::vector<std::uint8_t> fog_;
    GameState before_;                      ///< The previous state.
    std::vector<std::uint8_t> fog_before_;  ///< The previous state's fog.
    Camera camera_;
    bool framing_ = true;
    bool antialiased_;
    bool coarse_ = false;
    bool moved_ = false;  ///< A gesture has moved the camera since the last frame.
    Set<MapLayer> layers_{MapLayer::grid, MapLayer::resources, MapLayer::starts, MapLayer::minimap,
                          MapLayer::labels};
    Marks marks_;
    Motion motion_;
    /// A QTimeLine follows the clock, whereas a QVariantAnimation would count frames, however slow
    /// they are.
    QTimeLine animation_{700};
    bool instant_ = false;
    bool animated_ = true;
    bool stale_ = false;
    bool marks_stale_ = false;
    std::optional<QRect> figures_drawn_in_;  ///< Reset when the units change.
    std::map<Highlight, std::vector<Tile>> highlights_;
    std::optional<QRect> highlights_drawn_in_;
    Detail detail_{};
    std::vector<Sprite> pieces_;
    QTimer soon_;
    QTimer rest_;
    ChunkList chunks_;
    Heat heat_;
    PackedMesh figures_{PackedMesh::Fields::for_props};
    PackedMesh figure_shadows_;
    PackedMesh highlight_mesh_;
    Tracing tracing_;
    Badges badges_;
};

}  // namespace hexmarch::scene
