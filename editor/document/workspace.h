#pragma once

#include <memory>
#include <optional>

#include "core/ai/influence.h"
#include "core/sandbox/arena.h"
#include "core/view/atlas.h"
#include "editor/document/document.h"
#include "editor/document/edits.h"

namespace hexmarch {

class Run;
class Sandbox;

enum class Mode : std::uint8_t { design, sandbox, play };
enum class Notice : std::uint8_t { done, news, removal, refusal };

/// The settings for what Sandbox mode draws over the map.
struct Lens {
    PlayerId player;  ///< Whose view is shown; none means the player who decides next.
    std::optional<InfluenceLayer> layer;
    bool fog = false;
    bool follow = true;  ///< The camera keeps the next order in view.
    bool camps = false;  ///< Shows where camps may appear, instead of a layer.
    bool flows = false;  ///< Shows who speeds up whose research.
};

/// What a tester has set up to watch for. It survives restarting the run and switching to Design.
struct Watchlist {
    std::vector<Breakpoint> breakpoints;
    std::vector<Expectation> expectations;
    int seeds = 1;  ///< The number of seeds on which the expectations are tested.
    bool operator==(const Watchlist&) const = default;
};

/// The state shared by the map, the tools and the panels: the current mode's game and the
/// selection. They communicate through this class, never directly with each other.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(RulesetPtr rules);
    ~Workspace() override;

    Document& document() { return document_; }
    /// In Sandbox, the copy being played; otherwise the scenario. Play has its own game.
    const GameState& state() const;
    /// The same state as a `Game`, for querying the rules.
    const Game& game() const;

    Mode mode() const { return mode_; }
    /// Switches mode. Sandbox resumes where it left off, unless the scenario has changed since.
    void setMode(Mode mode);
    /// Null outside Sandbox.
    Run* run() const { return mode_ == Mode::sandbox ? run_.get() : nullptr; }
    /// The run that Sandbox would resume, if any. Unlike `run`, it is available in every mode.
    const Run* lastRun() const { return run_.get(); }
    /// Starts Sandbox again from the scenario.
    void restart();
    /// Switches to Sandbox with a game other than the scenario, which is left unchanged. The
    /// watchlist is kept too, unless a new one is given.
    void debug(Sandbox sandbox, std::optional<Watchlist> watchlist = {});
    /// Makes the sandbox game the scenario, as one step that can be undone, and goes to Design.
    void editFromHere();
    bool running() const;
    /// Stops a game that is running, so that the state holds still.
    void pause();

    /// Applies all of the edits or none, and tells the user what they removed or why they were
    /// refused. In Design they form one undo step.
    Result<> apply(const QString& label, const Edits& edits);
    void tell(Notice kind, const QString& text) { emit noticed(kind, text); }

    /// The result that an open dialog would have if accepted. The map previews it.
    const std::optional<Edited>& proposal() const { return proposal_; }
    void propose(std::optional<Edited> proposal);

    /// The selected tiles, in order.
    const std::vector<Tile>& selection() const { return selection_; }
    void selectTiles(std::vector<Tile> tiles);
    /// The selected tile, if there is just one.
    Tile tile() const { return selection_.size() == 1 ? selection_.front() : Tile(); }
    void select(Tile tile) { selectTiles({tile}); }
    /// Moves the camera to the tile, if it is valid.
    void lookAt(Tile tile);
    /// Selects the tile and takes the camera there.
    void jumpTo(Tile tile);

    /// The selected player, who is never the barbarians. None only if there are no players.
    PlayerId player() const { return player_; }
    void selectPlayer(PlayerId player);

    /// The tech whose diffusion is shown: the one picked, or else the one the player is
    /// researching.
    TechId tech() const;
    void selectTech(TechId tech);

    const Watchlist& watchlist() const { return watchlist_; }
    void setWatchlist(Watchlist watchlist);

    /// In Design, the player whose view of the map is shown; none shows everything.
    PlayerId viewer() const { return mode_ == Mode::design ? viewer_ : PlayerId(); }
    void setViewer(PlayerId player);

    const Lens& lens() const { return lens_; }
    void setLens(const Lens& lens);
    /// The view of the lens's player. Call it only in Sandbox.
    PlayerView lensView() const;
    /// The atlas layer that colours the map in Design and Sandbox while no influence layer is
    /// shown.
    std::optional<AtlasLayer> atlas() const { return atlas_; }
    void setAtlas(std::optional<AtlasLayer> layer);
    /// The state as the map shows it: under fog, only what the lens's player knows.
    const GameState& visibleState() const { return known_ ? *known_ : state(); }
    /// For each tile, as `fog_of` gives it; empty with no fog.
    const std::vector<std::uint8_t>& fog() const { return fog_; }

signals:
    /// Emitted when the state, the mode or the lens has changed.
    void changed();
    void selectionChanged();
    void proposalChanged();
    void modeChanged();
    /// Sandbox has begun or stopped playing by itself.
    void busyChanged();
    /// Emitted after `changed` when Sandbox has stepped, with that step's events.
    void stepped(const hexmarch::Events& events);
    /// Emitted when the map switches to an entirely different game.
    void gameSwapped();
    /// Emitted before `changed` when the last run has been discarded or replaced.
    void runReplaced();
    void watchlistChanged();
    void jumped(hexmarch::Tile tile);
    void noticed(hexmarch::Notice kind, const QString& text);

private:
    void startRun(Sandbox sandbox, std::optional<Watchlist> watchlist = {});
    void tellNews(const Events& fresh);
    /// Brings the selection and the lens into line with the state, then announces the change.
    void follow();

    Document document_;
    Mode mode_ = Mode::design;
    std::unique_ptr<Run> run_;
    mutable std::optional<Game> design_game_;  ///< Made when a panel first asks.
    std::optional<Edited> proposal_;
    std::vector<Tile> selection_;
    Grid selected_in_;
    PlayerId player_;
    PlayerId viewer_;
    TechId tech_;
    Watchlist watchlist_;
    Lens lens_;
    std::optional<AtlasLayer> atlas_;
    std::optional<GameState> known_;
    std::vector<std::uint8_t> fog_;
};

}  // namespace hexmarch
