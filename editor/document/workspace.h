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

/// What Sandbox lays over the map.
struct Lens {
    PlayerId player;  ///< Whose view it is; none for whoever decides next.
    std::optional<InfluenceLayer> layer;
    bool fog = false;
    bool follow = true;  ///< The camera keeps the next order in view.
    bool camps = false;  ///< Where one may appear, in place of a layer.
    bool flows = false;  ///< Who speeds up whose research.
};

/// What a tester has set up to watch for. It outlasts a restart and a visit to Design.
struct Watchlist {
    std::vector<Breakpoint> breakpoints;
    std::vector<Expectation> expectations;
    int seeds = 1;  ///< On which the expectations are tried.
    bool operator==(const Watchlist&) const = default;
};

/// What the map, the tools and the panels all look at: the game of the current mode, and what is
/// selected in it. They talk to this and never to each other.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(RulesetPtr rules);
    ~Workspace() override;

    Document& document() { return document_; }
    /// The copy that is being played in Sandbox, and else the scenario. Play has its own game.
    const GameState& state() const;
    /// The same, for asking the rules.
    const Game& game() const;

    Mode mode() const { return mode_; }
    /// Sandbox goes on where it was, unless the scenario has changed since.
    void setMode(Mode mode);
    /// Null outside Sandbox.
    Run* run() const { return mode_ == Mode::sandbox ? run_.get() : nullptr; }
    /// The same in any mode: the run that Sandbox would go on with, if there is one.
    const Run* lastRun() const { return run_.get(); }
    /// Starts Sandbox again from the scenario.
    void restart();
    /// Goes to Sandbox with another game than the scenario, which stays as it is. So does the
    /// watchlist, unless that game brings its own.
    void debug(Sandbox sandbox, std::optional<Watchlist> watchlist = {});
    /// Makes the sandbox game the scenario, as one step that can be undone, and goes to Design.
    void editFromHere();
    bool running() const;
    /// Stops a game that is running, so that the state holds still.
    void pause();

    /// Makes the edits, all or none, and tells what they removed or why they were refused.
    /// In Design they are one entry of the undo history.
    Result<> apply(const QString& label, const Edits& edits);
    void tell(Notice kind, const QString& text) { emit noticed(kind, text); }

    /// What a dialog would do if it were accepted, which the map shows meanwhile.
    const std::optional<Edited>& proposal() const { return proposal_; }
    void propose(std::optional<Edited> proposal);

    /// The selected tiles, in order.
    const std::vector<Tile>& selection() const { return selection_; }
    void selectTiles(std::vector<Tile> tiles);
    /// The selected tile, if there is just one.
    Tile tile() const { return selection_.size() == 1 ? selection_.front() : Tile(); }
    void select(Tile tile) { selectTiles({tile}); }
    /// Takes the camera to the tile, if it is one.
    void lookAt(Tile tile);
    /// Selects the tile and takes the camera there.
    void jumpTo(Tile tile);

    /// The selected player, who is never the barbarians. None only if there are no players.
    PlayerId player() const { return player_; }
    void selectPlayer(PlayerId player);

    /// The tech whose diffusion is shown: the one picked, or else what the player studies.
    TechId tech() const;
    void selectTech(TechId tech);

    const Watchlist& watchlist() const { return watchlist_; }
    void setWatchlist(Watchlist watchlist);

    /// In Design, the player as whom the map is seen; none to see everything.
    PlayerId viewer() const { return mode_ == Mode::design ? viewer_ : PlayerId(); }
    void setViewer(PlayerId player);

    const Lens& lens() const { return lens_; }
    void setLens(const Lens& lens);
    /// Only in Sandbox.
    PlayerView lensView() const;
    /// What colours the map in either mode while no influence layer does.
    std::optional<AtlasLayer> atlas() const { return atlas_; }
    void setAtlas(std::optional<AtlasLayer> layer);
    /// The state as the map shows it: under fog, only what the lens's player knows.
    const GameState& visibleState() const { return known_ ? *known_ : state(); }
    /// For each tile, as `fog_of` gives it; empty with no fog.
    const std::vector<std::uint8_t>& fog() const { return fog_; }

signals:
    /// The state, the mode or the lens.
    void changed();
    void selectionChanged();
    void proposalChanged();
    void modeChanged();
    /// Sandbox has begun or stopped playing by itself.
    void busyChanged();
    /// After `changed`: Sandbox has stepped, and this is what happened.
    void stepped(const hexmarch::Events& events);
    /// The map shows another game altogether.
    void gameSwapped();
    /// Before `changed`: the last run has been dropped, or another has taken its place.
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
