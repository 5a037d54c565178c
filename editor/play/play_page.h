#pragma once

#include <atomic>
#include <memory>

#include <QWidget>

#include "editor/document/workspace.h"
#include "editor/kit/background_job.h"

class QBoxLayout;
class QGridLayout;
class QMenu;

namespace hexmarch {
class MapView;
class Match;
}  // namespace hexmarch

namespace hexmarch::play {

class GameSaves;
class Hud;
class LocalSeat;

/// Holds the map, and in Play mode surrounds it with the lobby, the game or its replay. It keeps
/// the match while the window is in another mode. While a match is shown, `windowTitle` is its
/// name.
class PlayPage : public QWidget {
public:
    /// `may_discard` is called for permission before a turn of a replay replaces the scenario.
    PlayPage(Workspace& workspace, MapView* map, std::function<bool()> may_discard);
    ~PlayPage() override;

    QMenu* gameMenu() const { return game_menu_; }
    QMenu* empireMenu() const { return empire_menu_; }
    /// For the window's toolbar.
    QWidget* toolbar() const { return toolbar_; }
    /// Null before the first match.
    LocalSeat* seat() const { return seat_.get(); }
    /// True while the AI is moving.
    bool busy() const;

    /// Switches to Play with a copy of the open scenario, in which `player` is the only human. If
    /// no player is given, the scenario's own human seats are used.
    Result<> playScenario(PlayerId player = {});
    /// Switches to Play with the file. A saved game resumes where it was; any other file starts
    /// from the beginning.
    Result<> playFile(const QString& path);
    /// Autosaves the match so that it can be resumed. Returns false if that failed and the player
    /// chose to keep the game open.
    [[nodiscard]] bool putAway();
    /// Shows the help for the current game. Returns false if there is no game.
    bool showHelp();

private:
    void fillGameMenu();
    /// `source` is the file that it was loaded from, if any.
    void start(Match match, const QString& source = {});
    void leave();
    void quickLoad();
    void clear();
    void enterMode();
    void showLobby();
    void showReplay();
    void newGame();
    void load(const QString& path);
    void save(const QString& path);
    void saveAs();
    void retire();

    Workspace& workspace_;
    MapView& map_;
    std::function<bool()> may_discard_;
    QGridLayout* grid_;
    QMenu* game_menu_;
    QMenu* empire_menu_;
    QWidget* toolbar_;
    QList<QAction*> with_match_;
    QAction* retire_ = nullptr;
    QString title_;  ///< The title of the match.
    std::atomic<bool> unsaved_ = false;
    std::unique_ptr<GameSaves> saves_;
    BackgroundJob autosaver_;  ///< Declared after the members it uses, so that it is joined first.
    std::unique_ptr<LocalSeat> seat_;
    std::unique_ptr<Hud> hud_;
    QWidget* guest_ = nullptr;  ///< The lobby or the replay's bar.
};

}  // namespace hexmarch::play
