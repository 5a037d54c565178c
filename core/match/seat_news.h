#pragma once

#include "core/match/briefing.h"
#include "core/session/step.h"
#include "core/view/witness.h"

namespace hexmarch {

/// Who sits in a match's seats. Programs do without what only people need, and play faster: the
/// history, undo, news that is kept, moves to watch, and orders that take a unit's role away.
enum class Clients : bool { people, programs };

/// All that one seat has been told. It is kept in the game's ids, and handed out in the seat's.
class SeatNews {
public:
    /// What must be noted before a step, to tell afterwards what the seat learnt from it.
    struct BeforeStep {
        Witness witness;
        std::vector<Proposal> offers;    ///< The seat's, to the player who takes the step.
        std::vector<Proposal> received;  ///< Those that wait for the seat's own answer.
        std::vector<std::pair<UnitId, Tile>> journeys;  ///< If its turn is about to begin.
        std::vector<UnitId> watchful;                   ///< The same.
        std::vector<UnitId> resting;                    ///< If its turn is about to end.
    };
    /// A point to which an undo can return.
    struct Mark {
        SeatIds ids;
        std::size_t items = 0;
        std::size_t watched_moves = 0;
        std::size_t undelivered = 0;
    };

    /// `saved` is the news of a match that was saved, of which the last `unread` are fresh. If that
    /// is not known, those of this turn and the last are.
    SeatNews(const Game& game, PlayerId seat, Clients clients, std::vector<NewsItem> saved,
             std::optional<std::size_t> unread);

    SeatIds& ids() { return ids_; }
    const SeatIds& ids() const { return ids_; }
    const std::vector<NewsItem>& items() const { return items_; }
    /// How many of the items have come since `mark_read`.
    std::size_t fresh() const { return items_.size() - read_; }

    BeforeStep before(const Game& game, const TimelineStep& step) const;
    /// `reasons` are the AI's, if the step answers an offer.
    void after(const Game& game, const BeforeStep& before, const Events& events,
               const std::vector<std::string>& reasons);
    /// Tells the seat if a unit that was heading for `goal` has stopped doing so.
    void note_halt(const Game& game, UnitId id, Tile goal);
    /// These two tell the seat that a unit asks for orders again, and why.
    void note_out_of_work(const Game& game, const Unit& unit);
    /// With no `damage`, it has only seen an enemy.
    void note_alarmed(const Game& game, const Unit& unit, int damage);
    void mark_read() { read_ = items_.size(); }
    /// Drops the items that are old by `turn`, read or not.
    void forget_old(int turn);

    /// Whether to keep the moves that it sees. Nobody looks at those of a seat that the AI plays.
    void set_watching(bool watching) { watching_ = watching; }
    bool is_watching() const { return watching_; }

    bool has_undelivered() const { return !undelivered_.empty(); }
    void drop_undelivered() {
        undelivered_.clear();
        watched_moves_.clear();
    }
    /// Each of these is handed out once.
    std::vector<NewsItem> take_undelivered() {
        return ids_.to_seat(std::exchange(undelivered_, {}));
    }
    std::vector<WatchedMove> take_watched_moves() { return std::exchange(watched_moves_, {}); }

    Mark mark() const { return {ids_, items_.size(), watched_moves_.size(), undelivered_.size()}; }
    void return_to(Mark mark);

private:
    void add(const Game& game, NewsItem item);
    void note_units(const Game& game, const BeforeStep& before);
    void note_unit(const Game& game, const Unit& unit, EventKind kind, EventDetail detail,
                   int amount = 0);
    void watch(const Game& game, const Events& perceived);

    Clients clients_;
    bool watching_ = clients_ == Clients::people;
    SeatIds ids_;
    std::vector<NewsItem> items_;
    std::size_t read_ = 0;
    std::vector<NewsItem> undelivered_;
    std::vector<WatchedMove> watched_moves_;
};

}  // namespace hexmarch
