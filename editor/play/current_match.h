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
class NetworkGame;

/// Whether the person has just read the title page.
enum class Briefed : bool { no, yes };

/// The match that is being played, here with its autosaves or at a host. It lasts while the window
/// is in another mode.
class CurrentMatch : public QObject {
    Q_OBJECT

public:
    /// `window` is the parent of the question that `putAway` may ask.
    CurrentMatch(const Document& document, QWidget& window);
    ~CurrentMatch() override;

    /// At most one of these is not null.
    LocalSeat* seat() const { return seat_.get(); }
    NetworkGame* network() const { return network_.get(); }
    bool isOpen() const { return seat_ || network_; }
    QString title() const;
    /// True while the AI is moving.
    bool busy() const;
    /// Empty while there is no match.
    QString quickSavePath() const;

    /// Starts a copy of the open scenario, in which `player` is the only human. If no player is
    /// given, the scenario's own human seats are used, as far as they are playable.
    Result<> playScenario(PlayerId player = {}, Briefed briefed = Briefed::no);
    /// The same for a scenario that is not the open one.
    Result<> playSample(const GameState& scenario, PlayerId player, Briefed briefed);
    /// Goes on from the match that has been won to the next scenario. A failure changes nothing.
    Result<> playSequel();
    /// A saved game resumes where it was; any other file starts from the beginning.
    Result<> playFile(const QString& path);
    /// Puts the last match away and takes up this one. `source` is the file that it was loaded
    /// from, if any.
    void start(Match match, const QString& source = {}, Briefed briefed = Briefed::no);
    /// As `start`, for a match that may have been made from the open scenario.
    void startFromDocument(Match match, Briefed briefed = Briefed::no);
    /// Takes up a network game. The last match must have been left.
    void start(std::unique_ptr<NetworkGame> game);
    /// Puts the match away and closes it. Returns false if the player chose to keep it open.
    bool leave();
    /// Autosaves the match so that it can be resumed. Returns false if that failed and the player
    /// chose to keep the game open, as may one who hosts it for others.
    [[nodiscard]] bool putAway();

signals:
    /// Emitted before the seat is replaced or deleted, so that its users can let go of it.
    void closing();
    void started();
    void left();
    void retitled();
    void autosaveFailed(const hexmarch::Error& error);

private:
    void autosaveInBackground();
    bool mayStopHosting();

    const Document& document_;
    QWidget& window_;
    QString title_;
    std::atomic<bool> unsaved_ = false;
    std::unique_ptr<GameSaves> saves_;
    BackgroundJob autosaver_;  ///< Declared after the members it uses, so that it is joined first.
    std::unique_ptr<LocalSeat> seat_;
    std::unique_ptr<NetworkGame> network_;
};

}  // namespace hexmarch::play
