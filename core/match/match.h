#pragma once

#include <filesystem>
#include <map>

#include "core/match/briefing.h"
#include "core/session/history/history.h"

namespace hexmarch {

struct MatchOptions {
    bool free_undo = false;             ///< Allow undo past a dice roll or a discovery.
    std::optional<int> played_on_from;  ///< The turn of a victory that did not end the match.
    bool operator==(const MatchOptions&) const = default;
};
HEXMARCH_FIELDS(MatchOptions, free_undo, played_on_from)
HEXMARCH_FIELD(MatchOptions::played_on_from, .max = max_turn);

/// What a saved match holds besides its state.
struct MatchHistory {
    MatchOptions options;
    Record record;
    std::map<PlayerId, Events> news;  ///< By human seat, oldest first.
    bool retired = false;
};

/// A game that people play. Each human seat gives orders in its own turn and hears only what it
/// may know; `advance` plays the others. All of it goes into a record.
class Match {
public:
    /// Starts a match with the human seats of `start`. If it has none, the first living seat
    /// becomes human.
    static Result<Match> begin(GameState start, MatchOptions options = {});
    /// A saved match goes on where it was. Any other scenario begins a new one.
    static Result<Match> open(const std::filesystem::path& path, const RulesetPtr& rules);
    /// A scenario of the present state, with the history under the key "match".
    Result<> save(const std::filesystem::path& path) const;

    const Game& game() const { return game_; }
    const Record& record() const { return history_.record; }
    /// The human seat whose turn it is, or was last.
    PlayerId seat() const { return seat_; }
    Set<PlayerId> human_seats() const;
    bool waits_for_seat() const;
    /// Won, given up, or lost by every human seat.
    bool is_over() const;

    const Events& news() const { return history_.news.at(seat_); }
    /// The part of `news` that has arrived since the seat last ended a turn.
    std::span<const Event> fresh_news() const { return std::span(news()).subspan(read_.at(seat_)); }
    /// What the seat has seen others do since it last asked.
    std::vector<WatchedMove> take_watched_moves();
    Chronicle chronicle() const;

    /// Gives an order, and returns the moves and attacks that the seat saw. A direct order removes
    /// a unit's role; a unit that is given a role starts work at once.
    Result<Events> give(const Order& order);
    /// Succeeds if undo is possible; otherwise the error says why not.
    Result<> can_undo() const;
    void undo();
    /// Moves the automated units, then ends the turn.
    void end_turn();
    /// The AI plays out the seat's turn.
    void autoplay_turn();
    /// After autoplay: of the seat's units, only workers and explorers keep their roles.
    void release_roles();
    /// Plays on until a human seat is to move. A stop, or a victory, ends that early.
    void advance(const std::stop_token& stop = {});
    /// Whether only a victory has ended the match, so that a person could go on with it.
    bool can_play_on() const;
    /// Continues after a victory, which still stands, until the match is given up or lost. Call
    /// `advance` next.
    void play_on();
    void retire() { history_.retired = true; }

private:
    struct Mark {
        GameState state;
        std::size_t steps = 0;
        std::map<PlayerId, std::size_t> news;
        std::map<PlayerId, std::size_t> watched_moves;
    };

    Match(GameState state, MatchHistory history);

    /// Whether there is a victory that the scenario did not already begin with.
    bool is_won() const;
    bool is_given_up_or_lost() const;
    /// Takes and records a step, and tells each human seat what it may know. Returns all the
    /// events.
    Events take(TimelineStep step);
    void tell(PlayerId human, const Events& events, const std::vector<std::uint16_t>& saw);
    /// Adds the spoils of a kill to its notice, searching the notices from index `told` on.
    void note_spoils(const Player& before, std::size_t told);
    Events act(const Decision& decision);
    Events run_automated();
    void run_ai();
    void file_news();
    void open_turn();
    void close_turn();

    Game game_;
    MatchHistory history_;
    PlayerId seat_;
    std::map<PlayerId, std::vector<WatchedMove>> watched_moves_;
    std::map<PlayerId, std::size_t> read_;
    std::vector<Mark> marks_;
    std::string barrier_;  ///< The reason why `marks_` was cleared this turn, if it was.
};

}  // namespace hexmarch
