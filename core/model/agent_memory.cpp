#include "core/model/agent_memory.h"

namespace hexmarch {

void apply_update(AgentMemory& memory, const MemoryUpdate& update) {
    for (const Operation& operation : update.operations) {
        const auto old = std::ranges::find(memory.operations, operation.id, &Operation::id);
        (old == memory.operations.end() ? memory.operations.emplace_back() : *old) = operation;
    }
    std::erase_if(memory.operations, [&](const Operation& operation) {
        return std::ranges::count(update.forgotten, operation.id) > 0;
    });
    if (update.chart) memory.chart = *update.chart;
    if (update.line) memory.line = *update.line;
}

void forget_the_removed(AgentMemory& memory) {
    std::erase_if(memory.sightings,
                  [](const UnitSighting& seen) { return !seen.owner || !seen.at; });
    std::erase_if(memory.cities, [](const CitySighting& seen) { return !seen.at; });
    std::ranges::sort(memory.cities, {}, &CitySighting::at);
    std::erase_if(memory.incidents, [](const Incident& incident) { return !incident.by; });
    std::erase_if(memory.operations, [](const Operation& operation) { return !operation.goal; });
    std::erase_if(memory.line, [](const Manoeuvre& step) { return !step.from || !step.to; });
}

}  // namespace hexmarch
