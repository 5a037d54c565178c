// `hexmarch_map_bench FILE` times the map's frames at 1600x900 beside those of an empty View3D.

#include <QApplication>
#include <QKeyEvent>
#include <QQmlComponent>
#include <QQuickItem>
#include <QQuickView>

#include <benchmark/benchmark.h>

#include "core/io/scenario.h"
#include "core/rules/load.h"
#include "editor/scene/map_view.h"

using namespace hexmarch;

namespace {

constexpr QSize screen(1600, 900);

void await_frame(QWindow* window) {
    QEventLoop loop;
    QObject::connect(qobject_cast<QQuickWindow*>(window), &QQuickWindow::frameSwapped, &loop,
                     &QEventLoop::quit);
    loop.exec();
}

/// Times the frame that follows each call of `change`.
void time_frames(benchmark::State& timer, QWindow* window, const std::function<void(int)>& change) {
    constexpr int warm_up = 3;
    int frame = 0;
    while (frame < warm_up || timer.KeepRunning()) {
        change(frame++);
        await_frame(window);
    }
}

/// Zooms: 0 shows the whole map; any other is the pixels to a hex radius, over the middle city.
std::unique_ptr<MapView> map_of(const GameState& state, std::int64_t zoom) {
    auto map = std::make_unique<MapView>();
    map->resize(screen);
    map->setState(state);
    map->show();
    await_frame(map->mapWindow());
    if (zoom > 0) {
        const Grid& grid = state.grid();
        map->centreOn(state.cities.empty() ? grid.at(grid.width() / 2, grid.height() / 2)
                                           : state.cities.begin()[state.cities.size() / 2].at);
        map->zoomBy(double(zoom) / 52);
        map->grabMap();
    }
    return map;
}

void empty_frame(benchmark::State& timer, const GameState&) {
    QQuickView view;
    QQmlComponent component(view.engine());
    component.setData(
        "import QtQuick3D; View3D { property alias lean: eye.eulerRotation.x; anchors.fill: "
        "parent; PerspectiveCamera { id: eye } }",
        {});
    const std::unique_ptr<QQuickItem> item(qobject_cast<QQuickItem*>(component.create()));
    item->setParentItem(view.contentItem());
    view.resize(screen);
    view.show();
    time_frames(timer, &view, [&](int frame) { item->setProperty("lean", frame + 1); });
}

void first_frame(benchmark::State& timer, const GameState& state) {
    while (timer.KeepRunning()) map_of(state, 0);
}

void still_frame(benchmark::State& timer, const GameState& state) {
    const auto map = map_of(state, timer.range());
    time_frames(timer, map->mapWindow(), [&](int frame) { map->setGridVisible(frame % 2 != 0); });
}

void panning_frame(benchmark::State& timer, const GameState& state) {
    const auto map = map_of(state, timer.range());
    time_frames(timer, map->mapWindow(), [&](int frame) {
        QKeyEvent key(QEvent::KeyPress, frame / 20 % 2 == 0 ? Qt::Key_Right : Qt::Key_Left, {});
        QCoreApplication::sendEvent(map->mapWindow(), &key);
    });
}

void hovering_frame(benchmark::State& timer, const GameState& state) {
    const auto map = map_of(state, timer.range());
    const Tile middle = state.grid().at(state.grid().width() / 2, state.grid().height() / 2);
    map->centreOn(middle);
    time_frames(timer, map->mapWindow(), [&](int frame) {
        const TileList brush = state.grid().within(middle, 1 + frame % 2);
        map->setState(state);
        map->setCursorTiles({brush.begin(), brush.end()});
    });
}

void dab_frame(benchmark::State& timer, const GameState& state) {
    const auto map = map_of(state, timer.range());
    const Tile middle = state.grid().at(state.grid().width() / 2, state.grid().height() / 2);
    map->centreOn(middle);
    GameState edited = state;
    time_frames(timer, map->mapWindow(), [&](int frame) {
        for (const Tile tile : state.grid().within(middle, 2)) {
            edited.map.terrain.set(tile, TerrainId(frame % int(state.rules->terrains.size())));
        }
        map->setState(edited);
    });
}

}  // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    const auto opened =
        argc == 2 ? open_game(argv[1], standard_rules()) : refuse("usage: hexmarch_map_bench FILE");
    if (!opened) {
        fmt::print(stderr, "{}\n", opened.error().text());
        return 1;
    }
    const auto add = [&](const char* name, auto* run) {
        return benchmark::RegisterBenchmark(name, run, opened->state)
            ->Unit(benchmark::kMillisecond)
            ->UseRealTime()
            ->MeasureProcessCPUTime()
            ->Iterations(40);
    };
    add("first_frame", first_frame)->Iterations(1);
    add("empty_frame", empty_frame);
    add("still_frame", still_frame)->Arg(52)->Arg(18)->Arg(0);
    add("panning_frame", panning_frame)->Arg(52)->Arg(18)->Arg(0);
    add("hovering_frame", hovering_frame)->Arg(52);
    add("dab_frame", dab_frame)->Arg(52);
    benchmark::RunSpecifiedBenchmarks();
}
