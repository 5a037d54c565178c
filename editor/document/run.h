#pragma once

#include <functional>

#include <QObject>
#include <QTimer>

#include "core/sandbox/sandbox.h"
#include "editor/kit/background_job.h"

namespace hexmarch {

/// A sandbox under the window's control. Long work is done on a worker thread, while the window
/// goes on reading a copy of the sandbox as it stood before.
class Run : public QObject {
    Q_OBJECT

public:
    struct Compared {
        std::array<std::string, 2> names;  ///< The other branch, and the one that was current.
        BranchComparison result;
    };

    explicit Run(Sandbox sandbox);

    const Sandbox& sandbox() const { return shown_; }
    const Game& game() const { return shown_.game(); }
    const Timeline& timeline() const { return shown_.timeline(); }
    const std::optional<Upcoming>& upcoming() const { return shown_.upcoming(); }
    /// Whose decision comes next.
    PlayerId mover() const;
    /// From any command that works in the background until it ends or is stopped.
    bool busy() const { return playing_ || working_ || breather_.isActive(); }

    /// They hold from the next turn that is played.
    void setBreakpoints(std::vector<Breakpoint> breakpoints) {
        breakpoints_ = std::move(breakpoints);
    }
    void stepDecision();
    void stepTurn();
    void stepRound();
    void stepBack();
    /// One turn after another, until `stop`, a breakpoint or a victory.
    void play();
    /// Jumps to the start of that turn, playing on to it if need be, past any breakpoint.
    void goToTurn(int turn);
    void goTo(Moment moment);
    /// Returns at the end of the player's turn that is being played, if any.
    void stop();
    /// Stops, and does anything else to the sandbox that is quick.
    void command(const std::function<void(Sandbox&)>& work);

    void compareWith(std::size_t branch);
    const std::optional<Compared>& compared() const { return compared_; }

signals:
    void changed();
    /// After `changed`, if that was by stepping: what the step brought.
    void stepped(const hexmarch::Events& events);
    void busyChanged();

private:
    /// Runs on the worker, and gives what the window's thread is to do afterwards.
    using Work = std::function<std::function<void()>(const std::stop_token&)>;

    void launch(Work work);
    void launchStep(bool whole_round);
    void playOnTo(int turn);
    void collect();
    void publish();
    void publishStep();

    Sandbox sandbox_;  ///< The worker's alone while there is one.
    Sandbox shown_;
    std::vector<Breakpoint> breakpoints_;
    std::optional<Compared> compared_;
    std::function<void()> afterwards_;
    bool playing_ = false;
    bool working_ = false;  ///< From a launch until its result is collected.
    QTimer breather_;
    BackgroundJob job_;
};

}  // namespace hexmarch
