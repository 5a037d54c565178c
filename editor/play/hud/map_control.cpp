#include "editor/play/hud/map_control.h"

#include "editor/play/hud/parts.h"

namespace hexmarch::play {
namespace {

constexpr std::chrono::milliseconds glimpse_time{600};

/// A price must hide no enemy, nor take the click that was meant to shoot at one.
bool sells(const SeatView& view, const City& city, Tile tile) {
    const PlayerId occupier = view.known().occupier(tile);
    return !(occupier && view.is_enemy(occupier)) && view.check(order::BuyTile{city.id, tile}) &&
           view.targets(city).empty();
}

std::vector<TileNote> cityNotes(const SeatView& view, const City& city,
                                std::vector<Tile>& for_sale) {
    const CityReport report = view.report(city);
    std::vector<TileNote> notes;
    for (const Tile tile : report.workable) {
        const NoteIcon icon = std::ranges::count(city.locked, tile) > 0 ? NoteIcon::locked
                              : std::ranges::count(report.citizens.tiles, tile) > 0
                                  ? NoteIcon::worked
                                  : NoteIcon::unworked;
        notes.push_back({tile, icon, {}, view.yields_at(tile)});
    }
    for (const Tile tile : report.for_sale) {
        if (!sells(view, city, tile)) continue;
        for_sale.push_back(tile);
        notes.push_back({tile, NoteIcon::price, QString::number(report.tile_price)});
    }
    return notes;
}

std::vector<TileNote> siteNotes(const Helm& helm) {
    std::vector<TileNote> notes;
    for (const Option& site : suggestedSites(helm)) {
        notes.push_back({site.target, NoteIcon::site, QString::number(notes.size() + 1)});
    }
    return notes;
}

}  // namespace

void wipe(MapView& map) {
    for (const Highlight style : {Highlight::area, Highlight::reach, Highlight::offer,
                                  Highlight::selection, Highlight::removal, Highlight::target}) {
        map.setHighlight(style, {});
    }
    map.setHeatMap({});
    map.setNotes({});
    map.setYields({});
    map.setCityTurns({});
    map.setArrows({});
    map.setCursorTiles({});
    map.setSelectedUnit({});
    map.setSelectedTile({});
}

MapControl::MapControl(Helm& helm, MapView& map) : helm_(helm), map_(map) {
    pace_.setInterval(glimpse_time);
    connect(&pace_, &QTimer::timeout, this, &MapControl::showNextGlimpse);
    connect(&helm, &Helm::changed, this, &MapControl::drawSelection);
    connect(&helm, &Helm::pointed, this, &MapControl::drawPointer);
    connect(&helm, &Helm::lookedAt, this, [this](Tile tile) {
        // An open city needs the room for all its tiles.
        helm_.city() && helm_.city()->at == tile ? map_.centreOn(tile) : map_.bringIntoView(tile);
        if (!helm_.unit() || helm_.unit()->at != tile) map_.setSelectedTile(tile);
    });
    connect(&map, &MapView::hovered, this, [this](const MapPointer& at) { helm_.point(at.tile); });
    connect(&map, &MapView::pressed, this, &MapControl::click);
    connect(&map, &MapView::rightClicked, this, [this](const MapPointer& at) { act(at.tile); });
}

MapControl::~MapControl() {
    wipe(map_);
}

void MapControl::draw(const Events& seen) {
    const SeatView& view = helm_.view();
    map_.setState(view.board());
    map_.setFog(view.fog());
    if (!seen.empty()) map_.playEvents(seen);

    std::vector<Yields> yields;
    for (const Tile tile : view.grid().tiles()) {
        yields.push_back(view.known().has_explored(tile) ? view.yields_at(tile) : Yields());
    }
    map_.setYields(std::move(yields));
    std::vector<CityTurns> turns;
    for (const City& city : view.cities()) {
        turns.push_back(
            {city.id, view.report(city).growth_turns.value_or(0),
             item_in_hand(city) ? view.offer(city, *item_in_hand(city)).turns.value_or(0) : 0});
    }
    map_.setCityTurns(std::move(turns));
    drawSelection();
}

void MapControl::goHome() {
    const SeatView& view = helm_.view();
    map_.showWholeMap();  // From afar, the map comes to its best distance for reading.
    if (const City* capital = view.city(view.holdings().capital)) return map_.centreOn(capital->at);
    if (!view.cities().empty()) return map_.centreOn(view.cities().front().at);
    if (!view.units().empty()) map_.centreOn(view.units().front().at);
}

void MapControl::watch(std::vector<Glimpse> glimpses, std::function<void()> done) {
    glimpses_.assign(std::make_move_iterator(glimpses.begin()),
                     std::make_move_iterator(glimpses.end()));
    done_ = std::move(done);
    helm_.setWatching(true);
    pace_.start();
    showNextGlimpse();
}

void MapControl::skipWatching() {
    glimpses_.clear();
    if (helm_.watching()) showNextGlimpse();
}

void MapControl::showNextGlimpse() {
    if (glimpses_.empty()) {
        pace_.stop();
        helm_.setWatching(false);
        draw();
        return done_();
    }
    const Glimpse& glimpse = glimpses_.front();
    map_.bringIntoView(glimpse.events.back().at);
    map_.setState(glimpse.board);
    map_.setFog(glimpse.fog);
    map_.playEvents(glimpse.events);
    glimpses_.pop_front();
}

void MapControl::drawSelection() {
    const SeatView& view = helm_.view();
    const Unit* unit = helm_.mayOrder() ? helm_.unit() : nullptr;
    const City* city = helm_.mayOrder() ? helm_.city() : nullptr;
    std::vector<Tile> for_sale;
    map_.setNotes(city ? cityNotes(view, *city, for_sale) : siteNotes(helm_));
    map_.setHighlight(Highlight::offer, for_sale);
    map_.setHighlight(Highlight::reach, unit ? view.reach(*unit) : std::vector<Tile>());
    map_.setHighlight(Highlight::target, unit   ? view.targets(*unit)
                                         : city ? view.targets(*city)
                                                : std::vector<Tile>());
    map_.setSelectedUnit(unit ? unit->id : UnitId());
    map_.setSelectedTile(city ? city->at : Tile());
    drawPointer();
}

void MapControl::drawPointer() {
    const Tile tile = helm_.pointedTile();
    const std::optional<Result<Aim>>& aim = helm_.aim();
    map_.setCursorTiles(tile ? std::vector{tile} : std::vector<Tile>(), aim && !*aim);

    std::vector<Arrow> arrows;
    const Briefing& briefing = helm_.seat().briefing();
    for (const Event& event :
         std::span(briefing.news).last(helm_.mayOrder() ? briefing.fresh : 0)) {
        if (event.kind != EventKind::moved || !event.from) continue;
        const Unit* there = helm_.view().known().civilian(event.at);
        if (!there || there->owner == barbarians) {
            arrows.push_back({{event.from, event.at}, {}, tr("Led away")});
        }
    }
    const Unit* unit = helm_.unit();
    if (aim && *aim) {
        arrows.push_back({(*aim)->path, (*aim)->fight ? tile : Tile(), {}, (*aim)->stops});
    } else if (unit && unit->destination) {
        if (const Result<Aim> way = helm_.view().aim(*unit, unit->destination)) {
            arrows.push_back({way->path, {}, {}, way->stops});
        }
    }
    map_.setArrows(std::move(arrows));
}

void MapControl::click(const MapPointer& pointer) {
    if (helm_.watching()) return skipWatching();
    const SeatView& view = helm_.view();
    if (helm_.aiming()) return act(pointer.tile);
    if (view.unit(pointer.flag)) return helm_.select(pointer.flag);
    if (const City* city = pointer.banner ? view.known().city(pointer.banner) : nullptr;
        city && view.city(city->id)) {
        return helm_.open(city->id);
    }
    if (!pointer.tile || (helm_.city() && workTile(*helm_.city(), pointer.tile))) return;
    cyclePieces(pointer.tile);
}

bool MapControl::workTile(const City& city, Tile tile) {
    const SeatView& view = helm_.view();
    if (const Result<Aim> shot = view.aim(city, tile)) return helm_.give(shot->order);
    if (sells(view, city, tile)) return helm_.give(order::BuyTile{city.id, tile});
    const bool locked = std::ranges::count(city.locked, tile) > 0;
    if (!locked && std::ranges::count(view.report(city).workable, tile) == 0) return false;
    // With every citizen locked already, the one that has been so longest makes way.
    const CityId id = city.id;
    if (!locked && std::ssize(city.locked) >= city.size)
        helm_.give(order::LockTile{id, city.locked.front(), true});
    helm_.give(order::LockTile{id, tile, locked});
    return true;
}

void MapControl::cyclePieces(Tile tile) {
    const SeatView& view = helm_.view();
    std::vector<Deed> choices;
    std::size_t next = 0;
    if (const City* city = view.known().city(tile); city && view.city(city->id)) {
        choices.emplace_back([this, id = city->id] { helm_.open(id); });
        if (city == helm_.city()) next = choices.size();
    }
    for (const Unit* unit : {view.known().military(tile), view.known().civilian(tile)}) {
        if (!unit || !view.unit(unit->id)) continue;
        choices.emplace_back([this, id = unit->id] { helm_.select(id); });
        if (unit == helm_.unit()) next = choices.size();
    }
    if (!choices.empty()) return choices[next % choices.size()]();
    if (helm_.unit()) return helm_.tell(tr("Right-click to move or attack"));
    helm_.deselect();
}

void MapControl::act(Tile tile) {
    helm_.point(tile);
    if (!helm_.aim()) return helm_.setAiming(false);
    const Result<Aim> aim = *helm_.aim();
    aim ? void(helm_.give(aim->order)) : helm_.tell(helm_.words(aim.error().cause), true);
}

}  // namespace hexmarch::play
