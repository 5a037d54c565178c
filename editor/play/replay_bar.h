#pragma once

#include <QFrame>
#include <QTimer>

#include "core/session/history/history.h"
#include "editor/kit/background_job.h"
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

    ReplayBar(History history, MapView& map, const Opener& open, std::function<void()> close);

    /// Stops playing and seeking, so that it draws nothing more on the map.
    void stop();

private:
    void seek(int turn);
    void arrive(int turn, const Result<GameState>& state);
    void setRunning(bool running);
    void draw(const GameState& state);

    MapView& map_;
    Replay replay_;  ///< Only the background job may use this.
    std::optional<GameState> shown_;
    QToolButton* run_;
    QSlider* slider_;
    QLabel* caption_;
    QList<QWidget*> openers_;
    bool running_ = false;
    QTimer pace_;
    /// Declared last, so that it is joined before the members it uses are destroyed.
    BackgroundJob job_;
};

}  // namespace hexmarch::play
