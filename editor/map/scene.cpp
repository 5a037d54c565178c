#include "editor/map/scene.h"

#include "editor/map/highlights.h"

namespace hexmarch::scene {
namespace {

/// Whether two shared parts of a `MapContent` differ. It reads them only if they are two objects.
template <class Part>
bool part_differs(const std::shared_ptr<const Part>& one,
                  const std::shared_ptr<const Part>& other) {
    return one != other && (!one || !other || *one != *other);
}

template <class Part>
Part part_or_empty(const std::shared_ptr<const Part>& part) {
    return part ? *part : Part();
}

}  // namespace

Scene::Scene(bool antialiased) : antialiased_(antialiased) {
    soon_.setSingleShot(true);
    connect(&soon_, &QTimer::timeout, this, &Scene::refresh);
    rest_.setSingleShot(true);
    rest_.setInterval(220);
    connect(&rest_, &QTimer::timeout, this, [this] { setCoarse(false); });

    animation_.setEasingCurve(QEasingCurve::Linear);
    animation_.setUpdateInterval(16);
    connect(&animation_, &QTimeLine::valueChanged, this, [this](qreal progress) {
        motion_.progress = float(progress);
        invalidate();
    });
    connect(&animation_, &QTimeLine::finished, this, &Scene::endMotion);
}

void Scene::showContent(MapContent content) {
    if (!content.state) content.state = content_.state;
    const MapContent last = std::exchange(content_, std::move(content));
    followGame(last);
    followMarks(last);
    followHighlights(last);
    if (part_differs(content_.heat, last.heat)) {
        heat_.show(land_.grid(), content_.heat.get());
        invalidate();
    }
    const auto& [image, opacity, place] = content_.tracing;
    tracing_.show(land_.grid(), image, opacity, place);
}

void Scene::followGame(const MapContent& last) {
    const bool new_state = part_differs(content_.state, last.state) ||
                           (content_.state && content_.state->rules != last.state->rules);
    const bool new_fog = part_differs(content_.fog, last.fog);
    if (new_state) {
        before_ = land_.state();
        fog_before_ = fog_;
    }
    if (new_fog) fog_ = part_or_empty(content_.fog);
    if (content_.state && (new_state || new_fog)) updateLand(*content_.state);
    if (new_state && animated_) startMotion(Motion::between(before_, *content_.state));
}

void Scene::followMarks(const MapContent& last) {
    const auto update = [](auto& mark, const auto& wanted) {
        if (mark == wanted) return false;
        mark = wanted;
        return true;
    };
    // The cursor and the selected tile have no labels, so the world need not be drawn again.
    if (update(marks_.cursor, content_.cursor)) invalidateMarks();
    if (update(marks_.refused, content_.refused)) invalidateMarks();
    if (update(marks_.selected, content_.selected_tile)) invalidateMarks();

    if (update(marks_.selected_unit, content_.selected_unit)) invalidate();
    if (update(marks_.emphasis, content_.emphasis)) invalidate();
    if (update(marks_.arrows, content_.arrows)) invalidate();
    if (update(marks_.links, content_.links)) invalidate();
    if (update(marks_.notes, content_.notes)) invalidate();
    if (update(marks_.city_turns, content_.city_turns)) invalidate();
    if (update(marks_.city_strengths, content_.city_strengths)) invalidate();
    if (content_.yields != last.yields && update(marks_.yields, part_or_empty(content_.yields)))
        invalidate();
}

void Scene::followHighlights(const MapContent& last) {
    if (content_.highlights == last.highlights) return;
    auto tidy = content_.highlights;
    std::erase_if(tidy, [](const auto& entry) { return entry.second.empty(); });
    for (auto& [style, tiles] : tidy) {
        std::ranges::sort(tiles);
        tiles.erase(std::ranges::unique(tiles).begin(), tiles.end());
    }
    if (tidy == highlights_) return;
    highlights_ = std::move(tidy);
    highlights_drawn_in_.reset();
    invalidate();
}

void Scene::playEvents(std::span<const Event> events) {
    if (events.empty() || !animated_ || land_.grid().size() == 0) return;
    endMotion();
    startMotion(Motion::told_by(events, before_, land_.state(), [this](Tile tile) {
        return land_[tile].sight == Sight::in_sight ||
               (tile.index() < fog_before_.size() &&
                Sight{fog_before_[tile.index()]} == Sight::in_sight);
    }));
}

void Scene::startMotion(Motion motion) {
    if (motion.empty()) return;
    endMotion();
    if (instant_ || camera_.detail() == Detail::distant) return;
    motion_ = std::move(motion);
    animation_.start();
    invalidate();
}

void Scene::endMotion() {
    animation_.stop();
    if (std::exchange(motion_, {}).empty()) return;
    figures_drawn_in_.reset();
    invalidate();
}

void Scene::updateLand(const GameState& state) {
    const bool reshaped = state.grid() != land_.grid();
    const std::vector<Tile> changed = land_.update(state, fog_);
    figures_drawn_in_.reset();
    if (!changed.empty()) highlights_drawn_in_.reset();
    if (reshaped) {
        tracing_.cover(land_.grid());
        chunks_.clear();
        endMotion();
        heat_.show(land_.grid(), content_.heat.get());
        framing_ ? showWholeMap() : setCamera(camera_);
        emit gridChanged();
    } else {
        chunks_.touch(land_.grid(), changed);
        emit looksChanged(changed);
    }
    invalidate();
}

void Scene::setLayerVisible(MapLayer layer, bool visible) {
    layers_.set(layer, visible);
    emit layersChanged();
    invalidate();
}

void Scene::setAnimationTime(std::chrono::milliseconds time) {
    endMotion();
    instant_ = time.count() <= 0;
    if (!instant_) animation_.setDuration(int(time.count()));
}

void Scene::setAnimated(bool animated) {
    animated_ = animated;
    if (!animated) endMotion();
}

void Scene::setStrategic(bool strategic) {
    if (std::exchange(camera_.overhead, strategic) == strategic) return;
    chunks_.clear();
    highlights_drawn_in_.reset();
    framing_ ? showWholeMap() : followCamera();
}

void Scene::showSameAs(const Scene& other) {
    layers_ = other.layers_;
    camera_.tilt = other.camera_.tilt;
    setStrategic(other.camera_.overhead);
    const MapContent& shown = other.content_;
    showContent(
        {.state = shown.state, .fog = shown.fog, .heat = shown.heat, .yields = shown.yields});
}

void Scene::setCamera(Camera camera) {
    if (land_.grid().size() == 0) return;
    camera.limit_view(land_.grid());
    camera.limit_target(land_.grid());
    camera_ = camera;
    framing_ = false;
    followCamera();
}

void Scene::followCamera() {
    land_.set_strategic(camera_.overhead || camera_.detail() == Detail::distant);
    if (std::exchange(detail_, camera_.detail()) != camera_.detail()) highlights_drawn_in_.reset();
    invalidate();
}

void Scene::moveCamera(const Camera& camera) {
    setCamera(camera);
    setCoarse(find_renderer() == Renderer::software);
    moved_ = true;
    rest_.stop();
}

void Scene::frameShown() {
    if (std::exchange(moved_, false)) rest_.start();
}

void Scene::setViewport(QSizeF size) {
    if (size.isEmpty()) return;
    camera_.viewport = size;
    framing_ ? showWholeMap() : invalidate();
}

void Scene::showWholeMap() {
    framing_ = true;
    if (land_.grid().size() > 0) camera_.fit(land_.grid());
    followCamera();
}

void Scene::finishUpdates() {
    endMotion();
    setCoarse(false);
    refresh();
}

void Scene::refresh() {
    if (land_.grid().size() == 0) return;
    if (std::exchange(marks_stale_, false)) emit marksChanged();
    if (!std::exchange(stale_, false)) return;
    chunks_.show(land_, camera_.footprint(), camera_.detail());
    refreshFigures();
    refreshHighlights();
    emit roughChanged();
    emit cameraChanged();
}

void Scene::refreshFigures() {
    const bool modelled = units_are_modelled(land_, camera_);
    const QRect tiles = modelled ? tiles_in(land_.grid(), camera_.footprint()) : QRect();
    if (motion_.empty() && figures_drawn_in_ &&
        (modelled ? figures_drawn_in_->contains(tiles) : figures_drawn_in_->isNull()))
        return;
    // Include a margin, so that panning rebuilds the figures only every few tiles.
    const QRect drawn = modelled ? tiles.adjusted(-2, -2, 2, 2) : tiles;
    Canvas canvas;
    for (const Figure& figure : figures_in(land_, motion_, drawn))
        draw_figure(canvas, land_, figure);
    figures_.setMesh(canvas.props);
    figure_shadows_.setMesh(canvas.decals);
    figures_drawn_in_ = drawn;
}

void Scene::refreshHighlights() {
    const QRect tiles = tiles_in(land_.grid(), camera_.footprint());
    if (highlights_drawn_in_ && highlights_drawn_in_->contains(tiles)) return;
    const int margin = tiles.width() / 4;
    highlights_drawn_in_ = tiles.adjusted(-margin, -margin, margin, margin);
    Canvas canvas{.detail = camera_.detail()};
    for (const auto& [style, set] : highlights_)
        draw_highlight(canvas, land_, style, set, *highlights_drawn_in_);
    highlight_mesh_.setMesh(canvas.borders);
}

std::vector<Sprite> Scene::labels(qreal pixel_ratio) {
    if (land_.grid().size() == 0) return {};
    badges_.set_pixel_ratio(pixel_ratio);
    std::vector<Sprite> all =
        place_labels({land_, camera_, marks_, motion_, heat_, layers_}, badges_);
    pieces_.clear();
    std::ranges::copy_if(all | std::views::reverse, std::back_inserter(pieces_),
                         [](const Sprite& sprite) { return sprite.city || sprite.unit; });
    return all;
}

Sprite Scene::pieceAt(QPointF pixel) const {
    const auto found = std::ranges::find_if(
        pieces_, [&](const Sprite& piece) { return piece.box.contains(pixel); });
    return found == pieces_.end() ? Sprite() : *found;
}

bool Scene::minimapVisible() const {
    // Hide the minimap when the whole map is already in view.
    return layers_.contains(MapLayer::minimap) && land_.grid().size() > 0 &&
           !camera_.footprint().contains(bounds_of(land_.grid()).adjusted(2, 2, -2, -2)) &&
           !framing_;
}

bool Scene::rough() const {
    // A software renderer shades blocks of 16 pixels, so small triangles cost many times their
    // area.
    if (antialiased_ || land_.strategic()) return false;
    const float pixels = camera_.scale * (coarse_ ? 0.5F : 1);
    return pixels < (camera_.detail() == Detail::close ? 48 : 14);
}

float Scene::clearance() const {
    return std::array{0.05F, 0.12F, 0.4F}[std::size_t(camera_.detail()) + (rough() ? 1 : 0)];
}

float Scene::grainScale() const {
    const double radii_per_repeat = std::array{7, 15, 40}[std::size_t(camera_.detail())];
    const double lap = std::max(1.0, land_.grid().lap_width());
    return float(std::max(1.0, std::round(lap / radii_per_repeat)) / lap);
}

void Scene::invalidate() {
    stale_ = true;
    invalidateMarks();
}

void Scene::invalidateMarks() {
    marks_stale_ = true;
    if (!soon_.isActive()) soon_.start();
}

void Scene::setCoarse(bool coarse) {
    if (std::exchange(coarse_, coarse) == coarse) return;
    emit coarseChanged();
    emit roughChanged();
}

}  // namespace hexmarch::scene
