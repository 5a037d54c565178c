#include "editor/map/portrait.h"

#include "editor/map/monuments/models.h"
#include "editor/map/monuments/plots.h"
#include "editor/map/unit_models.h"

namespace hexmarch {
namespace {

using scene::Mesh;
using scene::Vec2;
using scene::Vec3;
using scene::Vertex;

/// Draws meshes as seen from the south and above, with a depth for each pixel.
class Easel {
public:
    /// `span` is the width of the view in hex radii.
    Easel(QSize size, Vec3 focus, float span)
        : image_(size * oversampling, QImage::Format_ARGB32_Premultiplied),
          depths_(static_cast<std::size_t>(image_.width()) * image_.height(), -1e9F),
          focus_(focus),
          scale_(float(image_.width()) / span) {
        image_.fill(Qt::transparent);
    }

    void drawSolids(const Mesh& mesh) {
        forEachPixel(mesh, [&](QPoint at, float depth, const Vertex& vertex) {
            float& nearest = depths_[static_cast<std::size_t>(at.y()) * image_.width() + at.x()];
            if (depth < nearest) return;
            nearest = depth;
            blendInto(at, vertex.color.toVector3D(), 1);
        });
    }

    /// As resources/shaders/decal.frag does, but for its stripes.
    void drawDecals(const Mesh& mesh) {
        forEachPixel(mesh, [&](QPoint at, float, const Vertex& vertex) {
            const float cover = (1 - vertex.uv0.length()) / std::max(vertex.uv1.x(), 0.01F);
            blendInto(at, vertex.color.toVector3D(),
                      vertex.color.w() * std::clamp(cover, 0.F, 1.F));
        });
    }

    QImage picture() const {
        return image_.scaled(image_.size() / oversampling, Qt::IgnoreAspectRatio,
                             Qt::SmoothTransformation);
    }

private:
    static constexpr int oversampling = 3;

    /// The pixel, and how near it is.
    Vec3 projected(Vec3 position) const {
        constexpr Vec3 up(0, 0.8F, -0.6F);
        constexpr Vec3 toward_eye(0, 0.6F, 0.8F);
        const Vec3 offset = position - focus_;
        return {float(image_.width()) / 2 + offset.x() * scale_,
                float(image_.height()) / 2 - Vec3::dotProduct(offset, up) * scale_,
                Vec3::dotProduct(offset, toward_eye)};
    }

    template <class Shade>
    void forEachPixel(const Mesh& mesh, Shade shade) const {
        const auto area = [](Vec3 a, Vec3 b, Vec3 c) {
            return Vec3::crossProduct(b - a, c - a).z();
        };
        for (std::size_t i = 0; i + 2 < mesh.indices.size(); i += 3) {
            const Vertex& a = mesh.vertices[mesh.indices[i]];
            const Vertex& b = mesh.vertices[mesh.indices[i + 1]];
            const Vertex& c = mesh.vertices[mesh.indices[i + 2]];
            const Vec3 p = projected(a.position);
            const Vec3 q = projected(b.position);
            const Vec3 r = projected(c.position);
            const float whole = area(p, q, r);
            if (std::abs(whole) < 1e-3F) continue;
            const QRect box =
                QPolygon({p.toPoint(), q.toPoint(), r.toPoint()}).boundingRect() & image_.rect();
            for (int k = 0; k < box.width() * box.height(); ++k) {
                const QPoint at = box.topLeft() + QPoint(k % box.width(), k / box.width());
                const float u = area(Vec3(at), q, r) / whole;
                const float v = area(p, Vec3(at), r) / whole;
                const float w = 1 - u - v;
                if (std::min({u, v, w}) < -1e-5F) continue;
                shade(at, p.z() * u + q.z() * v + r.z() * w,
                      Vertex{.color = a.color * u + b.color * v + c.color * w,
                             .uv0 = a.uv0 * u + b.uv0 * v + c.uv0 * w,
                             .uv1 = a.uv1});
            }
        }
    }

