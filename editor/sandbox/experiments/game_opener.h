#pragma once

#include "core/sandbox/sandbox.h"
#include "editor/sandbox/experiments/runner.h"

namespace hexmarch {

/// Sets a game of a run up again in the background, for Sandbox.
class GameOpener : public QObject {
    Q_OBJECT

public:
    void openAtTurn(DesignPtr design, experiments::GameKey game, int turn);
    /// Plays up to the anomaly's first decision.
    void openAtAnomaly(DesignPtr design, experiments::GameKey game, experiments::Anomaly anomaly);

signals:
    void gameOpened(const hexmarch::GameState& start, int turn);
    void decisionOpened(const hexmarch::Sandbox& sandbox, hexmarch::Tile subject);
    void said(const QString& words, bool trouble);

private:
    BackgroundJob job_;
};

}  // namespace hexmarch
