#pragma once

#include <memory>

#include "core/host/command.h"
#include "core/host/feed.h"
#include "core/match/match.h"

namespace hexmarch::hosting {

/// What is stored of a seat, besides the match's own news.
struct SeatRecord {
    std::optional<StandIn> stand_in;
    bool played_by_ai = false;  ///< Its units still have the roles that the AI gave them.
    bool resigned = false;
    std::vector<Order> prepared;        ///< In the game's ids.
    std::vector<std::string> receipts;  ///< Of its last commands, oldest first.
    /// Its events in words, for a bot: those that it has not been sent, and those that answered its
    /// last command. Each is a line of JSON, which takes a fraction of a `Value`'s memory.
    std::vector<std::string> unsent_events;
    std::vector<std::string> answer;
    /// Once it is out of the game, its last picture as a feed. It gets no other until the end.
    std::string last_picture;
    bool operator==(const SeatRecord&) const = default;
};
HEXMARCH_FIELDS(SeatRecord, stand_in, played_by_ai, resigned, prepared, receipts, unsent_events,
                answer, last_picture)

struct HostedSeat {
    SeatRecord record;
    std::shared_ptr<const SeatPicture> picture;  ///< Null until the game starts.
    int commands_in_turn = 0;                    ///< Both count since the turn last passed.
    int chat_lines_in_turn = 0;

    bool is_out() const { return !record.last_picture.empty(); }
    Value::List answer() const;
};

/// A seat has a new picture.
struct Refresh {
    PlayerId seat;
    std::shared_ptr<const SeatPicture> picture;
    Happenings happenings;
};

struct Outcome {
    std::vector<Refresh> refreshes;
    bool turn_passed = false;  ///< Another turn has begun, or the game has ended.
};

/// A match among people who are elsewhere, changed only by commands.
///
/// The seat that is to move gets a new picture after each of its orders. The others get theirs
/// when the turn passes, and only if they have seen something happen. So an order that is taken
/// back was never seen, and the timing of messages tells nothing.
class HostedGame {
public:
    /// It waits for `Act::start`.
    static Result<HostedGame> begin(GameState start);
    static Result<HostedGame> open(const std::filesystem::path& path);
    /// The file holds no undo, so save only as a turn passes.
    Result<> save(const std::filesystem::path& path) const;

    const Match& match() const { return match_; }
    const GameState& state() const { return match_.game().state(); }
    const HostedSeat& seat(PlayerId id) const { return seats_.at(id); }
    const std::vector<ChatLine>& chat() const { return chat_; }
    std::int64_t commands() const { return commands_; }
    bool has_started() const { return started_; }
    /// The seat whose turn it is. None before the start and after the end.
    PlayerId mover() const { return started_ && !match_.is_over() ? match_.seat() : PlayerId(); }
    /// Whether the AI should play the mover's turn. It waits while no person is left to play with.
    bool is_stand_in_due() const;

    /// The command must be one that its seat may give now.
    Outcome apply(const Command& command);
    void keep_ai_turns() { match_.keep_ai_turns(); }

private:
    explicit HostedGame(Match match);

    void carry_out(const Command& command, Outcome& outcome);
    void give(PlayerId id, const Order& order);
    void after_order(PlayerId id, Outcome& outcome);
    void prepare(PlayerId id, const Order& order, Outcome& outcome);
    void play_for(PlayerId id);
    void set_stand_in(PlayerId id, std::optional<StandIn> stand_in, Outcome& outcome);
    void pass_turn(Outcome& outcome);
    /// Readies the mover's turn for whoever plays it.
    void open_turn();
    bool is_playing(PlayerId id) const;
    bool is_anybody_playing() const;

    enum class Cause : bool { turn_passed, own_order };
    void refresh(PlayerId id, Cause cause, Outcome& outcome);
    SeatPicture picture_of(PlayerId id, SeatUpdate update);
    /// For a game that was just opened. It changes nothing, so the log plays as it did before.
    SeatPicture restored_picture(PlayerId id);
    Phase phase_of(PlayerId id) const;

    Match match_;
    std::map<PlayerId, HostedSeat> seats_;
    std::vector<ChatLine> chat_;
    std::int64_t commands_ = 0;
    bool started_ = false;
    /// By seat: why the AI has given it back, until its turn comes.
    std::map<PlayerId, std::string> notes_;
};

}  // namespace hexmarch::hosting
