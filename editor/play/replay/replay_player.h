#pragma once

#include <map>

#include <QTimer>

#include "editor/play/quick/face.h"
#include "editor/play/quick/overlay.h"
#include "editor/play/replay/replay_source.h"
#include "editor/workspace/mode.h"

namespace hexmarch::play {

/// Shows any turn of a finished game on the map, without fog. `ReplayView` shows its controls.
class ReplayPlayer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Play's page makes it.")
    Q_PROPERTY(int firstTurn READ firstTurn CONSTANT)
    Q_PROPERTY(int lastTurn READ lastTurn CONSTANT)
    Q_PROPERTY(int turn MEMBER wanted_ NOTIFY changed)
    Q_PROPERTY(QString date MEMBER date_ NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing captions READ captions NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing transport READ transport NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing exits READ exits NOTIFY changed)

public:
    using Opener = std::function<void(const GameState&, Mode)>;

    ReplayPlayer(std::unique_ptr<ReplaySource> source, MapView& map, Opener open, Callback close);

    int firstTurn() const { return source_->firstTurn(); }
    int lastTurn() const { return source_->lastTurn(); }
    /// The last few great events up to the turn that is shown.
    Listing captions() const;
    /// Play or pause, and the speeds.
    Listing transport();
    Listing exits() const;
    /// Pauses there.
    Q_INVOKABLE void jumpTo(int turn);

signals:
    void changed();

private:
    void seek(int turn);
    void arrive(int turn, const Result<GameState>& state);
    void setRunning(bool running);

    std::unique_ptr<ReplaySource> source_;
    MapView& map_;
    Opener open_;
    Callback close_;
    int wanted_ = 0;
    std::optional<std::pair<int, GameState>> last_;  ///< The turn that arrived last.
    std::map<int, QStringList> captions_;            ///< By the turn at whose start they show.
    QString date_;
    bool running_ = true;
    int turns_a_second_ = 4;
    QTimer pace_;
    Overlay view_;
};

}  // namespace hexmarch::play
