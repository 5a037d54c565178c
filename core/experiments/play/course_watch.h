#pragma once

#include <map>

#include "core/experiments/play/ranking.h"
#include "core/experiments/record/course.h"
#include "core/session/step.h"

namespace hexmarch::experiments {

/// Records a game's `GameCourse` as it is played.
class CourseWatch {
public:
    CourseWatch(const Game& game, const Ranking& ranking);

    /// Called as the game begins, and after each round.
    void take_stock();
    /// Called before a step is taken, with the orders that have been refused so far.
    void before(const TimelineStep& step, std::int64_t refused);
    /// A decision of which an order was refused is no choice.
    void after(std::span<const Event> events, std::int64_t refused);
    GameCourse course() const;

private:
    struct Track {
        SeatCourse counts;
        SmallMap<DilemmaId, int> faced;
        int turns_without_research = 0;
        bool has_research = true;  ///< As the present round began.
    };

    const Game& game_;
    const Ranking& ranking_;
    std::map<PlayerId, Track> tracks_;
    std::vector<int> gaps_;  ///< By the number of turns played.

    // These three are of the step that is being taken.
    PlayerId chooser_;
    int choices_ = 0;
    std::int64_t refused_ = 0;
};

}  // namespace hexmarch::experiments
