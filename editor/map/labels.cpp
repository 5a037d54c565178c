#include "editor/map/labels.h"

#include <QCoreApplication>

#include "core/model/naming.h"
#include "core/sim/economy/yields.h"
#include "editor/map/badge_parts.h"
#include "editor/map/label_layout.h"

namespace hexmarch::scene {
namespace {

// The zoom, in pixels per hex radius, from which each kind of label is shown.
constexpr float scale_for_dots = 3;
constexpr float scale_for_works = 5;  ///< From further away, roads and farms are under a pixel.
constexpr float scale_for_icons = 12;
constexpr float scale_for_resources = 19;
constexpr float scale_for_values = 20;
constexpr float scale_for_notes = 27;
constexpr float scale_for_full_banners = 38;

constexpr Vec2 yields_offset(0, 0.7F);

/// Label sizes in pixels from a given zoom on. They change in steps, so that zooming paints few new
/// images.
struct Sizes {
    float from_scale;
    int flag;
    int resource;
    int note;
    int text;
};
constexpr std::array<Sizes, 7> size_steps{{{70, 34, 32, 20, 14},
                                           {40, 28, 25, 16, 12},
                                           {scale_for_notes, 24, 21, 14, 11},
                                           {scale_for_resources, 20, 16, 0, 10},
                                           {scale_for_icons, 16, 0, 0, 0},
                                           {8.5F, 8, 0, 0, 0},
                                           {0, 6, 0, 0, 0}}};

class Labeller {
public:
    Labeller(const LabelSources& sources, Badges& badges)
        : in_(sources),
          land_(sources.land),
          state_(sources.land.state()),
          badges_(badges),
          scale_(sources.camera.scale),
          sizes_(*std::ranges::find_if(
              size_steps, [this](const Sizes& step) { return scale_ >= step.from_scale; })),
          tiles_(tiles_in(land_.grid(), sources.camera.footprint())),
          layout_(sources.camera.viewport) {}

    /// Places the most important labels first; the rest move out of their way.
    std::vector<Sprite> all() {
        if (scale_ >= scale_for_resources) each_tile(&Labeller::annotate);
        if (scale_ < scale_for_icons) label_far_land();
        const std::vector<Sprite> banners = place_cities();
        label_starts();
        if (shows_pieces()) label_units();
        if (shows_pieces()) label_camps();
        if (scale_ >= scale_for_resources) label_unit_names();
        if (scale_ >= scale_for_icons) label_notes();
        if (in_.layers.contains(MapLayer::labels) || stressed(Emphasis::labels)) label_places();
        if (scale_ >= scale_for_icons) each_tile(&Labeller::label_find);
        if (scale_ >= scale_for_resources) {
            each_tile(&Labeller::label_land);
        } else if (scale_ >= scale_for_icons) {
            label_far_land();
        }
        layout_.sprites.insert(layout_.sprites.end(), banners.begin(), banners.end());
        if (in_.heat.shown() && scale_ >= scale_for_values) each_tile(&Labeller::label_heat);
        label_orders();
        label_fights();
        return std::move(layout_.sprites);
    }

private:
    bool stressed(Emphasis what) const { return in_.marks.emphasis == what; }
    bool shows_pieces() const { return scale_ >= scale_for_dots || stressed(Emphasis::pieces); }
    bool shows_resources() const {
        return stressed(Emphasis::resources) || (in_.layers.contains(MapLayer::resources) &&
                                                 !in_.heat.shown() && scale_ >= scale_for_dots);
    }

    QPointF above(Vec2 place, float height) const {
        // On small tiles the ground's height is only a few pixels, so skip the costly lookup.
        const float ground = scale_ >= scale_for_icons ? height_at(land_, place) : 0;
        return in_.camera.project(lifted(place, ground + height));
    }

    void each_tile(void (Labeller::*label)(Tile, Vec2)) {
        for (int y = tiles_.top(); y <= tiles_.bottom(); ++y) {
            for (int x = tiles_.left(); x <= tiles_.right(); ++x) {
                const Tile tile = land_.grid().at(x, y);
                if (land_[tile].exists && land_[tile].sight != Sight::unexplored)
                    (this->*label)(tile, land_.centre(Coord{x, y}));
            }
        }
    }

    /// Calls `label` for each place in view where the tile is drawn.
    void everywhere(Tile tile, const auto& label) const {
        for (const Coord coord : copies_in(land_.grid(), tile, tiles_)) label(land_.centre(coord));
    }

