#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "editor/document/document.h"
#include "editor/document/edits.h"
#include "editor/document/selection.h"
#include "editor/workspace/mode.h"
#include "editor/workspace/notices.h"
#include "editor/workspace/proposed_edit.h"
#include "editor/workspace/sandbox_controller.h"
#include "editor/workspace/view_options.h"

namespace hexmarch {

/// A game as the map shows it: under fog, only what one player knows. Neither pointer is null.
struct VisibleGame {
    std::shared_ptr<const GameState> state;
    /// For each tile, as `fog_of` gives it; empty with no fog.
    std::shared_ptr<const std::vector<std::uint8_t>> fog;

    static VisibleGame seenBy(const Game& game, PlayerId player);
};

/// The mode, and the game that Design or Sandbox is working on. It owns the other things that the
/// map, the tools and the panels share, and keeps them valid for that game. Each of those has its
/// own signals.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(RulesetPtr rules);

    Document& document() { return document_; }
    Selection& selection() { return selection_; }
    const Selection& selection() const { return selection_; }
    ViewOptions& viewOptions() { return view_options_; }
    const ViewOptions& viewOptions() const { return view_options_; }
    SandboxController& sandbox() { return sandbox_; }
    const SandboxController& sandbox() const { return sandbox_; }
    ProposedEdit& proposal() { return proposal_; }
    Notices& notices() { return notices_; }

    /// In Sandbox, the copy being played; otherwise the scenario. Play has its own game.
    const GameState& state() const;
    /// The same state as a `Game`, for querying the rules.
    const Game& game() const;
    /// The same state under the fog that the view options ask for.
    const VisibleGame& visible() const;
    /// The view of the lens's player. Call it only in Sandbox.
    PlayerView lensView() const;

    Mode mode() const { return mode_; }
    /// Switches mode. Sandbox resumes where it left off, unless the scenario has changed since.
    void setMode(Mode mode);
    /// Null outside Sandbox.
    Run* run() const { return mode_ == Mode::sandbox ? sandbox_.lastRun() : nullptr; }
    /// Starts Sandbox again from the scenario.
    void restart();
    /// Switches to Sandbox with a game other than the scenario, which is left unchanged. The
    /// watchlist is kept too, unless a new one is given.
    void debug(Sandbox sandbox, std::optional<Watchlist> watchlist = {});
    /// Makes the sandbox game the scenario, as one step that can be undone, and goes to Design.
    void editFromHere();

    /// Applies all of the edits or none, and tells the user what they removed or why they were
    /// refused. In Design they form one undo step.
    Result<> apply(const QString& label, const Edits& edits);

    /// Moves the camera to the tile, if it is valid.
    void lookAt(Tile tile);
    /// Selects the tile and takes the camera there.
    void jumpTo(Tile tile);

signals:
    /// Emitted when `state` may be different, which includes every change of mode.
    void stateChanged();
    /// Emitted after `stateChanged`.
    void modeChanged();
    /// Emitted when the map switches to an entirely different game.
    void gameSwapped();
    void jumped(hexmarch::Tile tile);

private:
    /// Fits the selection and the view options to the state, then announces the change.
    void announceState();

    Document document_;
    Selection selection_;
    ViewOptions view_options_;
    SandboxController sandbox_;
    ProposedEdit proposal_;
    Notices notices_;
    Mode mode_ = Mode::design;
    // These two are made when they are first asked for.
    mutable std::optional<Game> design_game_;
    mutable std::optional<VisibleGame> visible_;
};

}  // namespace hexmarch
