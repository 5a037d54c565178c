#pragma once

#include <thread>

#include <QObject>
#include <QTimer>

#include "core/session/sandbox.h"

namespace hexmarch {

/// A sandbox game under the window's control. Whole turns are played on a worker thread, while
/// the window goes on reading a copy of the game as it stood before them.
class Run : public QObject {
    Q_OBJECT

public:
    explicit Run(GameState state);

    const Game& game() const { return game_; }
    const Events& events() const { return events_; }
    const std::optional<Upcoming>& upcoming() const { return upcoming_; }
    /// Whose decision comes next.
    PlayerId mover() const;
    bool canStepBack() const { return can_step_back_; }
    /// From `stepTurn`, `stepRound` or `play` until it ends or is stopped.
    bool busy() const { return playing_ || worker_.joinable(); }

    void stepDecision();
    void stepTurn();
    void stepRound();
    void stepBack();
    /// One turn after another, until `stop` or a victory.
    void play();
    /// Returns at the end of the player's turn that is being played, if any.
    void stop();
    void handTurnTo(PlayerId player);
    /// One that has been checked against `game`.
    void edit(const Edit& edit);

signals:
    /// `fresh_events` counts the events at the end of `events` that this change brought.
    void changed(std::size_t fresh_events);
    void busyChanged();

private:
    void launch(std::function<void(const std::stop_token&)> work);
    void collect();
    void publish();

    Sandbox sandbox_;  ///< The worker's alone while there is one.
    Game game_;
    Events events_;
    std::optional<Upcoming> upcoming_;
    bool can_step_back_ = false;
    bool playing_ = false;
    int launches_ = 0;
    QTimer breather_;
    std::jthread worker_;  ///< Last, so that it is joined before what it uses goes.
};

}  // namespace hexmarch