    /// Like `everywhere`, but skips an unexplored tile.
    void on(Tile tile, const auto& label) const {
        if (land_.grid().has(tile) && land_[tile].sight != Sight::unexplored)
            everywhere(tile, label);
    }

    Yields yields_of(Tile tile) const {
        return in_.marks.yields.size() == land_.grid().size()
                   ? in_.marks.yields[tile.index()]
                   : natural_yields(*state_.rules, state_.map.ground(tile));
    }

    bool notes_yields(Tile tile) const {
        return std::ranges::any_of(in_.marks.notes, [&](const TileNote& note) {
            return note.tile == tile && note.yields;
        });
    }

    /// Adds the per-tile figures, which have fixed positions.
    void annotate(Tile tile, Vec2 centre) {
        const auto put = [&](const QImage& image, Vec2 offset) {
            layout_.add(image, above(centre + offset, 0));
        };
        const bool notes = scale_ >= scale_for_notes;
        if (notes && in_.layers.contains(MapLayer::coordinates)) {
            const auto [x, y] = land_.grid().coord(tile);
            put(badges_.caption(QString("%1, %2").arg(x).arg(y), QColor(0xd5dbe4), sizes_.text - 2),
                {0, -0.55F});
        }
        if (notes && !in_.heat.shown() && in_.layers.contains(MapLayer::yields) &&
            !notes_yields(tile))
            put(badges_.yields(yields_of(tile)), yields_offset);
    }

    /// A value steps aside for flags and names. With no room on its tile, it lies over them.
    void label_heat(Tile tile, Vec2 centre) {
        const int value = in_.heat.value(tile);
        if (value == 0) return;
        const QPointF usual = above(centre + Vec2(0, scale_ >= scale_for_notes ? 0.55F : 0.3F), 0);
        const QPointF middle = above(centre, 0);
        const auto at = [&](float x, float y) { return middle + QPointF(x, 0.8F * y) * scale_; };
        layout_.overlay(badges_.caption(QString::number(value), Qt::white, sizes_.text),
                        {usual, at(0, 0.85F), at(0.62F, 0.2F), at(-0.62F, 0.2F), at(0, -0.7F)});
    }

    /// A natural wonder has its name. Ruins have a badge where their model is too small to notice.
    void label_find(Tile tile, Vec2 centre) {
        const Look& look = land_[tile];
        if (look.wonder && in_.layers.contains(MapLayer::labels)) {
            const std::string& name = (*state_.rules)[state_.map.feature[tile]].name;
            const QImage image =
                badges_.place_name(QString::fromStdString(name), std::max(11, sizes_.text + 1));
            const QPointF foot = above(centre + Vec2(0, 0.85F), 0) + QPointF(0, 5);
            layout_.fit(
                image, {foot, above(centre - Vec2(0, 0.85F), 0) - QPointF(0, 8), above(centre, 0)});
        }
        const ImprovementId works = state_.map.improvement[tile];
        const bool faint = scale_ < (land_.strategic() ? scale_for_resources : scale_for_notes);
        if (works && (*state_.rules)[works].ruins && faint && !in_.heat.shown())
            fit_on_tile(badges_.improvement((*state_.rules)[works], 14), centre, {0.4F, 0.45F});
    }

    /// At `offset` from the tile's centre, or else wherever round its rim there is room.
    bool fit_on_tile(const QImage& image, Vec2 centre, Vec2 offset) {
        const QPointF middle = above(centre, 0);
        const auto at = [&](float x, float y) { return middle + QPointF(x, 0.8F * y) * scale_; };
        const float side = offset.x() < 0 ? -1 : 1;
        return layout_.fit(image, {at(offset.x(), offset.y()), at(0.72F * side, 0.1F),
                                   at(-offset.x(), offset.y()), at(-0.72F * side, 0.1F),
                                   at(0.4F * side, 0.7F), at(0.55F * side, -0.45F), at(0, 0.8F)});
    }

    void label_far_land() {
        const bool works = scale_ < scale_for_works &&
                           (stressed(Emphasis::roads) || stressed(Emphasis::improvements));
        if (works) each_tile(&Labeller::mark_works);
        if (!shows_resources()) return;
        const bool painting = stressed(Emphasis::resources);
        const int pip = std::clamp(int(scale_ * (painting ? 1.6F : 0.8F)), 4, 10);
        const int icon = std::clamp(int(scale_ * 1.7F), 12, painting ? 16 : 13);
        for (const Resource& resource : state_.rules->resources) {
            far_resources_.push_back(scale_ >= (painting ? 6 : scale_for_icons)
                                         ? badges_.resource(resource, icon)
                                         : badges_.resource_pip(resource.kind, pip));
        }
        each_tile(&Labeller::mark_resource);
    }

