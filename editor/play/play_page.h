#pragma once

#include <functional>
#include <memory>
#include <vector>

#include <QObject>

class QMenu;
class QWidget;

namespace hexmarch {
class MapFrame;
class Workspace;
}  // namespace hexmarch

namespace hexmarch::play {

class CurrentMatch;
class GameMenu;
class Hud;
class NetworkGame;
class ReplayBar;
class Seat;

/// In Play mode, fills the frame around the map with the lobby, the match or its replay. In other
/// modes it leaves the frame empty. Starting a match switches to Play.
class PlayPage : public QObject {
public:
    /// `may_discard` is called for permission before a turn of a replay replaces the scenario.
    /// Destroy the page before the frame.
    PlayPage(Workspace& workspace, CurrentMatch& match, MapFrame& frame,
             std::function<bool()> may_discard);
    ~PlayPage() override;

    QMenu* gameMenu() const;
    QMenu* empireMenu() const { return empire_menu_; }
    /// For the window's toolbar.
    QWidget* toolbar() const { return toolbar_; }

    /// Shows the help for the current game. Returns false if there is no game.
    bool showHelp();

private:
    void clear();
    void rebuild();
    void showSeat(Seat& seat);
    void showNetworkGame(NetworkGame& game);
    /// Fills the frame with `page` in place of the map.
    void cover(QWidget* page);
    void showReplay();
    void playSequel();
    void tell(const QString& text, bool refusal);

    Workspace& workspace_;
    CurrentMatch& match_;
    MapFrame& frame_;
    std::function<bool()> may_discard_;
    GameMenu* game_menu_;
    QMenu* empire_menu_;
    QWidget* toolbar_;
    // At most one of these three is set.
    QWidget* lobby_ = nullptr;
    std::unique_ptr<Hud> hud_;
    ReplayBar* replay_ = nullptr;
    /// They refer to the network game, so they go before it does.
    std::vector<std::unique_ptr<QWidget>> network_parts_;
};

}  // namespace hexmarch::play
