#pragma once

// Finds what the AI does that is plainly foolish, by watching a game step by step.

#include <span>
#include <string>
#include <vector>

#include "core/experiments/play/anomaly_tracks.h"
#include "core/session/step.h"

namespace hexmarch::experiments {

HEXMARCH_ENUM(AnomalyKind, idle_unit, pacing, role_loop, unspent_great_person, unspent_settler,
              bankruptcy, stalled_army, empty_capital)

struct Anomaly {
    AnomalyKind kind{};
    std::string player;  ///< Its key.
    int turn = 0;        ///< `header.turn` at `step`.
    /// After this many steps from the game's start, the next is the decision that shows it.
    std::int64_t step = 0;
    int unit = 0;         ///< The unit that the decision is about; 0 if none.
    std::string subject;  ///< "Warrior 12", or a city's name.
    int x = 0;
    int y = 0;
    int turns = 0;  ///< How long this case lasted in all.
    int cases = 1;  ///< How many cases of this kind the player had in the game.
    bool operator==(const Anomaly&) const = default;
};
HEXMARCH_FIELDS(Anomaly, kind, player, turn, step, unit, subject, x, y, turns, cases)

/// One plain sentence.
std::string describe(const Anomaly& anomaly);
std::string_view title_of(AnomalyKind kind);

class AnomalyWatch {
public:
    explicit AnomalyWatch(const Game& start);

    /// Called after every step of the game, in order, with the events of that step alone.
    void after(const Game& game, const TimelineStep& step, std::span<const Event> events);

    /// For each player and kind, the case that lasted longest; of equals, the first.
    std::vector<Anomaly> found() const;

private:
    tracks::UnitTrack& track_of(const Unit& unit);
    void note_event(const Game& game, const Event& event);
    void note_decision(const Game& game, const Decided& decided);
    void note_post(const Game& game, const order::Assign& order);
    void review_turn(const Game& game);
    void review_unit(const Game& game, const Unit& unit);
    void review_army(const Game& game);
    void review_capital(const Game& game);
    /// The first decision of the open turn, or else the step that is being watched.
    tracks::Moment turn_moment(Tile at) const;
    /// Counts the spell as a case of the player to move, once, and keeps it if it is the longest.
    void record(const Game& game, AnomalyKind kind, tracks::Spell& spell, Tile at,
                const std::string& subject);

    // These three describe the game as it was before the step that is being watched.
    std::int64_t steps_ = 0;
    int turn_ = 0;
    PlayerId mover_;

    std::optional<std::int64_t> first_decision_;  ///< Of the open turn.
    SmallMap<UnitId, tracks::UnitTrack> units_;
    SmallMap<PlayerId, tracks::PlayerTrack> players_;
    SmallMap<std::pair<PlayerId, AnomalyKind>, Anomaly> longest_;
};

}  // namespace hexmarch::experiments

namespace hexmarch {

HEXMARCH_FIELD(experiments::Anomaly::turn, .max = max_turn);
HEXMARCH_FIELD(experiments::Anomaly::step, .max = INT64_MAX);
HEXMARCH_FIELD(experiments::Anomaly::unit, .max = INT32_MAX);
HEXMARCH_FIELD(experiments::Anomaly::turns, .max = INT32_MAX);
HEXMARCH_FIELD(experiments::Anomaly::cases, .max = INT32_MAX);

}  // namespace hexmarch
