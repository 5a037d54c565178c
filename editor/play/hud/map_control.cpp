#include "editor/play/hud/map_control.h"

#include "core/view/seat_units.h"
#include "editor/kit/palette.h"
#include "editor/play/client/captions.h"
#include "editor/play/client/preferences.h"
#include "editor/play/hud/sites.h"

namespace hexmarch::play {
namespace {

/// A foreign flag or banner floats over another tile, and stands for its piece. So does one's own
/// flag in a swap.
Tile aimedTile(const PlayController& controller, const MapPointer& pointer) {
    const SeatView& view = controller.view();
    if (const Unit* unit = view.board().units.find(pointer.flag);
        unit && (unit->owner != view.player() || controller.aiming() == Intent::swap))
        return unit->at;
    if (pointer.banner && view.known().city_owner(pointer.banner) != view.player())
        return pointer.banner;
    return pointer.tile;
}

Tile homeTile(const SeatView& view) {
    if (const City* capital = view.city(view.holdings().capital)) return capital->at;
    if (!view.cities().empty()) return view.cities().front().at;
    return view.units().empty() ? Tile() : view.units().front().at;
}

constexpr std::chrono::milliseconds watched_move_time{600};

/// A tile's price must not hide an enemy, or take a click that was meant to attack one.
bool sells(const SeatView& view, const City& city, Tile tile) {
    const PlayerId occupier = view.known().occupier(tile);
    return !(occupier && view.is_enemy(occupier)) && view.check(order::BuyTile{city.id, tile});
}

/// Every known tile within the city's reach shows its yields.
std::vector<TileNote> cityNotes(const SeatView& view, const City& city, bool buying,
                                std::vector<Tile>& for_sale) {
    const CityReport report = view.report(city);
    const auto among = [](const auto& tiles, Tile tile) {
        return std::ranges::count(tiles, tile) > 0;
    };
    std::vector<TileNote> notes;
    for (const Tile tile : view.grid().within(city.at, view.rules().cities.work_radius)) {
        if (!view.known().has_explored(tile)) continue;
        TileNote& note = notes.emplace_back(TileNote{.tile = tile, .yields = view.yields_at(tile)});
        if (buying || !among(report.workable, tile)) continue;
        note.icon = among(city.locked, tile)             ? NoteIcon::locked
                    : among(report.citizens.tiles, tile) ? NoteIcon::worked
                                                         : NoteIcon::unworked;
    }
    for (const Tile tile : report.for_sale) {
        if (!buying || !sells(view, city, tile)) continue;
        for_sale.push_back(tile);
        notes.push_back({tile, NoteIcon::price, QString::number(report.tile_price)});
    }
    return notes;
}

/// The board as the map is to draw it.
auto paintedBoard(const auto& board) {
    return sharedPart(isColorBlind() ? inDistinctColors(board) : board);
}

std::vector<TileNote> siteNotes(const PlayController& controller) {
    std::vector<TileNote> notes;
    for (const Option& site : suggestedSites(controller)) {
        notes.push_back({site.target, NoteIcon::site, QString::number(notes.size() + 1)});
    }
    return notes;
}

}  // namespace

MapControl::MapControl(PlayController& controller, MapView& map)
    : controller_(controller), map_(map) {
    pace_.setInterval(watched_move_time);
    connect(&pace_, &QTimer::timeout, this, &MapControl::showNextWatchedMove);
    connect(&controller, &PlayController::changed, this, &MapControl::drawSelection);
    connect(&controller, &PlayController::pointed, this, &MapControl::showContent);
    connect(&controller, &PlayController::lookedAt, this, [this](Tile tile) {
        // Centre on an open city, so that all its tiles are in view.
        controller_.city() && controller_.city()->at == tile ? map_.centreOn(tile)
                                                             : map_.bringIntoView(tile);
        if (controller_.unit() && controller_.unit()->at == tile) return;
        marks_.tile = tile;
        showContent();
    });
    connect(&map, &MapView::hovered, this,
            [this](const MapPointer& at) { controller_.point(aimedTile(controller_, at)); });
    connect(&map, &MapView::pressed, this, &MapControl::click);
    connect(&map, &MapView::rightClicked, this,
            [this](const MapPointer& at) { act(aimedTile(controller_, at)); });
}

void MapControl::draw(const Events& seen) {
    const SeatView& view = controller_.view();
    std::vector<Yields> yields;
    for (const Tile tile : view.grid().tiles()) {
        yields.push_back(view.known().has_explored(tile) ? view.yields_at(tile) : Yields());
    }
    std::vector<CityTurns> turns;
    for (const City& city : view.cities()) {
        turns.push_back(
            {city.id, view.report(city).growth_turns.value_or(0),
             item_in_hand(city) ? view.offer(city, *item_in_hand(city)).turns.value_or(0) : 0});
    }
    std::map<CityId, int> strengths;
    for (const City& city : view.board().cities) {
        if (view.known().city(city.at)) strengths[city.id] = wholeStrength(view, city);
    }
    board_ = {.state = paintedBoard(view.board()),
              .fog = sharedPart(view.fog()),
              .yields = sharedPart(std::move(yields)),
              .city_turns = std::move(turns),
              .city_strengths = std::move(strengths)};
    drawSelection();
    if (!seen.empty()) map_.playEvents(seen);
}

void MapControl::drawAnotherSeat() {
    map_.setAnimated(false);
    draw();
    map_.setAnimated(true);
}

void MapControl::goHome() {
    // Zoom out first, so that `centreOn` zooms in to the best reading distance.
    map_.showWholeMap();
    map_.centreOn(homeTile(controller_.view()));
}

void MapControl::watch(std::vector<WatchedMove> watched_moves, std::function<void()> done) {
    watched_moves_.assign(std::make_move_iterator(watched_moves.begin()),
                          std::make_move_iterator(watched_moves.end()));
    done_ = std::move(done);
    controller_.setWatching(true);
    pace_.start();
    showNextWatchedMove();
}

void MapControl::skipWatching() {
    watched_moves_.clear();
    if (controller_.watching()) showNextWatchedMove();
}

void MapControl::pointOn(int east, int south) {
    const Grid& grid = controller_.view().grid();
    const Tile from = controller_.pointedTile() ? controller_.pointedTile()
                      : controller_.unit()      ? controller_.unit()->at
                      : controller_.city()      ? controller_.city()->at
                                                : homeTile(controller_.view());
    if (!from) return;
    const auto [x, y] = grid.coord(from);
    const Tile next = grid.at(x + east, y + south);
    if (!next) return;
    map_.bringIntoView(next);
    controller_.point(next);
}

void MapControl::showNextWatchedMove() {
    if (watched_moves_.empty()) {
        pace_.stop();
        controller_.setWatching(false);
        draw();
        return done_();
    }
    const WatchedMove& watched_move = watched_moves_.front();
    map_.bringIntoView(watched_move.place);
    board_.state = paintedBoard(watched_move.board);
    board_.fog = sharedPart(watched_move.fog);
    showContent();
    map_.playEvents(watched_move.events);
    watched_moves_.pop_front();
}

void MapControl::drawSelection() {
    const SeatView& view = controller_.view();
    const Unit* unit = controller_.mayOrder() ? controller_.unit() : nullptr;
    const City* city = controller_.mayOrder() ? controller_.city() : nullptr;
    marks_ = {.unit = unit ? unit->id : UnitId(), .tile = city ? city->at : Tile()};
    marks_.notes = city ? cityNotes(view, *city, controller_.buyingTiles(), marks_.for_sale)
                        : siteNotes(controller_);
    if (unit && controller_.aiming() == Intent::swap) {
        marks_.reach = swap_places(view, *unit);
    } else if (unit) {
        marks_.reach = view.reach(*unit);
        marks_.targets = view.targets(*unit);
    } else if (city) {
        marks_.targets = view.targets(*city);
    }
    showContent();
}

void MapControl::showContent() {
    map_.showContent(content());
}

MapContent MapControl::content() const {
    MapContent content = board_;
    content.notes = marks_.notes;
    content.highlights = {{Highlight::offer, marks_.for_sale},
                          {Highlight::reach, marks_.reach},
                          {Highlight::target, marks_.targets}};
    content.selected_unit = marks_.unit;
    content.selected_tile = marks_.tile;
    if (const Tile tile = controller_.pointedTile()) content.cursor = {tile};
    content.refused = controller_.aim() && !*controller_.aim();
    content.arrows = arrows();
    content.covered = controller_.city() ? QMargins(city_panel_width, 40, city_panel_width, 30)
                                         : QMargins(240, 70, 240, 70);
    return content;
}

std::vector<Arrow> MapControl::arrows() const {
    const Tile tile = controller_.pointedTile();
    const std::optional<Allowed<Aim>>& aim = controller_.aim();
    std::vector<Arrow> arrows;
    const Briefing& briefing = controller_.seat().briefing();
    for (const auto& [event, reasons] : briefing.fresh_news()) {
        if (event.detail != EventDetail::led_away || !controller_.mayOrder()) continue;
        if (event.turn < controller_.view().turn() - 1) continue;  // It happened during autoplay.
        const Unit* there = controller_.view().known().civilian(event.at);
        if (!there || there->owner == barbarians) {
            arrows.push_back({{event.from, event.at}, {}, tr("Led away")});
        }
    }
    const Unit* unit = controller_.unit();
    if (aim && *aim) {
        arrows.push_back({(*aim)->path, (*aim)->fight ? tile : Tile(), {}, (*aim)->stops});
    } else if (unit && unit->road_to) {
        if (const Allowed<Aim> way = controller_.view().aim(*unit, unit->road_to, Intent::road))
            arrows.push_back({way->path});
    } else if (unit && unit->destination) {
        if (const Allowed<Aim> way = controller_.view().aim(*unit, unit->destination)) {
            arrows.push_back({way->path, {}, {}, way->stops});
        }
    }
    return arrows;
}

void MapControl::click(const MapPointer& pointer) {
    if (controller_.watching()) return skipWatching();
    const SeatView& view = controller_.view();
    if (controller_.aiming()) return act(aimedTile(controller_, pointer));
    if (const Unit* unit = view.unit(pointer.flag))
        return unit == controller_.unit() ? cyclePieces(unit->at) : controller_.select(unit->id);
    if (const City* city = pointer.banner ? view.known().city(pointer.banner) : nullptr;
        city && view.city(city->id)) {
        return controller_.open(city->id);
    }
    if (!pointer.tile || (controller_.city() && workTile(*controller_.city(), pointer.tile)))
        return;
    cyclePieces(pointer.tile);
}

bool MapControl::workTile(const City& city, Tile tile) {
    const SeatView& view = controller_.view();
    const Allowed<Aim> shot = view.aim(city, tile);
    if (shot || (controller_.buyingTiles() && sells(view, city, tile))) {
        controller_.give(shot ? shot->order : order::BuyTile{city.id, tile});
        controller_.setBuyingTiles(false);
        return true;
    }
    if (controller_.buyingTiles()) {
        controller_.setBuyingTiles(false);
        return true;
    }
    if (city.puppet) return false;
    const bool locked = std::ranges::count(city.locked, tile) > 0;
    if (!locked && std::ranges::count(view.report(city).workable, tile) == 0) return false;
    // If every citizen is already locked, unlock the one that has been locked longest.
    const CityId id = city.id;
    if (!locked && std::ssize(city.locked) >= city.size)
        controller_.give(order::LockTile{id, city.locked.front(), true});
    controller_.give(order::LockTile{id, tile, locked});
    return true;
}

void MapControl::cyclePieces(Tile tile) {
    const SeatView& view = controller_.view();
    std::vector<Callback> choices;
    std::size_t next = 0;
    if (const City* city = view.known().city(tile); city && view.city(city->id)) {
        choices.emplace_back([this, id = city->id] { controller_.open(id); });
        if (city == controller_.city()) next = choices.size();
    }
    for (const Unit* unit : {view.known().military(tile), view.known().civilian(tile)}) {
        if (!unit || !view.unit(unit->id)) continue;
        choices.emplace_back([this, id = unit->id] { controller_.select(id); });
        if (unit == controller_.unit()) next = choices.size();
    }
    if (!choices.empty()) return choices[next % choices.size()]();
    if (controller_.unit()) return controller_.tell(tr("Right-click to move or attack"));
    controller_.deselect();
}

void MapControl::act(Tile tile) {
    controller_.point(tile);
    if (!controller_.aim()) return controller_.setAiming({});
    const Allowed<Aim> aim = *controller_.aim();
    if (!aim) return controller_.tell(controller_.words(aim.error()), true);
    controller_.give(aim->order);
}

}  // namespace hexmarch::play
