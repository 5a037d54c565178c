#pragma once

#include <functional>
#include <memory>

#include "editor/play/front/shell_commands.h"
#include "editor/play/quick/overlay.h"
#include "editor/play/quick/prompts.h"

namespace hexmarch {
class Workspace;
}

namespace hexmarch::play {

class CurrentMatch;
class FrontDoor;
class GameMenu;
class Hud;
class NetworkGame;
class NetworkRoom;
class NewGame;
class ReplayPlayer;
class Seat;
class Spectator;
struct ChosenScenario;
enum class DoorPage : std::uint8_t;
enum class Hosted : bool;

/// In Play mode, floats the front door, the match or its replay over the map. In other modes it
/// leaves the map alone. Starting a match switches to Play.
class PlayPage : public QObject {
public:
    /// `may_discard` is called for permission before a turn of a replay replaces the scenario.
    /// Destroy the page before the map.
    PlayPage(Workspace& workspace, CurrentMatch& match, MapView& map,
             std::function<bool()> may_discard);
    ~PlayPage() override;

    QMenu* gameMenu() const;
    QMenu* empireMenu() const { return empire_menu_; }
    /// Call it before Play is first shown.
    void setShell(ShellCommands shell) { shell_ = std::move(shell); }

    /// Switches to Play, and to the front door's first page if there is no match.
    void goHome();
    /// Shows the help for the current game. Returns false if there is no game.
    bool showHelp();

private:
    void clear();
    void rebuild(DoorPage door_page);
    void showSeat(Seat& seat);
    void showNetworkGame(NetworkGame& game);
    void showSetup(Hosted hosted, const ChosenScenario* scenario);
    void showReplay();
    void openMenu();
    void followSettings();
    /// Gives Esc to whatever lies on top, and takes the keys from what lies under it.
    void followLayers();
    void back();
    void playSequel();
    void tell(const QString& text, bool refusal);

    Workspace& workspace_;
    CurrentMatch& match_;
    MapView& map_;
    std::function<bool()> may_discard_;
    ShellCommands shell_;
    Prompts prompts_;
    GameMenu* game_menu_;
    QMenu* empire_menu_;
    QAction* back_;
    Overlay prompt_layer_;
    // At most one of these four is set.
    std::unique_ptr<FrontDoor> door_;
    std::unique_ptr<Hud> hud_;
    std::unique_ptr<Spectator> spectator_;
    std::unique_ptr<ReplayPlayer> replay_;
    // These lie over them.
    std::unique_ptr<NetworkRoom> room_;
    std::unique_ptr<NewGame> setup_;
};

}  // namespace hexmarch::play
