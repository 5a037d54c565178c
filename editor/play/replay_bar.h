#pragma once

#include <QFrame>
#include <QTimer>

#include "editor/play/replay_source.h"
#include "editor/workspace/mode.h"

class QLabel;
class QSlider;
class QToolButton;

namespace hexmarch {
class MapView;
}

namespace hexmarch::play {

/// Shows any turn of a finished game on the map, without fog.
class ReplayBar : public QFrame {
public:
    using Opener = std::function<void(const GameState&, Mode)>;

    ReplayBar(std::unique_ptr<ReplaySource> source, MapView& map, const Opener& open,
              std::function<void()> close);

    /// Stops playing and seeking, so that it draws nothing more on the map.
    void stop();

private:
    void seek(int turn);
    void arrive(int turn, const Result<GameState>& state);
    void setRunning(bool running);

    MapView& map_;
    std::unique_ptr<ReplaySource> source_;  ///< Null once it has stopped.
    std::optional<GameState> shown_;
    QToolButton* run_;
    QSlider* slider_;
    QLabel* caption_;
    QList<QWidget*> openers_;
    bool running_ = false;
    QTimer pace_;
};

}  // namespace hexmarch::play
