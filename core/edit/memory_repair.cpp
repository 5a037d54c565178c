#include "core/edit/steps.h"

namespace hexmarch::edit {

void repair_memories(GameState& state, const GameState& before) {
    const auto is_removed = [](auto id, const auto& old_entries, const auto& entries) {
        return old_entries.find(id) && !entries.find(id);
    };
    for (Player& player : state.players) {
        AgentMemory& memory = player.memory;
        forget_the_removed(memory);
        // A move may have put one remembered city on top of another.
        const auto repeats = std::ranges::unique(memory.cities, {}, &CitySighting::at);
        memory.cities.erase(repeats.begin(), repeats.end());

        std::erase_if(memory.operations, [&](const Operation& operation) {
            return is_removed(operation.directive, before.story.directives, state.story.directives);
        });
        for (Operation& operation : memory.operations) {
            if (is_removed(operation.objective, before.story.objectives, state.story.objectives)) {
                operation.objective = {};
            }
        }
    }
}

}  // namespace hexmarch::edit
