#pragma once

#include <stop_token>

#include "core/match/match_file.h"
#include "core/match/seat_news.h"

namespace hexmarch {

/// A game that people or programs play. A client gives the orders of a seat and gets its updates,
/// both in that seat's own ids. `advance` has the AI play the other players.
class Match {
public:
    /// Starts a match for the human players of `start`. If it has none, the first living player
    /// becomes human.
    static Result<Match> begin(GameState start, MatchOptions options = {});
    /// Starts a match for programs. The AI plays all others that are not idle, human ones too.
    static Match for_programs(GameState start, const Set<PlayerId>& seats, AtVictory at_victory);
    /// A saved match goes on where it was. Any other scenario begins a new one, in the
    /// seats that its front allows.
    static Result<Match> open(const std::filesystem::path& path, const RulesetPtr& rules);
    static Match resume(SavedMatch saved);
    /// A host keeps what it needs besides the match under `hosting`.
    Result<> save(const std::filesystem::path& path, const Value& hosting = {}) const;
    /// Notes where the scenario lay, since its sequel lies there too.
    void note_folder(const std::filesystem::path& folder);
    /// Begins the next scenario for the seats that have won this one. It is looked for beside the
    /// scenario, then beside the saved game, then among the samples.
    Result<Match> sequel(const RulesetPtr& rules) const;

    // For whoever runs the match. No client gets these.
    const Game& game() const { return game_; }
    const History& history() const { return record_.history; }
    const Set<PlayerId>& seats() const { return seats_; }
    /// The seat whose turn it is, or was last. The commands below are for this one.
    PlayerId seat() const { return seat_; }
    /// Won, given up, or lost by every seat.
    bool is_over() const;
    /// Whether it is the seat's turn, or why not.
    Allowed<> may_act(PlayerId seat) const;

    SeatNews& news(PlayerId seat) { return news_.at(seat); }
    const SeatNews& news(PlayerId seat) const { return news_.at(seat); }
    /// From now on, keeps the state in which each player's last turn under the AI began.
    void keep_ai_turns() { keeps_ai_turns_ = true; }
    const std::map<PlayerId, GameState>& ai_turns() const { return ai_turns_; }

    SeatUpdate update(PlayerId seat);
    /// What the seat has seen others do since it last asked.
    std::vector<WatchedMove> take_watched_moves(PlayerId seat);
    /// The person has seen the seat's news. Ending a turn says so too, but autoplay does not.
    void mark_news_read(PlayerId seat) { news_.at(seat).mark_read(); }
    /// A defeated seat whose last news is unread, while the match goes on without it; else none.
    PlayerId unread_defeat() const;

    /// A person's order is taken as `orders_by_hand` says, and a unit that is given a role starts
    /// work at once. An offer to a player of the AI is answered before this returns.
    Allowed<> give(const Order& order);
    Allowed<> undo();
    /// Nothing that has been done so far can be taken back, for this reason.
    void bar_undo(RefusalCode why);
    /// Leaves only the last `orders` to be taken back.
    void limit_undo(std::size_t orders);
    /// Answers the open choices as the AI would, moves the units that have a role, and ends the
    /// turn.
    void end_turn();
    /// The AI plays out the seat's turn.
    void autoplay_turn();
    /// After autoplay: of the seat's units, only workers and explorers keep their roles.
    void release_roles();
    /// Plays on until a seat is to move. A stop, or a victory, ends that early.
    void advance(const std::stop_token& stop = {});
    /// Continues after a victory, which still stands, until the match is given up or lost. Call
    /// `advance` next.
    void play_on();
    void retire() { record_.retired = true; }

private:
    struct UndoPoint {
        GameState state;
        std::size_t steps = 0;
        std::map<PlayerId, SeatNews::Mark> news;
    };

    Match(GameState state, const Set<PlayerId>& seats, Clients clients, MatchRecord record,
          SavedNews news = {});

    /// Whether there is a victory that counts. People play on in a scenario that began with one.
    bool is_won() const;
    bool is_given_up_or_lost() const;
    bool can_play_on() const { return is_over() && !is_given_up_or_lost(); }
    Set<PlayerId> winning_seats() const;
    Allowed<> can_undo() const;
    Briefing briefing(PlayerId seat);
    Chronicle chronicle(PlayerId seat);

    /// Takes and records a step, and tells each seat what it may know. Returns all the events.
    Events take(const TimelineStep& step, const std::vector<std::string>& reasons = {});
    /// Lets the AI play the open turn to its end.
    void play_out_turn();
    /// A unit that finds no work loses its role.
    Events run_automated();
    /// As a person's turn begins, the automated units that were attacked lose their roles.
    void release_attacked();
    /// Lets the AI answer the seat's offers. Returns whether there was any.
    bool take_answers();
    void give_by_hand(const Order& order);

    Game game_;
    Set<PlayerId> seats_;
    Clients clients_;
    MatchRecord record_;
    std::filesystem::path loaded_from_;  ///< The folder of the saved game, if it was one.
    PlayerId seat_;
    std::map<PlayerId, SeatNews> news_;
    std::vector<UndoPoint> undo_points_;
    /// Why there is no undo point before the first.
    RefusalCode undo_barrier_ = RefusalCode::nothing_to_undo;
    Set<PlayerId> autoplayed_;  ///< The seats whose last turn the AI played.
    bool keeps_ai_turns_ = false;
    std::map<PlayerId, GameState> ai_turns_;
};

}  // namespace hexmarch
