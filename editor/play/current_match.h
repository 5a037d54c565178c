#pragma once

#include <atomic>
#include <memory>

#include <QObject>

#include "editor/document/document.h"
#include "editor/kit/background_job.h"

class QWidget;

namespace hexmarch {
class Match;
}

namespace hexmarch::play {

class GameSaves;
class LocalSeat;

/// The match that is being played, and its autosaves. It lasts while the window is in another mode.
class CurrentMatch : public QObject {
    Q_OBJECT

public:
    /// `window` is the parent of the question that `putAway` may ask.
    CurrentMatch(const Document& document, QWidget& window);
    ~CurrentMatch() override;

    /// Null while there is no match.
    LocalSeat* seat() const { return seat_.get(); }
    const QString& title() const { return title_; }
    /// True while the AI is moving.
    bool busy() const;
    /// Empty while there is no match.
    QString quickSavePath() const;

    /// Starts a copy of the open scenario, in which `player` is the only human. If no player is
    /// given, the scenario's own human seats are used.
    Result<> playScenario(PlayerId player = {});
    /// A saved game resumes where it was; any other file starts from the beginning.
    Result<> playFile(const QString& path);
    /// Puts the last match away and takes up this one. `source` is the file that it was loaded
    /// from, if any.
    void start(Match match, const QString& source = {});
    /// Puts the match away and closes it.
    void leave();
    /// Autosaves the match so that it can be resumed. Returns false if that failed and the player
    /// chose to keep the game open.
    [[nodiscard]] bool putAway();

signals:
    /// Emitted before the seat is replaced or deleted, so that its users can let go of it.
    void closing();
    void started();
    void left();
    void autosaveFailed(const hexmarch::Error& error);

private:
    void autosaveInBackground();

    const Document& document_;
    QWidget& window_;
    QString title_;
    std::atomic<bool> unsaved_ = false;
    std::unique_ptr<GameSaves> saves_;
    BackgroundJob autosaver_;  ///< Declared after the members it uses, so that it is joined first.
    std::unique_ptr<LocalSeat> seat_;
};

}  // namespace hexmarch::play
