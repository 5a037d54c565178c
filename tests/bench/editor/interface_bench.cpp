// What Play's interface adds to a frame. Frames with it take turns with frames without.

#include <ctime>

#include <QEventLoop>
#include <QKeyEvent>
#include <QMenu>
#include <QQuickItem>
#include <QQuickWindow>

#include <benchmark/benchmark.h>

#include "core/match/setup.h"
#include "core/rules/load.h"
#include "core/session/play.h"
#include "editor/play/hud/hud.h"
#include "editor/play/local_seat.h"

using namespace hexmarch;

namespace {

/// Four players on 44x28 at turn 80, with one round of fresh news.
Match middle_game() {
    const GameSetup setup{.world = {.seed = 1, .width = 44, .height = 28},
                          .seats = {{Control::human}, {}, {}, {}}};
    Game game(set_up_game(standard_rules(), setup).value());
    PlayRecord record;
    play_rounds(game, 80, AtVictory::play_on, record);
    Match match = Match::begin(game.state()).value();
    match.advance();
    match.autoplay_turn();
    match.advance();
    return match;
}

QQuickItem* hud_item(const QQuickWindow& window) {
    const QList<QQuickItem*> overlays = window.contentItem()->childItems().front()->childItems();
    return *std::ranges::find(overlays, "hud", &QObject::objectName);
}

/// The arguments are the window's height, whether a city is open or else a unit selected, and
/// whether the camera moves. While it stands, the land is not drawn again.
void frame_with_interface(benchmark::State& timer) {
    constexpr int burst = 8;
    MapView map;
    const int height = static_cast<int>(timer.range(0));
    map.resize(height * 16 / 9, height);
    map.show();
    play::LocalSeat seat(middle_game());
    play::Prompts prompts;
    QMenu menu;
    play::Hud hud(seat, map, prompts, menu, [] {});
    timer.range(1) == 1 ? hud.controller().open(seat.view().holdings().capital)
                        : hud.controller().select(seat.view().holdings().units.front());
    auto* window = qobject_cast<QQuickWindow*>(map.mapWindow());
    bool left = false;
    const auto draw = [&] {
        left = !left;
        QKeyEvent pan(QEvent::KeyPress, left ? Qt::Key_Left : Qt::Key_Right, {});
        if (timer.range(2) == 1) QCoreApplication::sendEvent(window, &pan);
        QEventLoop loop;
        QObject::connect(window, &QQuickWindow::frameSwapped, &loop, &QEventLoop::quit);
        window->update();
        loop.exec();
    };
    std::array<double, 2> cpu_ms{};
    while (timer.KeepRunning()) {
        for (const bool shown : {false, true}) {
            hud_item(*window)->setVisible(shown);
            for (int warming = 0; warming < 3; ++warming) draw();
            const std::clock_t start = std::clock();
            for (int frame = 0; frame < burst; ++frame) draw();
            cpu_ms.at(shown ? 1 : 0) += 1e3 * double(std::clock() - start) / CLOCKS_PER_SEC / burst;
        }
    }
    timer.counters["bare_cpu_ms"] = {cpu_ms[0], benchmark::Counter::kAvgIterations};
    timer.counters["cpu_ms"] = {cpu_ms[1], benchmark::Counter::kAvgIterations};
    timer.counters["x_cpu"] = cpu_ms[1] / cpu_ms[0];
}
BENCHMARK(frame_with_interface)
    ->ArgNames({"height", "city", "panning"})
    ->ArgsProduct({{720, 900}, {0, 1}, {0, 1}})
    ->Iterations(5)
    ->Unit(benchmark::kMillisecond);

}  // namespace
