#pragma once

#include <QTimer>

#include "editor/scene/camera.h"
#include "editor/scene/chunks.h"
#include "editor/scene/heat.h"

namespace hexmarch::scene {

/// Everything on the map, as the QML draws it. Changes are gathered and worked in once a frame.
class Scene : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(MapScene)
    QML_UNCREATABLE("The map view makes it.")
    Q_PROPERTY(hexmarch::scene::ChunkList* chunks READ chunks CONSTANT)
    Q_PROPERTY(hexmarch::scene::Heat* heat READ heat CONSTANT)
    Q_PROPERTY(bool software READ software CONSTANT)
    Q_PROPERTY(float fieldOfView READ fieldOfView CONSTANT)
    Q_PROPERTY(QVector3D eye READ eye NOTIFY cameraChanged)
    Q_PROPERTY(float lean READ lean NOTIFY cameraChanged)
    Q_PROPERTY(float distance READ distance NOTIFY cameraChanged)
    /// How far decals are drawn toward the eye, to clear ground whose mesh is coarser than theirs.
    Q_PROPERTY(float clearance READ clearance NOTIFY cameraChanged)
    Q_PROPERTY(float pixelsPerRadius READ pixelsPerRadius NOTIFY cameraChanged)
    Q_PROPERTY(bool moving MEMBER moving_ NOTIFY movingChanged)
    Q_PROPERTY(bool gridVisible MEMBER grid_visible_ NOTIFY layersChanged)
    Q_PROPERTY(bool pointy READ pointy NOTIFY gridChanged)
    /// Repeats of the grain to a hex radius: a whole number of them goes round a wrapped map.
    Q_PROPERTY(float grainScale READ grainScale NOTIFY gridChanged)

public:
    Scene();

    void setState(const GameState& state);
    void setFog(std::vector<std::uint8_t> fog);
    void setHeatMap(std::optional<HeatMap> heat);
    void setGridVisible(bool visible);

    const Landscape& land() const { return land_; }
    const Camera& camera() const { return camera_; }
    void setCamera(Camera camera);
    /// As `setCamera`, for one step of a gesture: the picture may be coarse until it ends.
    void moveCamera(const Camera& camera);
    void setViewport(QSizeF size);
    /// Frames the map, and keeps it framed through resizes until the camera is moved.
    void showWholeMap();

    /// Works in all changes now, at full quality.
    void settle();

    ChunkList* chunks() { return &chunks_; }
    Heat* heat() { return &heat_; }
    static bool software();
    static float fieldOfView() { return Camera::field_of_view; }
    QVector3D eye() const { return camera_.eye(); }
    float lean() const { return camera_.lean(); }
    float distance() const { return camera_.distance(); }
    float clearance() const;
    float pixelsPerRadius() const { return camera_.scale; }
    bool pointy() const { return land_.grid().pointy(); }
    float grainScale() const;

    /// Works in what has changed since the last call.
    void refresh();

signals:
    /// Something has changed, and the next frame should begin with `refresh`.
    void frameWanted();
    void cameraChanged();
    void movingChanged();
    void layersChanged();
    void gridChanged();

private:
    void invalidate();
    void setMoving(bool moving);

    Landscape land_;
    std::vector<std::uint8_t> fog_;
    std::optional<HeatMap> heat_map_;
    Camera camera_;
    bool framing_ = true;
    bool moving_ = false;
    bool grid_visible_ = true;
    bool stale_ = false;
    QTimer rest_;
    ChunkList chunks_;
    Heat heat_;
};

}  // namespace hexmarch::scene
