#pragma once

#include "core/host/spectating.h"
#include "editor/play/network/network_game.h"
#include "editor/play/quick/overlay.h"
#include "editor/play/quick/prompts.h"

namespace hexmarch::play {

/// Draws the whole of a hosted game on the map, and steps through the AI's turns. `SpectatorView`
/// shows it.
class Spectator : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Play's page makes it.")
    Q_PROPERTY(QString caption MEMBER caption_ NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing buttons READ buttons NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing decisions READ decisions NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing options READ options NOTIFY changed)

public:
    Spectator(NetworkGame& game, Prompts& prompts, MapView& map);

    Listing buttons();
    Listing decisions();
    /// What the AI weighed in the decision in hand.
    Listing options() const;

signals:
    void changed();

private:
    void goLive();
    void chooseSide();
    void showTurn(const QString& name, hosting::WatchedTurn turn);
    void showDecision(std::size_t index);

    NetworkGame& game_;
    Prompts& prompts_;
    MapView& map_;
    QString caption_;
    std::optional<hosting::WatchedTurn> turn_;  ///< Without one, the map follows the game.
    std::size_t decision_ = 0;
    Overlay view_;
};

}  // namespace hexmarch::play
