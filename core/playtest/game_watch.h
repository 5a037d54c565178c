#pragma once

#include "core/playtest/report.h"
#include "core/session/step.h"

namespace hexmarch::playtest {

/// Takes the steps of one game, and writes its report.
class GameWatch {
public:
    GameWatch(const GameState& scenario, Game& game);

    void take(const TimelineStep& step);
    Report finished() &&;
    /// A report with nothing but the failure, at the step before it.
    Report failed(const std::string& cause) &&;

private:
    Scene now(Tile at = {}) const;
    void note(const Event& event);
    void note_objectives();
    void note_answer(const Event& event);

    const GameState& scenario_;
    Game& game_;
    Report report_;
    std::vector<ObjectiveStatus> statuses_;  ///< As they were last seen.
    std::int64_t steps_ = 0;
    Events events_;
};

}  // namespace hexmarch::playtest
