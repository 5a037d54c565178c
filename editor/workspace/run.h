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
        /// The names of the other branch and of the one that was current.
        std::array<std::string, 2> names;
        BranchComparison result;
    };

    explicit Run(Sandbox sandbox);

    const Sandbox& sandbox() const { return shown_; }
    const Game& game() const { return shown_.game(); }
    const Timeline& timeline() const { return shown_.timeline(); }
    const std::optional<Upcoming>& upcoming() const { return shown_.upcoming(); }
    /// The player in whose turn the next decision is made.
    PlayerId mover() const;
    /// True from the start of any background command until it ends or is stopped.
    bool busy() const { return playing_ || working_ || breather_.isActive(); }

    /// The breakpoints apply from the next turn that is played.
    void setBreakpoints(std::vector<Breakpoint> breakpoints) {
        breakpoints_ = std::move(breakpoints);
    }
    void stepDecision();
    void stepTurn();
    void stepRound();
    void stepBack();
    /// Plays turn after turn until `stop`, a breakpoint or a victory.
    void play();
    /// Jumps to the start of that turn. If necessary it plays on to get there, ignoring
    /// breakpoints.
    void goToTurn(int turn);
    void goTo(Moment moment);
    /// Stops playing. Blocks until the player's turn in progress, if any, has ended.
    void stop();
    /// Stops playing, then runs `work` on the sandbox. The work must be quick.
    void command(const std::function<void(Sandbox&)>& work);

    void compareWith(std::size_t branch);
    const std::optional<Compared>& compared() const { return compared_; }

signals:
    void changed();
    /// Emitted after `changed` if a step caused it, with that step's events.
    void stepped(const hexmarch::Events& events);
    void busyChanged();

private:
    /// Runs on the worker thread, and returns a function to run afterwards on the window's thread.
    using Work = std::function<std::function<void()>(const std::stop_token&)>;

    void launch(Work work);
    void launchStep(bool whole_round);
    void playOnTo(int turn);
    void collect();
    void publish();
    void publishStep();

    Sandbox sandbox_;  ///< While a worker is running, only the worker may use this.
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
