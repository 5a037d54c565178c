#include "core/playtest/scene.h"

namespace hexmarch::playtest {

Result<Sandbox> sandbox_at(const Playtest& playtest, const Scene& scene, std::string name,
                           const std::stop_token& stop) {
    Game game(playtest.start_of(scene.seed));
    Timeline timeline(game);
    for (std::int64_t step = 0; step < scene.steps; ++step) {
        if (stop.stop_requested()) return refuse("stopped");
        if (const Result<> taken = timeline.extend(game, next_step(game)); !taken)
            return failure(taken);
    }
    const Moment end = timeline.end();
    return Sandbox(Branch{.name = fmt::format("Seed {}", scene.seed),
                          .timeline = std::move(timeline),
                          .bookmarks = {{end, std::move(name)}},
                          .left_at = end});
}

}  // namespace hexmarch::playtest
