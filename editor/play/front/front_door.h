#pragma once

#include "editor/play/front/save_shelf.h"
#include "editor/play/front/scenario_shelf.h"
#include "editor/play/front/shell_commands.h"
#include "editor/play/quick/overlay.h"

namespace hexmarch::play {

enum class DoorPage : std::uint8_t { home, scenarios, saves };

/// What Play shows while there is no match. `DoorView` shows it, before a view of a sample's land.
class FrontDoor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Play's page makes it.")
    Q_PROPERTY(hexmarch::play::Listing entries READ entries NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing extras READ extras CONSTANT)
    Q_PROPERTY(hexmarch::play::Face tutorial READ tutorial CONSTANT)
    Q_PROPERTY(bool showsScenarios READ showsScenarios NOTIFY changed)
    Q_PROPERTY(bool showsSaves READ showsSaves NOTIFY changed)
    Q_PROPERTY(hexmarch::play::ScenarioShelf* scenarios READ scenarios CONSTANT)
    Q_PROPERTY(hexmarch::play::SaveShelf* saves READ saves CONSTANT)

public:
    FrontDoor(const Document& document, GameMenu& menu, Prompts& prompts, ShellCommands shell,
              MapView& map, DoorPage page);

    Listing entries();
    Listing extras() const;
    Face tutorial() const;
    bool showsScenarios() const { return page_ == DoorPage::scenarios; }
    bool showsSaves() const { return page_ == DoorPage::saves; }
    ScenarioShelf* scenarios() { return &scenarios_; }
    SaveShelf* saves() { return &saves_; }
    void turnTo(DoorPage page);

signals:
    void changed();

private:
    GameMenu& menu_;
    ShellCommands shell_;
    DoorPage page_;
    ScenarioShelf scenarios_;
    SaveShelf saves_;
    Overlay view_;
};

/// Puts a sample's bare land on the map, as a backdrop that gives no scenario away.
void showBackdrop(MapView& map);

}  // namespace hexmarch::play