    void blendInto(QPoint at, scene::Rgb color, float alpha) {
        const QRgb old = image_.pixel(at);
        const auto mixed = [alpha](int under, float over) {
            return int(scene::blend(float(under), 255 * std::clamp(over, 0.F, 1.F), alpha));
        };
        image_.setPixel(at, qRgba(mixed(qRed(old), color.x()), mixed(qGreen(old), color.y()),
                                  mixed(qBlue(old), color.z()), mixed(qAlpha(old), 1)));
    }

    QImage image_;
    std::vector<float> depths_;
    Vec3 focus_;
    float scale_;
};

/// A few tiles of plain land or water, with one player.
GameState studioFor(const RulesetPtr& rules, bool water, CivilizationId civilization) {
    TerrainId terrain(0);
    for (const TerrainId id : rules->terrains.ids() | std::views::reverse) {
        if ((*rules)[id].water == water) terrain = id;
    }
    GameState state = GameState::empty(rules, Map::filled(*Grid::make(8, 8), terrain));
    state.players.add(
        {.key = "sitter", .team = state.add_team("sitter"), .civilization = civilization});
    return state;
}

Tile middleOfStudio(const GameState& state) {
    return state.grid().at(4, 4);
}

template <class Draw>
QImage paintPortrait(const GameState& state, QSize size, Draw draw) {
    scene::Landscape land;
    land.update(state, {});
    const scene::Patch patch(land, {4, 4});
    const bool tall = patch.look.wonder.has_value();
    const float span = tall ? 2.8F : 2.1F;
    scene::Canvas canvas;
    draw(canvas, patch);

    const float level = patch.surface(patch.centre).height;
    Mesh tile;
    for (const Vec2 corner : patch.corners())
        tile.vertices.push_back({scene::lifted(corner, level), {patch.look.color, 1}});
    tile.fan(0);
    Easel easel(size, scene::lifted(patch.centre, level + (tall ? 0.5F : 0.22F)), span);
    easel.drawDecals(tile);
    easel.drawDecals(canvas.decals);
    easel.drawSolids(canvas.props);
    return easel.picture();
}

QImage portraitOfGround(GameState state, FeatureId feature, ImprovementId improvement, QSize size) {
    Ground ground = state.map.ground(middleOfStudio(state));
    ground.feature = feature;
    ground.improvement = improvement;
    state.map.set_ground(middleOfStudio(state), ground);
    return paintPortrait(state, size, [](scene::Canvas& canvas, const scene::Patch& patch) {
        for (const auto step : {scene::draw_wetland, scene::draw_natural_wonder, scene::draw_fields,
                                scene::draw_yard, scene::draw_plants, scene::draw_works})
            step(canvas, patch);
    });
}

}  // namespace

QImage portraitOf(const RulesetPtr& rules, UnitTypeId type, QSize size) {
    const UnitType& shown = (*rules)[type];
    const GameState state = studioFor(rules, shown.sails, shown.unique_to);
    Unit unit;
    unit.type = type;
    unit.owner = shown.barbarian ? barbarians : PlayerId(1);
    return paintPortrait(state, size, [&](scene::Canvas& canvas, const scene::Patch& patch) {
        scene::draw_figure(canvas, patch.land, {&unit, patch.centre});
    });
}

QImage portraitOf(const RulesetPtr& rules, ImprovementId improvement, QSize size) {
    return portraitOfGround(studioFor(rules, (*rules)[improvement].water, {}), {}, improvement,
                            size);
}

QImage portraitOf(const RulesetPtr& rules, FeatureId feature, QSize size) {
    return portraitOfGround(studioFor(rules, (*rules)[feature].water, {}), feature, {}, size);
}

QImage portraitOf(const RulesetPtr& rules, BuildingId building, QSize size) {
    const std::optional<BuildingModel> shown = scene::model_of((*rules)[building]);
    if (!shown) return {};
    const GameState state = studioFor(rules, false, {});
    return paintPortrait(state, size, [&](scene::Canvas& canvas, const scene::Patch& patch) {
        scene::Modeller model(canvas, patch);
        model.stand(patch.centre + Vec2(0, 0.1F), scene::heading(scene::monument_turn), 0.6F);
        scene::model_building(model, *shown, 0.1F);
    });
}

}  // namespace hexmarch