    void mark_resource(Tile tile, Vec2 centre) {
        const ResourceId resource = state_.map.resource[tile];
        if (!resource) return;
        const QImage& mark = far_resources_[resource.index()];
        // When tiles are too small to find free space on, their marks go beneath all other labels.
        if (scale_ < scale_for_icons) return layout_.add(mark, above(centre, 0));
        const QPointF aside = above(centre + Vec2(-0.4F, 0.3F), 0);
        if (!layout_.fit(mark, {aside}) && stressed(Emphasis::resources)) layout_.add(mark, aside);
    }

    void mark_works(Tile tile, Vec2 centre) {
        const Look& look = land_[tile];
        if (stressed(Emphasis::roads) ? look.road != Road::none : look.works.has_value())
            layout_.add(badges_.pip(work_orange, 4), above(centre, 0));
    }

    void label_land(Tile tile, Vec2 centre) {
        const Look& look = land_[tile];
        if (const ResourceId resource = state_.map.resource[tile]; resource && shows_resources()) {
            const QImage badge = badges_.resource((*state_.rules)[resource], sizes_.resource);
            const Vec2 offset = look.town.size > 0 ? Vec2(-0.74F, -0.05F) : Vec2(-0.5F, 0.3F);
            if (!fit_on_tile(badge, centre, offset) && stressed(Emphasis::resources))
                layout_.add(badge, above(centre + offset, 0));
        }
        if (in_.heat.shown()) return;
        if (land_.strategic() && look.works.has_value() && look.works != WorksModel::farm) {
            const Ground ground = state_.map.ground(tile);
            fit_on_tile(
                badges_.improvement(
                    (*state_.rules)[ground.improvement ? ground.improvement : ground.project],
                    std::min(sizes_.flag, 26) - 4),
                centre, {0.2F, 0.55F});
        }
        if (scale_ < scale_for_notes) return;
        constexpr Vec2 corner(0.55F, 0.3F);
        if (look.road == Road::pillaged ||
            (look.works.has_value() && look.condition == Condition::pillaged)) {
            fit_on_tile(badges_.token("pillaged", QColor(0xc8401c), sizes_.note), centre, corner);
        } else if (state_.map.project[tile]) {
            fit_on_tile(badges_.token("yield-production", QColor(0xe8dcc0), sizes_.note), centre,
                        corner);
        }
    }

    void label_camps() {
        const QImage skull =
            badges_.token("camp", QColor(0xb81d16), std::clamp(sizes_.flag, 10, 22));
        for (const Camp& camp : state_.camps) {
            on(camp.at, [&](Vec2 place) {
                const QPointF at = above(place, 0.2F);
                if (scale_ < scale_for_icons) return layout_.add(skull, at);
                const QPointF left(std::max<double>(0.62 * scale_, sizes_.flag), 0);
                const QPointF up(0, sizes_.flag + 2);
                // A camp is always shown. When zoomed in, its skull moves aside so that the
                // palisade is visible.
                const QPointF first = units_are_modelled(land_, in_.camera) ? at - left : at;
                if (!layout_.fit(skull, {first, at - left, at - up, at + left, at + up}))
                    layout_.add(skull, at - up);
            });
        }
    }

    void label_starts() {
        if (state_.header.turn > 0 || !in_.layers.contains(MapLayer::starts)) return;
        for (const PlayerId player : state_.civilized_players()) {
            on(state_.players[player].start, [&](Vec2 place) {
                if (land_[state_.players[player].start].town.size > 0) return;
                const QColor color(color_of(state_, player));
                const QPointF at = above(place + Vec2(0, 0.6F), 0);
                if (scale_ < scale_for_notes)
                    return layout_.add(badges_.token("start", color, 18), at);
                const QString text = QCoreApplication::translate("Map", "Start: %1");
                layout_.squeeze(
                    badges_.plate(text.arg(QString::fromStdString(name_of(state_, player))), color),
                    at);
            });
        }
    }

    QImage banner_of(const City& city) const {
        if (scale_ < scale_for_icons)
            return badges_.caption(QString::fromStdString(name_of(state_, city)), Qt::white, 10);
        const auto turns = std::ranges::find(in_.marks.city_turns, city.id, &CityTurns::city);
        const auto strength = in_.marks.city_strengths.find(city.id);
        return badges_.banner(
            state_, city,
            {.in_sight = land_[city.at].sight == Sight::in_sight,
             .full = scale_ >= scale_for_full_banners,
             .turns = turns == in_.marks.city_turns.end() ? nullptr : &*turns,
             .strength = strength == in_.marks.city_strengths.end() ? 0 : strength->second,
             .health = in_.motion.health_of(city)});
    }

