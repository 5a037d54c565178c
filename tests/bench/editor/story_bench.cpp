// Edits a story of 3,000 events in the whole window, with its map, Problems, undo and journal.

#include <QApplication>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QToolButton>
#include <QTreeView>

#include <benchmark/benchmark.h>

#include "core/rules/load.h"
#include "core/worldgen/builder.h"
#include "core/worldgen/world.h"
#include "editor/shell/main_window.h"

using namespace hexmarch;

namespace {

constexpr int story_events = 3000;
constexpr int events_in_group = 50;
constexpr int repeats = 20;

GameState long_story() {
    const auto world =
        worldgen::generate_world(standard_rules(), {.seed = 1, .width = 64, .height = 40});
    GameState state = worldgen::make_playable(world->state, {.players = 4})->state;
    for (int i = 0; i < story_events; ++i) {
        const std::string counter = fmt::format("omens_{}", i / events_in_group);
        state.story.events.add(
            {.name = fmt::format("Omen {}", i),
             .when = {condition::Turn{i + 1}, condition::AfterEvent{StoryEventId(std::max(1, i))}},
             .then = {action::Message{.text = fmt::format("The augurs count {} birds.", i)},
                      action::AddToVariable{counter}},
             .group = fmt::format("Book {}", i / events_in_group)});
    }
    return state;
}

/// The mean time of `act` and of the refreshes that follow it, on the window's thread.
double window_ms(const std::function<void(int)>& act) {
    const auto now = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return 1e3 * static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_nsec);
    };
    const double start = now();
    for (int i = 0; i < repeats; ++i) {
        act(i);
        // A refresh can ask for a layout, and that for a repaint.
        for (int round = 0; round < 3; ++round) QApplication::processEvents();
    }
    return (now() - start) / repeats;
}

void edit_long_story(benchmark::State& timer) {
    const QTemporaryDir home;  // For the journal and the settings.
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    MainWindow window(standard_rules());
    window.show();
    Workspace& workspace = window.workspace();
    workspace.document().reset(long_story());
    window.findChild<QWidget*>("story_dock")->raise();
    window_ms([](int) {});
    auto* list = window.findChild<QTreeView*>("story_list");
    const QAbstractItemModel& rows = *list->model();
    const auto press = [&](const char* name) {
        return [button = window.findChild<QToolButton*>(name)](int) { button->click(); };
    };
    while (timer.KeepRunning()) {
        timer.counters["choose_ms"] =
            window_ms([&](int i) { list->setCurrentIndex(rows.index(0, 0, rows.index(i, 0))); });
        timer.counters["change_ms"] = window_ms([&](int i) {
            const QModelIndex event = list->currentIndex();
            list->model()->setData(event, i % 2 == 0 ? Qt::Unchecked : Qt::Checked,
                                   Qt::CheckStateRole);
        });
        timer.counters["move_ms"] = window_ms(press("lower_event"));
        timer.counters["copy_ms"] = window_ms(press("duplicate"));
        timer.counters["undo_ms"] = window_ms([&](int) { workspace.document().history().undo(); });
        timer.counters["search_ms"] = window_ms([&](int i) {
            window.findChild<QLineEdit*>("story_search")->setText(QString("birds %1").arg(i));
        });
        if (workspace.document().history().count() != 3 * repeats)
            timer.SkipWithError("an edit was not made");
    }
}
BENCHMARK(edit_long_story)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
