#pragma once

#include <QTimer>

#include "editor/play/network/network_game.h"
#include "editor/play/quick/overlay.h"
#include "editor/play/quick/prompts.h"

namespace hexmarch::play {

/// Who has which side, and the chat. Until the game starts `NetworkView` fills the window with it,
/// and then it is a line over the map that opens.
class NetworkRoom : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Play's page makes it.")
    Q_PROPERTY(bool waiting READ waiting CONSTANT)
    Q_PROPERTY(bool open MEMBER open_ NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString words READ words NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Face status READ status NOTIFY ticked)
    Q_PROPERTY(hexmarch::play::Listing sides READ sides NOTIFY changed)
    Q_PROPERTY(QString chat READ chat NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Field line READ line NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Face sendButton READ sendButton CONSTANT)
    Q_PROPERTY(QString complaint MEMBER complaint_ NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing buttons READ buttons NOTIFY changed)

public:
    NetworkRoom(NetworkGame& game, Prompts& prompts, MapView& map, Callback leave);

    bool waiting() const { return waiting_; }
    /// Whether the list of players lies over a game in progress.
    bool coversGame() const { return open_ && !waiting_; }
    void toggle();
    QString title() const { return game_.title(); }
    QString words() const;
    /// Whose turn it is, with the last line of the chat.
    Face status();
    Listing sides();
    QString chat() const;
    /// Absent for a spectator.
    Field line();
    Face sendButton();
    Listing buttons();

signals:
    void changed();
    void ticked();

private:
    enum class As : bool { guest, owner };
    Face requestButton(const QString& name, const QString& title, As as, Value request);
    QString chatText(const hosting::ChatLine& line) const;
    QString stateOf(const hosting::LobbySide& side) const;
    Face sideFace(const hosting::LobbySide& side);
    void addInvite(Face& face, const hosting::IssuedInvite& issued);
    void addSpectators(Faces& faces);

    NetworkGame& game_;
    Prompts& prompts_;
    Callback leave_;
    bool waiting_;
    bool open_;
    QString typed_;
    QString complaint_;
    QTimer clock_;
    Overlay view_;
};

}  // namespace hexmarch::play
