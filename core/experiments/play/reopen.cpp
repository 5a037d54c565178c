#include "core/experiments/play/reopen.h"

#include "core/rules/load.h"
#include "core/session/step.h"

namespace hexmarch::experiments {

Result<Design> design_of(const Archive& run) {
    Result<Design> design = open_experiment(run.experiment_file(), standard_rules())
                                .and_then([](Experiment experiment) {
                                    return Design::of(std::move(experiment), standard_rules());
                                });
    if (design && (design->outline().variants.size() != run.outline.variants.size() ||
                   design->outline().games_per_seed() != run.outline.games_per_seed())) {
        return refuse("{} does not describe the games of its run", run.experiment_file().string());
    }
    return design;
}

Result<GameState> state_at_step(const Design& design, GameKey game, std::int64_t steps) {
    Result<GameState> start = design.start_of(game);
    if (!start) return start;
    const int end = start->header.turn + design.outline().turns;
    Game played(*std::move(start));
    for (std::int64_t taken = 0; taken < steps; ++taken) {
        if (played.turn() >= end) return refuse("the game's last step is {}", taken);
        sure(take_step(played, next_step(played)));
    }
    return played.state();
}

}  // namespace hexmarch::experiments
