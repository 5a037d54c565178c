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

/// Holds the map, and in Play mode puts around it the lobby, the game or its replay. It keeps the
/// match while the window is in another mode. While it shows a match, its `windowTitle` names that.
class PlayPage : public QWidget {
public:
    /// `may_discard` is asked before a turn of a replay takes the scenario's place.
    PlayPage(Workspace& workspace, MapView* map, std::function<bool()> may_discard);
    ~PlayPage() override;

    QMenu* gameMenu() const { return game_menu_; }
    QMenu* empireMenu() const { return empire_menu_; }
    /// For the window's toolbar.
    QWidget* toolbar() const { return toolbar_; }
    /// Null before the first match.
    LocalSeat* seat() const { return seat_.get(); }
    /// While the AI is moving.
    bool busy() const;

    /// Goes to Play with a copy of the open scenario, in which `player` is the one human. With
    /// none, its own human seats play.
    Result<> playScenario(PlayerId player = {});
    /// Goes to Play with a saved game, where it was, or with the start of any other file.
    Result<> playFile(const QString& path);
    /// Autosaves the match as it stands, so that it can be taken up again. False if that failed
    /// and the person would rather keep the game open.
    [[nodiscard]] bool putAway();
    /// Shows the help of the game in hand. False if there is none.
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
    QString title_;  ///< Of the match.
    std::atomic<bool> unsaved_ = false;
    std::unique_ptr<GameSaves> saves_;
    BackgroundJob autosaver_;  ///< After what it uses, so that it is joined first.
    std::unique_ptr<LocalSeat> seat_;
    std::unique_ptr<Hud> hud_;
    QWidget* guest_ = nullptr;  ///< The lobby or the replay's bar.
};

}  // namespace hexmarch::play
