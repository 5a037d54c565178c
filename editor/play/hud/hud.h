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

/// All that a person at a seat sees and works: the bars around the map, the screens in its place,
/// and the course of a turn. It takes everything of its own out of the room when it goes.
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

    void beginTurn(const QString& why);
    void sitDown();
    /// What the big button does.
    void proceed();
    void back();
    void arrange();
    void labelMainButton();

    Room room_;
    PlayController controller_;
    MapControl control_;
    std::vector<std::unique_ptr<QWidget>>
        widgets_;  ///< After the controller, so that they go first.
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
    QPushButton* main_button_ = nullptr;
    QList<QAction*> on_own_turn_;
    QAction* proceed_ = nullptr;
    QAction* undo_ = nullptr;
    PlayerId seated_;  ///< Whose view the person at the screen may see.
    Phase phase_;
    QString why_autoplay_stopped_;
};

}  // namespace hexmarch::play
