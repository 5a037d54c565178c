#pragma once

#include <QDeadlineTimer>

#include "core/host/messages.h"
#include "editor/play/network/known_games.h"
#include "editor/play/network/remote_seat.h"

namespace hexmarch::play {

class RunningHost;

/// The window's part in a hosted game: as a player or a spectator, and perhaps as its host too.
class NetworkGame : public QObject {
    Q_OBJECT

public:
    /// What there is to show.
    enum class Stage : std::uint8_t { connecting, lobby, playing, watching };

    /// Begins to host `start`, with this window in the first seat. `timer` is in seconds, or 0.
    static Result<std::unique_ptr<NetworkGame>> host(const GameState& start,
                                                     const HostChoices& choices, int timer);
    /// Joins the game, after starting its host if that is this window.
    static Result<std::unique_ptr<NetworkGame>> resume(KnownGame known);
    NetworkGame(KnownGame known, std::unique_ptr<RunningHost> host);
    ~NetworkGame() override;

    Stage stage() const;
    HostLink& link() { return link_; }
    const HostLink& link() const { return link_; }
    QString title() const;
    const hosting::Lobby& lobby() const { return lobby_; }
    const std::vector<hosting::ChatLine>& chat() const { return chat_; }
    bool isSpectator() const { return role_ == hosting::GuestRole::spectator; }
    /// The side of this window, and the one whose turn it is. Null if there is none.
    const hosting::LobbySide* ownSide() const { return side(player_); }
    const hosting::LobbySide* mover() const { return side(to_move_); }
    const hosting::LobbySide* side(const std::string& player) const;
    bool isOver() const { return over_; }
    /// When the present turn runs out.
    const QDeadlineTimer& deadline() const { return deadline_; }

    /// For `Stage::playing`, and for `Stage::watching`.
    RemoteSeat& seat() { return seat_; }
    const std::shared_ptr<const GameState>& board() const { return board_; }

    /// A refusal is signalled as `refused`. Otherwise `answered` gets the reply.
    void ask(Value request, HostLink::Reader answered = {});

    bool isHosting() const { return owner_.has_value(); }
    const hosting::IssuedInvites& invites() const { return invites_; }
    /// Asks as the owner of this window's host.
    void askAsOwner(Value request);

signals:
    void stageChanged();
    /// The connection, the lobby, the invites or the turn has changed.
    void changed();
    void chatChanged();
    void boardChanged();
    void refused(const QString& why);

private:
    void readJoin(const Cursor& reply);
    void readPush(const Cursor& push);
    void readLobby(const Cursor& message);
    void readStatus(const Cursor& message);
    void remember();
    void announce();

    KnownGame known_;
    std::unique_ptr<RunningHost> host_;
    HostLink link_;
    std::optional<HostLink> owner_;
    RemoteSeat seat_{link_};
    std::shared_ptr<const GameState> board_;
    std::optional<hosting::GuestRole> role_;
    hosting::Lobby lobby_;
    hosting::IssuedInvites invites_;
    std::vector<hosting::ChatLine> chat_;
    std::string player_;
    std::string to_move_;
    bool over_ = false;
    QDeadlineTimer deadline_{QDeadlineTimer::Forever};
    Stage announced_ = Stage::connecting;
};

/// "Ada (Rome)", or "Rome" if its player has given no name.
QString captionOf(const hosting::LobbySide& side);

}  // namespace hexmarch::play