    /// Where the units' models and the flags over them are on screen.
    std::vector<QRectF> unit_bodies() const {
        std::vector<QRectF> bodies;
        if (!units_are_modelled(land_, in_.camera)) return bodies;
        for (const Figure& figure : figures_in(land_, in_.motion, tiles_)) {
            if (land_[figure.unit->at].town.size > 0) continue;
            bodies.emplace_back(above(figure.place, 0) - QPointF(0.4, 0.5) * scale_,
                                QSizeF(0.8, 0.8) * scale_);
        }
        return bodies;
    }

    /// Over the city, or else as far down on it as leaves the units behind it in view.
    QPointF banner_place(const QImage& banner, QPointF foot,
                         const std::vector<QRectF>& bodies) const {
        const auto hidden = [&](QPointF centre) {
            double area = 0;
            for (const QRectF& body : bodies) {
                const QRectF overlap = body & centred(banner, centre).box;
                area += overlap.width() * overlap.height();
            }
            return area;
        };
        return std::ranges::min(
            {foot - QPointF(0, 9 + 0.6 * scale_), foot - QPointF(0, 0.5 * scale_),
             foot - QPointF(0, 0.3 * scale_), foot},
            {}, hidden);
    }

    /// Capitals get their banners first, then the largest cities. The rest may get only a dot.
    std::vector<Sprite> place_cities() {
        std::vector<const City*> cities;
        for (const City& city : state_.cities) cities.push_back(&city);
        std::ranges::stable_sort(cities, std::greater(), [](const City* city) {
            return std::pair(city->capital_of == city->owner, city->size);
        });
        const bool far = scale_ < scale_for_icons;
        const double gap = far ? 2 + 40 / scale_ : 2;
        const std::vector<QRectF> bodies = unit_bodies();
        std::vector<Sprite> dots;
        std::vector<Sprite> banners;
        for (const City* city : cities) {
            on(city->at, [&](Vec2 place) {
                const QPointF foot = above(place, 0);
                if (!layout_.shows(foot)) return;
                const QImage banner = banner_of(*city);
                const QPointF head = banner_place(banner, foot, bodies);
                const bool room = layout_.is_free(banner, head, gap);
                if (room) banners.emplace_back(layout_.reserve(banner, head)).city = city->at;
                if (room ? !far && !land_.strategic() : !shows_pieces()) return;
                const QImage dot = badges_.city_dot(state_, *city, far ? sizes_.flag + 2 : 16,
                                                    land_[city->at].sight == Sight::in_sight);
                dots.push_back(far ? centred(dot, foot) : layout_.reserve(dot, foot));
            });
        }
        banners.insert(banners.begin(), dots.begin(), dots.end());
        return banners;
    }

    void label_units() {
        const bool modelled = units_are_modelled(land_, in_.camera);
        for (const Figure& figure : figures_in(land_, in_.motion, tiles_)) {
            // A flag flies over its figure's head. A garrison has no figure, and stands at the
            // gate.
            const Look& look = land_[figure.unit->at];
            const bool garrison = look.town.size > 0;
            const bool flown = modelled && !garrison;
            const int size = sizes_.flag - (garrison && modelled ? 4 : 0);
            const float pitch = std::max(float(size), flown ? 0.72F * scale_ : 0);
            QPointF at = above(figure.place + Vec2(0, garrison ? 0.66F : 0), 0);
            at.rx() += (float(figure.rank) - float(figure.ranks - 1) / 2) * pitch;
            // When zoomed out, shift the flag so that it is not hidden by its city's dot or its
            // camp's skull.
            if (scale_ < scale_for_icons && look.settled())
                at += QPointF(size + 2, garrison ? 0 : size / 2.0);
            if (flown) at.ry() -= 0.38 * scale_ + size / 2.0;
            if (!layout_.shows(at)) continue;
            Unit shown = *figure.unit;
            shown.hp = in_.motion.health_of(shown);
            const QImage flag = badges_.flag(state_, shown, size);
            scale_ < scale_for_icons ? layout_.add(flag, at) : layout_.squeeze(flag, at);
            std::vector<Sprite>& sprites = layout_.sprites;
            sprites.back().unit = figure.unit->id;
            if (!figure.unit->name.empty())
                named_flags_.emplace_back(figure.unit, sprites.back().box);
            if (figure.unit->id != in_.marks.selected_unit) continue;
            const QImage glow = badges_.glow(paper, size * 3 / 2 + 8);
            sprites.insert(sprites.end() - 1, centred(glow, sprites.back().box.center()));
        }
    }

