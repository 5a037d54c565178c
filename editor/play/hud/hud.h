#pragma once

#include <map>

#include "editor/play/client/hotkeys.h"
#include "editor/play/hud/map_control.h"
#include "editor/play/quick/overlay.h"

class QAction;
class QMenu;

namespace hexmarch::play {

/// The whole interface of a player at a seat: what floats over the map, the screens that cover it,
/// their keys, and the flow of a turn. `HudView` shows it.
class Hud : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Play's page makes it.")
    Q_PROPERTY(hexmarch::play::Face cover READ cover NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Face coverButton READ coverButton NOTIFY changed)
    Q_PROPERTY(QString screen READ screenComponent NOTIFY changed)
    Q_PROPERTY(QString screenTitle READ screenTitle NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing screenButtons READ screenButtons NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Face closeButton READ closeButton CONSTANT)
    Q_PROPERTY(hexmarch::play::Face menuButton READ menuButton CONSTANT)
    Q_PROPERTY(hexmarch::play::Face mainButton READ mainButton NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing turnButtons READ turnButtons NOTIFY changed)
    Q_PROPERTY(bool cityOpen READ cityOpen NOTIFY changed)
    Q_PROPERTY(int cityPanelWidth READ cityPanelWidth CONSTANT)
    Q_PROPERTY(QPoint pointedPlace READ pointedPlace NOTIFY pointed)

public:
    /// Its commands are in `menu` for as long as it lives. `open_menu` is for the menu button.
    Hud(Seat& seat, MapView& map, Prompts& prompts, QMenu& menu, Callback open_menu);
    ~Hud() override;

    PlayController& controller() { return controller_; }
    /// While something lies over it, its keys do nothing.
    void setSuspended(bool suspended);
    /// Takes up changed keys and colours.
    void followSettings();

    /// Between two people at one screen; absent otherwise.
    Face cover() const;
    Face coverButton();
    /// Empty on the map.
    QString screenComponent() const;
    QString screenTitle() const;
    Listing screenButtons() const;
    Face closeButton();
    Face menuButton() const;
    Face mainButton();
    Listing turnButtons() const;
    bool cityOpen() const { return controller_.city() != nullptr; }
    static int cityPanelWidth() { return city_panel_width; }
    QPoint pointedPlace() const { return map_.positionOf(controller_.pointedTile()); }

signals:
    void changed();
    void pointed();

private:
    void addCommand(Hotkey hotkey, Callback callback, bool in_menu = true);
    void addCommands();
    void enableCommands();
    void commandUnit(Hotkey hotkey);

    /// Whether the view is that of another player than the one at the screen.
    bool isCovered() const { return seated_ != controller_.view().me().key; }
    void beginTurn(const QString& why);
    /// Opens the briefing for a seat that is in its first turn, and has not seen it.
    void briefOnce();
    void sitDown();
    /// The action of the main button: goes to the next pending decision, or else ends the turn.
    void proceed();
    void back();
    /// Returns false if there is none to put away.
    bool dismissMoment();

    MapView& map_;
    QMenu& menu_;
    Callback open_menu_;
    Autoplay autoplay_{.turns = 20, .alarms = {Alarm::war, Alarm::city_lost, Alarm::unrest}};
    PlayController controller_;
    MapControl control_;
    std::map<Hotkey, QAction*> commands_;
    /// The key of the player whose view the person at the screen may see. In a shared match it is
    /// empty until somebody sits down.
    std::string seated_;
    Phase phase_;
    QString why_autoplay_stopped_;
    bool suspended_ = false;
    Overlay view_;  ///< Declared last, so that it goes before all that it shows.
};

}  // namespace hexmarch::play
