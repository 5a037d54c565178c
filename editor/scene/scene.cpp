#include "editor/scene/scene.h"

#include "editor/scene/renderer.h"

namespace hexmarch::scene {

Scene::Scene() {
    rest_.setSingleShot(true);
    rest_.setInterval(220);
    connect(&rest_, &QTimer::timeout, this, [this] { setMoving(false); });
}

void Scene::setState(const GameState& state) {
    const bool reshaped = state.grid() != land_.grid();
    const std::vector<Tile> changed = land_.update(state, fog_);
    if (reshaped) {
        chunks_.clear();
        heat_.show(land_.grid(), heat_map_);
        framing_ ? showWholeMap() : setCamera(camera_);
        emit gridChanged();
    } else {
        chunks_.touch(land_.grid(), changed);
    }
    invalidate();
}

void Scene::setFog(std::vector<std::uint8_t> fog) {
    if (fog == fog_) return;
    fog_ = std::move(fog);
    if (land_.state().rules) setState(GameState(land_.state()));
}

void Scene::setHeatMap(std::optional<HeatMap> heat) {
    if (!heat && !heat_map_) return;
    heat_map_ = std::move(heat);
    heat_.show(land_.grid(), heat_map_);
    invalidate();
}

void Scene::setGridVisible(bool visible) {
    grid_visible_ = visible;
    emit layersChanged();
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
    setMoving(false);
    refresh();
}

void Scene::refresh() {
    if (!std::exchange(stale_, false) || land_.grid().size() == 0) return;
    chunks_.show(land_, camera_.footprint(), camera_.detail());
    emit cameraChanged();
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