    /// Over the unit's flag, or else under it, if there is room.
    void label_unit_names() {
        for (const auto& [unit, flag] : named_flags_) {
            const QImage name =
                badges_.caption(QString::fromStdString(unit->name), Qt::white, sizes_.text);
            const QPointF aside(0, (flag.height() + name.deviceIndependentSize().height()) / 2 + 1);
            layout_.fit(name, {flag.center() - aside, flag.center() + aside});
        }
    }

    void label_places() {
        for (const MapLabel& label : state_.labels) {
            on(label.at, [&](Vec2 place) {
                const QImage name = badges_.place_name(QString::fromStdString(label.text),
                                                       std::max(12, sizes_.text + 4));
                const QPointF at = above(place, 0);
                // When zoomed out there is no room to move a label aside, and cities take priority.
                if (scale_ >= scale_for_icons || stressed(Emphasis::labels) ||
                    layout_.is_free(name, at))
                    layout_.squeeze(name, at);
            });
        }
    }

    void label_notes() {
        for (const TileNote& note : in_.marks.notes) {
            on(note.tile, [&](Vec2 place) {
                const QImage image = badges_.note(note, std::min(sizes_.flag, 26));
                if (!image.isNull() && !fit_on_tile(image, place, {0, 0.1F}))
                    layout_.add(image, above(place, 0));
                if (note.yields && scale_ >= scale_for_notes)
                    layout_.add(badges_.yields(*note.yields), above(place + yields_offset, 0));
            });
        }
    }

    void label_orders() {
        for (const Arrow& arrow : in_.marks.arrows) {
            if (arrow.path.empty()) continue;
            for (int turn = 0; const Tile stop : arrow.stops) {
                const TileNote number{.text = QString::number(++turn)};
                if (stop == arrow.path.front()) continue;
                // Put the numbers beside the line, since the last one would cover its arrowhead.
                everywhere(stop, [&](Vec2 place) {
                    const QPointF at = above(place, 0);
                    layout_.overlay(
                        badges_.note(number, 22),
                        {at + QPointF(0, -20), at + QPointF(28, -8), at + QPointF(-28, -8),
                         at + QPointF(0, 22), at + QPointF(28, 16), at + QPointF(-28, 16)});
                });
            }
            if (arrow.label.isEmpty()) continue;
            everywhere(arrow.strike ? arrow.strike : arrow.path.back(), [&](Vec2 place) {
                layout_.squeeze(
                    badges_.plate(arrow.label, arrow.strike ? QColor(0xff4a3d) : arrow.color),
                    above(place + Vec2(0, 0.8F), 0) + QPointF(0, 14));
            });
        }
    }

    void label_fights() {
        const float progress = in_.motion.progress;
        const float flown =
            (progress - Motion::arrival / 2) / (Motion::impact - Motion::arrival / 2);
        for (const Shot& shot : in_.motion.shots) {
            if (flown < 0 || flown > 1) break;
            const Vec2 back = way_between(land_.grid(), shot.at, shot.from);
            on(shot.at, [&](Vec2 place) {
                layout_.add(
                    badges_.glow(paper, sizes_.flag / 3 + 2),
                    above(place + back * (1 - flown), 0.3F + back.length() * flown * (1 - flown)));
            });
        }
        for (const Wound& wound : in_.motion.wounds) {
            if (progress < Motion::impact || land_[wound.at].sight != Sight::in_sight) continue;
            on(wound.at, [&](Vec2 place) {
                layout_.add(badges_.caption(QString::number(-wound.damage), QColor(0xfff0c8), 20),
                            above(place, 0) - QPointF(0, 50 * (progress - Motion::impact)));
            });
        }
    }

    const LabelSources& in_;
    const Landscape& land_;
    const GameState& state_;
    Badges& badges_;
    float scale_;
    Sizes sizes_;
    QRect tiles_;
    LabelLayout layout_;
    std::vector<QImage> far_resources_;  ///< For each resource of the rules.
    std::vector<std::pair<const Unit*, QRectF>> named_flags_;
};

}  // namespace

std::vector<Sprite> place_labels(const LabelSources& sources, Badges& badges) {
    return Labeller(sources, badges).all();
}

}  // namespace hexmarch::scene
