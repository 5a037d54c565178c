#pragma once

#include <memory>
#include <optional>
#include <vector>

#include <QObject>

#include "core/model/player_follower.h"
#include "core/sandbox/arena.h"

namespace hexmarch {

class Run;
class Sandbox;

/// What a tester has set up to watch for. It survives restarting the run and switching to Design.
/// It names players by their ids at the run's present moment.
struct Watchlist {
    std::vector<Breakpoint> breakpoints;
    std::vector<Expectation> expectations;
    int seeds = 1;  ///< The number of seeds on which the expectations are tested.
    bool operator==(const Watchlist&) const = default;
};

/// Holds Sandbox's run and watchlist. It repeats the signals of whichever run is current, so that
/// listeners need not connect again when the run is replaced.
class SandboxController : public QObject {
    Q_OBJECT

public:
    SandboxController();
    ~SandboxController() override;

    /// The run that Sandbox shows or would resume, if any. It is available in every mode.
    Run* lastRun() const { return run_.get(); }
    bool running() const;
    /// Stops a game that is running, so that the state holds still.
    void pause();

    const Watchlist& watchlist() const { return watchlist_; }
    void setWatchlist(Watchlist watchlist);

signals:
    /// The run's game or history has changed.
    void runChanged();
    /// Emitted after `runChanged` when the run has stepped, with that step's events.
    void stepped(const hexmarch::Events& events);
    /// The run has begun or stopped playing by itself.
    void busyChanged();
    /// Emitted when the last run has been discarded or replaced, before the workspace announces
    /// its new state.
    void runReplaced();
    void watchlistChanged();

private:
    /// Only the workspace replaces the run, because its mode and its state must follow.
    friend class Workspace;

    /// Keeps the watchlist, unless a new one is given.
    void start(Sandbox sandbox, std::optional<Watchlist> watchlist = {});
    void discard();
    /// Keeps each watch on its player, whatever players the run now has.
    void followPlayers();

    std::unique_ptr<Run> run_;
    Watchlist watchlist_;
    PlayerFollower watched_;
};

}  // namespace hexmarch
