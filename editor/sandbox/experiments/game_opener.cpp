#include "editor/sandbox/experiments/game_opener.h"

#include "editor/kit/text.h"

namespace hexmarch {
namespace {

Result<Sandbox> sandboxAt(const GameState& start, int turns, const experiments::Anomaly& anomaly,
                          const std::stop_token& stop) {
    Game game(start);
    Timeline timeline(game);
    for (std::int64_t step = 0; step < anomaly.step && !stop.stop_requested(); ++step) {
        if (game.turn() >= start.header.turn + turns)
            return refuse("here the game ends before that decision");
        sure(timeline.extend(game, next_step(game)));
    }
    const Moment end = timeline.end();
    return Sandbox(Branch{.name = fmt::format("Seed {}", start.header.seed),
                          .timeline = std::move(timeline),
                          .bookmarks = {{end, std::string(title_of(anomaly.kind))}},
                          .left_at = end});
}

Tile subjectOf(const Sandbox& sandbox, const experiments::Anomaly& anomaly) {
    const std::optional<Upcoming>& next = sandbox.upcoming();
    if (next && next->decision.unit) return sandbox.game()[next->decision.unit].at;
    return sandbox.state().grid().at(anomaly.x, anomaly.y);
}

}  // namespace

void GameOpener::openAtTurn(DesignPtr design, experiments::GameKey game, int turn) {
    job_.start([this, design = std::move(design), game, turn](const std::stop_token&,
                                                              const BackgroundJob::Post& post) {
        post([this, turn, start = design->start_of(game)] {
            if (!start) return emit said(sentence(start.error()), true);
            emit gameOpened(*start, turn);
        });
    });
}

void GameOpener::openAtAnomaly(DesignPtr design, experiments::GameKey game,
                               experiments::Anomaly anomaly) {
    emit said(tr("Playing seed %1 up to turn %2…").arg(game.seed).arg(anomaly.turn), false);
    job_.start([this, design = std::move(design), game, anomaly = std::move(anomaly)](
                   const std::stop_token& stop, const BackgroundJob::Post& post) {
        const Result<Sandbox> sandbox =
            design->start_of(game).and_then([&](const GameState& start) {
                return sandboxAt(start, design->outline().turns, anomaly, stop);
            });
        post([this, sandbox, anomaly] {
            if (!sandbox) return emit said(sentence(sandbox.error()), true);
            emit said(tr("Opened in Sandbox: %1").arg(qs(describe(anomaly))), false);
            emit decisionOpened(*sandbox, subjectOf(*sandbox, anomaly));
        });
    });
}

}  // namespace hexmarch
