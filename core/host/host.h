#pragma once

// A host without its sockets: messages in, messages out. docs/network.md has the protocol.

#include <functional>

#include "core/host/allowance.h"
#include "core/host/durable_game.h"
#include "core/host/guest_list.h"
#include "core/host/invite.h"
#include "core/host/secrets.h"
#include "core/match/protocol/queries.h"

namespace hexmarch::hosting {

using ConnectionId = Id<struct ConnectionTag, std::int64_t>;

struct HostSettings {
    /// Gives the game to begin. It is not called if the folder has one.
    std::function<Result<GameState>()> start;
    bool lobby = false;        ///< A new game waits for its players.
    std::optional<int> timer;  ///< Seconds for a turn, or 0. Without it, what the folder had.
    int spectators = 0;        ///< There are at least so many invites for them.
    /// Replaces that of a new game, so that its file does not tell the dice.
    std::int64_t seed = secret_seed();
    std::function<Clock::time_point()> clock = Clock::now;
    /// Takes a line about what has happened. None holds a token or a fact of the game.
    std::function<void(const std::string&)> log = [](const std::string&) {};
};

struct Outgoing {
    ConnectionId to;
    std::string text;
    bool last = false;  ///< The connection is closed after it. The host has forgotten it.
};

/// The requests besides the protocol's queries.
HEXMARCH_ENUM(Request, join, order, end_turn, events, undo, prepare, hand_over, take_back, resign,
              chat, lobby, pick, ready, decisions, replay, start, invites, revoke, invite_spectator,
              hash, save, reset, standings, sound_out)

class Host {
public:
    static Result<std::unique_ptr<Host>> open(StateFolder folder, HostSettings settings);
    Host(StateFolder folder, HostSettings settings, DurableGame game, GuestList guests);

    const StateFolder& folder() const { return folder_; }
    const HostedGame& game() const { return durable_.game(); }
    /// The port that the host had last; 0 for a new game.
    std::uint16_t last_port() const { return static_cast<std::uint16_t>(guests_.port); }
    /// Says where the host can be reached: an invite without its token, and the address from the
    /// host's own machine.
    Result<> publish_at(Invite place, Address nearby);
    std::string url() const { return place_.url(); }
    IssuedInvites invites() const;
    Invite owner_invite() const { return {nearby_, place_.fingerprint, guests_[GuestId(0)].token}; }

    /// Never fails: a bad request changes nothing, and its reply says why.
    void receive(ConnectionId from, std::string_view text);
    void disconnect(ConnectionId gone);
    bool has_joined(ConnectionId id) const { return connections_.contains(id); }
    /// When `wake` has work to do: a turn that runs out, or one that the AI plays for a person.
    std::optional<Clock::time_point> next_wake() const;
    void wake();
    std::vector<Outgoing> take_outbox() { return std::exchange(outbox_, {}); }

private:
    using Action = std::variant<protocol::Query, Request>;

    /// A client that has joined.
    struct Connection {
        GuestId guest;
        bool follows = false;  ///< It is a window, which is sent the feed.
        bool knows_defeat = false;
        std::int64_t requests = 1;
        int refusals = 0;                            ///< In a row, for being too fast.
        std::shared_ptr<const SeatPicture> picture;  ///< The last that a player's window got.
        std::shared_ptr<const GameState> board;      ///< The last that a spectator's window got.
    };
    /// What one invite may still ask of the host, over all its connections.
    struct Allowances {
        Allowance in_turn{limits::requests_in_turn};
        Allowance out_of_turn{limits::milliseconds_out_of_turn};
        Allowance chat{limits::chat_lines};
    };

    // Connections and what is pushed to them: host.cpp.
    void greet(ConnectionId from, std::string_view text);
    Value join(ConnectionId from, const Cursor& request);
    void welcome(ConnectionId id);
    Value dispatch(ConnectionId from, const Cursor& request);
    Value status(GuestId guest) const;
    void push(ConnectionId to, std::string_view kind, const Value& body);
    void dismiss(ConnectionId id, Farewell why);
    std::vector<ConnectionId> connections_of(GuestId guest) const;
    /// Logs and applies the command, and tells all whom it concerns. Returns the body of a reply.
    Value commit(Command command);
    void send_feed(ConnectionId to, const Refresh& refresh);
    void send_board(ConnectionId to);
    void announce_turn();
    void restart_timer();

    // What a player or a spectator asks: host_seats.cpp.
    Value answer_player(GuestId guest, Action action, const Cursor& request);
    Value answer_spectator(Action action, const Cursor& request);
    Value take_events(PlayerId seat, const Cursor& request);
    Value change_seat(PlayerId seat, Request action, const Cursor& request);
    Value give(Command command, const Cursor& request);
    Value replay_turn(const Cursor& request);
    Value say(GuestId guest, const Cursor& request);
    /// The seat must have a picture.
    const SeatView& view_of(PlayerId seat);
    Allowed<> may_order(PlayerId seat) const;
    /// The reply to a request whose command has been carried out already; else nothing.
    std::optional<Value> repeated(PlayerId seat, const std::string& receipt) const;

    // The lobby, and what the owner asks: host_lobby.cpp.
    Lobby lobby() const;
    Value lobby_json(GuestId reader) const;
    /// Pushes the lobby if it has changed.
    void announce_lobby();
    Value pick(GuestId guest, const Cursor& request);
    Value set_ready(GuestId guest, const Cursor& request);
    Value answer_owner(Request action, const Cursor& request);
    Value start();
    Value set_stand_in(PlayerId seat, Request action);
    Value invite_spectator();
    Value revoke(const Cursor& request);
    /// Stores a changed list. Returns the body of a reply.
    Value replace_guests(GuestList guests);
    PlayerId seat_named(const Cursor& name) const;
    Invite invite_of(GuestId guest) const;
    std::string who_is(GuestId guest) const;

    StateFolder folder_;
    HostSettings settings_;
    DurableGame durable_;
    GuestList guests_;
    Invite place_;
    Address nearby_;
    std::map<ConnectionId, Connection> connections_;
    std::map<GuestId, Allowances> allowances_;
    std::vector<Outgoing> outbox_;
    Lobby announced_;
    ConnectionId asking_;  ///< Whose request is being answered.
    std::optional<Clock::time_point> deadline_;
    Clock::time_point retry_at_;  ///< After a failure to log, `wake` waits until then.
    /// The game as the turn began.
    std::shared_ptr<const GameState> spectators_board_;
    std::optional<Replay> replay_;  ///< Made when it is first asked for, after the end.
    /// Views are large, so only the last few are kept, the latest at the back.
    std::vector<std::pair<std::weak_ptr<const SeatPicture>, std::unique_ptr<SeatView>>> views_;
};

/// The body of a reply that refuses.
Value refusal(HostRefusal code, const std::string& words);
Value not_started();
/// It leaves out the file, which is no client's business.
Value cannot_save(const Error& error);
/// Text of one line that a person typed. Throws `ReadFailure`.
std::string typed_line(const Cursor& at, std::size_t most_bytes);

}  // namespace hexmarch::hosting
