#include "core/session/history/recorder.h"

namespace hexmarch {

Result<> Recorder::take(const TimelineStep& step) {
    const bool change = std::holds_alternative<Changed>(step);
    if (change) flush();
    const bool last = ends_round(game_, step);
    Events events;
    Result<> taken = take_step(game_, step, &events);
    if (taken || !change) log_.add(step, events);
    if (change || last) flush();
    return taken;
}

void Recorder::flush() {
    if (log_.steps.empty()) return;
    sink_(make_entry(before_, std::exchange(log_, {}), game_.state()));
    before_ = game_.state();
}

}  // namespace hexmarch
