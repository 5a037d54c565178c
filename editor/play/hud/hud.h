#pragma once

#include <map>

#include "editor/play/hud/map_control.h"

class QAction;
class QBoxLayout;
class QGridLayout;
class QLabel;
class QMenu;
class QPushButton;
class QStackedWidget;

namespace hexmarch::play {

/// Where in the window Play may put things. The map is in the grid's `map_row`, first column.
struct Room {
    static constexpr int map_row = 2;
    static constexpr int rows = 5;
    static constexpr int side_width = 340;

    QGridLayout& grid;
    MapView& map;
    QBoxLayout& toolbar;
    QMenu& menu;
};

/// The whole interface of a player at a seat: the bars around the map, the screens that replace it,
/// and the flow of a turn. Its destructor removes all its widgets from the `Room`.
class Hud : public QObject {
public:
    Hud(Seat& seat, const Room& room);
    ~Hud() override;

    PlayController& controller() { return controller_; }

private:
    void place(QWidget* widget, int row, int column, int rows, int columns);
    QWidget* makeSide();
    QWidget* makeScreens();
    QWidget* makeCover();
    QAction* addCommand(const QString& name, const QString& icon_name, const QString& text,
                        const QList<QKeySequence>& keys, std::function<void()> callback);
    void addScreenCommands();
    void addTurnCommands();
    void addWatchMenu();

    /// Whether the view is that of another player than the one at the screen.
    bool isCovered() const { return seated_ != controller_.view().me().key; }
    void beginTurn(const QString& why);
    /// Opens the briefing for a seat that is in its first turn, and has not seen it.
    void briefOnce();
    void sitDown();
    /// The action of the main button: goes to the next pending decision, or else ends the turn.
    void proceed();
    void back();
    void arrange();
    void labelMainButton();

    Room room_;
    PlayController controller_;
    MapControl control_;
    /// Declared after the controller, so that they are destroyed first.
    std::vector<std::unique_ptr<QWidget>> widgets_;
    std::vector<QWidget*> around_map_;
    std::map<Screen, QWidget*> screens_;
    std::map<Screen, QAction*> screen_actions_;
    QWidget* top_bar_ = nullptr;
    QWidget* screen_frame_ = nullptr;
    QWidget* cover_ = nullptr;
    QWidget* end_now_button_ = nullptr;
    QLabel* screen_title_ = nullptr;
    QLabel* cover_title_ = nullptr;
    QStackedWidget* screen_stack_ = nullptr;
    QStackedWidget* side_stack_ = nullptr;
    QPushButton* cover_button_ = nullptr;
    QPushButton* main_button_ = nullptr;
    QList<QAction*> on_own_turn_;
    QAction* proceed_ = nullptr;
    QAction* go_home_ = nullptr;
    QAction* undo_ = nullptr;
    /// The key of the player whose view the person at the screen may see. In a shared match it is
    /// empty until somebody sits down.
    std::string seated_;
    Phase phase_;
    QString why_autoplay_stopped_;
};

}  // namespace hexmarch::play
