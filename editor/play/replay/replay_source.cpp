#include "editor/play/replay/replay_source.h"

#include <QPointer>

#include "editor/kit/background_job.h"
#include "editor/play/network/network_game.h"

namespace hexmarch::play {
namespace {

class LocalReplay : public ReplaySource {
public:
    explicit LocalReplay(History history) : replay_(std::move(history)) {}

    int firstTurn() const override { return replay_.history().first_turn(); }
    int lastTurn() const override { return replay_.history().last_turn(); }
    void fetch(int turn, Arrive arrive) override {
        job_.start([this, turn, arrive = std::move(arrive)](const std::stop_token& stop,
                                                            const BackgroundJob::Post& post) {
            post([arrive, state = replay_.state_at(turn, stop)] { arrive(state); });
        });
    }

private:
    Replay replay_;  ///< Only the job may seek in it.
    BackgroundJob job_;
};

class HostedReplay : public QObject, public ReplaySource {
public:
    explicit HostedReplay(NetworkGame& game) : game_(game) {}

    int firstTurn() const override { return game_.seat().briefing().chronicle.first_turn; }
    int lastTurn() const override { return game_.seat().view().turn(); }
    void fetch(int turn, Arrive arrive) override {
        wanted_ = turn;
        // One at a time, so that dragging the slider does not ask for every turn on its way.
        if (!std::exchange(arrive_, std::move(arrive))) ask();
    }

private:
    void ask() {
        game_.link().ask(Value::object({{"do", "replay"}, {"turn", wanted_}}),
                         [self = QPointer(this), turn = wanted_](const Cursor& reply) {
                             if (self) turn == self->wanted_ ? self->deliver(reply) : self->ask();
                         });
    }

    void deliver(const Cursor& reply) {
        const QString why = refusalIn(reply);
        std::exchange(arrive_, {})(why.isEmpty()
                                       ? Result<GameState>(hosting::read_board(reply, nullptr))
                                       : refuse("{}", why.toStdString()));
    }

    NetworkGame& game_;
    int wanted_ = 0;
    Arrive arrive_;  ///< Set while a request is under way.
};

}  // namespace

std::unique_ptr<ReplaySource> replayOf(History history) {
    return std::make_unique<LocalReplay>(std::move(history));
}

std::unique_ptr<ReplaySource> replayOf(NetworkGame& game) {
    return std::make_unique<HostedReplay>(game);
}

}  // namespace hexmarch::play
