// `hexmarch_map_bench [FILE]` times the map at 1600x900, on FILE or else on a generated 128x80 game
// at turn 200. Its frames take turns with those of an empty View3D, so both meet the same machine.

#include <ctime>
#include <sys/resource.h>

#include <QApplication>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QQmlComponent>
#include <QQuickItem>
#include <QQuickView>
#include <QTimer>

#include <benchmark/benchmark.h>

#include "core/io/scenario.h"
#include "core/rules/load.h"
#include "core/session/play.h"
#include "core/worldgen/candidates.h"
#include "editor/map/map_view.h"
#include "editor/map/scene.h"

using namespace hexmarch;

namespace {

constexpr QSize screen(1600, 900);
/// Pixels to a hex radius after `MapView::centreOn`.
constexpr int close_zoom = 52;

Result<GameState> late_game() {
    const auto world = worldgen::make_candidate(
        standard_rules(), {.seed = 1, .width = 128, .height = 80}, {.players = 12});
    if (!world) return failure(world);
    Game game(world->state);
    PlayRecord record;
    play_rounds(game, 200, AtVictory::play_on, record);
    return game.state();
}

/// The city with the most others around it.
Tile busiest_tile(const GameState& state) {
    const Grid& grid = state.grid();
    if (state.cities.empty()) return grid.at(grid.width() / 2, grid.height() / 2);
    const auto crowd = [&](const City& city) {
        return std::ranges::count_if(
            state.cities, [&](const City& other) { return grid.distance(city.at, other.at) < 14; });
    };
    return std::ranges::max(state.cities, {}, crowd).at;
}

QQuickWindow* window_of(const MapView& map) {
    return qobject_cast<QQuickWindow*>(map.mapWindow());
}

void await_frame(QQuickWindow* window) {
    QEventLoop loop;
    QObject::connect(window, &QQuickWindow::frameSwapped, &loop, &QEventLoop::quit);
    loop.exec();
}

void rest_for(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Milliseconds on the clock, and of CPU in all threads together.
struct Cost {
    double wall = 0;
    double cpu = 0;

    void add(const std::function<void()>& work) {
        QElapsedTimer clock;
        clock.start();
        const std::clock_t start = std::clock();
        work();
        cpu += 1e3 * double(std::clock() - start) / CLOCKS_PER_SEC;
        wall += double(clock.nsecsElapsed()) / 1e6;
    }
};

class EmptyView {
public:
    EmptyView() {
        QQmlComponent component(view_.engine());
        component.setData(
            "import QtQuick3D; View3D { property alias lean: eye.eulerRotation.x; anchors.fill: "
            "parent; PerspectiveCamera { id: eye } }",
            {});
        item_.reset(qobject_cast<QQuickItem*>(component.create()));
        item_->setParentItem(view_.contentItem());
        view_.resize(screen);
        view_.show();
    }
    void draw() {
        item_->setProperty("lean", ++frames_);
        await_frame(&view_);
    }

private:
    QQuickView view_;
    std::unique_ptr<QQuickItem> item_;
    int frames_ = 0;
};

void await_quiet() {
    for (Cost cost{.cpu = 100}; cost.cpu > 10;) {
        cost = {};
        cost.add([] { rest_for(300); });
    }
}

/// Times the frame that follows each call of `change`, in bursts that take turns with the empty
/// view's. A burst's first frame begins the gesture, and is left out.
void time_frames(benchmark::State& timer, MapView& map, const std::function<void(int)>& change) {
    constexpr int burst = 6;
    EmptyView empty;
    int frame = 0;
    const auto draw_map = [&] {
        change(frame++);
        await_frame(window_of(map));
    };
    const auto time_burst = [](Cost& cost, const std::function<void()>& draw) {
        await_quiet();
        draw();
        for (int i = 0; i < burst; ++i) cost.add(draw);
    };
    Cost ours;
    Cost baseline;
    while (timer.KeepRunning()) {
        const double before = ours.wall;
        time_burst(ours, draw_map);
        time_burst(baseline, [&] { empty.draw(); });
        timer.SetIterationTime((ours.wall - before) / burst / 1e3);
    }
    timer.counters["cpu_ms"] = {ours.cpu / burst, benchmark::Counter::kAvgIterations};
    timer.counters["empty_cpu_ms"] = {baseline.cpu / burst, benchmark::Counter::kAvgIterations};
    timer.counters["x_cpu"] = ours.cpu / baseline.cpu;
    timer.counters["x_wall"] = ours.wall / baseline.wall;
}

/// `zoom` is the pixels to a hex radius, over the busiest tile; 0 shows the whole map.
void look(MapView& map, const GameState& state, std::int64_t zoom) {
    map.showWholeMap();
    if (zoom == 0) return;
    map.centreOn(busiest_tile(state));
    map.zoomBy(double(zoom) / close_zoom);
    map.grabMap();
}

std::unique_ptr<MapView> map_of(const GameState& state, std::int64_t zoom) {
    auto map = std::make_unique<MapView>();
    map->resize(screen);
    map->showContent({.state = sharedPart(state)});
    map->show();
    await_frame(window_of(*map));
    if (zoom > 0) look(*map, state, zoom);
    return map;
}

/// Runs first, so that the peak of memory is that of one map seen at every zoom.
void first_frame(benchmark::State& timer, const GameState& state) {
    std::unique_ptr<MapView> map;
    Cost cost;
    while (timer.KeepRunning()) {
        cost.add([&] { map = map_of(state, 0); });
        timer.SetIterationTime(cost.wall / 1e3);
    }
    for (const int zoom : {13, 18, close_zoom}) look(*map, state, zoom);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    timer.counters["cpu_ms"] = cost.cpu;
    timer.counters["peak_MB"] = double(usage.ru_maxrss) / 1024;
}

void idle_second(benchmark::State& timer, const GameState& state) {
    const auto map = map_of(state, close_zoom);
    rest_for(1000);
    int frames = 0;
    QObject::connect(window_of(*map), &QQuickWindow::frameSwapped, map.get(), [&] { ++frames; });
    while (timer.KeepRunning()) {
        rest_for(1000);
        timer.SetIterationTime(1);
    }
    timer.counters["frames"] = frames;
}

void still_frame(benchmark::State& timer, const GameState& state) {
    const auto map = map_of(state, timer.range());
    const std::vector<Tile> one{busiest_tile(state)};
    // The least change that has the whole world drawn again.
    time_frames(timer, *map, [&](int frame) {
        MapContent content{.state = map->content().state};
        if (frame % 2 == 0) content.highlights[Highlight::area] = one;
        map->showContent(std::move(content));
    });
}

/// Out and back, so that it pays for the land that comes into view.
void panning_frame(benchmark::State& timer, const GameState& state) {
    const auto map = map_of(state, timer.range());
    time_frames(timer, *map, [&](int frame) {
        QKeyEvent key(QEvent::KeyPress, frame < 7 ? Qt::Key_Right : Qt::Key_Left, {});
        QCoreApplication::sendEvent(map->mapWindow(), &key);
    });
}

void hovering_frame(benchmark::State& timer, const GameState& state) {
    const auto map = map_of(state, close_zoom);
    const Tile middle = busiest_tile(state);
    time_frames(timer, *map, [&](int frame) {
        const TileList brush = state.grid().within(middle, 1 + frame % 2);
        map->showContent({.state = map->content().state, .cursor = {brush.begin(), brush.end()}});
    });
}

/// A map of another size, paved with the game's land so that its busiest tile is at `middle`.
GameState paved(const GameState& game, const Grid& grid, Coord middle) {
    GameState state = GameState::empty(game.rules, Map::filled(grid, TerrainId(0)));
    state.players = game.players;
    state.teams = game.teams;
    const Grid& source = game.grid();
    const Coord busiest = source.coord(busiest_tile(game));
    const auto round = [](int at, int size) { return (at % size + size) % size; };
    for (const Tile tile : grid.tiles()) {
        const auto [x, y] = grid.coord(tile);
        state.map.set_ground(
            tile, game.map.ground(source.at(round(x - middle.x + busiest.x, source.width()),
                                            round(y - middle.y + busiest.y, source.height()))));
    }
    return state;
}

/// All the work between a dab of 19 tiles and its frame, whose cost is that of a still one.
void brush_dab(benchmark::State& timer, const GameState& game) {
    constexpr Coord middle{40, 26};
    const Grid grid = *Grid::make(timer.range(0), timer.range(1));
    GameState state = paved(game, grid, middle);
    scene::Scene scene;
    scene.showContent({.state = sharedPart(state)});
    scene.setCamera(
        {.viewport = screen, .target = scene.land().centre(grid.at(middle)), .scale = close_zoom});
    scene.finishUpdates();
    const int built = scene.chunks()->builds();
    Cost cost;
    for (int dab = 0; timer.KeepRunning(); ++dab) {
        const double before = cost.wall;
        cost.add([&] {
            for (const Tile tile : grid.within(grid.at(middle), 2))
                state.map.relief.set(tile, dab % 2 == 0 ? Relief::hill : Relief::flat);
            scene.showContent({.state = sharedPart(state)});
            scene.finishUpdates();
        });
        timer.SetIterationTime((cost.wall - before) / 1e3);
    }
    timer.counters["cpu_ms"] = {cost.cpu, benchmark::Counter::kAvgIterations};
    timer.counters["chunks"] = {double(scene.chunks()->builds() - built),
                                benchmark::Counter::kAvgIterations};
}

Result<GameState> game_to_show(std::span<char*> arguments) {
    if (arguments.empty()) return late_game();
    if (arguments.size() > 1) return refuse("usage: hexmarch_map_bench [FILE]");
    auto opened = open_game(arguments[0], standard_rules());
    if (!opened) return failure(opened);
    return std::move(opened->state);
}

}  // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    const Result<GameState> game = game_to_show({argv + 1, argv + argc});
    if (!game) {
        fmt::print(stderr, "{}\n", game.error().text());
        return 1;
    }
    benchmark::AddCustomContext(
        "game", fmt::format("{}x{}, turn {}, {} cities, {} units", game->grid().width(),
                            game->grid().height(), game->header.turn, game->cities.size(),
                            game->units.size()));
    const auto add = [&](const char* name, auto* run, int iterations) {
        return benchmark::RegisterBenchmark(name, run, std::cref(*game))
            ->Unit(benchmark::kMillisecond)
            ->UseManualTime()
            ->Iterations(iterations);
    };
    add("first_frame", first_frame, 1);
    add("idle_second", idle_second, 1);
    // Short of the whole map, each zoom is just past a step in detail, where a frame costs most.
    const std::vector<std::int64_t> zooms{close_zoom, 33, 15, 13, 0};
    add("still_frame", still_frame, 2)->ArgsProduct({zooms});
    add("panning_frame", panning_frame, 2)->ArgsProduct({zooms});
    add("hovering_frame", hovering_frame, 2);
    add("brush_dab", brush_dab, 20)->Args({80, 52})->Args({256, 160});
    benchmark::RunSpecifiedBenchmarks();
}
