#include "editor/scene/scene.h"

#include "editor/scene/renderer.h"

namespace hexmarch::scene {

Scene::Scene() {
    rest_.setSingleShot(true);
    rest_.setInterval(220);
    connect(&rest_, &QTimer::timeout, this, [this] { setMoving(false); });

    animation_.setStartValue(0.F);
    animation_.setEndValue(1.F);
    animation_.setDuration(700);
    connect(&animation_, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        motion_.progress = value.toFloat();
        invalidate();
    });
    connect(&animation_, &QVariantAnimation::finished, this, &Scene::endMotion);
}

void Scene::setState(const GameState& state) {
    if (Motion motion = Motion::between(land_.state(), state); !motion.empty()) {
        endMotion();
        if (animation_.duration() > 0 && camera_.detail() != Detail::distant) {
            motion_ = std::move(motion);
            animation_.start();
        }
    }
    updateLand(state);
}

void Scene::endMotion() {
    animation_.stop();
    if (!std::exchange(motion_, {}).empty()) invalidate();
}

void Scene::updateLand(const GameState& state) {
    const bool reshaped = state.grid() != land_.grid();
    const std::vector<Tile> changed = land_.update(state, fog_);
    if (reshaped) {
        chunks_.clear();
        endMotion();
        heat_.show(land_.grid(), heat_map_);
        framing_ ? showWholeMap() : setCamera(camera_);
        emit gridChanged();
    } else {
        chunks_.touch(land_.grid(), changed);
        emit looksChanged(changed);
    }
    invalidate();
}

void Scene::setFog(std::vector<std::uint8_t> fog) {
    if (fog == fog_) return;
    fog_ = std::move(fog);
    if (land_.state().rules) updateLand(GameState(land_.state()));
}

void Scene::setHeatMap(std::optional<HeatMap> heat) {
    if (!heat && !heat_map_) return;
    heat_map_ = std::move(heat);
    heat_.show(land_.grid(), heat_map_);
    invalidate();
}

void Scene::setLayerVisible(MapLayer layer, bool visible) {
    layers_.set(layer, visible);
    emit layersChanged();
    invalidate();
}

void Scene::setAnimationTime(std::chrono::milliseconds time) {
    endMotion();
    animation_.setDuration(std::max(0, int(time.count())));
}

Marks& Scene::changeMarks() {
    invalidate();
    return marks_;
}

void Scene::setCamera(Camera camera) {
    if (land_.grid().size() == 0) return;
    camera.limit_view(land_.grid());
    camera.limit_target(land_.grid());
    camera_ = camera;
    framing_ = false;
    invalidate();
}

void Scene::moveCamera(const Camera& camera) {
    setCamera(camera);
    setMoving(true);
    rest_.start();
}

void Scene::setViewport(QSizeF size) {
    if (size.isEmpty()) return;
    camera_.viewport = size;
    framing_ ? showWholeMap() : invalidate();
}

void Scene::showWholeMap() {
    framing_ = true;
    if (land_.grid().size() > 0) camera_.fit(land_.grid());
    invalidate();
}

void Scene::settle() {
    endMotion();
    setMoving(false);
    refresh();
}

void Scene::refresh() {
    if (!std::exchange(stale_, false) || land_.grid().size() == 0) return;
    chunks_.show(land_, camera_.footprint(), camera_.detail());
    overlay_.setMesh(mesh_of(marks_, land_, camera_));

    Canvas canvas;
    if (camera_.detail() == Detail::close) {
        for (const Figure& figure : figures_in(land_, motion_, camera_))
            draw_figure(canvas, land_, figure);
    }
    figures_.setMesh(canvas.props);
    figure_shadows_.setMesh(canvas.decals);
    emit cameraChanged();
}

std::vector<Sprite> Scene::labels(qreal pixel_ratio) {
    if (land_.grid().size() == 0) return {};
    badges_.set_pixel_ratio(pixel_ratio);
    return place_labels({land_, camera_, marks_, motion_, heat_, layers_}, badges_);
}

bool Scene::minimapVisible() const {
    // It would only repeat a map that is all in view.
    return layers_.contains(MapLayer::minimap) && land_.grid().size() > 0 &&
           !camera_.footprint().contains(bounds_of(land_.grid()).adjusted(2, 2, -2, -2)) &&
           !framing_;
}

bool Scene::software() {
    return find_renderer() == Renderer::software;
}

float Scene::clearance() const {
    return std::array{0.05F, 0.12F, 0.4F}[std::size_t(camera_.detail())];
}

float Scene::grainScale() const {
    constexpr double radii_per_repeat = 7;
    const double lap = std::max(1.0, land_.grid().lap_width());
    return float(std::max(1.0, std::round(lap / radii_per_repeat)) / lap);
}

void Scene::invalidate() {
    stale_ = true;
    emit frameWanted();
}

void Scene::setMoving(bool moving) {
    if (std::exchange(moving_, moving) != moving) emit movingChanged();
}

}  // namespace hexmarch::scene
